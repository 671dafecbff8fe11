import fc from 'fast-check';
import { callStack, watch } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { Breakpoints } from './breakpoints.ts';
import { NEVER, inRoutine, onLine, stepOut, stepOver } from './goals.ts';
import { fromText } from './testing/debug.ts';

const SOURCE = `uses SysUtils; var total, i: integer; a: array[0..9] of integer;
function Fib(n: integer): integer;
begin
  if n < 2 then Fib := n else Fib := Fib(n - 1) + Fib(n - 2)
end;
function Twice(n: integer): integer;
begin
  Twice := 2 * n
end;
procedure Fail;
begin
  total := Fib(16) div (i - i)
end;
begin
  total := Fib(17) + Twice(3);
  try Fail except
    total := -1
  end;
  for i := 1 to 30000 do
    a[i mod 10] := i;
  a[3] := Twice(total);
  ReadLn(i)
end.`;

/** The same goal, asked at every statement. */
const walking = (goal) => (vm) => goal(vm);

const seenAt = ({ position, vm, blocked, done, accesses, execution }) => ({
  position,
  line: vm.place?.line,
  ticks: execution.machine.clock.ticks,
  blocked,
  done: done?.line,
  accesses,
});

function bothWays(start, move) {
  return [(goal) => goal, walking].map((manner) => {
    const session = fromText(SOURCE);
    finish(session.forward(start));
    finish(move(session, manner));
    return seenAt(session);
  });
}

describe('a goal with landmarks ends where asking at every statement does', () => {
  it.each([
    ['at a line', onLine('a.pas', 4), () => onLine('a.pas', 21), 21],
    ['in a routine', onLine('a.pas', 4), () => inRoutine('fail'), 12],
    ['over a long call', onLine('a.pas', 16), stepOver, undefined],
    ['out of a recursion, past the next call of the same statement', onLine('a.pas', 4), stepOut, 16],
    ['over a recursive call', onLine('a.pas', 4), stepOver, 4],
    ['out of a routine that an exception leaves', onLine('a.pas', 12), stepOut, 17],
    ['at a wait for input', onLine('a.pas', 4), () => NEVER, 22],
  ])('%s', (_, start, goalFrom, line) => {
    const [rushed, walked] = bothWays(start, (session, manner) =>
      session.forward(manner(goalFrom(session.vm))),
    );
    expect(rushed).toEqual(walked);
    if (line) expect(rushed.line).toBe(line);
  });

  it.each([
    ['back to a line', () => onLine('a.pas', 12), 12],
    ['back into a routine', () => inRoutine('fib'), 5],
  ])('%s', (_, goalFrom, line) => {
    const [rushed, walked] = bothWays(NEVER, (session, manner) => session.backward(manner(goalFrom())));
    expect(rushed).toEqual({ ...walked, line });
  });

  it('when its time is up', () => {
    const [rushed, walked] = bothWays(onLine('a.pas', 19), (session, manner) =>
      session.forward(manner(NEVER), 3),
    );
    expect([rushed.position, rushed.ticks]).toEqual([walked.position, walked.ticks]);
  });
});

it('is asked only at its landmarks on a long way', () => {
  const session = fromText(SOURCE);
  const goal = onLine('a.pas', 21);
  let asked = 0;
  const counted = Object.assign((vm) => ++asked && goal(vm), { landmarks: goal.landmarks });
  finish(session.forward(counted));
  expect(session.position).toBeGreaterThan(70_000);
  expect(asked).toBeLessThan(1100);
});

it('stops at a breakpoint that is set in code that has been compiled', () => {
  const session = fromText(SOURCE.replace('30000', '900000'));
  const breakpoints = new Breakpoints(session.program, []);
  finish(session.forward(onLine('a.pas', 19)));
  finish(session.forward(breakpoints.isHit, 100));
  expect(session.vm.ram.bytes.byteOffset, 'it lies in a WebAssembly memory').toBeGreaterThan(0);
  const { position } = session;
  breakpoints.toggle('a.pas', 20);
  expect(finish(session.forward(breakpoints.isHit))).toBe(true);
  expect([session.vm.place.line, session.position - position <= 2]).toEqual([20, true]);
});

/** What `stepOver` and `stepOut` mean, asked afresh at every statement. */
function byCounting(from, outward) {
  const most = Math.max([...callStack(from)].length - outward, 1);
  return (vm) => [...callStack(vm)].length <= most;
}

