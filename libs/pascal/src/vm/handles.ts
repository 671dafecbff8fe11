import { compacted } from 'pc2005/base';
import { CHARACTER_BYTES, SHORT_TEXT, type Text } from '../values/text.ts';
import { BitSet } from './bit-set.ts';
import type { Range } from './blocks.ts';

/** What does not fit in a slot: a string, or a set or an integer too wide for a double. */
export type Boxed = Text | bigint;

/** Compiled code edits a string without making the new one, which is mostly never needed. */
export interface Edits {
  /** For a handle without an entry, which then gets one. */
  spellOut(number: number): Text;
  clear(): void;
}

/**
 * A handle is its number times this. No integer is as large, so arithmetic that meets one leaves its
 * fast path by the same test that catches an overflow.
 */
export const HANDLE: number = 2 ** 80;

/** What the host spends on any entry, and on each of a set's sizes. */
const ENTRY_BYTES = 48;
/** An empty entry, and its note in the log. */
const RESERVED_BYTES = 16;
const SET_SIZES = [256n, 2048n, 65_536n].map((bits) => ({ bound: 1n << bits, bytes: Number(bits) / 8 }));

function bytesOf(value: Boxed): number {
  if (typeof value !== 'bigint') return ENTRY_BYTES + value.length * CHARACTER_BYTES;
  const size = value < 0n ? -value : value;
  // Only a `BigInteger` is larger than any set.
  return ENTRY_BYTES + (SET_SIZES.find(({ bound }) => size < bound)?.bytes ?? size.toString(16).length / 2);
}

const isShortText = (value: Boxed): value is string =>
  typeof value === 'string' && value.length <= SHORT_TEXT;

/** The values that handles stand for. They never change, so a snapshot shares them. */
export class Handles {
  /** Bytes made since the last sweep. */
  newBytes = 0;
  /** What the edited strings since then would take if all were needed. */
  promisedBytes = 0;
  edits?: Edits;
  /** After a sweep, a handle may stand for another value. */
  sweeps = 0;
  /** By a handle's number. Entry 0 stands for the empty string. */
  readonly entries: (Boxed | undefined)[] = [undefined];
  /** No entry before this one is free. */
  private next = 1;
  /** Those of the last sweep. Each look at a string misses the processor's cache, so they get none if they survive again. */
  private survivors = new BitSet(0);
  private survivorBytes = 0;
  /** The entries that have been made since then. Most that are set aside never are. */
  private filled: number[] = [];

  get count(): number {
    return this.entries.length;
  }

  keep(value: Boxed): number {
    return this.numberFor(value) * HANDLE;
  }

  fill(number: number, value: Boxed): void {
    this.entries[number] = value;
    this.filled.push(number);
  }

  numberFor(value: Boxed): number {
    if (value === '') return 0;
    this.fill(this.firstFree(), value);
    // An edited string shares nearly all with the one that it was made from.
    this.newBytes += typeof value === 'object' ? ENTRY_BYTES * 4 : bytesOf(value);
    return this.next++;
  }

  /** Sets aside for `edits` all that are free in a row of so many numbers. The first is. */
  reserve(count: number): Range {
    const { entries } = this;
    const start = this.firstFree();
    const end = (this.next = start + count);
    if (end > entries.length) entries.length = end;
    this.newBytes += count * RESERVED_BYTES;
    return { start, end };
  }

  /** In such a row, the first number from `start` on that is not free, or else `end`. */
  firstKept(start: number, end: number): number {
    return this.survivors.firstIn(start, end);
  }

  /** A stray pointer can make a handle of any bytes, so a wrong one reads as empty. */
  text(handle: number): Text {
    return this.textNumbered((handle / HANDLE) | 0);
  }

  textNumbered(number: number): Text {
    const value = this.entries[number] ?? this.edits?.spellOut(number);
    return value === undefined || typeof value === 'bigint' ? '' : value;
  }

  bits(handle: number): bigint {
    const value = this.entries[(handle / HANDLE) | 0];
    return typeof value === 'bigint' ? value : 0n;
  }

  /** Frees the entries that are not marked, and returns the bytes of the rest. */
  sweep(marks: BitSet): number {
    const { entries, survivors } = this;
    // Edited strings are made before their sources go.
    marks.forEachNotIn(survivors, (number) => {
      this.textNumbered(number);
      const value = entries[number];
      if (value === undefined) marks.delete(number);
      else this.survivorBytes += bytesOf(isShortText(value) ? compacted(value) : value);
    });
    this.edits?.clear();
    survivors.forEachNotIn(marks, (number) => {
      this.survivorBytes -= bytesOf(entries[number]!);
      entries[number] = undefined;
    });
    for (const number of this.filled) if (!marks.has(number)) entries[number] = undefined;
    this.filled = [];
    let end = entries.length;
    while (end > this.next && entries[end - 1] === undefined) end--;
    entries.length = end;
    this.survivors = marks;
    this.next = 1;
    this.sweeps++;
    this.newBytes = 0;
    this.promisedBytes = 0;
    return this.survivorBytes;
  }

  private firstFree(): number {
    const { entries } = this;
    while (this.next < entries.length && entries[this.next] !== undefined) this.next++;
    return this.next;
  }
}
