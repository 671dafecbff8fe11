import fc from 'fast-check';
import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { concatBytes, encodeText, fromBase64, nameProblem } from 'pc2005/base';
import { finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { Allowance, importParcel, makeFolder, packBackup, packItems, remove, unpack } from '../index.ts';
import { World, answering } from '../testing/world.ts';

const TIME = { year: 2005, month: 9, day: 1, hours: 9, minutes: 0, seconds: 0 };
const bytesOf = (content) => (typeof content === 'string' ? encodeText(content) : content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])));
const backupOf = ({ drive }) => concatBytes(finish(packBackup(drive, TIME)));
const newTab = () => new World().openTab();

/** A folder is a path with no content. */
function parcelOf(files, allowance = new Allowance()) {
  return finish(
    unpack(
      Object.entries(files).map(([path, content]) => ({ path, bytes: bytesOf(content) })),
      allowance,
    ),
  );
}

const bring = (tab, files, folder, supervision = { ask: () => expect.unreachable('nothing clashes') }) =>
  tab.drive.perform(importParcel(parcelOf(files), folder), supervision);
const filesOf = (tab) =>
  Object.fromEntries(Object.entries(tab.contents()).filter(([path]) => !path.endsWith('/')));

describe('an import', () => {
  const many = Object.fromEntries(Array.from({ length: 450 }, (_, index) => [`F/${index}.txt`, `${index}`]));

  it('is all or nothing, wherever its tab dies', async () => {
    const counts = [];
    for (let gates = 0; counts.at(-1) !== 450; gates++) {
      const world = new World();
      const tab = await world.openTab();
      world.isManual = true;
      let isAcknowledged = false;
      void bring(tab, many, '').then(() => (isAcknowledged = true));
      for (let gate = 0; gate < gates; gate++) await world.openGate();
      tab.crash();
      counts.push(Object.keys(await world.reopened()).filter((path) => path.endsWith('.txt')).length);
      expect(isAcknowledged).toBe(false);
    }
    expect([counts.length > 5, [...new Set(counts)]]).toEqual([true, [0, 450]]);
  });

  it('shows its progress, and leaves nothing when it is cancelled or refused', async () => {
    const world = new World();
    const tab = await world.openTab();
    const signal = { aborted: false };
    const onProgress = (share) => (signal.aborted = share > 0.4 && share < 1);
    expect(await bring(tab, many, '', { signal, onProgress })).toBeUndefined();
    world.refuses = () => true;
    await expect(bring(tab, many, '')).rejects.toThrow('no room');
    expect([tab.contents(), world.entries.size]).toEqual([{}, 0]);
  });

  it('keeps dot-files, empty folders, zips inside a folder, and names that differ in case alone', async () => {
    const tab = await newTab();
    await bring(
      tab,
      {
        'P/.gitignore': 'a',
        'P/empty': undefined,
        'P/in.zip': 'z',
        'P/a.txt': '1',
        'P/A.txt': '2',
        'P/x': 'file',
        'P/X/y': 'y',
      },
      '',
    );
    expect(tab.contents()).toEqual({
      'P/': '',
      'P/.gitignore': 'a',
      'P/empty/': '',
      'P/in.zip': 'z',
      'P/a.txt': '1',
      'P/A (2).txt': '2',
      'P/x': 'file',
      'P/X (2)/': '',
      'P/X (2)/y': 'y',
    });
  });

  it.each([
    ['replace', { 'a.txt': 'new' }, 0],
    ['keep both', { 'a.txt': 'old', 'a (2).txt': 'new' }, 0],
    ['skip', { 'a.txt': 'old' }, 1],
  ])('asks about a different file of the same name only: %s', async (answer, expected, skippedFiles) => {
    const tab = await newTab();
    await bring(tab, { 'a.txt': 'old' }, '');
    await bring(tab, { 'a.txt': 'old' }, '');
    expect(await bring(tab, { 'a.txt': 'new' }, '', answering(answer))).toMatchObject({ skippedFiles });
    expect(tab.contents()).toEqual(expected);
  });

  it('brings every file of any zip under a valid name inside its folder', async () => {
    const name = fc
      .string({ unit: fc.constantFrom(...'aAя./\\:?* '), minLength: 1, maxLength: 8 })
      .filter((path) => !/[\\/]$/.test(path));
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(
          fc.oneof(
            name,
            name.map((path) => path + 'x'.repeat(250)),
          ),
          { minLength: 1 },
        ),
        async (names) => {
          const tab = await newTab();
          await bring(tab, {
            'in.zip': zipOf(Object.fromEntries(names.map((path, index) => [path, `${index}`]))),
          });
          const paths = Object.keys(filesOf(tab));
          expect(Object.values(filesOf(tab)).sort()).toEqual(names.map((_, index) => `${index}`).sort());
          expect(
            paths.filter((path) => !path.startsWith('Documents/') || path.split('/').some(nameProblem)),
          ).toEqual([]);
        },
      ),
    );
  });
});

