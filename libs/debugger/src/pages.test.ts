import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PageStore, readPages, writtenBytesIn } from './pages.ts';

const PAGE = 2 ** 16;
const filled = (length, modulus) => new Uint8Array(length).map((_, at) => ((at * at) % 251) % modulus);

function contentOf(pages, length) {
  const bytes = new Uint8Array(length).fill(0xff);
  readPages(pages, bytes);
  return Buffer.from(bytes);
}

it('gives back what each snapshot had, whichever others are released', () => {
  const length = 2 * PAGE + 24;
  const first = Uint8Array.from([...filled(PAGE, 2), ...filled(PAGE + 24, 256)]);
  const edit = fc.tuple(fc.nat(length - 1), fc.constantFrom(0, 1, 2, 128), fc.boolean());
  const isKept = (edits) => {
    const store = new PageStore();
    const bytes = first.slice();
    const kept = [];
    for (const [at, byte, releasesOne] of edits) {
      bytes[at] = byte;
      kept.push({ pages: store.pagesOf(bytes, kept.at(-1)?.pages), wanted: bytes.slice() });
      if (releasesOne) store.release(kept.splice(at % kept.length, 1)[0].pages);
    }
    expect(kept.every(({ pages, wanted }) => contentOf(pages, length).equals(wanted))).toBe(true);
    for (const { pages } of kept) store.release(pages);
    expect(store.usedBytes).toBe(0);
  };
  fc.assert(fc.property(fc.array(edit, { maxLength: 12 }), isKept), { numRuns: 30 });
});

it('takes a bit for each boolean, and nothing for a page that has not changed', () => {
  const store = new PageStore();
  const bytes = filled(4 * PAGE, 2);
  const first = store.pagesOf(bytes);
  expect(store.usedBytes).toBe(PAGE / 2);
  bytes[PAGE] = 7;
  store.pagesOf(bytes, first);
  expect(store.usedBytes).toBe(PAGE / 2 + PAGE);
});

it('takes nothing for blank pages, and clears what lies in their place', () => {
  const store = new PageStore();
  const pages = store.pagesOf(new Uint8Array(3 * PAGE));
  store.release(store.pagesOf(new Uint8Array(3 * PAGE), pages));
  expect([store.usedBytes, writtenBytesIn(pages)]).toEqual([0, 0]);
  expect(contentOf(pages, 3 * PAGE).equals(new Uint8Array(3 * PAGE))).toBe(true);
});

it('shares no page that was released to make room, and uses its memory again', () => {
  let old = [];
  const store = new PageStore(() => store.release(old.splice(0)));
  const bytes = filled(4 * PAGE, 256);
  old = store.pagesOf(bytes);
  const earlier = [...old];
  bytes[PAGE]++;
  const pages = store.pagesOf(bytes, earlier);
  expect([store.usedBytes, store.spareBytes]).toEqual([4 * PAGE, 0]);
  expect(pages.map((page) => earlier.includes(page))).toEqual([true, false, false, false]);
  expect(contentOf(pages, 4 * PAGE).equals(bytes)).toBe(true);
});
