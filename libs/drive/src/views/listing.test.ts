import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Listing, erase, makeFolder, rename, sorted } from '../index.ts';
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
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
      const tab = await new World().openTab();
      const { drive } = tab;
      const listing = new Listing(drive, '');
      drive.watch((change) => listing.follow(change));
      for (const [kind, first, second] of steps) {
        const operation = {
          folder: makeFolder('', first),
          rename: rename(first, second),
          erase: erase([first]),
        }[kind];
        await (operation ? drive.perform(operation).catch(() => undefined) : tab.save({ [first]: second }));
        const expected = sorted(drive.children(''));
        expect(namesIn(listing)).toEqual(expected.map((item) => item.name));
        expect(expected.map(({ path }) => listing.indexOf(path))).toEqual([...expected.keys()]);
      }
    }),
    { numRuns: 60 },
  );
});
