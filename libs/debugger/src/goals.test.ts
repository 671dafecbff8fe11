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
