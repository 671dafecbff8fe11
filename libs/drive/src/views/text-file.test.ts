import { decodeText } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { TextFile, looksLikeText } from '../index.ts';
import { World } from '../testing/world.ts';

it('saves as another file in its own format, holds that, and bins what was there', async () => {
  const world = new World();
  const tab = await world.openTab();
  await tab.save({ 'a.txt': 'a\r\n', 'b.txt': 'old' });
  const file = new TextFile(tab.drive, 'a.txt', () => undefined);
  file.saveAs('B.TXT');
  file.edit('a\nb\n');
  file.save();
  await file.stored();
  expect(file.path).toBe('b.txt');
  expect(tab.drive.read('a.txt').bytes).toHaveLength(3);
  expect(new TextDecoder().decode(tab.drive.read('b.txt').bytes)).toBe('a\r\nb\r\n');
  file.saveAs('b.txt');
  const { drive } = await world.openTab();
  expect([...drive.bin.items()].map(({ top }) => decodeText(top.bytes))).toEqual(['old']);
});

it.each([
  [[], true],
  [[0xff, 0xfe, 0x41, 0x00], true],
  [[0xe4, 0xe0, 0x09, 0x0d, 0x0a, 0x1a], true],
  [[...Buffer.from('Press \x18 or \x19 to move through the menu, and Enter to choose.')], true],
  [[...Buffer.from('A stray \0 does not make a letter a binary file.')], true],
  [[0x01, 0x02, 0x03, 0x41], false],
  [[0x42, 0x4d, 0x36, 0x00, 0x00, 0x00], false],
  [[0x05, 0x00, 0x00, 0x00, 0x07, 0x00, 0x00, 0x00], false],
])('takes %j for a text: %s', (bytes, isText) => expect(looksLikeText(Uint8Array.from(bytes))).toBe(isText));
