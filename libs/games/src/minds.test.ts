import { expect, it } from 'vitest';
import { replay } from './testing/replay.ts';

it('hints, solves, and stops solving at a key', () => {
  const start = 'program fifteen\npress Right Right Down\n';
  expect(replay(`${start}press F3\nexpect text "Фишка 10 ↑. Осталось ходов: 3"\npress F4`)).toMatchObject({
    failures: [],
    state: { board: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0], moves: 6 },
  });
  expect(replay(`${start}press F4\nwait 500ms\npress A`).state.moves).toBe(4);
});

it('undoes, redoes, takes a typed position and explains its parity', () => {
  expect(replay('program fifteen\npress Right Down F7 F7 F7 F8').state.moves).toBe(1);
  const typed =
    'program fifteen\nbutton Position\ntype "2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 16\\n"\npress F3\nexpect text "инверсии (1)"';
  expect(replay(typed)).toMatchObject({ failures: [], state: { solvable: false, playing: true } });
});

it('replays recorded answers instead of asking the engines', () => {
  const { state } = replay(
    'program tictactoe\noption opponent hard\noption answers recorded\npress Enter Enter Left Enter\nanswer 1,1',
  );
  expect([state.board[0][0], state.board.join('').match(/[XO]/g)]).toEqual(['O', ['O', 'X']]);
});

it('lets the computer open as X, and takes back both moves', () => {
  const marks = (keys) =>
    replay(`program tictactoe\npress F3 F3 F3 F4 Enter ${keys}`).state.board.join('').replaceAll('.', '')
      .length;
  expect(['', 'Left Enter', 'Left Enter F7'].map(marks)).toEqual([1, 3, 1]);
});
