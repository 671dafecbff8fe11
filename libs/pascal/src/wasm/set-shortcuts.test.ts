import { expect, it } from 'vitest';
import { BOXED_SET } from '../vm/format.ts';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

it('combines and compares sets across their four words', () => {
  const source = `type TSet = set of byte; var a, b: TSet; i, k, sum: integer;
    function Mixed(x, y: TSet): TSet; begin Mixed := (x - y) + (y * [3, 64..130, 255]) end;
    begin for i := 1 to 400 do begin
      b := [Random(256)..Random(256)] + [Random(256)]; a := Mixed(a + [Random(256)], b);
      for k := -2 to 258 do if k in a then Inc(sum, k);
      Inc(sum, Ord(a = b) + Ord(a <> []) + Ord(a * b <= b) + Ord(a >= b)) end; Write(sum > 0) end.`;
  expect(compiledOutput(source)).toBe('TRUE');
});

it('looks into a constant with Cyrillic letters', () => {
  const source = `## var count := 0; for var code := 0 to 3000 do if Chr(code) in ['а'..'я', 'ё', 'a', 'e', 'o', '0'..'9'] then count += 1; Print(count)`;
  expect(compiledOutput(source)).toBe('46 ');
});

it('leaves a variable with a member past 255 to the host', () => {
  const source = `var s: set of char; count: integer;
    begin for var code := 0 to 1999 do begin s := s + [Chr(code)] - [Chr(code div 2)]; if Chr(code * 3 div 4) in s then count += 1 end; Print(count) end.`;
  expect(expectSameCompiled(source, { dialect: 'pabcnet' }).compiled.machine.console.transcript).toBe(
    '1997 ',
  );
});

it('keeps a set that happens to look like the mark of a larger one', () => {
  const members = [...BOXED_SET.toString(2)]
    .reverse()
    .flatMap((bit, index) => (bit === '1' ? 192 + index : []));
  const source = `var s: set of byte; i, count: integer;
    begin s := [${members}]; Include(s, 5); for i := 0 to 255 do if i in s then Inc(count); Write(count) end.`;
  expect(expectSameCompiled(source).compiled.machine.console.transcript).toBe(String(members.length + 1));
});
