import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { replay } from './testing/replay.ts';

const traces = readFileSync(new URL('testing/original-traces.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t'));

describe('fifteen', () => {
  it.each(traces)('matches the original from seed %s', (seed, keys, board, moves, wins, playing) => {
    const input = [...keys].map((key) => (key === 'N' ? 'button Button1' : `press Num${key} Esc`));
    const { state, messages } = replay(
      `program fifteen\nseed ${seed}\noption deal original\n${input.join('\n')}`,
    );
    expect(state).toMatchObject({
      board: board.split(' ').map(Number),
      moves: Number(moves),
      playing: playing === '1',
    });
    expect(messages).toEqual(Array(Number(wins)).fill('Похдравляю! Вы выйграли!'));
  });

  it('slides a clicked neighbour of the blank, and no other tile', () => {
    const { state } = replay('program fifteen\nclick 40 40\nclick 40 235\nclick 170 235\nclick 170 235');
    expect([state.moves, state.board.slice(12)]).toEqual([1, [13, 14, 0, 15]]);
  });

  it('says so when an original deal is unsolvable', () => {
    const outcomes = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { state, failures } = replay(
        `program fifteen\nseed ${seed}\noption deal original\npress F2\nexpect text "неразрешим"`,
      );
      return `${state.solvable} ${failures.length}`;
    });
    expect(new Set(outcomes)).toEqual(new Set(['true 1', 'false 0']));
  });

  it('exits by its button, and suggests a misspelt one', () => {
    expect(replay('program fifteen\nbutton Выхд\nbutton выход')).toMatchObject({
      exited: true,
      failures: ['2: there is no button "Выхд"; did you mean "Выход"?'],
    });
  });
});

describe.each(['graphics', 'text'])('tictactoe in %s', (display) => {
  const play = (input, timeMs?) => replay(`program tictactoe\noption display ${display}\n${input}`, timeMs);
  const win = `press Enter ${'Enter Down Enter Up Right '.repeat(3)} Enter`;

  it('animates the start screen, and keeps a key pressed meanwhile', () => {
    expect(play('press Enter', 100).state.screen).toBe('start');
    expect(play('', 100).frame).not.toBe(play('', 200).frame);
    expect(play('press Enter').state).toMatchObject({ screen: 'game', cursor: [8, 8], turn: 'X' });
  });

  it('takes only Space and Escape after a result', () => {
    const won = play(`${win}\nexpect text "Крестики выстроили ряд!"`);
    expect(won).toMatchObject({
      state: { result: 'X' },
      messages: ['Крестики выстроили ряд!'],
      failures: [],
    });
    expect(play(`${win} Left Enter A\nclick 30 60`)).toEqual(won);
    expect(play(`${win} Space`).frame).toBe(play('press Enter').frame);
    expect(play(`${win} Esc`)).toMatchObject({ exited: true, state: { screen: 'exit' } });
  });

  it('leaves no trace of the cursor', () => {
    expect(play('press Enter Enter Left*15 Up*15 A F2').frame).toBe(play('press Enter Enter').frame);
  });

  it('redraws the same game in another language', () => {
    expect(play(`${win}\nset lang en`).frame).toBe(play(`option lang en\n${win}`).frame);
  });
});

it('reports each failed expectation with its line and both values', () => {
  const { failures, timeMs } = replay(
    'program fifteen\nexpect moves 1\nwait 1.5s\nexpect board[0] 1\nexpect movs 0',
  );
  expect(timeMs).toBe(1500);
  expect(failures).toEqual([
    '2: expected moves to be 1, but it is 0',
    '5: the state has no field "movs"; did you mean "moves"?',
  ]);
});
