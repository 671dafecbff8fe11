import { Player, reportOf } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { parseScript } from './index.ts';
import { Live } from './testing/live.ts';

/** `Work(ms)` computes for so long. A round takes 251 ticks for one statement, which keeps the tests quick. */
const WORK = `var near, far: array[1..8000] of byte; i, n: integer;
  procedure Work(ms: integer); var k: integer; begin for k := 1 to ms * 10000 div 251 do near := far end;`;
const program = (uses, body, declared = '') =>
  `${uses && `uses ${uses};`} ${WORK} ${declared} begin ${body} end.`;

function form(handler, { objects = '', timer = '' } = {}) {
  const dfm = `object Go: TButton; OnClick = GoClick; end; object Log: TMemo; Top = 50; end; object Note: TLabel; end;
    object Ball: TShape; Left = 200; end; object Bar: TProgressBar; Top = 150; end;
    object Grid: TStringGrid; Left = 300; end; ${objects}`;
  const fields = [...dfm.matchAll(/object (\w+: \w+)/g)].map(([, field]) => `${field};`).join(' ');
  return {
    'Main.pas': `unit Main; interface uses Windows, SysUtils, Forms, StdCtrls, ExtCtrls, ComCtrls, Grids;
      type TForm1 = class(TForm) ${fields} procedure GoClick(Sender: TObject); procedure Tick(Sender: TObject); end;
      var Form1: TForm1; implementation {$R *.dfm} ${WORK}
      procedure TForm1.GoClick(Sender: TObject); begin ${handler}; Write('done') end;
      procedure TForm1.Tick(Sender: TObject); begin ${timer} end; end.`,
    'Main.dfm': `object Form1: TForm1\n${dfm.replaceAll(';', '\n')}\nend`,
  };
}
const TIMER = 'object Clock: TTimer; Interval = 100; OnTimer = Tick; end';

/** How many times faster than its own clock a program is played to its end. */
function speedOf(source) {
  const { run, now } = new Live(source).pass();
  expect([run.status, run.process.failure]).toEqual(['exited', undefined]);
  return run.timeMs / now;
}

/** The real time from a click to the end of its handler. */
function handlerMs(files) {
  const live = new Live(files).pass(2000).act({ kind: 'button', name: 'Go' });
  const clicked = live.now;
  while (live.writtenAt.done === undefined && live.now < 10_000) live.pass(100);
  return live.writtenAt.done - clicked;
}

function expectToReplay({ program, session, run }) {
  const replayed = new Player(program, parseScript(session.text(), program.name)).playTo();
  expect(reportOf('a', replayed.run)).toEqual(reportOf('a', run));
}

describe('a program that only computes', () => {
  it.each([
    ['prints its results', '', 'for i := 1 to 20 do begin Work(100); Writeln(i) end'],
    [
      'prints them in colour',
      'CRT',
      'ClrScr; GotoXY(2, 2); for i := 1 to 20 do begin Work(100); TextColor(i); Write(i) end',
    ],
    [
      'prints the time of each',
      '',
      'for i := 1 to 20 do begin Work(100); Writeln(Milliseconds, MillisecondsDelta) end',
    ],
    [
      'draws the result',
      'GraphABC',
      'SetWindowSize(300, 300); Line(0, 0, 9, 9); Work(2000); Circle(9, 9, 9)',
    ],
    ['has slept before', '', 'Sleep(20); Work(2000)'],
  ])('runs flat out if it %s', (_, uses, body) => expect(speedOf(program(uses, body))).toBeGreaterThan(10));

  it.each([
    ['adds lines', 'Log.Lines.Add(IntToStr(i))'],
    ['counts in a caption', 'Note.Caption := IntToStr(i); Application.ProcessMessages'],
    ['fills a grid', 'Grid.Cells[1, i mod 4] := IntToStr(i); Application.ProcessMessages'],
    ['moves a progress bar', 'Bar.Position := i; Application.ProcessMessages'],
  ])('runs flat out in a handler that %s', (_, report) =>
    expect(handlerMs(form(`for i := 1 to 20 do begin Work(100); ${report} end`))).toBeLessThan(200),
  );

  it('runs flat out in a handler that keeps a timer waiting', () =>
    expect(handlerMs(form('Work(2000)', { objects: TIMER }))).toBeLessThan(200));

  it.each([0.01, 5])('takes a true pause afterwards, at %d real ms for a virtual one', (cost) => {
    const source = program('', "Work(500); Write('from'); Sleep(300); Write('to')");
    const { from, to } = new Live(source, { cost: () => cost }).pass().writtenAt;
    expect(to - from).toBeGreaterThanOrEqual(290);
    expect(to - from).toBeLessThanOrEqual(320);
  });

  it('gets nine tenths of the host, and is still shown', () => {
    const live = new Live(program('', 'Work(3000)'), { cost: () => 1, showMs: 10 }).pass();
    expect(live.busyMs / live.now).toBeGreaterThan(0.9);
    expect(live.shows).toBeGreaterThan(10);
  });

  it('never holds the host for 100 ms, though its work grows heavy all at once', () => {
    const cost = (ms) => (ms < 1000 ? 0.005 : 40);
    expect(new Live(program('', 'Work(1020)'), { cost }).pass().longestTurnMs).toBeLessThan(100);
  });

  it('leaves a recording that replays, with input that came on the way', () => {
    const live = new Live(program('', 'Work(1500); Readln(n); while true do begin Work(1); Inc(n) end'));
    live
      .pass(5)
      .act({ kind: 'press', code: 'Digit7' })
      .pass(500)
      .act({ kind: 'press', code: 'Enter' })
      .pass(10);
    expect(live.run.timeMs).toBeGreaterThan(2500);
    expectToReplay(live);
  });
});

