import { decodeText } from 'pc2005/base';
import { describe, expect, it } from 'vitest';
import { TextFile, looksLikeText } from '../index.ts';
import { World } from '../testing/world.ts';

it('saves as another file in its own format, holds that, and bins what was there', async () => {
  const world = new World();
  const tab = await world.openTab();
  await tab.save({ 'a.txt': 'a\r\n', 'b.txt': 'old' });
  const file = new TextFile(tab.drive, 'a.txt', () => undefined);
  await file.saveAs('B.TXT');
  file.edit('a\nb\n');
  file.save();
  await file.stored();
  expect(file.path).toBe('b.txt');
  expect(tab.drive.read('a.txt').bytes).toHaveLength(3);
  expect(new TextDecoder().decode(tab.drive.read('b.txt').bytes)).toBe('a\r\nb\r\n');
  await file.saveAs('b.txt');
  const { drive } = await world.openTab();
  expect([...drive.bin.items()].map(({ top }) => decodeText(top.bytes))).toEqual(['old']);
});

it('shows a binary file as its text, and keeps its bytes until that is edited', async () => {
  const tab = await new World().openTab();
  await tab.save({ 'a.dfm': 'TPF0\r\0\n' });
  const spellOut = (bytes) => (bytes.includes(0) ? 'object A\nend\n' : undefined);
  const file = new TextFile(tab.drive, 'a.dfm', () => undefined, undefined, spellOut);
  file.save();
  expect([file.text, tab.drive.read('a.dfm').bytes.length]).toEqual(['object A\nend\n', 7]);
  file.edit('object Окно\nend\n');
  file.save();
  expect(new TextDecoder('windows-1251').decode(tab.drive.read('a.dfm').bytes)).toBe(
    'object Окно\r\nend\r\n',
  );
});

describe('a text that is saved at every key', () => {
  async function typedInto(newText) {
    const tab = await new World().openTab();
    await tab.save({ 'a.txt': 'first\r\n' });
    const file = new TextFile(
      tab.drive,
      newText === undefined ? 'a.txt' : 'new.txt',
      () => undefined,
      newText,
    );
    const type = (text) => [file.edit(text), file.save()];
    const disk = () =>
      Object.fromEntries(
        tab.drive
          .children('')
          .filter(({ bytes }) => bytes)
          .map(({ name, bytes }) => [name, decodeText(bytes)]),
      );
    type('second');
    return { tab, file, type, disk };
  }

  it('leaves the old file as it was opened, after Save As', async () => {
    const { file, disk, tab } = await typedInto();
    await file.saveAs('b.txt');
    expect(disk()).toMatchObject({ 'b.txt': 'second' });
    expect([...tab.drive.read('a.txt').bytes]).toEqual([...Buffer.from('first\r\n')]);
  });

  it('leaves it as it was last saved on purpose', async () => {
    const { file, type, disk } = await typedInto();
    file.keep();
    type('third');
    await file.saveAs('b.txt');
    expect(disk()).toEqual({ 'a.txt': 'second', 'b.txt': 'third' });
  });

  it("never takes back somebody else's change", async () => {
    const { tab, file, disk } = await typedInto();
    const saving = file.saveAs('b.txt');
    const other = new TextFile(tab.drive, 'a.txt', () => undefined);
    other.edit('theirs');
    other.save();
    await saving;
    expect(disk()).toEqual({ 'a.txt': 'theirs', 'b.txt': 'second' });
  });

  it('leaves no stand-in behind once it is named', async () => {
    const { file, disk } = await typedInto('');
    await file.saveAs('b.txt');
    expect(Object.keys(disk()).sort()).toEqual(['a.txt', 'b.txt']);
  });

  it('can abandon its edits', async () => {
    const { file, disk } = await typedInto();
    await file.abandonEdits();
    expect([file.text, disk()['a.txt'].trim()]).toEqual(['first\n', 'first']);
  });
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
