import { fault } from '../values/faults.ts';
import { Flag, HEADER, HEADER_SLOTS } from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import { HANDLE } from './handles.ts';
import type { Ram } from './ram.ts';

// The loops below visit millions of blocks, and the engine folds only a module's own constants into them.
const SLOT = SLOT_BYTES;
const SLOT_BITS = Math.clz32(1) - Math.clz32(SLOT);
const FIRST_HANDLE = HANDLE;
const CONTENTS = HEADER_SLOTS;
const { Free: FREE, HoldsReferences: HOLDS_REFERENCES } = Flag;
const WORDS_IN_SLOT = SLOT / Int32Array.BYTES_PER_ELEMENT;
const FLAGS_WORD = HEADER.flags / Int32Array.BYTES_PER_ELEMENT;

/** A page has as many slots as a word has bits. */
const PAGE_BITS = 5;
const LAST_BIT = 2 ** PAGE_BITS - 1;

const NO_GAP = -1;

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
  private readonly firstAddress: number;
  private readonly endAddress: number;
  private readonly endHandle: number;

  constructor(
    private readonly ram: Ram,
    private readonly heapStart: number,
    private readonly isUnaligned: boolean,
  ) {
    const { buffer, byteOffset, length } = ram.slots;
    this.handles = new Uint8Array(ram.handles.count);
    this.firstAddress = heapStart * SLOT;
    this.endAddress = length * SLOT;
    this.endHandle = this.handles.length * FIRST_HANDLE;
    this.words = new Int32Array(buffer, byteOffset + heapStart * SLOT, (length - heapStart) * WORDS_IN_SLOT);
    const pages = ((length - heapStart) >> PAGE_BITS) + 1;
    this.earlierBlocks = new Int32Array(pages);
    this.starts = new Int32Array(pages);
    this.marks = new Int32Array(pages);
    this.findBlocks();
    this.findEarlierBlocks();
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
    const { starts, marks, heapStart } = this;
    let gapStart = NO_GAP;
    for (let page = 0; page < marks.length; page++) {
      // A gap starts at the next block without a mark, and ends at the next with one.
      for (let ahead = starts[page]; ;) {
        const edges = ahead & (gapStart === NO_GAP ? ~marks[page] : marks[page]);
        if (edges === 0) break;
        const first = edges & -edges;
        const slot = heapStart + (page << PAGE_BITS) + LAST_BIT - Math.clz32(first);
        if (gapStart !== NO_GAP) visit(gapStart, slot);
        gapStart = gapStart === NO_GAP ? slot : NO_GAP;
        ahead &= -first;
      }
    }
    if (gapStart !== NO_GAP) visit(gapStart, this.ram.slots.length);
  }

  private findBlocks(): void {
    const { words, starts } = this;
    const end = (words.length / WORDS_IN_SLOT) | 0;
    let block = 0;
    let page = 0;
    let bits = 0;
    while (block < end) {
      const size = words[block * WORDS_IN_SLOT];
      if (size <= 0 || size > end) damaged();
      // The processor runs ahead through a row of like blocks, since it need not wait for each size.
      do {
        // A page's bits are not read back from memory, which would make each block wait for the last.
        bits = (block >> PAGE_BITS === page ? bits : 0) | (1 << (block & LAST_BIT));
        page = block >> PAGE_BITS;
        starts[page] = bits;
        block = (block + size) | 0;
      } while (block < end && words[block * WORDS_IN_SLOT] === size);
    }
    if (block > end) damaged();
  }

  private findEarlierBlocks(): void {
    const { earlierBlocks, starts } = this;
    for (let page = 0, last = 0; page < starts.length; page++) {
      earlierBlocks[page] = last;
      if (starts[page] !== 0) last = (page << PAGE_BITS) + LAST_BIT - Math.clz32(starts[page]);
    }
  }

  private blockAround(slot: number): number {
    const startsUpToSlot = this.starts[slot >> PAGE_BITS] << (LAST_BIT - (slot & LAST_BIT));
    return startsUpToSlot === 0 ? this.earlierBlocks[slot >> PAGE_BITS] : slot - Math.clz32(startsUpToSlot);
  }

  /** It is small, so that the engine puts it into each loop. */
  private mark(value: number): void {
    if (value < this.firstAddress) return;
    if (value < this.endAddress)
      this.markBlock(this.blockAround(((value | 0) >> SLOT_BITS) - this.heapStart));
    else if (value >= FIRST_HANDLE && value < this.endHandle) this.handles[(value / FIRST_HANDLE) | 0] = 1;
  }

  private markBlock(block: number): void {
    const { words, marks } = this;
    const bit = 1 << (block & LAST_BIT);
    if (marks[block >> PAGE_BITS] & bit) return;
    const flags = words[block * WORDS_IN_SLOT + FLAGS_WORD];
    if (flags & FREE) return;
    marks[block >> PAGE_BITS] |= bit;
    this.liveSlots += words[block * WORDS_IN_SLOT];
    if (flags & HOLDS_REFERENCES) this.pending.push(block);
  }
}