describe('a program keeps its pace', () => {
  it.each([
    ['draws between empty loops', 'GraphABC', 'for i := 1 to 20 do begin Circle(i, i, 5); Work(60) end'],
    [
      'draws between long empty loops',
      'GraphABC',
      'Line(0, 0, 1, 1); Work(50); for i := 1 to 3 do begin Circle(i, i, 5); Work(600) end',
    ],
    ['draws and nothing else', 'GraphABC', 'for i := 1 to 5000 do Line(0, 0, 1, 1)'],
    [
      'moves an object',
      'ABCObjects',
      'var o := new CircleABC(9, 9, 9); for i := 1 to 20 do begin o.MoveOn(1, 1); Work(50) end',
    ],
    [
      'draws in BGI',
      'Graph',
      "InitGraph(n, i, ''); for i := 1 to 20 do begin PutPixel(i, i, 5); Work(50) end",
    ],
    [
      'cycles a palette',
      'Graph',
      "InitGraph(n, i, ''); for i := 1 to 20 do begin SetPalette(1, i); Work(50) end",
    ],
    ['writes at places', 'CRT', "for i := 1 to 20 do begin GotoXY(i, 1); Write('*'); Work(50) end"],
    ['clears the screen', 'CRT', 'for i := 1 to 20 do begin ClrScr; Write(i); Work(50) end'],
    [
      'polls the keyboard',
      'CRT',
      'for i := 1 to 20 do begin if KeyPressed then Halt; Writeln(i); Work(50) end',
    ],
    ['plays a note', 'CRT', 'Sound(440); Work(1000); NoSound'],
    ['waits for the clock', '', 'repeat Work(1) until Milliseconds > 1000'],
    ['waits for the time of day', 'SysUtils', 'var t := Now; repeat Work(1) until Now > t + 1 / 86400'],
    ['sleeps between its steps', '', 'for i := 1 to 10 do begin Sleep(50); Work(50) end'],
  ])('if it %s', (_, uses, body) => expect(speedOf(program(uses, body))).toBeCloseTo(1, 1));

  it('if it writes to the video memory through a variable', () => {
    const source = program(
      'Dos',
      'for i := 1 to 10 do begin cells[i] := 65; Work(100) end',
      'var cells: array[1..80] of word absolute $B800:0;',
    );
    expect(speedOf(`{$mode tp} ${source}`)).toBeCloseTo(1, 1);
  });

  it('if a timer breaks into its loop', () => {
    const body = 'CreateTimerAndStart(500, Beat); repeat Work(1) until n = 3; Halt';
    expect(speedOf(program('Timers', body, 'procedure Beat; begin Inc(n) end;'))).toBeCloseTo(1, 1);
  });

  it.each([
    ['moves a control', 'Ball.Left := i'],
    ['draws on its canvas', 'Canvas.LineTo(i, i)'],
  ])('in a handler that %s', (_, move) =>
    expect(handlerMs(form(`for i := 1 to 20 do begin ${move}; Work(50) end`))).toBeGreaterThan(980),
  );

  it("in a timer's handler, however much that computes", () => {
    const live = new Live(form('', { objects: TIMER, timer: 'Work(60); Inc(n)' })).pass(2000);
    expect(live.run.timeMs / live.now).toBeCloseTo(1, 1);
  });
});

describe('Turbo', () => {
  const ANIMATION = program(
    'GraphABC',
    'while true do begin Inc(n); Line(n mod 99, 0, 9, 9); Work(1); Sleep(50) end',
  );

  it('lifts the pace, and gives it back', () => {
    const live = new Live(ANIMATION).pass(500).turbo().pass(20);
    const { timeMs } = live.run;
    expect(timeMs).toBeGreaterThan(60_000);
    expect(live.turbo(false).pass(1000).run.timeMs - timeMs).toBeCloseTo(1000, -2.1);
    expectToReplay(live);
  });

  it('hurries a timer', () => {
    const live = new Live(form('', { objects: TIMER, timer: 'Work(1)' })).pass(500).turbo().pass(10);
    expect(live.run.timeMs).toBeGreaterThan(60_000);
  });

  it.each([
    ['a line', program('', 'Readln')],
    ['a click', form('')],
  ])('sets no timer for a program that waits for %s', (_, files) => {
    const live = new Live(files).turbo().pass(1000);
    expect([live.run.status, live.timers.size, live.driver.isAtWork]).toEqual(['waiting', 0, false]);
  });

  it.each([
    'repeat until KeyPressed',
    'while not KeyPressed do Delay(10)',
    'repeat Delay(10) until KeyPressed',
  ])('does not hurry `%s`', (loop) => {
    const live = new Live(program('CRT', `${loop}; Delay(60000)`)).turbo().pass(1000);
    expect([live.run.timeMs < 1100, live.driver.isAtWork]).toEqual([true, false]);
    expect(live.act({ kind: 'press', code: 'Space' }).pass(50).run.status).toBe('exited');
  });

  it('hurries a search that polls the keyboard', () => {
    const live = new Live(program('CRT', 'repeat Work(1) until KeyPressed')).turbo().pass(10);
    expect([live.run.timeMs > 900, live.driver.isAtWork]).toEqual([true, true]);
  });

  it('stops hurrying after five years, and leaves a script within the limits', () => {
    const live = new Live(program('', 'while true do begin Inc(n); Sleep(2000000000) end'))
      .turbo()
      .pass(1000);
    expect(live.run.timeMs / (365 * 86_400_000)).toBeCloseTo(5, 0);
    expect(live.session.text().match(/^wait /gm)).toHaveLength(5);
    expectToReplay(live);
  });
});