const MIXED = `uses SysUtils; var total, round: integer;
function Wide(n: integer): integer; forward;
function Narrow(n: integer): integer;
begin
  if n mod 11 = 0 then Narrow := 100 div (n mod 2) else Narrow := Wide(n - 1) + Ord(n < 9) * Wide(n - 8)
end;
function Wide(n: integer): integer;
var room: array[1..5] of integer;
begin
  if n <= 0 then Exit(1);
  room[1] := n;
  if n mod 6 = 0 then
    try Wide := Narrow(n - 1) except Wide := Wide(n - 3) end
  else if Odd(n) then Wide := Wide(n - 1) + 1
  else Wide := Narrow(n + 1 - 2)
end;
begin
  for round := 1 to 40 do
    try total := total + Wide(round * 3) except total := 0 end
end.`;

it('steps over and out, either way, to where counting the frames at each statement leads', () => {
  const move = fc.tuple(fc.constantFrom('forward', 'backward'), fc.constantFrom(0, 1));
  const endsAlike = (start, moves) => {
    const [quick, slow] = [fromText(MIXED), fromText(MIXED)];
    for (const session of [quick, slow]) finish(session.seek(start));
    for (const [direction, outward] of moves) {
      finish(quick[direction]((outward ? stepOut : stepOver)(quick.vm)));
      finish(slow[direction](byCounting(slow.vm, outward)));
      expect(seenAt(quick)).toEqual(seenAt(slow));
    }
  };
  fc.assert(fc.property(fc.nat(2500), fc.array(move, { minLength: 1, maxLength: 6 }), endsAlike), {
    numRuns: 25,
  });
});

function counted(goal) {
  const counting = Object.assign((vm) => ++counting.times && goal(vm), {
    landmarks: goal.landmarks,
    times: 0,
  });
  return counting;
}

describe('in a recursion 100,000 deep', () => {
  const DEEP = `uses SysUtils; var total: int64; round: integer;
    function Sum(n: integer): int64;
    begin
      if n = 0 then Sum := 1 div (3 - round)
      else Sum := Sum(n - 1) + n
    end;
    begin
      for round := 1 to 3 do
        try total := Sum(100000) except
          total := -1
        end
    end.`;
  const ROUND = 300_005;
  const valueOf = ({ vm }, source) => watch(vm, source, 'en').value.number;

  function atRecursiveCall(round) {
    const session = fromText(DEEP);
    finish(session.seek((round - 1) * ROUND + 100_000));
    finish(session.forward(onLine('a.pas', 5)));
    return session;
  }

  it('steps over the recursive call and back without a look at each level', () => {
    const session = atRecursiveCall(2);
    const { position } = session;
    const n = valueOf(session, 'n');
    const over = counted(stepOver(session.vm));
    finish(session.forward(over));
    expect([session.vm.place.line, valueOf(session, 'n'), valueOf(session, 'Result')]).toEqual([
      6,
      n,
      (n * (n + 1)) / 2 + 1,
    ]);
    expect(over.times).toBeLessThan(1100);
    finish(session.backward(stepOver(session.vm)));
    expect(session.position).toBe(position);
  });

  it('steps over a call that an exception ends, to its handler', () => {
    const session = atRecursiveCall(3);
    finish(session.forward(stepOver(session.vm)));
    expect(session.vm.place.line).toBe(10);
  });

  it('runs on past the frame of a step that was given up', () => {
    const session = atRecursiveCall(1);
    finish(session.forward(stepOver(session.vm), 1));
    finish(session.seek(2 * ROUND));
    expect(session.position).toBe(2 * ROUND);
  });
});

it("steps over a statement's many calls of a lambda, and back, as over one call", () => {
  const session = fromText(
    '## var a := ArrFill(100000, 9);\nvar sum := a.Select(x -> x mod 7).Sum;\nPrint(sum)',
  );
  finish(session.forward(onLine('a.pas', 2)));
  const { position } = session;
  const over = counted(stepOver(session.vm));
  finish(session.forward(over));
  expect([session.vm.place.line, watch(session.vm, 'sum', 'en').text]).toEqual([3, '200000']);
  finish(session.backward(over));
  expect(session.position).toBe(position);
  expect(over.times).toBeLessThan(1100);
});
