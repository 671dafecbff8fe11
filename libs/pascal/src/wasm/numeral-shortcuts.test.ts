import { expect, it } from 'vitest';
import { compiledOutput } from '../testing/tiers.ts';

it('spells numbers of every length and either sign, whether they are read, edited or kept', () => {
  const source = `var kept: array[0..63] of string; s: string; n: int64; round, i, j, sum: integer;
    begin for round := 1 to 200 do begin n := 1;
      for i := 0 to 11 do begin
        kept[i] := IntToStr(n - 1); Str(n, kept[20 + i]); kept[40 + i] := IntToStr(-n) + '!'; n := n * 10;
        s := kept[i]; s[1] := '7'; s := s + '1';
        for j := 1 to Length(s) do sum := (sum + Ord(s[j]) - 48) mod 1000 end end;
    Write(kept[0], ' ', kept[9], ' ', kept[10], ' ', kept[29], ' ', kept[42], ' ', s, ' ', sum) end.`;
  expect(compiledOutput(source)).toBe('0 999999999 9999999999 1000000000 -100! 799999999991 200');
});

it('sums the digits of more numbers than there is room to copy', () => {
  const source = `## var count := 0; for var n := 2147483647 downto 2147283648 do
    if n.ToString.Sum(c -> c.ToDigit) = 46 then count += 1; Print(count)`;
  const digitSum = (number) => [...String(number)].reduce((sum, digit) => sum + Number(digit), 0);
  const numbers = Array.from({ length: 200_000 }, (_, index) => 2 ** 31 - 1 - index);
  const count = numbers.filter((number) => digitSum(number) === 46).length;
  expect(compiledOutput(source, { dialect: 'pabcnet', compiling: 'when hot' })).toBe(`${count} `);
});
