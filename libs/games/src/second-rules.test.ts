import { LiveSession, Replay, finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { dashboardOf } from './common/dashboard.ts';
import { answer } from './common/questions.ts';
import { parseScript, playerOf, replay } from './testing/replay.ts';

const runOf = (text) => playerOf(text).playTo().run;
const shown = (text) => runOf(text).machine.visibleText().join(' ');

describe('fifteen', () => {
  const HEAD = 'program fifteen\noption rules 2\noption answers recorded\n';
  const ONE_LEFT = 'command position 1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\n';
  const DEALT = `${HEAD}press F2 Left Right Up Down\n`;
  const solution = (script) => answer({ kind: 'solve', board: replay(script).state.board });
  const KEYS = { l: 'Left', r: 'Right', u: 'Up', d: 'Down' };
  const wayHome = (script) => [...solution(script).split(':')[1]].map((letter) => KEYS[letter]);

  it('slides the run of tiles up to a clicked one, and undoes it as a whole', () => {
    const { state } = replay(`${HEAD}click 40 40\nclick 40 235\nclick 40 105`);
    expect(state).toMatchObject({ moves: 5, board: [1, 2, 3, 4, 0, 6, 7, 8, 5, 10, 11, 12, 9, 13, 14, 15] });
    expect(replay(`${HEAD}click 40 235\npress F7`).state.moves).toBe(0);
    expect(replay(`${HEAD}click 40 235\npress F7 F8`).state.moves).toBe(3);
  });

  it('times a game from its first move to its last, and otherwise asks for no waking', () => {
    for (const idle of ['press Right', 'press F2', `${ONE_LEFT}press Left`])
      expect(runOf(`${HEAD}${idle}\nwait 5s`).wakeMs).toBe(Infinity);
    const won = `${HEAD}${ONE_LEFT}wait 9s\npress Right\nwait 65.9s\npress Left Left\nwait 20s`;
    expect(shown(won)).toContain('Время: 1:05');
    expect(replay(`${DEALT}wait 2.5s`).state.seconds).toBe(2);
    expect(replay(`${DEALT}wait 2.5s\npress F2\nwait 9s`).state.seconds).toBe(0);
    expect(shown(`${DEALT}wait 100h`)).toContain('Время: 99:59');
  });

  it('paints a move alone as it would paint the whole form', () => {
    const played = `${DEALT}wait 11s\nclick 40 40\npress Left Up\n`;
    const player = playerOf(played);
    while (!player.finished) player.playTo(Infinity, player.index + 1).run.machine.frame();
    expect(player.run.machine.frame().hash()).toBe(replay(played).frame);
    expect(player.run.machine.visibleText().join(' ')).toBe(shown(played));
  });

  it('lets the player skip a pause in which only the timer moves', () => {
    const text = `${DEALT}wait 60s\npress Left`;
    const opened = finish(Replay.open(playerOf(text).program, parseScript(text)));
    finish(opened.seek(2000));
    expect(opened.skipIdle()).toBeGreaterThan(59_000);
  });

  it('asks for the bests with its time, but not after a typed position', () => {
    const dealt = `${HEAD}press F2\n`;
    const path = wayHome(dealt);
    const won = dealt + path.map((move) => `wait 1s\npress ${move}\n`).join('');
    const result = { kind: 'best', moves: path.length, seconds: path.length - 1, assisted: false };
    expect(runOf(won).machine.question).toMatchObject(result);
    expect(shown(`${won}answer 42,65`)).toContain('Рекорды: 42 хода, 1:05');
    expect(runOf(`${HEAD}${ONE_LEFT}press Left`).machine.question.kind).toBe('solve');
  });

  it('gives no record and no praise for a game that it has played out itself', () => {
    const dealt = `${HEAD}press F2\n`;
    const solved = `${dealt}press F4\nanswer "${solution(dealt)}"\nwait 100s\n`;
    expect(shown(solved)).toContain('Собрал компьютер');
    expect(runOf(solved).machine.question).toBeUndefined();
  });

  it.each([
    [1, '1 ход,'],
    [3, '3 хода,'],
    [11, '11 ходов,'],
    [21, '21 ход,'],
    [59, '59 ходов,'],
  ])('praises a perfect game of %i moves', (moves, words) => {
    const game = `${HEAD}${ONE_LEFT}press ${'Right Left '.repeat(moves >> 1)} Left\nanswer shortest:`;
    expect(shown(game + 'l'.repeat(moves))).toContain(`Идеально: ${words} короче нельзя!`);
    expect(shown(game)).toContain(`Ваших ходов: ${moves}, а хватило бы 0`);
  });

  it('keeps thinking when asked twice, and stops at Cancel', () => {
    expect(shown(`${DEALT}press F3 F3\nbutton Hint`)).toContain('Думаю…');
    for (const cancel of ['command cancel', 'press Esc']) {
      expect(shown(`${DEALT}press F3\n${cancel}`)).not.toContain('Думаю…');
      expect(runOf(`${DEALT}press F3\n${cancel}`).machine.question).toBeUndefined();
    }
  });

  it('obeys a command through the Win box and the open field', () => {
    for (const before of [`${ONE_LEFT}press Left`, 'command position']) {
      expect(replay(`${HEAD}${before}\ncommand new`).frame).toBe(replay(`${HEAD}press F2`).frame);
    }
  });
});

describe.each(['graphics', 'text'])('tictactoe in %s', (display) => {
  const HEAD = `program tictactoe\noption display ${display}\noption rules 2\noption answers recorded\n`;
  const X_WINS = `press Enter ${'Enter Down Enter Up Right '.repeat(3)} Enter\n`;
  const BEATS_EASY = `command opponent easy\npress Enter\nwait 2s\n${[1, 3, 5].map((row) => `press Enter Right\nanswer 1,${row}\n`).join('')}press Enter\n`;
  const marks = (text) => replay(text).state.board.join('').replaceAll('.', '').length;

  it('shows who plays which mark', () => {
    expect(shown(`${HEAD}press Enter`)).toMatch(/первый игрок.*второй игрок/);
    expect(shown(`${HEAD}press F3 F4 Enter`)).toMatch(/компьютер, легко.*вы/);
  });

  it('goes back to its start screen', () => {
    expect(replay(`${HEAD}${X_WINS}press F2`).frame).toBe(replay(HEAD).frame);
  });

  it('undoes after a win, back to the last move of a human', () => {
    expect(replay(`${HEAD}${X_WINS}press F7`).state).toMatchObject({ result: null, turn: 'X' });
    expect(marks(`${HEAD}${BEATS_EASY}press F7`)).toBe(6);
  });

  it('hands a game under way to the computer, and counts it for nobody', () => {
    const handed = runOf(`${HEAD}press Enter Enter\ncommand opponent hard`);
    expect(handed.machine.question).toMatchObject({ kind: 'move', level: 'hard' });
    expect(dashboardOf(runOf(HEAD + BEATS_EASY)).outcome).toMatchObject({ level: 'easy', result: 'win' });
    const changed = BEATS_EASY.replace(/press Enter\n$/, 'command opponent hard\npress Enter');
    expect(replay(HEAD + changed).state.result).toBe('X');
    expect(dashboardOf(runOf(HEAD + changed)).outcome).toBeUndefined();
  });

  it('aims without marking', () => {
    const aimed = `${HEAD}press Enter\ncommand cursor 2 15`;
    expect([replay(aimed).state.cursor, marks(aimed)]).toEqual([[2, 15], 0]);
  });

  it('takes commands in a first-rules game that is taken over', () => {
    const session = LiveSession.takeOver(
      playerOf(`program tictactoe\noption display ${display}\n${X_WINS}`).playTo(),
    );
    session.act({ kind: 'set', name: 'command', value: 'undo' });
    expect([session.hasMoves, marks(session.text())]).toEqual([true, 6]);
  });
});

it.each([
  ['program fifteen\ncommand hnt', 'the game has no command "hnt"; did you mean "hint"?'],
  ['program fifteen\ncommand new 1', 'new does not take "1"'],
  ['program tictactoe\ncommand side z', /side does not take "z"/],
  ['program fifteen\nset rules 2', 'rules cannot change during a run'],
])('refuses %j', (text, message) => expect(() => parseScript(text)).toThrow(message));
