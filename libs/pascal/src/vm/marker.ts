import { BitSet } from './bit-set.ts';
import { type BlockStarts, PAGE_BITS, damaged } from './block-starts.ts';
import { Flag, HEADER, HEADER_SLOTS, HOLDS } from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import { HANDLE } from './handles.ts';
import type { Ram } from './ram.ts';

// The loops below visit millions of blocks, and the engine folds only a module's own constants into them.
const SLOT = SLOT_BYTES;
const SLOT_BITS = Math.clz32(1) - Math.clz32(SLOT);
const FIRST_HANDLE = HANDLE;
const CONTENTS = HEADER_SLOTS;
const FREE = Flag.Free;
const WORDS_IN_SLOT = SLOT / Int32Array.BYTES_PER_ELEMENT;
const FLAGS_WORD = HEADER.flags / Int32Array.BYTES_PER_ELEMENT;

const PAGE = PAGE_BITS;
const LAST_BIT = 2 ** PAGE - 1;
/** The bits of a block's header and of its first slot of contents. */
const HEAD_BITS = 2 ** (CONTENTS + 1) - 1;

const NOTHING = -1;
const UNALIGNED_AT_ONCE = 1024;

/** `NOTHING`, if it starts in an earlier page. */
function blockAround(slot: number, starts: Int32Array): number {
  // Most addresses are of a block's contents. The processor guesses so, and need not wait for the bits.
  const usual = slot - CONTENTS;
  const isInOnePage = (slot & LAST_BIT) >= CONTENTS;
  if (isInOnePage && ((starts[slot >> PAGE] >> (usual & LAST_BIT)) & HEAD_BITS) === 1) return usual;
  const startsUpToSlot = starts[slot >> PAGE] << (LAST_BIT - (slot & LAST_BIT));
  return startsUpToSlot === 0 ? NOTHING : slot - Math.clz32(startsUpToSlot);
}

const lastStartIn = (starts: Int32Array, page: number): number =>
  (page << PAGE) + LAST_BIT - Math.clz32(starts[page]);

/** Marks what a program can still reach. It is conservative: any slot that could be an address or a handle counts as one. */
export class Marker {
  /** Nothing, unless it `marksHandles`. */
  readonly handles?: BitSet;
  /** How many slots the marked blocks have. */
  liveSlots = 0;
  /** By page: a bit where each marked block starts. */
  private readonly marks: Int32Array;
  private readonly words: Int32Array;
  private readonly starts: Int32Array;
  /** By page: the last block that starts before it. It is made once searching has cost as much. */
  private earlierBlocks?: Int32Array;
  private searchedPages = 0;
  /** The starts and ends of the runs of slots that are yet to be looked through. */
  private readonly pending: number[] = [];
  private unaligned?: Float64Array;

  constructor(
    private readonly ram: Ram,
    private readonly heapStart: number,
    starts: BlockStarts,
    private readonly isUnaligned: boolean,
    marksHandles: boolean,
  ) {
    const { buffer, byteOffset, length } = ram.slots;
    this.handles = marksHandles ? new BitSet(ram.handles.count) : undefined;
    this.words = new Int32Array(buffer, byteOffset, length * WORDS_IN_SLOT);
    this.starts = starts.pages;
    this.marks = starts.blankPages();
  }

  /** Notes slots to look through. */
  scan(start: number, end: number): void {
    this.pending.push(start, end);
  }

  /** Marks these too, and all that is led to. */
  finish(addresses: Iterable<number>): void {
    const { pending } = this;
    const values = Float64Array.from(addresses);
    this.follow(values, 0, values.length);
    while (pending.length > 0) {
      const end = pending.pop()!;
      const start = pending.pop()!;
      if (this.isUnaligned) this.followAtEachByte(start * SLOT, (end - 1) * SLOT);
      else this.follow(this.ram.slots, start, end);
    }
  }

