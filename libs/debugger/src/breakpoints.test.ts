import { parseModule } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { Breakpoints } from './breakpoints.ts';
import { printNotes, readNotes } from './notes.ts';
import { fromText } from './testing/debug.ts';

/** Each line ends with the number of the one that a breakpoint set on it goes to. */
const SOURCE = `procedure Unused; {3}
begin {3}
  Writeln {3}
end; {4}
{9}
function F(k: integer): integer; {9}
var t: integer; {9}
begin {9}
  F := k + {9}
    1; {9}
end; {11}
var i, n: integer; {14}
begin {14}
  for i := 1 to 2 do {14}
  begin {17}
    {17}
    if i = 1 then {17}
    begin {19}
      n := F(i) {19}
    end else begin {21}
      n := 5 {21}
    end; {14}
  end; {14}
  repeat {26}
    try {26}
      Dec(n) {26}
    finally {28}
      Dec(n) {28}
    end {30}
  until n < 0; {30}
  while n < 0 do begin {31}
    Inc(n) {32}
  end {31}
end. {34}
{34}`;

function start() {
  const session = fromText(SOURCE);
  const { main, implementation } = parseModule(SOURCE, 'a.pas');
  const routines = implementation.declarations.flatMap(({ name, body }) =>
    body ? { heading: name, body } : [],
  );
  const breakpoints = new Breakpoints(session.program, [{ heading: main.begin, body: main }, ...routines]);
  return { session, breakpoints };
}

it('moves a breakpoint to the statement that runs next', () => {
  const { breakpoints } = start();
  const lines = SOURCE.split('\n');
  const moved = lines.map((text, at) =>
    text.replace(/\d+\}/, `${breakpoints.statementLine('a.pas', at + 1)}}`),
  );
  expect(moved).toEqual(lines);
});

it("stops at a routine's begin and end on every call, and no more once they are taken away", () => {
  const { session, breakpoints } = start();
  for (const line of [8, 11, 18, 34]) breakpoints.toggle('a.pas', line);
  expect(breakpoints.toggle('a.pas', 18)).toBe(19);
  const stops = [];
  while (finish(session.forward(breakpoints.isHit))) stops.push(session.vm.place.line);
  expect(stops).toEqual([9, 11, 34]);
});

it('carries watches, breakpoints and columns as comments that a script ignores', () => {
  const notes = {
    watches: ["s = '# a'", 'a[i]'],
    breakpoints: [{ file: 'My: unit.pas', line: 12 }],
    bars: ['a'],
    columns: ['i'],
  };
  const text = `${printNotes(notes)}press A\n`;
  expect(readNotes(`${text}# debugger break nowhere\n`)).toEqual(notes);
  expect(fromText('begin Readln end.', text).inputs).toHaveLength(1);
});
