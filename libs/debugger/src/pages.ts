// A snapshot keeps a program's memory and its picture in pages, and shares those that have not changed with the snapshot before it.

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
const LOWEST_BITS = 0x01010101;

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);

const longWordsOf = ({ buffer, byteOffset }: Uint8Array, length: number): BigInt64Array =>
  new BigInt64Array(buffer, byteOffset, length / BigInt64Array.BYTES_PER_ELEMENT);

/** A picture's last page may not be of whole long words, and is then kept anew. */
function isSame(bytes: Uint8Array, { content }: Page): boolean {
  const { length } = bytes;
  if (length !== content.length || length % BigInt64Array.BYTES_PER_ELEMENT !== 0) return false;
  const a = longWordsOf(bytes, length);
  const b = longWordsOf(content, length);
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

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

export function readPages(pages: readonly Page[], into: Uint8Array): void {
  pages.forEach(({ content, isPacked }, index) => {
    const start = index * PAGE_BYTES;
    if (isPacked) unpack(wordsOf(content), wordsOf(into.subarray(start, start + PAGE_BYTES)));
    else into.set(content, start);
  });
}

/** Makes pages, and counts their memory. */
export class PageStore {
  usedBytes = 0;
  /** The first write to new memory takes several times as long as a copy, so released pages are used again. */
  private readonly spare: Uint8Array[] = [];
  private readonly packed = new Uint8Array(PACKED_BYTES);

  get spareBytes(): number {
    return this.spare.length * PAGE_BYTES;
  }

  /** `earlier` are the pages that these bytes likely have much in common with. */
  pagesOf(bytes: Uint8Array, earlier: readonly Page[] = []): Page[] {
    return Array.from({ length: Math.ceil(bytes.length / PAGE_BYTES) }, (_, index) => {
      const page = this.pageOf(bytes.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES), earlier[index]);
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

  limitSpare(bytes: number): void {
    this.spare.splice(Math.max(Math.floor(bytes / PAGE_BYTES), 0));
  }

  private pageOf(bytes: Uint8Array, earlier?: Page): Page {
    const isPacked = bytes.length === PAGE_BYTES && pack(wordsOf(bytes), wordsOf(this.packed));
    const source = isPacked ? this.packed : bytes;
    if (earlier?.isPacked === isPacked && isSame(source, earlier)) return earlier;
    const content = (source.length === PAGE_BYTES && this.spare.pop()) || new Uint8Array(source.length);
    content.set(source);
    this.usedBytes += content.length;
    return { content, isPacked, users: 0 };
  }
}