  /** Forgets the starts of the other blocks, and visits in order each run of slots that those had. */
  leaveOnlyMarked(visit: (start: number, end: number) => void): void {
    const { starts, marks } = this;
    let gapStart = NOTHING;
    for (let page = this.heapStart >> PAGE; page < marks.length; page++) {
      let ahead = starts[page];
      starts[page] = marks[page];
      // A gap starts at the next block without a mark, and ends at the next with one.
      for (;;) {
        const edges = ahead & (gapStart === NOTHING ? ~marks[page] : marks[page]);
        if (edges === 0) break;
        const first = edges & -edges;
        const slot = (page << PAGE) + LAST_BIT - Math.clz32(first);
        if (gapStart !== NOTHING) visit(gapStart, slot);
        gapStart = gapStart === NOTHING ? slot : NOTHING;
        ahead &= -first;
      }
    }
    if (gapStart !== NOTHING) visit(gapStart, this.ram.slots.length);
  }

  private blockBefore(page: number): number {
    const { starts } = this;
    if (this.searchedPages > starts.length) return (this.earlierBlocks ??= this.findEarlierBlocks())[page];
    let earlier = page - 1;
    while (starts[earlier] === 0) earlier--;
    this.searchedPages += page - earlier;
    return lastStartIn(starts, earlier);
  }

  private findEarlierBlocks(): Int32Array {
    const { starts } = this;
    const earlierBlocks = new Int32Array(starts.length);
    for (let page = this.heapStart >> PAGE, last = 0; page < starts.length; page++) {
      earlierBlocks[page] = last;
      if (starts[page] !== 0) last = lastStartIn(starts, page);
    }
    return earlierBlocks;
  }

  private followAtEachByte(first: number, last: number): void {
    const { view } = this.ram;
    const values = (this.unaligned ??= new Float64Array(UNALIGNED_AT_ONCE));
    for (let start = first; start <= last; start += values.length) {
      const count = Math.min(values.length, last - start + 1);
      for (let at = 0; at < count; at++) values[at] = view.getFloat64(start + at, true);
      this.follow(values, 0, count);
    }
  }

  /**
   * Marks what some values refer to. From slots it goes straight on to the last block that it has found,
   * which takes half the time on a long list. Stop has to wait for all this.
   */
  private follow(values: Float64Array, first: number, last: number): void {
    const { words, starts, marks, handles, heapStart, pending } = this;
    const { slots } = this.ram;
    const firstAddress = heapStart * SLOT;
    const endAddress = slots.length * SLOT;
    const endHandle = handles ? this.ram.handles.count * FIRST_HANDLE : 0;
    const scanned = handles ? HOLDS.anything : Flag.HoldsAddresses;
    let liveSlots = 0;
    let start = first;
    let end = last;
    do {
      const stop = end | 0;
      let at = start | 0;
      for (end = NOTHING; at < stop; at++) {
        const value = values[at];
        if (!(value >= firstAddress && value < endAddress)) {
          if (value < endHandle && value >= FIRST_HANDLE) handles!.add((value / FIRST_HANDLE) | 0);
          continue;
        }
        const slot = (value | 0) >> SLOT_BITS;
        let block = blockAround(slot, starts);
        if (block === NOTHING) block = this.blockBefore(slot >> PAGE);
        const bit = 1 << (block & LAST_BIT);
        if (marks[block >> PAGE] & bit) continue;
        const flags = words[block * WORDS_IN_SLOT + FLAGS_WORD];
        if (flags & FREE) continue;
        const size = words[block * WORDS_IN_SLOT];
        if (size <= 0 || size > slots.length - block) damaged();
        marks[block >> PAGE] |= bit;
        liveSlots += size;
        if (!(flags & scanned)) continue;
        if (end !== NOTHING) pending.push(start, end);
        start = block + CONTENTS;
        end = block + size;
      }
    } while (end !== NOTHING && values === slots);
    if (end !== NOTHING) pending.push(start, end);
    this.liveSlots += liveSlots;
  }
}
