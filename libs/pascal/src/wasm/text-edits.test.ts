import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled, startRun } from '../testing/tiers.ts';

const outputOf = (...args) => expectSameCompiled(...args).compiled.machine.console.transcript;

it('leaves the other names of an edited string as they were, in whatever order they are read', () => {
  const source = `var s: string; kept: array[1..5000] of string; i, wrong: integer;
    begin s := StringOfChar('-', 50);
    for i := 1 to 5000 do begin s[i mod 50 + 1] := Chr(65 + i div 50 mod 26); kept[i] := s end;
    for i := 5000 downto 100 do
      if (Ord(kept[i][i mod 50 + 1]) <> 65 + i div 50 mod 26) or (kept[i] = kept[i - 1]) then Inc(wrong);
    Write(wrong, ' ', Copy(kept[2], 1, 5)) end.`;
  expect(outputOf(source)).toBe('0 -AA--');
});

it('edits and reads a string in a loop without the host', () => {
  const source = `var s: string; c: char; round, i: integer;
    begin for i := 1 to 200 do s := s + Chr(97 + i mod 26);
    for round := 1 to 301 do for i := 1 to 100 do begin c := s[i]; s[i] := s[201 - i]; s[201 - i] := c end;
    Write(Copy(s, 1, 4)) end.`;
  expect(compiledOutput(source)).toBe('srqp');
});

it('cuts a short string at its capacity, and pays for a long one as the interpreter does', () => {
  const source = `var s: string; t: string[5]; i, j, sum: longint;
    begin for i := 1 to 40 do begin s := ''; t := '';
      for j := 1 to 250 + i mod 7 do begin s := s + Chr(65 + j mod 26); if j < 9 then t := t + s[j] end;
      sum := sum + Length(s) end;
    Write(sum, ' ', t) end.`;
  expect(compiledOutput(source, { dialect: 'turbo' })).toBe('10115 BCDEF');
});

it('reports an index outside the string at its statement', () => {
  const source = `var s: string; i: integer; begin s := StringOfChar('a', 900);\nfor i := 1 to 1000 do\ns[i] := 'b' end.`;
  expect(expectSameCompiled(source).compiled.process.failure.line).toBe(3);
});

it('runs out of memory on edited strings that are all kept', () => {
  const source = `var s: string; kept: array of string; i: integer;
    begin s := StringOfChar('a', 1000); SetLength(kept, 1000000);
    for i := 0 to High(kept) do begin s[1] := 'b'; kept[i] := s end end.`;
  const run = startRun(source, 'at once');
  run.settle(Infinity);
  expect(run.process.failure.phrase.en).toContain('out of memory');
  expect(run.process.state().i).toBeLessThan(150_000);
});

const name = fc.constantFrom('a', 'b', 'rows[i mod 3]');
const character = fc.constantFrom(`'x'`, `'ж'`, `'π'`, 'Chr(48 + i mod 70)', 'c');
const place = (text) => `1 + i * 7 mod Length(${text})`;
const statement = fc.oneof(
  fc.tuple(name, character).map(([text, code]) => `${text}[${place(text)}] := ${code}`),
  fc.tuple(name, name, character).map(([to, from, code]) => `${to} := ${from} + ${code}`),
  fc.tuple(name, name).map(([to, from]) => `${to} := ${from}`),
  name.map((text) => `c := ${text}[${place(text)}]; sum := (sum * 3 + Ord(c)) mod 10007`),
  name.map((text) => `if i mod 97 = 0 then sum := sum + Pos('xx', ${text})`),
  name.map((text) => `if i mod 301 = 0 then ${text} := Copy(${text}, 1, 1 + i mod 140)`),
);

it('gives what the interpreter does for any mix of edits, copies and reads, on strings that grow past each limit', () => {
  const statements = fc.array(statement, { minLength: 4, maxLength: 10 });
  const dialect = fc.constantFrom('turbo', 'delphi', 'abc');
  const holds = fc.property(statements, dialect, (body, dialect) => {
    const source = `var a, b: string; rows: array[0..2] of string; c: char; i, sum: integer;
      begin a := 'a'; b := StringOfChar('b', 1000); c := 'c'; for i := 0 to 2 do rows[i] := StringOfChar('r', 100 * i + 27);
      for i := 1 to 4000 do begin ${body.join('; ')} end end.`;
    expect(expectSameCompiled(source, { dialect }).compiled.process.failure).toBeUndefined();
  });
  fc.assert(holds, { numRuns: 12 });
});

it.each([
  ['a copy', 'kept[i] := s'],
  ['a part', 'kept[i] := Copy(s, 1, 9)'],
  ['a longer string', "kept[i] := s + '!'"],
  ['a routine that reads the variable', 'Keep'],
  ['a function that edits its own result', 'kept[i] := Marked(s)'],
])('edits a string in place only until there is %s', (_, keeping) => {
  const source = `var s: string; kept: array[1..900] of string; i, j, wrong: integer;
    procedure Keep; begin kept[i] := s end;
    function Marked(text: string): string; begin Result := text; Result[2] := '?'; Result[3] := '?' end;
    begin s := '123456789';
    for i := 1 to 900 do begin for j := 4 to 9 do s[j] := Chr(65 + i mod 26); ${keeping} end;
    for i := 1 to 900 do if Copy(kept[i], 4, 6) <> StringOfChar(Chr(65 + i mod 26), 6) then Inc(wrong);
    Write(wrong, ' ', s) end.`;
  expect(outputOf(source)).toBe('0 123QQQQQQ');
});
