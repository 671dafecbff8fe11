import { fault } from '../values/faults.ts';
import { Flag, HEADER, HEADER_SLOTS } from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import { HANDLE } from './handles.ts';
import type { Ram } from './ram.ts';

// The loops below visit millions of blocks, and the engine folds only a module's own constants into them.
const SLOT = SLOT_BYTES;
const FIRST_HANDLE = HANDLE;
const CONTENTS = HEADER_SLOTS;
const { Free: FREE, HoldsReferences: HOLDS_REFERENCES } = Flag;
const WORDS_IN_SLOT = SLOT / Int32Array.BYTES_PER_ELEMENT;
const FLAGS_WORD = HEADER.flags / Int32Array.BYTES_PER_ELEMENT;

/** A page has as many slots as a word has bits. */
const PAGE_BITS = 5;
const LAST_BIT = 2 ** PAGE_BITS - 1;

export const damaged = (): never =>
  fault(
    undefined,
    'память испорчена записью через неверный указатель',
    'memory was damaged by a write through a wrong pointer',
  );

/** Marks what a program can still reach. It is conservative: any slot that could be an address or a handle counts as one. */
export class Marker {
  readonly handles: Uint8Array;
  /** How many slots the marked blocks have. */
  liveSlots = 0;
  /** The heap alone. Blocks and pages count from its start. */
  private readonly words: Int32Array;
  /** By page: the last block that starts before it. */
  private readonly earlierBlocks: Int32Array;
  /** By page: a bit where each block starts, and one where each marked block does. Garbage is thus passed only once. */
  private readonly starts: Int32Array;
  private readonly marks: Int32Array;
  private readonly pending: number[] = [];

  constructor(
    private readonly ram: Ram,
    private readonly heapStart: number,
    private readonly isUnaligned: boolean,
  ) {
    const { buffer, byteOffset, length } = ram.slots;
    this.handles = new Uint8Array(ram.handles.count);
    this.words = new Int32Array(buffer, byteOffset + heapStart * SLOT, (length - heapStart) * WORDS_IN_SLOT);
    const pages = ((length - heapStart) >> PAGE_BITS) + 1;
    this.earlierBlocks = new Int32Array(pages);
    this.starts = new Int32Array(pages);
    this.marks = new Int32Array(pages);
    this.findBlocks();
  }

  /** Marks these too, and then all that the marked blocks lead to. */
  finish(addresses: Iterable<number>): void {
    const { words, pending, heapStart } = this;
    for (const address of addresses) this.mark(address);
    while (pending.length > 0) {
      const block = pending.pop()!;
      this.scan(heapStart + block + CONTENTS, heapStart + block + words[block * WORDS_IN_SLOT]);
    }
  }

  scan(start: number, end: number): void {
    const { slots, view } = this.ram;
    if (!this.isUnaligned) for (let slot = start; slot < end; slot++) this.mark(slots[slot]);
    else for (let at = start * SLOT; at <= (end - 1) * SLOT; at++) this.mark(view.getFloat64(at, true));
  }

  /** In order, each run of slots that no marked block has. */
  forEachGap(visit: (start: number, end: number) => void): void {
    const { words, marks, heapStart } = this;
    let free = 0;
    for (let page = 0; page < marks.length; page++) {
      for (let bits = marks[page]; bits !== 0; bits &= bits - 1) {
        const block = (page << PAGE_BITS) + LAST_BIT - Math.clz32(bits & -bits);
        if (block > free) visit(heapStart + free, heapStart + block);
        free = block + words[block * WORDS_IN_SLOT];
      }
    }
    const { length } = this.ram.slots;
    if (heapStart + free < length) visit(heapStart + free, length);
  }

  private findBlocks(): void {
    const { words, earlierBlocks, starts } = this;
    const end = (words.length / WORDS_IN_SLOT) | 0;
    for (let block = 0; block < end;) {
      const next = (block + words[block * WORDS_IN_SLOT]) | 0;
      if (next <= block || next > end) damaged();
      starts[block >> PAGE_BITS] |= 1 << (block & LAST_BIT);
      block = next;
    }
    for (let page = 0, last = 0; page < starts.length; page++) {
      earlierBlocks[page] = last;
      if (starts[page] !== 0) last = (page << PAGE_BITS) + LAST_BIT - Math.clz32(starts[page]);
    }
  }

  private blockAround(slot: number): number {
    const startsUpToSlot = this.starts[slot >> PAGE_BITS] << (LAST_BIT - (slot & LAST_BIT));
    return startsUpToSlot === 0 ? this.earlierBlocks[slot >> PAGE_BITS] : slot - Math.clz32(startsUpToSlot);
  }

  private mark(value: number): void {
    const { words, marks, handles } = this;
    const place = value / SLOT - this.heapStart;
    if (!(place >= 0 && place * WORDS_IN_SLOT < words.length)) {
      if (value >= FIRST_HANDLE && value < handles.length * FIRST_HANDLE)
        handles[(value / FIRST_HANDLE) | 0] = 1;
      return;
    }
    const block = this.blockAround(place | 0);
    const flags = words[block * WORDS_IN_SLOT + FLAGS_WORD];
    const bit = 1 << (block & LAST_BIT);
    if (marks[block >> PAGE_BITS] & bit || flags & FREE) return;
    marks[block >> PAGE_BITS] |= bit;
    this.liveSlots += words[block * WORDS_IN_SLOT];
    if (flags & HOLDS_REFERENCES) this.pending.push(block);
  }
}
