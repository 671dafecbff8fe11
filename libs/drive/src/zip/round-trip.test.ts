import fc from 'fast-check';
import { PhrasedError, concatBytes, toBase64 } from 'pc2005/base';
import { describe, expect, it } from 'vitest';
import { DATA_DESCRIPTOR, ZIP64 } from './testing/samples.ts';
import { list, noise, read, write } from './testing/zips.ts';

const size = fc.oneof(fc.nat(2000), fc.nat(200_000));
const stretch = fc.tuple(size, fc.constantFrom(1, 4, 256)).map(([length, values]) => noise(length, values));
const contents = fc.oneof(fc.uint8Array(), fc.array(stretch, { maxLength: 2 }).map(concatBytes));
const anyPath = fc.string({ unit: 'binary' }).filter((path) => !/\\|\/$/.test(path));
const entriesAt = (path) =>
  fc.array(fc.record({ path, bytes: contents }, { requiredKeys: ['path'] }), { maxLength: 4 });
const plainEntries = entriesAt(fc.constantFrom('a', 'a/b.pas', 'Игры/фон.bmp', '§1.pas'));

/** Comparing text is far quicker than comparing arrays. */
const comparable = (entries) => entries.map(({ path, bytes }) => [path, bytes && toBase64(bytes)]);

function expectSameOrRefused(damaged, entries) {
  let found;
  try {
    found = read(damaged);
  } catch (error) {
    expect(error).toBeInstanceOf(PhrasedError);
    return;
  }
  // Nothing in a zip guards the attribute that tells an empty file from a folder.
  const filled = ({ path, bytes = new Uint8Array() }) => ({ path, bytes });
  expect(comparable(found.map(filled))).toEqual(comparable(entries.map(filled)));
}

describe('any zip', () => {
  it('gives back its entries in order, duplicates too, and its comment', () => {
    fc.assert(
      fc.property(entriesAt(anyPath), fc.string({ unit: 'binary' }), (some, comment) => {
        const entries = [...some, ...some.slice(0, 1)];
        const zip = write(entries, { comment });
        expect(comparable(read(zip))).toEqual(comparable(entries));
        expect(list(zip).comment).toBe(comment);
      }),
      { numRuns: 60 },
    );
  });

  it('is never tighter than the greatest ratio', () => {
    fc.assert(
      fc.property(plainEntries, fc.constantFrom(1, 1.5, 3, 20, 100), (entries, greatestRatio) => {
        const zip = write(entries, { greatestRatio });
        const unpacked = read(zip).reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
        expect(unpacked).toBeLessThanOrEqual(greatestRatio * zip.length);
      }),
      { numRuns: 60 },
    );
  });

  it('is the same or refused when cut off or changed anywhere', () => {
    const mask = fc.integer({ min: 1, max: 255 });
    fc.assert(
      fc.property(plainEntries, fc.nat(), mask, (entries, place, mask) => {
        const zip = write(entries);
        const at = place % zip.length;
        expectSameOrRefused(zip.subarray(0, at), entries);
        expectSameOrRefused(zip.with(at, zip[at] ^ mask), entries);
      }),
      { numRuns: 60 },
    );
  });

  it.each([
    ['ours', write([{ path: 'Игры' }, { path: 'a', bytes: noise(200, 2) }, { path: 'z', bytes: write([]) }])],
    ['zip64', ZIP64],
    ['streamed', DATA_DESCRIPTOR],
  ])('is the same or refused whichever bit of its headers is flipped: %s', (_, zip) => {
    const entries = read(zip);
    for (let at = 0; at < zip.length; at++) {
      expectSameOrRefused(zip.subarray(0, at), entries);
      for (let bit = 0; bit < 8; bit++) expectSameOrRefused(zip.with(at, zip[at] ^ (1 << bit)), entries);
    }
  });
});