describe('loose files', () => {
  const project = (text) => ({ 'Project1.dpr': 'program', 'Unit1.pas': text, 'Unit1.dfm': 'form' });

  it('of a project get a folder of their own, and the same project finds it again', async () => {
    const tab = await newTab();
    const tops = [];
    for (const text of ['first', 'second', 'second']) tops.push(...(await bring(tab, project(text))).tops);
    expect(tops).toEqual(['Documents/Project1', 'Documents/Project1 (2)', 'Documents/Project1 (2)']);
    expect(tab.text('Documents/Project1 (2)/Unit1.pas')).toBe('second');
  });

  it.each([
    [
      'a program with a unit and data',
      { 'A.pas': 'unit A;', 'Main.pas': 'begin end.', 'in.txt': '' },
      undefined,
      'Documents/Main/in.txt',
    ],
    ['one source', { 'Main.pas': '' }, undefined, 'Documents/Main.pas'],
    ['recordings', { 'a.keys': '', 'b.keys': '' }, undefined, 'Documents/b.keys'],
    ['a project put into an empty folder', project(''), 'Empty', 'Empty/Unit1.pas'],
    ['a project put among other files', project(''), 'Pascal', 'Pascal/Project1/Unit1.pas'],
    ['a form put into a folder', { 'U.pas': '', 'U.dfm': '' }, 'Pascal', 'Pascal/U.dfm'],
  ])('go where they belong: %s', async (_, files, folder, path) => {
    const tab = await newTab();
    await tab.drive.perform(makeFolder('', 'Empty'));
    expect((await bring(tab, files, folder)).files).toContain(path);
  });
});

