import { expect, it } from 'vitest';
import { expectSameCompiled, startRun } from '../testing/tiers.ts';
import { Op, opOf } from '../vm/ops.ts';
import { errorPathsIn } from './error-paths.ts';
import { Region, addressesIn, stretchOf } from './region.ts';
import { Survey } from './survey.ts';

const SUBSTRINGS = `## var (letters, refused) := (0, 0);
  for var i := 1 to 600 do
    try letters += 'abcde'.Substring(i mod 7, 1).Length except on e: Exception do begin refused += 1; if i = 5 then Print(e.Message) end end;
  Print(letters, refused)`;

it('leaves the making of a message to the interpreter, and keeps the check before it', () => {
  const { image } = startRun(SUBSTRINGS, 'never').process.vm;
  const routine = image.owners.find((owner) => owner?.name === 'RequirePartOfText');
  const region = new Region(image, stretchOf(image, routine).start, 'routine');
  const paths = errorPathsIn(region, new Survey(image));
  const kept = addressesIn(region)
    .filter((pc) => !paths.has(pc))
    .map((pc) => opOf(image.code[pc]));
  expect(kept).toContain(Op.JumpLess);
  expect(kept).not.toContain(Op.Concatenate);
});

it("raises the library's errors from compiled code as the interpreter does", () => {
  const { transcript } = expectSameCompiled(SUBSTRINGS).compiled.machine.console;
  expect(transcript).toMatch(/ 5 .* 1 .* 5 429 171 $/);
});
