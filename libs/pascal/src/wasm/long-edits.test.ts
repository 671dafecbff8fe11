import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

it('edits a long string again and again without the host', () => {
  const source = `var s: string; round, i: integer; begin s := StringOfChar('a', 2000);
    for round := 1 to 40 do for i := 1 to 2000 do s[i] := Chr(Ord('а') + (round + i) mod 32);
    Write(s[1], s[2000], Length(s)) end.`;
  expect(compiledOutput(source)).toBe('йш2000');
});

it('leaves its earlier copies as they were, and has later work on it cost the same', () => {
  const source = `## var s := 'a' * 1500; var kept := new List<string>; var sum := 0;
    for var round := 1 to 12 do begin for var i := 1 to 1500 do s[i] := Chr(97 + round);
      kept.Add(s); sum += s.IndexOf('m') end;
    Print(kept.Select(each -> each[1500]).JoinToString(''), sum)`;
  expect(expectSameCompiled(source).compiled.machine.console.transcript).toBe('bcdefghijklm -11 ');
});
