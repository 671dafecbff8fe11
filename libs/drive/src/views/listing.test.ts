import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  Listing,
  Trail,
  erase,
  makeFolder,
  remove,
  rename,
  sorted,
  sortedBin,
  totalBytes,
} from '../index.ts';
import { World } from '../testing/world.ts';

const namesIn = (listing) => Array.from({ length: listing.length }, (_, index) => listing.at(index).name);

it('sorts folders first, numbers by value, and «ё» in its place', async () => {
  const tab = await new World().openTab();
  const names = ['z', 'a.txt', 'a (2).txt', 'Lab2', 'lab10', 'ель', 'ёж', 'жук'];
  await tab.save(
    Object.fromEntries(names.toReversed().map((name) => [name === 'z' ? 'F/z/x' : `F/${name}`, ''])),
  );
  expect(namesIn(new Listing(tab.drive, 'F'))).toEqual(names);
});

it('stays equal to a fresh sort through any changes', async () => {
  const name = fc.constantFrom('a', 'A', 'a1', 'a01', 'a10', 'b.txt', 'Я');
  const step = fc.tuple(fc.constantFrom('write', 'folder', 'rename', 'erase'), name, name);
  const sortings = fc.record({
    by: fc.constantFrom('name', 'size', 'type', 'date'),
    isDescending: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), sortings, async (steps, sorting) => {
      const tab = await new World().openTab();
      const { drive } = tab;
      const listing = new Listing(drive, '', sorting);
      drive.watch((change) => listing.follow(change));
      for (const [kind, first, second] of steps) {
        const operation = {
          folder: makeFolder('', first),
          rename: rename(first, second),
          erase: erase([first]),
        }[kind];
        await (operation ? drive.perform(operation).catch(() => undefined) : tab.save({ [first]: second }));
        const expected = namesIn(new Listing(drive, '', sorting));
        expect(expected.toSorted()).toEqual(
          sorted(drive.children(''))
            .map((item) => item.name)
            .toSorted(),
        );
        expect(namesIn(listing)).toEqual(expected);
        expect(expected.map((path) => listing.indexOf(path))).toEqual([...expected.keys()]);
        expect(listing.bytes).toBe(totalBytes(drive.children('')));
      }
    }),
    { numRuns: 120 },
  );
});

it('sorts by size and by type, either way, and leaves out what its filter refuses', async () => {
  const tab = await new World().openTab();
  await tab.save({ 'F/a.txt': '1234567890', 'F/b.pas': '123', 'F/c.keys': '12345', 'F/z/x': '' });
  const by = (by, isDescending, shows) => namesIn(new Listing(tab.drive, 'F', { by, isDescending }, shows));
  expect(by('size', false)).toEqual(['z', 'b.pas', 'c.keys', 'a.txt']);
  expect(by('type', true)).toEqual(['a.txt', 'b.pas', 'c.keys', 'z']);
  expect(by('name', false, ({ name }) => name.endsWith('s'))).toEqual(['b.pas', 'c.keys']);
});

it('sorts the bin by the place that things came from, and a folder by all that it held', async () => {
  const tab = await new World().openTab();
  await tab.save({ 'B/a': '12', 'A/b': '1', 'A/c/one': '12', 'A/c/two': '12' });
  await tab.drive.perform(remove(['B/a', 'A/b', 'A/c']));
  const by = (by) => sortedBin(tab.drive.bin.items(), { by, isDescending: false }).map(({ top }) => top.path);
  expect(by('place')).toEqual(['A/b', 'A/c', 'B/a']);
  expect(by('size')).toEqual(['A/b', 'B/a', 'A/c']);
});

it('goes back over a folder that is gone, and forgets the way forward after a new step', () => {
  const trail = new Trail((folder) => folder !== 'gone');
  trail.leave('a', 'gone');
  trail.leave('gone', 'c');
  expect(trail.go('back', 'c')).toBe('a');
  expect(trail.canGo('back', 'a')).toBe(false);
  expect(trail.go('forward', 'a')).toBe('c');
  expect(trail.go('back', 'c')).toBe('a');
  trail.leave('a', 'd');
  expect(trail.go('forward', 'd')).toBeUndefined();
});
