import fc from 'fast-check';
import { decodeText } from 'pc2005/base';
import { expect, it } from 'vitest';
import { World } from '../testing/world.ts';
import { TextFile } from './text-file.ts';
import { encodeAs, formatOf } from './text-format.ts';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const bytesOf = (digits) => Uint8Array.from(Buffer.from(digits.replaceAll(' ', ''), 'hex'));

async function opened(digits) {
  const tab = await new World().openTab();
  await tab.save({ 'a.txt': bytesOf(digits) });
  const file = new TextFile(tab.drive, 'a.txt', () => undefined);
  function type(text) {
    file.edit(text);
    file.save();
    return hex(tab.drive.read(file.path).bytes);
  }
  return { tab, file, type };
}

it.each([
  ['Windows-1251', 'e4e0 0d0a', 'e4e0 0d0a edeef1 0d0a'],
  ['CP866', 'a4a0 0d0a', 'a4a0 0d0a adaee1 0d0a'],
  ['UTF-8', 'd0b4d0b0 0a', 'd0b4d0b0 0a d0bdd0bed181 0a'],
  ['UTF-8 with a BOM', 'efbbbf d0b4d0b0 0d0a', 'efbbbf d0b4d0b0 0d0a d0bdd0bed181 0d0a'],
  ['UTF-16', 'fffe 34043004 0d000a00', 'fffe 34043004 0d000a00 3d043e044104 0d000a00'],
  ['big-endian UTF-16', 'feff 04340430 000a', 'feff 04340430 000a 043d043e0441 000a'],
  ['old Mac line ends', 'd0b4d0b0 0d', 'd0b4d0b0 0d d0bdd0bed181 0d'],
])('keeps %s through an edit', async (_, before, after) => {
  const { file, type } = await opened(before);
  expect(file.text).toBe('да\n');
  expect(type('да\nнос\n')).toBe(hex(bytesOf(after)));
});

it('gives Russian in a plain Windows file the encoding that Delphi reads', async () => {
  expect((await opened('61 0d0a')).type('aда\n')).toBe('61e4e00d0a');
  expect((await opened('61 0a')).type('aда\n')).toBe('61d0b4d0b00a');
});

it('keeps the format while the text is emptied and typed anew', async () => {
  const { type } = await opened('e4e0 0d0a');
  type('');
  expect(type('нос\n')).toBe('edeef10d0a');
});

it.each(['', 'plain'])('remembers the format of a file that is closed with the text "%s"', async (text) => {
  const { tab, type } = await opened('a4a0 0d0a');
  type(text);
  const again = new TextFile(tab.drive, 'a.txt', () => undefined);
  expect(hex(again.encode('нос\n'))).toBe('adaee10d0a');
});

it('leaves the other lines of a file with mixed line ends as they were', async () => {
  const { type } = await opened('61 0d0a 62 0a 63 0d0a 64 0a 65 0d0a');
  expect(type('a\nb\nX\nY\nd\ne\n')).toBe(hex(bytesOf('61 0d0a 62 0a 58 0d0a 59 0d0a 64 0a 65 0d0a')));
});

it('says once that a text no longer fits, saves UTF-8 with a BOM, and goes back when it fits again', async () => {
  const { tab, type } = await opened('e4e0 0d0a');
  type('да✓\n');
  expect(type('да✓!\n')).toBe('efbbbfd0b4d0b0e29c93210d0a');
  expect(tab.notices).toEqual([{ kind: 'widened', path: 'a.txt', from: 'Windows-1251' }]);
  expect(type('да!\n')).toBe('e4e0210d0a');
});

it('does not rewrite a file that is saved untouched', async () => {
  const damaged = 'efbbbf 61 ff 0d0d0a';
  const { file, type } = await opened(damaged);
  expect(type(file.text)).toBe(hex(bytesOf(damaged)));
});

it('writes any text so that it reads back the same, whatever file it replaces', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab \n\nЁРяё§═✓😀\0') });
  const file = fc.oneof(
    fc.uint8Array(),
    fc.array(fc.constantFrom(10, 13, 97, 0xe0, 0xa0)).map((bytes) => Uint8Array.from(bytes)),
  );
  fc.assert(
    fc.property(text, file, (typed, previous) => {
      expect(decodeText(encodeAs(typed, formatOf(previous), previous).bytes)).toBe(typed);
    }),
    { numRuns: 2000 },
  );
});
