// A snapshot keeps a program's memory and its other large buffers in pages, and shares those that have not changed with the snapshot before it.
import { equalBytes } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { isBlank } from './blank.ts';

export interface Page {
  /** Its bytes, or one bit for each if it `isPacked`. */
  readonly content: Uint8Array;
  /** Each of its bytes is 0 or 1, as in an array of booleans. */
  readonly isPacked: boolean;
  users: number;
}

const PAGE_BYTES = 2 ** 16;
const BITS = 8;
const PACKED_BYTES = PAGE_BYTES / BITS;
/** The host takes up to 10 ms to find memory for so many. */
const PAGES_AT_ONCE = 64;
const LOWEST_BITS = 0x01010101;

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);

/** Much of a large memory has never been written. This stands for each such page, and is never released. */
const BLANK: Page = { content: new Uint8Array(0), isPacked: false, users: Infinity };

const pageIn = (bytes: Uint8Array, index: number): Uint8Array =>
  bytes.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES);

/** Lays eight words over each other, each a bit higher, or gives up at a byte above 1. An inner loop takes twice as long. */
function pack(words: Int32Array, packed: Int32Array): boolean {
  for (let to = 0, from = 0; to < packed.length; to++, from += BITS) {
    const a = words[from];
    const b = words[from + 1];
    const c = words[from + 2];
    const d = words[from + 3];
    const e = words[from + 4];
    const f = words[from + 5];
    const g = words[from + 6];
    const h = words[from + 7];
    if ((a | b | c | d | e | f | g | h) & ~LOWEST_BITS) return false;
    packed[to] = a | (b << 1) | (c << 2) | (d << 3) | (e << 4) | (f << 5) | (g << 6) | (h << 7);
  }
  return true;
}

function unpack(packed: Int32Array, words: Int32Array): void {
  for (let from = 0, to = 0; from < packed.length; from++, to += BITS) {
    const laid = packed[from];
    words[to] = laid & LOWEST_BITS;
    words[to + 1] = (laid >> 1) & LOWEST_BITS;
    words[to + 2] = (laid >> 2) & LOWEST_BITS;
    words[to + 3] = (laid >> 3) & LOWEST_BITS;
    words[to + 4] = (laid >> 4) & LOWEST_BITS;
    words[to + 5] = (laid >> 5) & LOWEST_BITS;
    words[to + 6] = (laid >> 6) & LOWEST_BITS;
    words[to + 7] = (laid >> 7) & LOWEST_BITS;
  }
}

/** A blank page is written only if it must be, since the host finds memory for it at the first write. */
export function readPages(pages: readonly Page[], into: Uint8Array): void {
  pages.forEach((page, index) => {
    const bytes = pageIn(into, index);
    if (page.isPacked) unpack(wordsOf(page.content), wordsOf(bytes));
    else if (page !== BLANK) bytes.set(page.content);
    else if (!isBlank(bytes)) bytes.fill(0);
  });
}

export const writtenBytesIn = (pages: readonly Page[]): number =>
  pages.filter((page) => page !== BLANK).length * PAGE_BYTES;

/** New memory in which pages can then be read quickly. */
export function* roomFor(pages: readonly Page[], length: number): Work<Uint8Array> {
  const room = new Uint8Array(length);
  for (const [index, page] of pages.entries()) {
    if (page !== BLANK) pageIn(room, index).fill(0);
    if ((index + 1) % PAGES_AT_ONCE === 0) yield 0;
  }
  return room;
}

/** Makes pages, and counts their memory. */
export class PageStore {
  usedBytes = 0;
  /** The first write to new memory takes several times as long as a copy, so released pages are used again. */
  private readonly spare: Uint8Array[] = [];
  private readonly packed = new Uint8Array(PACKED_BYTES);

  /** `makeRoom` is told of each page's bytes before they are taken, and may release any others. */
  constructor(private readonly makeRoom?: (bytes: number) => void) {}

  get spareBytes(): number {
    return this.spare.length * PAGE_BYTES;
  }

  /** `earlier` are the pages that these bytes likely have much in common with. */
  pagesOf(bytes: Uint8Array, earlier: readonly Page[] = []): Page[] {
    return Array.from({ length: Math.ceil(bytes.length / PAGE_BYTES) }, (_, index) => {
      const page = this.pageOf(pageIn(bytes, index), earlier[index]);
      page.users++;
      return page;
    });
  }

  release(pages: readonly Page[]): void {
    for (const page of pages) {
      if (--page.users > 0) continue;
      this.usedBytes -= page.content.length;
      if (page.content.length === PAGE_BYTES) this.spare.push(page.content);
    }
  }

  /** What would be kept of them as it is, if no page could be shared. */
  plainBytesIn(bytes: Uint8Array): number {
    let count = 0;
    for (let index = 0; index < Math.floor(bytes.length / PAGE_BYTES); index++)
      if (!pack(wordsOf(pageIn(bytes, index)), wordsOf(this.packed))) count++;
    return count * PAGE_BYTES;
  }

  /** Whether pages of so many bytes can be made without a long wait for the host's memory. */
  isReadyFor(bytes: number): boolean {
    return bytes - this.spareBytes <= PAGES_AT_ONCE * PAGE_BYTES;
  }

  addSpare(): void {
    for (let count = 0; count < PAGES_AT_ONCE; count++) this.spare.push(new Uint8Array(PAGE_BYTES).fill(0));
  }

  limitSpare(bytes: number): void {
    this.spare.splice(Math.max(Math.floor(bytes / PAGE_BYTES), 0));
  }

  private pageOf(bytes: Uint8Array, earlier?: Page): Page {
    if (isBlank(bytes)) return BLANK;
    const isPacked = bytes.length === PAGE_BYTES && pack(wordsOf(bytes), wordsOf(this.packed));
    const source = isPacked ? this.packed : bytes;
    const isComparable = earlier?.isPacked === isPacked && earlier.users > 0;
    if (isComparable && equalBytes(source, earlier.content)) return earlier;
    this.makeRoom?.(source.length);
    const content = (source.length === PAGE_BYTES && this.spare.pop()) || new Uint8Array(source.length);
    content.set(source);
    this.usedBytes += content.length;
    return { content, isPacked, users: 0 };
  }
}
