import fc from 'fast-check';
import { expect, it } from 'vitest';
import { filled } from '../testing/generated.ts';
import { compiledOutput, expectSameCompiled, startRun } from '../testing/tiers.ts';

const outputOf = (...args) => expectSameCompiled(...args).compiled.machine.console.transcript;

const REWRITING = `var s: string[255]; count, place, total: integer;
  begin for count := 100 to 250 do begin s := StringOfChar('8', count);
    repeat place := Pos('222', s); if place = 0 then place := Pos('888', s);
      if place > 0 then begin Insert(Chr(Ord('2') + Ord('8') - Ord(s[place])), s, place + 3); Delete(s, place, 3) end
    until place = 0; total := total + Length(s) end; Write(total) end.`;

it('finds, inserts and deletes without the host, in strings that are long enough to cost ticks', () => {
  expect(compiledOutput(REWRITING)).toBe('341');
});

it('charges an edit by its argument under the first rules', () => {
  const ticksOf = (hasSecondRules) =>
    expectSameCompiled(REWRITING, { hasSecondRules }).compiled.machine.clock.ticks;
  expect(ticksOf(false)).toBeGreaterThan(ticksOf(true));
});

it('keeps a part as it was when the string that it came from is edited', () => {
  const source = `var s, t: string; kept: array[1..3000] of string; i, wrong: integer;
    begin s := 'abcdef';
    for i := 1 to 3000 do begin t := Copy(s, 2, 4); kept[i] := t; t := t + 'x'; t[1] := '!'; t[2] := '?'; s[3] := Chr(65 + i mod 26) end;
    for i := 2 to 3000 do if kept[i] <> 'b' + Chr(65 + (i - 1) mod 26) + 'de' then Inc(wrong); Write(wrong) end.`;
  expect(outputOf(source)).toBe('0');
});

it('keeps the strings that it has made when their copies have to give way', () => {
  const source = `var s: string; kept: array[1..9000] of string; ballast: array of real; i, wrong: integer;
    begin SetLength(ballast, 2000000); s := StringOfChar('-', 290);
    for i := 1 to 9000 do kept[i] := IntToStr(i) + s;
    for i := 1 to 9000 do if Copy(kept[i], 1, Pos('-', kept[i]) - 1) <> IntToStr(i) then Inc(wrong); Write(wrong) end.`;
  const run = startRun(source, 'at once');
  run.settle(Infinity);
  expect(run.machine.console.transcript).toBe('0');
});

it('edits what was copied with a count far past its end', () => {
  const source = `var s: string; i: integer; begin for i := 1 to 500 do begin
    s := Copy(StringOfChar('a', 130), 1, MaxInt); s[2] := 'b'; Delete(s, 0, 1) end; Write(Copy(s, 1, 3), Length(s)) end.`;
  expect(outputOf(source)).toBe('aba130');
});

it('does not take a private character for the letter that has its code', () => {
  const source = `var s, t: string; i: integer; begin s := 'x\uF0E9y'; for i := 1 to 600 do t := Copy(s, 2, 1) + s; Write(t) end.`;
  expect(outputOf(source)).toBe('\uF0E9x\uF0E9y');
});

it('reads numerals by Val and StrToInt, and leaves odd ones to the host', () => {
  const source = `uses SysUtils; var s: string; i, number, code, sum: integer;
    begin for i := -20 to 2000 do begin Str(i, s); Val(s + '0', number, code); sum := sum + number + code;
      Val(s + 'x', number, code); sum := sum + code + StrToInt(s + '1') mod 2 end; Write(sum) end.`;
  expect(outputOf(source)).toBe('20018847');
});

it('hashes a word that it has made as the host hashes the same word', () => {
  const source = `## var counts := Dict(('ж1', 1000));
    for var i := 1 to 3000 do begin var word := 'ж' + (i mod 30).ToString; counts[word] := counts.Get(word) + 1 end;
    Print(counts.Count, counts['ж1'])`;
  expect(outputOf(source)).toBe('30 1100 ');
});

