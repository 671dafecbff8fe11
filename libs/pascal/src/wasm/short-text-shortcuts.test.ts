import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

it('appends to, edits and compares short strings in bytes, at every length up to full', () => {
  const source = `var s, t: string; i, less: longint;
    procedure Turn(var a, b: string); var k: integer; c: char;
    begin for k := 1 to Length(a) div 2 do begin c := a[k]; a[k] := a[Length(a) + 1 - k]; a[Length(a) + 1 - k] := c end;
      if a < b then Inc(less) end;
    begin for i := 1 to 300 do begin s := s + Chr(65 + i mod 2); t := t + 'B'; Turn(s, t) end;
    Write(Length(s), ' ', Length(t), ' ', less) end.`;
  expect(compiledOutput(source, { dialect: 'turbo' })).toBe('255 255 299');
});

it('reads and sets the length as the character 0, even past the capacity', () => {
  const source = `var names: array[1..2] of string[5]; i, sum: integer;
    begin names[1] := 'abcde'; for i := 1 to 900 do begin names[1][0] := Chr(i mod 9); sum := sum + Ord(names[1][0]) end;
    Write(sum) end.`;
  expect(expectSameCompiled(source, { dialect: 'turbo' }).compiled.machine.console.transcript).toBe('3000');
});
