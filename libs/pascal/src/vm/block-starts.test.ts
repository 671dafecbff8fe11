import { expect, it } from 'vitest';
import { expectSameCompiled, startRun } from '../testing/tiers.ts';

it('keeps a block that only a pointer into its middle leads to, among blocks of all sizes that come and go', () => {
  const source = `type PLong = ^longint; var kept: array[0..499] of PLong; start: PLong; i, k, wrong: longint;
    begin for i := 0 to 29999 do begin k := i * 37 mod 500;
      if (kept[k] <> nil) and (kept[k]^ <> k) then Inc(wrong);
      GetMem(start, 4 + 4 * (i mod 90)); Inc(start, i mod 90); start^ := k; kept[k] := start end; Write(wrong) end.`;
  const { compiled } = expectSameCompiled(source);
  expect(compiled.machine.console.transcript).toBe('0');
  expect(compiled.process.vm.ram.bytes.length).toBeLessThan(1_000_000);
});

it("reports a write over a block's header, in place of following it", () => {
  const source = `type PLong = ^longint; var p, q: PLong; i: longint;
    begin New(p); q := p; Dec(q, 4); q^ := -5; for i := 1 to 100000 do New(q) end.`;
  const run = startRun(source);
  run.settle(Infinity);
  expect(run.process.failure.phrase.en).toBe('memory was damaged by a write through a wrong pointer');
});