describe('a zip', () => {
  it('unpacks into a folder of its name, unless it holds one folder', async () => {
    const tab = await newTab();
    await bring(
      tab,
      {
        'loose.zip': zipOf({ a: '1', '__MACOSX/._a': '' }),
        'one.zip': zipOf({ 'Lab/a': '2' }),
        'two.zip': zipOf({ 'Lab/a': '3' }),
      },
      '',
    );
    expect(filesOf(tab)).toEqual({ 'loose/a': '1', 'Lab/a': '2', 'Lab (2)/a': '3' });
  });

  it('that is damaged, newer or too large is named, and spoils no other file', () => {
    const huge = Buffer.from(zipOf({ a: 'a' }));
    huge.writeUInt32LE(2 ** 30, huge.indexOf('PK\x01\x02') + 24);
    const bomb = Buffer.from(zipOf({ a: 'a', 'pc2005-disk.json': '{"version":1}' }));
    bomb.writeUInt32LE(2 ** 30, bomb.indexOf('PK\x01\x02') + 24);
    const newer = zipOf({ 'pc2005-disk.json': '{"version":2}' });
    const { items, rejects } = parcelOf({
      'bad.zip': 'junk',
      'a.txt': 'a',
      'huge.zip': huge,
      'bomb.zip': bomb,
      'new.zip': newer,
    });
    expect(items.children('').map(({ name }) => name)).toEqual(['a.txt']);
    expect(rejects.map(({ name, cause }) => `${name}: ${cause.en}`)).toEqual(
      [/^bad.zip: .*not a zip/, /^huge.zip: .*256 MB/, /^bomb.zip: .*256 MB/, /^new.zip: .*newer/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
    );
  });

  it('of a folder lands where it is imported, as the first release wrote it too', async () => {
    const tab = await newTab();
    await tab.save({ 'Documents/Lab/a.pas': 'a' });
    await tab.drive.perform(makeFolder('Documents/Lab', 'empty'));
    await bring(
      tab,
      { 'Lab.zip': concatBytes(finish(packItems(tab.drive, ['Documents/Lab'], TIME))) },
      'Pascal',
    );
    await bring(
      tab,
      { 'Old (1).zip': zipOf({ 'Documents/Old/b.pas': 'b', 'pc2005-disk.json': '{"version":1}' }) },
      'Pascal',
    );
    expect(tab.contents()).toMatchObject({
      'Pascal/Lab/a.pas': 'a',
      'Pascal/Lab/empty/': '',
      'Pascal/Old/b.pas': 'b',
    });
  });
});

describe('a backup', () => {
  it('brings back everything but the bin, to the root, wherever it is imported', async () => {
    const tab = await newTab();
    const names = [
      '§1.pas',
      '«Hello».pas',
      '__proto__',
      'pc2005-disk.json',
      '__MACOSX/a',
      'a.zip',
      '.dot',
      'Pascal/Sample.pas',
      'gone',
    ];
    await tab.save(Object.fromEntries(names.map((name) => [name, `text of ${name}`])));
    await tab.drive.perform(makeFolder('Pascal', 'Пустая'));
    await tab.drive.perform(remove(['gone']));
    const other = await newTab();
    await bring(other, { 'pc2005-disk.zip': backupOf(tab) }, 'Pascal');
    expect(other.contents()).toEqual(tab.contents());
  });

  it('merges with what is there, and asks only about files that differ', async () => {
    const tab = await newTab();
    await tab.save({ 'D/same': 's', 'D/changed': 'old' });
    const backup = backupOf(tab);
    await tab.save({ 'D/changed': 'new', 'D/later': 'l' });
    await bring(tab, { 'b.zip': backup }, '', answering('keep both'));
    expect(filesOf(tab)).toEqual({
      'D/same': 's',
      'D/changed': 'new',
      'D/changed (2)': 'old',
      'D/later': 'l',
    });
  });

  it('restores beyond the limits of any other import', async () => {
    const spent = new Allowance();
    spent.spend(256 * 2 ** 20, 50_000);
    const tab = await newTab();
    await bring(
      tab,
      Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`R/${index}`, 'x'])),
      '',
    );
    const other = await newTab();
    const { files } = await other.drive.perform(importParcel(parcelOf({ 'b.zip': backupOf(tab) }, spent)));
    expect([files.length, parcelOf({ 'other.zip': zipOf({ a: 'a' }) }, spent).rejects.length]).toEqual([
      10_001, 1,
    ]);
  });

  it('of version 1 opens whole, with the names that it could not read back itself', async () => {
    const tab = await newTab();
    const released = fromBase64(
      readFileSync(new URL('../testing/disk-v1.zip.base64', import.meta.url), 'utf8'),
    );
    const named = zipOf({ '§1.pas': '1', '«Hello».pas': '2', 'pc2005-disk.json': '{"version":1}' });
    await bring(tab, { 'pc2005-disk.zip': released, 'pc2005-disk (1).zip': named });
    expect(filesOf(tab)).toEqual({
      'Записи/игра.keys': 'program fifteen\npress Right\n',
      '§1.pas': '1',
      '«Hello».pas': '2',
    });
  });
});
