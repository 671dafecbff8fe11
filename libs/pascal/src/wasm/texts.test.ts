import { expect, it, vi } from 'vitest';
import { compiledOutput, expectSameCompiled, startRun } from '../testing/tiers.ts';
import { HostComputing } from './host-computing.ts';

const outputOf = (...args) => expectSameCompiled(...args).compiled.machine.console.transcript;

it('reads no stale copy when a handle has come to stand for another string', () => {
  const source = `var s: string; i, j, wrong: integer;
    begin for i := 1 to 12000 do begin s := StringOfChar(Chr(65 + i mod 26), 10 + i mod 7);
    for j := 1 to Length(s) do if Ord(s[j]) <> 65 + i mod 26 then Inc(wrong) end; Write(wrong) end.`;
  expect(compiledOutput(source)).toBe('0');
});

it.each(['turbo', 'delphi', 'pabcnet'])('gives Cyrillic the codes of %s', (dialect) => {
  const source = `var s: string; i, j, count: integer;
    begin s := 'ёж и уж'; for i := 1 to 500 do for j := 1 to Length(s) do if s[j] = 'ж' then Inc(count); Write(count) end.`;
  expect(compiledOutput(source, { dialect })).toBe('1000');
});

it('scans a string that is too long to be copied whole', () => {
  const source = `var s: string; i, found: integer;
    begin s := StringOfChar('a', 1200000) + 'bc' + StringOfChar('a', 1000000) + 'bc';
    for i := 2 to Length(s) do if (s[i] = 'c') and (s[i - 1] = 'b') then found := found + i; Write(found) end.`;
  const run = startRun(source);
  run.settle(Infinity);
  expect(run.machine.console.transcript).toBe(String(1_200_002 + 2_200_004));
});

it('charges for work on strings as they grow long', () => {
  const source = `var s, t: string; i, found: integer;
    begin for i := 1 to 1500 do begin s := s + Chr(97 + i mod 3); s[(i + 1) div 2] := 'x'; t := Copy(s, 2, i);
    Delete(t, 1, 1); Insert('y', t, 3); if (t < s) or (Pos('yy', t) > 0) then Inc(found) end; Write(Length(s), ' ', Length(t)) end.`;
  expect(outputOf(source)).toBe('1500 1499');
});

it("reads a string's length at 0 and a #0 past its end, however often", () => {
  const source = `var s: string; i, sum: integer; begin s := 'abc'; for i := 1 to 1000 do sum := sum + Ord(s[0]) + Ord(s[4]); Write(sum) end.`;
  expect(outputOf(source, { dialect: 'turbo' })).toBe('3000');
});

it('reports the error of a pure routine', () => {
  const source = `uses SysUtils; var i, sum: integer; begin for i := 500 downto 0 do\nsum := sum + StrToInt(Copy('12', 1, i)) end.`;
  expect(expectSameCompiled(source).compiled.process.failure).toMatchObject({
    line: 2,
    phrase: { en: '"" is not an integer' },
  });
});

it('comes to compare strings by itself that it only ever compares', () => {
  const source = `var a: array [0..49] of string; i, less: integer;
    begin for i := 0 to 49 do a[i] := UpperCase('name' + IntToStr(i * 37 mod 50));
      for i := 0 to 24999 do if a[i mod 50] < a[i div 50 mod 50] then Inc(less); Write(less) end.`;
  const asked = vi.spyOn(HostComputing.prototype, 'result');
  const output = compiledOutput(`uses SysUtils; ${source}`);
  const { length } = asked.mock.calls;
  asked.mockRestore();
  expect(output).toBe('12250');
  expect(length).toBeLessThan(1000);
});
