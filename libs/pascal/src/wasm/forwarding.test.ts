import { expect, it } from 'vitest';
import { compiledOutput } from '../testing/tiers.ts';

it('reads a field anew after a write through another pointer, or to a variant in the same bytes', () => {
  const source = `type R = record n: integer; case boolean of True: (whole: integer); False: (low: byte) end;
    procedure Mix(var a, b: R; i: integer; var sum: integer);
    begin
      a.n := i; b.n := 1; sum := sum + a.n;
      a.whole := 1000; a.low := 0; sum := sum + a.whole;
      a.n := 5; if Odd(i) then a.n := 7; sum := sum + a.n;
      a.whole := i; sum := sum + a.whole - i
    end;
    var one: R; i, sum: integer;
    begin for i := 1 to 3000 do Mix(one, one, i, sum); Write(sum) end.`;
  expect(compiledOutput(source)).toBe(String(3000 * (1 + 768 + 6)));
});

it('counts in an iterator up to the ends of integer, and beyond them', () => {
  const source = `function Up(from, last: integer): sequence of integer; begin for var i := from to last do yield i end;
    function Down(from, last: integer): sequence of integer; begin for var i := from downto last do yield i end;
    function Wide(from, last: int64): sequence of int64; begin for var i := from to last do yield i end;
    function Letters: sequence of char; begin for var c := 'а' to 'я' do yield c end;
    begin Print(Up(MaxInt - 2999, MaxInt).Count, Down(-MaxInt + 2998, -MaxInt - 1).Last, Up(1, 0).Count,
      Wide(MaxInt - 1000, int64(MaxInt) + 1000).Last, Letters.Last) end.`;
  expect(compiledOutput(source, { dialect: 'pabcnet' })).toBe('3000 -2147483648 0 2147484647 я ');
});
