import { callsOf, overlaps, watch } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { Breakpoints } from './breakpoints.ts';
import { atLine, stepOut, stepOver } from './goals.ts';
import { fromText, runOn } from './testing/debug.ts';

const SOURCE = `##
function Two: sequence of integer;
begin
  yield 1;
  yield 2;
end;
function Same<T>(x: T) :=
  x;
foreach var n in Two do
  Print(n);
var l := Arr(1, 2).Select(x ->
  x * 10).ToList;
l.Add(Same(3) + Same('ab').Length);
Print(l);
`;

const lineOf = ({ vm }) => vm.place.line;

function stoppedAt(line) {
  const session = fromText(SOURCE);
  finish(session.forward(atLine((_, own) => own === line)));
  return session;
}

/** The lines of the stops that a goal gives, to the end of the run. */
function stops(session, goalFrom) {
  const lines = [];
  while (finish(session.forward(goalFrom(session.vm)))) lines.push(lineOf(session));
  return lines;
}

it('steps into an iterator at each element, and into a lambda at each call', () => {
  expect(stops(fromText(SOURCE), () => () => true).join(' ')).toBe(
    '4 10 9 5 10 9 6 11 12 12 12 12 13 8 8 8 8 14 15',
  );
});

it('steps over both', () => {
  expect(stops(fromText(SOURCE), stepOver).join(' ')).toBe('10 9 10 9 11 13 14 15');
});

it.each([
  [5, 10, 9],
  [12, 13, 11],
])('steps out from line %i to line %i, and back out to line %i', (line, after, before) => {
  const session = stoppedAt(line);
  const { position } = session;
  finish(session.forward(stepOut(session.vm)));
  expect(lineOf(session)).toBe(after);
  finish(session.seek(position));
  finish(session.backward(stepOut(session.vm)));
  expect(lineOf(session)).toBe(before);
});

it('steps back into a lambda, with the values that it had', () => {
  const session = stoppedAt(13);
  finish(session.seek(session.position - 1));
  const [call] = callsOf(session.vm);
  expect([call.name, ...call.variables().map(({ text }) => text)]).toEqual(['(x -> x * 10)', '2', '20']);
});

it.each([
  [5, 1],
  [8, 2],
  [12, 2],
  [14, 1],
])('stops at a breakpoint on line %i once for each time that it runs', (line, times) => {
  const session = fromText(SOURCE);
  const breakpoints = new Breakpoints(session.program, []);
  breakpoints.add({ file: 'a.pas', line });
  expect(stops(session, () => breakpoints.isHit)).toEqual(Array(times).fill(line));
});

it.each([
  ['l', 13],
  ['l[1]', 11],
])('finds the statement that last changed %s', (source, line) => {
  const session = fromText(SOURCE);
  runOn(session);
  finish(session.toLastWrite(watch(session.vm, source, 'en').value.handle));
  expect(lineOf(session)).toBe(line);
});

it('tells which element of a list a statement has read', () => {
  const session = fromText('## var l := Lst(4, 5, 6);\nvar x := l[1];\nPrint(x)');
  finish(session.seek(2));
  const isRead = ({ extent }) =>
    session.accesses.some((access) => !access.isWrite && overlaps(access, extent));
  expect(watch(session.vm, 'l', 'en').value.children.map(isRead)).toEqual([false, true, false]);
});
