import { encodeText } from 'pc2005/base';
import { NEVER, atLine, stepOver } from 'pc2005/debugger';
import { parseScript } from 'pc2005/programs';
import { finish } from 'pc2005/session';
import { expect, it, onTestFinished, vi } from 'vitest';
import { debugScript } from './new-session.ts';
import { Stepper } from './stepper.ts';

function start(source, ...breakpoints) {
  const folder = { read: (path) => (path === 'a.pas' ? encodeText(source) : undefined) };
  const session = finish(debugScript('a.pas', folder, parseScript('', 'a.pas')));
  const lifetime = new AbortController();
  onTestFinished(() => lifetime.abort());
  const goal = atLine((_, line) => breakpoints.includes(line));
  return new Stepper(session, goal, () => undefined, lifetime.signal);
}

it('stops at a breakpoint on the first statement, once for each start', async () => {
  const stepper = start('var n: integer; begin\nn := 1;\nn := 2;\nn := 3\nend.', 2, 4);
  const moves = [
    () => stepper.run(NEVER),
    () => stepper.run(NEVER),
    () => stepper.backToBreakpoint(),
    () => stepper.run(NEVER),
    () => stepper.seek(0),
    () => stepper.run(NEVER),
  ];
  const stops = [];
  for (const move of moves) {
    await move();
    stops.push(`${stepper.session.vm.place.line}${stepper.isAtBreakpoint ? '!' : ''}`);
  }
  expect(stops).toEqual(['2!', '4!', '2!', '4!', '2', '2!']);
});

it('takes typing where a seek has left the program waiting', async () => {
  const stepper = start('var n: integer; begin\nReadln(n);\nn := 0\nend.');
  await stepper.seek(5);
  for (const code of ['Digit4', 'Digit2', 'Enter']) stepper.give({ kind: 'press', code });
  await expect.poll(() => stepper.isGoing).toBe(false);
  expect([stepper.session.vm.place.line, stepper.session.execution.process.state().n]).toEqual([3, 42]);
});

it('starts no future from the moments that a search passes through', async () => {
  const stepper = start('begin Readln; Readln end.');
  const searching = stepper.perform(stepper.session.backward(NEVER));
  stepper.give({ kind: 'press', code: 'Enter' });
  await searching;
  expect(stepper.session.inputs).toEqual([]);
});

it('goes back to where a search began when Pause ends it', async () => {
  const stepper = start('var n: integer; begin while True do Inc(n) end.');
  await stepper.seek(5_000_000);
  void stepper.backTo(() => false);
  expect(stepper.session.position).toBeLessThan(5_000_000);
  await stepper.pause();
  expect(stepper.session.position).toBe(5_000_000);
  await stepper.seek(7);
  await stepper.pause();
  expect(stepper.session.position).toBe(7);
});

it('tells of a search that takes long, and not of one that is over by then', async () => {
  const stepper = start('var n: integer; begin while True do Inc(n) end.');
  await stepper.seek(5_000_000);
  stepper.onLongWait = vi.fn();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await stepper.backTo(() => true);
  vi.advanceTimersByTime(1000);
  expect(stepper.onLongWait).not.toHaveBeenCalled();
  void stepper.backTo(() => false);
  vi.advanceTimersByTime(1000);
  expect(stepper.onLongWait).toHaveBeenCalledOnce();
});

it('does not pass a breakpoint while it comes to rest', async () => {
  const stepper = start(
    'var n: integer; begin while True do\nbegin Inc(n);\nif n = 100500 then\nn := 0 end end.',
    4,
  );
  await stepper.seek(300_000);
  await stepper.perform(stepper.session.comeToRest(atLine((_, line) => line === 4)));
  expect(stepper.session.execution.process.state().n).toBe(100_500);
});

it('pauses a program that runs ahead at a statement, and knows the one before', async () => {
  const stepper = start('var n: integer; begin while True do Inc(n) end.');
  await stepper.run(NEVER);
  await stepper.pause();
  const { vm, done } = stepper.session;
  expect([stepper.isGoing, vm.atStatement, done.line]).toEqual([false, true, 1]);
});

it('starts a command that comes during a long step from where that step ends', async () => {
  const stepper = start(`var n: integer;
    procedure Work; var i: integer; begin for i := 1 to 200000 do n := i end;
    begin
      Work;
      n := 0;
      n := 1
    end.`);
  // Without landmarks it looks at each statement, and so takes many slices.
  const slowly = (goal) => (vm) => goal(vm);
  const over = () => stepper.hurry(slowly(stepOver(stepper.session.vm)));
  const back = () => stepper.backTo(slowly(stepOver(stepper.session.vm)));
  const lineAfter = async (...commands) => {
    for (const command of commands) stepper.whenSettled(command);
    await expect.poll(() => stepper.isWorking || stepper.isGoing, { timeout: 20_000 }).toBe(false);
    return stepper.session.vm.place.line;
  };
  expect([await lineAfter(over, over), await lineAfter(back), await lineAfter(back, over)]).toEqual([
    6, 5, 5,
  ]);
});

/** The pauses that a whole run asks of the host's timer. */
async function pausesOf(source, begin = (stepper) => stepper.run(NEVER)) {
  const pauses = [];
  const timer = vi.spyOn(globalThis, 'setTimeout').mockImplementation((callback, ms) => {
    pauses.push(ms);
    return setImmediate(callback);
  });
  onTestFinished(() => timer.mockRestore());
  const stepper = start(source);
  await begin(stepper);
  while (stepper.isGoing) await new Promise((resolve) => setImmediate(resolve));
  expect(stepper.session.execution.status).toBe('exited');
  return pauses;
}

it('runs a program that only computes with no pause', async () => {
  const source = 'var i: integer; a, b: array[1..64000] of real; begin for i := 1 to 500 do a := b end.';
  expect(await pausesOf(source)).toEqual([]);
});

it('gives each Sleep its true time', async () => {
  expect(await pausesOf('begin Sleep(700); Writeln; Sleep(300); Writeln end.')).toEqual([700, 300]);
});

it.each([
  ['under Turbo', (stepper) => Object.assign(stepper, { isTurbo: true }).run(NEVER)],
  ['on the way to the cursor', (stepper) => stepper.hurry(NEVER)],
])('makes no pause for a program that draws and sleeps, %s', async (_, begin) => {
  const source =
    'uses GraphABC; var i: integer; begin for i := 1 to 99 do begin Line(i, 0, 0, 9); Sleep(500) end; Halt end.';
  expect(await pausesOf(source, begin)).toEqual([]);
});
