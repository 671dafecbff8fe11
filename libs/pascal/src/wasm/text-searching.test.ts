import { expect, it } from 'vitest';
import { expectSameCompiled } from '../testing/tiers.ts';

const outputOf = (...args) => expectSameCompiled(...args).compiled.machine.console.transcript;

it('finds a part at each place of a string, and none that runs past its end', () => {
  const source = `var s: string; size, at, wrong: integer;
    begin for size := 3 to 40 do for at := 1 to size - 2 do begin
      s := Copy(StringOfChar('a', size), 4, size); Insert('aжb', s, at);
      if (Pos('aжb', s) <> at) or (Pos('b', s) <> at + 2) or (Pos('aжb', Copy(s, 1, at + 1)) <> 0) then Inc(wrong) end;
    Write(wrong) end.`;
  expect(outputOf(source)).toBe('0');
});

it('pays for what IndexOf passes, in strings of any length, whole or in pieces', () => {
  const source = `## var sum := 0; for var size := 0 to 1100 step 7 do begin var s := 'a' * size + 'b';
    sum += s.IndexOf('b') + s.IndexOf('c', size div 2) + s.IndexOf('') + Copy(s, 1, MaxInt).IndexOf('ab', size) end; Print(sum)`;
  expect(outputOf(source)).toBe(`${(7 * 157 * 158) / 2 - 2 * 158} `);
});

it('splits at blanks of any kind, at a few separators and at very many', () => {
  const source = `## var counts := new integer[3]; for var i := 1 to 200 do begin
    var s := 'x' * i + #9'b, ж'#160'd;'#10 + i;
    counts[0] += s.ToWords(new char[0]).Length; counts[1] += s.Split(',', ';').Length;
    counts[2] += s.Split(('!'..'/').Concat('A'..'Z').ToArray).Length end; Print(counts)`;
  expect(outputOf(source)).toBe('[1000,600,400] ');
});

it('replaces in a short string at the cost of replacing part by part', () => {
  const programOf = (count) => `## var total := 0; var last := ''; for var size := 4 to 70 do
    foreach var (old, part) in |('ж', ''), ('aa', 'b'), ('a', 'x' * 25), ('aж', 'aжaж')| do begin
      last := ('aaж' * size).Left(size).Replace(old, part, ${count}); total += last.Length end; Print(total, last.Left(7))`;
  const [whole, byParts] = ['MaxInt', 'size - 1'].map(
    (count) => expectSameCompiled(programOf(count)).compiled,
  );
  expect(whole.machine.console.transcript).toBe(byParts.machine.console.transcript);
  expect(whole.machine.clock.ticks).toBe(byParts.machine.clock.ticks);
});
