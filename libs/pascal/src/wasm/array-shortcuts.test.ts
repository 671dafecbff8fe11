import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

it('grows an array by one at a time, with each new element zero', () => {
  const source = `var a: array of integer; i, stale: integer;
    begin for i := 1 to 20000 do begin SetLength(a, i); stale := stale + a[i - 1]; a[i - 1] := i end;
    Write(Length(a), ' ', a[0] + a[19999], ' ', stale) end.`;
  expect(compiledOutput(source)).toBe('20000 20001 0');
});

it('shrinks an array by one at a time, and has zeros where it grows again', () => {
  const source = `var a: array of integer; i, j, stale, sum: integer;
    begin for i := 1 to 200 do begin
      for j := 1 to 40 do begin if j > Length(a) then SetLength(a, j); stale := stale + a[j - 1]; a[j - 1] := j end;
      for j := 39 downto i mod 3 * 15 do begin sum := sum + Copy(a, j, 5)[0]; SetLength(a, j) end;
      for j := 0 to High(a) do a[j] := 0 end;
    Write(stale, ' ', sum > 0) end.`;
  expect(compiledOutput(source)).toBe('0 TRUE');
});

it('makes and fills many small lists, empty ones among them', () => {
  const source = `## var total := 0; for var i := 0 to 2999 do begin
    var items := new List<integer>; loop i mod 20 do items.Add(i); total += items.Count + (new char[0]).Length end; Print(total)`;
  expect(compiledOutput(source, { dialect: 'pabcnet' })).toBe('28500 ');
});

it('keeps an array that has the length already, with its other name', () => {
  const source = `## var a := new integer[5]; var b := a;
    for var i := 1 to 9000 do begin SetLength(a, 5); a[0] := i end; Print(b[0])`;
  expect(compiledOutput(source)).toBe('9000 ');
});

const name = fc.constantFrom('a', 'b');
const statement = fc.oneof(
  fc
    .tuple(name, fc.constantFrom('1', '3', 'i mod 5', 'i mod 150'))
    .map(([array, more]) => `SetLength(${array}, Length(${array}) mod 500 + ${more})`),
  name.map((array) => `if i mod 37 = 0 then SetLength(${array}, Length(${array}) div 3)`),
  name.map(
    (array) => `if Length(${array}) > i mod 3 then SetLength(${array}, Length(${array}) - i mod 3 - i mod 2)`,
  ),
  fc.tuple(name, name).map(([to, from]) => `if i mod 11 = 0 then ${to} := ${from}`),
  fc.tuple(name, name).map(([to, from]) => `if i mod 7 = 0 then ${to} := Copy(${from}, i mod 4, i mod 9)`),
  name.map((array) => `if Length(${array}) > 0 then ${array}[High(${array})] := value`),
);
const elements = fc.constantFrom(['boolean', 'True'], ['char', `'π'`], ['integer', '7'], ['string', `'s'`]);

it('resizes, copies and places arrays as the interpreter does, whoever else has them', () => {
  const statements = fc.array(statement, { minLength: 3, maxLength: 8 });
  const dialect = fc.constantFrom('delphi', 'abc');
  const holds = fc.property(statements, elements, dialect, (body, [type, value], dialect) => {
    const source = `var a, b: array of ${type}; value: ${type}; i: integer;
      begin value := ${value}; for i := 1 to 2000 do begin ${body.join('; ')} end end.`;
    expect(expectSameCompiled(source, { dialect }).compiled.process.failure).toBeUndefined();
  });
  fc.assert(holds, { numRuns: 12 });
});

it('charges for the whole of a growing array under the first rules, which older recordings have', () => {
  const source = `var a: array of integer; i: integer; begin for i := 1 to 3000 do SetLength(a, i) end.`;
  const ticksOf = (hasSecondRules) =>
    expectSameCompiled(source, { hasSecondRules }).compiled.machine.clock.ticks;
  expect(ticksOf(false)).toBeGreaterThan(ticksOf(true) * 2);
});