const name = fc.constantFrom('a', 'b', 'rows[i mod 3]', 'shorts[i mod 2]');
const text = fc.oneof(name, fc.constantFrom(`''`, `'ab'`, `'жπ'`, 'IntToStr(i)', 'Chr(97 + i mod 3)'));
const number = fc.constantFrom('-1', '0', '1', '2', 'i mod 9', 'i mod 200', 'MaxLongint', '-MaxLongint - 1');
const statement = fc.oneof(
  filled([name, text, text], (to, left, right) => `${to} := ${left} + ${right}`),
  filled([name, name, number, number], (to, from, at, count) => `${to} := Copy(${from}, ${at}, ${count})`),
  filled([name, number, number], (from, at, count) => `Delete(${from}, ${at}, ${count})`),
  filled([text, name, number], (part, to, at) => `Insert(${part}, ${to}, ${at})`),
  filled([name], (to) => `if ${to} <> '' then ${to}[1 + i mod Length(${to})] := 'a'`),
  filled([text, name], (part, whole) => `sum := sum + Pos(${part}, ${whole})`),
  filled([name, fc.constantFrom('<', '=', '>='), text], (a, sign, b) => `if ${a} ${sign} ${b} then Inc(sum)`),
  filled([name], (to) => `if i mod 50 = 0 then ${to} := StringOfChar('b', i mod 350)`),
);

it('gives what the interpreter does for any mix of joining, cutting, searching and comparing', () => {
  const statements = fc.array(statement, { minLength: 6, maxLength: 14 });
  const dialect = fc.constantFrom('turbo', 'delphi', 'abc');
  const holds = fc.property(statements, dialect, fc.boolean(), (body, dialect, hasSecondRules) => {
    const limited = body.map((each) => `${each}; Limit(a); Limit(b); Limit(rows[i mod 3])`);
    const source = `var a, b: string; rows: array[0..2] of string; shorts: array[0..1] of string[140]; i, sum: longint;
      procedure Limit(var s: string); begin if Length(s) > 400 then s := Copy(s, 300, 90) end;
      begin a := 'abba'; b := StringOfChar('b', 200); for i := 1 to 700 do begin ${limited.join('; ')} end end.`;
    expect(expectSameCompiled(source, { dialect, hasSecondRules }).compiled.process.failure).toBeUndefined();
  });
  fc.assert(holds, { numRuns: 10 });
});

it('copies parts from anywhere in a string that is too long to be copied whole', () => {
  const source = `var s: string; i, found: integer;
    begin s := StringOfChar('a', 1600000) + StringOfChar('b', 5000);
    for i := 1595000 to 1605001 do if Copy(s, i, 3) = 'abb' then found := found + i;
    for i := 1605001 downto 1595000 do if Copy(s, i, 3) = 'bb' then found := found + i; Write(found) end.`;
  const run = startRun(source, 'at once');
  run.settle(Infinity);
  expect(run.machine.console.transcript).toBe(String(1_600_000 + 1_604_999));
});

it('makes words of letters, short and long', () => {
  const source = `## var wrong := 0;
    for var size := 0 to 140 do loop 9 do
      wrong += Ord(new string(ArrGen(size, i -> 'aяπ'[i mod 3 + 1])) <> ('aяπ' * 47).Left(size));
    Print(wrong, 'AБ√'.Cartesian(7).Count(word -> 'Б√' in word))`;
  expect(compiledOutput(source)).toBe('0 1200 ');
});

it.each([
  ['pabcnet', '', 's.Inverse'],
  ['delphi', 'uses StrUtils;', 'ReverseString(s)'],
])('finds palindromes in %s, under both rules', (dialect, uses, reversal) => {
  const source = `${uses} var s: string; k, n: integer;
    begin for k := 1 to 2000 do begin s := IntToStr(k); if k mod 500 = 0 then s := StringOfChar('я', k div 10 - 50) + s;
    if s = ${reversal} then Inc(n) end; s := 'шаг'; Write(n, ${reversal}) end.`;
  for (const hasSecondRules of [true, false])
    expect(compiledOutput(source, { dialect, hasSecondRules })).toBe('118гаш');
});
