import { compacted } from 'pc2005/base';
import { CHARACTER_BYTES, SHORT_TEXT, type Text } from '../values/text.ts';
import type { Range } from './blocks.ts';

/** What does not fit in a slot: a string, or a set or an integer too wide for a double. */
export type Boxed = Text | bigint;

/** By a handle's number. */
export type Entries = (Boxed | undefined)[];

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

/** Either most entries are alive, or very few. */
function numbersMarkedIn(marks: Uint8Array): number[] {
  const numbers: number[] = [];
  for (
    let number = marks.indexOf(1, 1);
    number > 0;
    number = marks[number + 1] ? number + 1 : marks.indexOf(1, number + 1)
  )
    numbers.push(number);
  return numbers;
}

/** The values that handles stand for. They never change, so a snapshot shares them. */
export class Handles {
  /** Bytes made since the last sweep. */
  newBytes = 0;
  /** What the edited strings since then would take if all were needed. */
  promisedBytes = 0;
  edits?: Edits;
  /** After a sweep, a handle may stand for another value. */
  sweeps = 0;
  /** Entry 0 stands for the empty string. */
  readonly entries: Entries = [undefined];
  /** No entry before this one is free. */
  private next = 1;

  get count(): number {
    return this.entries.length;
  }

  keep(value: Boxed): number {
    return this.numberFor(value) * HANDLE;
  }

  numberFor(value: Boxed): number {
    const { entries } = this;
    if (value === '') return 0;
    entries[this.firstFree()] = value;
    // An edited string shares nearly all with the one that it was made from.
    this.newBytes += typeof value === 'object' ? ENTRY_BYTES * 4 : bytesOf(value);
    return this.next++;
  }

  /** Sets a row of at most so many numbers aside for `edits`. */
  reserve(most: number): Range {
    const { entries } = this;
    const start = this.firstFree();
    const last = Math.min(start + most, entries.length);
    let end = start;
    while (end < last && entries[end] === undefined) end++;
    if (end === entries.length) entries.length = end = start + most;
    this.next = end;
    this.newBytes += (end - start) * RESERVED_BYTES;
    return { start, end };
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
  sweep(marks: Uint8Array): number {
    const { entries, edits } = this;
    const kept = numbersMarkedIn(marks);
    let bytes = 0;
    let garbage = 1;
    // Edited strings are made before their sources go.
    if (edits) for (const number of kept) this.textNumbered(number);
    edits?.clear();
    for (const number of kept) {
      const value = entries[number];
      if (garbage < number) entries.fill(undefined, garbage, number);
      garbage = number + 1;
      if (value === undefined) continue;
      bytes += bytesOf(typeof value === 'string' && value.length <= SHORT_TEXT ? compacted(value) : value);
    }
    entries.length = garbage;
    this.next = 1;
    this.sweeps++;
    this.newBytes = 0;
    this.promisedBytes = 0;
    return bytes;
  }

  private firstFree(): number {
    const { entries } = this;
    while (this.next < entries.length && entries[this.next] !== undefined) this.next++;
    return this.next;
  }
}
