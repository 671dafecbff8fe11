import { MAX_MEMORY, outOfMemory } from '../values/faults.ts';
import { BlockStarts } from './block-starts.ts';
import {
  Flag,
  type Holding,
  MARGIN_SLOTS,
  MARK_OFFSET,
  type Range,
  type SlotVisitor,
  contentsOf,
  slotsOfBlock,
  startBlock,
} from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import { Gaps } from './gaps.ts';
import { Marker } from './marker.ts';
import type { Ram } from './ram.ts';

/** What the collector must ask the program. */
export interface HeapUser {
  readonly hasUnalignedReferences: boolean;
  /** Slots that may refer to something. Unless `isExact`, they include temporaries that are done with. */
  visitRoots(visit: SlotVisitor, isExact: boolean): void;
  /** Bytes that the host holds for it, such as pictures and files. */
  bytesOutside(): number;
}

export const FIRST_HEAP_SLOTS = 8192;
/** A little over the limit, so that gaps between blocks do not count against a program. */
const MOST_SLOTS = (MAX_MEMORY * 1.25) / SLOT_BYTES;
/** The debugger has room for a snapshot of so many slots, so garbage makes no memory larger until much of that is alive. */
const LARGE = { slots: (MAX_MEMORY * 0.85) / SLOT_BYTES, liveShare: 2 / 3 } as const;
/** Between collections a program may make as many bytes of strings as it holds, within these bounds. */
const LEAST_ALLOWANCE = 2 ** 19;
const OVERDRAFT = 2 ** 24;
/** With a heap of so few bytes, and so much headroom at the last look, the limit cannot have been reached. */
const UNCHECKED = [
  { blocks: OVERDRAFT / 2, headroom: 2 * OVERDRAFT },
  { blocks: MAX_MEMORY / 4, headroom: (MAX_MEMORY * 3) / 4 },
] as const;
/** Each collection looks through the globals too, so large ones earn a larger heap. */
const SPARE_SHARE = 1 / 8;
/** In slots. A program that keeps making garbage earns room for it, though it holds little. */
const LEAST_FREE = { first: 1024, growth: 1.25, most: 2 ** 16 } as const;
/** In slots. */
const MOST_UNLISTED = 4096;
/** In slots. A write past a block's end may have reached so far beyond all that was ever given out. */
const MOST_OVERRUN = 2 ** 14;
/** What the host spends on remembering one pinned address. */
const PIN_BYTES = 64;

/** Blocks of memory, the collector, and the one limit on all that a program holds. */
export class Heap {
  /** Addresses that keep their blocks alive, though no slot may hold them. */
  readonly pinned = new Set<number>();
  /** New blocks are cut from the start of this. */
  gap: { start: number; end: number };
  private gaps = new Gaps();
  private readonly starts = new BlockStarts();
  /** The present gap's blocks from here on are not among `starts`. */
  private unlisted: number;
  /** No slot from here on has been given out. Clearing many such would make the host find all their pages at once. */
  private untouched = 0;
  private leastFree: number = LEAST_FREE.first;
  private allowance = LEAST_ALLOWANCE;
  /** Bytes that may be made before the limit must be looked at. */
  private headroom = OVERDRAFT;

  constructor(
    private readonly ram: Ram,
    private readonly start: number,
    private readonly user: HeapUser,
  ) {
    this.gap = this.freeToEnd(start);
    this.unlisted = start;
  }

  get isDue(): boolean {
    const { newBytes, promisedBytes } = this.ram.handles;
    return newBytes > this.allowance || newBytes + promisedBytes > this.headroom;
  }

  /** Where the margin starts. */
  private get end(): number {
    return this.ram.slots.length - MARGIN_SLOTS;
  }

  /** The address of cleared bytes. It may replace the buffer. */
  allocate(bytes: number, holding: Holding): number {
    const slots = slotsOfBlock(bytes);
    while (!this.findGap(slots)) this.makeRoom(slots);
    const { gap, ram } = this;
    const block = gap.start;
    const dirty = Math.min(slots, this.untouched + MOST_OVERRUN - Math.min(block, this.untouched));
    ram.renew(block * SLOT_BYTES, slots * SLOT_BYTES, dirty * SLOT_BYTES);
    startBlock(ram.view, block, slots, holding);
    ram.view.setInt32(contentsOf(block) + MARK_OFFSET, contentsOf(block), true);
    this.cutGapTo(block + slots);
    return contentsOf(block);
  }

  /** What lies before the gap's new start has been made into blocks. */
  cutGapTo(start: number): void {
    const { gap } = this;
    if (start > gap.start && start < gap.end) startBlock(this.ram.view, start, gap.end - start, Flag.Free);
    gap.start = start;
    if (start > this.untouched) this.untouched = start;
    if (start - this.unlisted > MOST_UNLISTED) this.listBlocks();
  }

  /** Moves on to a gap with room, and tells whether there was one. */
  findGap(slots: number): boolean {
    while (this.gap.end - this.gap.start < slots) {
      const { largestSize } = this.gaps;
      if (largestSize === 0) return false;
      this.listBlocks();
      this.gap = this.gaps.take(largestSize);
      this.unlisted = this.gap.start;
    }
    return true;
  }

  /** Counts bytes that the host has taken for the program, so that the limit is checked in time. */
  noteGrowth(bytes: number): void {
    this.ram.handles.newBytes += bytes;
  }

  pinForGood(address: number): void {
    if (!this.pinned.has(address)) this.noteGrowth(PIN_BYTES);
    this.pinned.add(address);
  }

  /**
   * For points where every live handle is in a slot. It frees no block: compiled code makes fewer handles than
   * the interpreter, and where a block comes to lie must not depend on which of them ran.
   */
  collectIfDue(): void {
    if (this.isDue) this.collect(0, false);
  }

  /** Collects, and grows until most is free, so that collections stay rare. */
  private makeRoom(slots: number): void {
    const live = this.collect(slots, true);
    const { gaps, end } = this;
    const tail = gaps.latest?.end === end ? gaps.latest.start : end;
    const needed = gaps.largestSize >= slots ? end : tail + slots;
    if (needed > Math.max(MOST_SLOTS, end)) outOfMemory();
    this.leastFree = Math.min(this.leastFree * LEAST_FREE.growth, LEAST_FREE.most);
    const roomy = Math.ceil(
      live * (1 + SPARE_SHARE) + Math.max((live - this.start + slots) * 2, this.leastFree),
    );
    const large = live < LARGE.slots * LARGE.liveShare ? LARGE.slots : MOST_SLOTS;
    // Growing holds two buffers for a moment, so its last steps are few and long.
    const wanted = Math.max(needed, roomy > MOST_SLOTS / 2 ? large : roomy);
    if (wanted === end) return;
    this.starts.remove(end);
    startBlock(this.ram.view, end, 0, 0);
    this.ram.growTo(wanted + MARGIN_SLOTS);
    if (tail < end) gaps.take(end - tail);
    gaps.add(this.freeToEnd(tail));
  }

  /** Returns the slots in use, and fails unless `wanted` more are within the limit. */
  private collect(wanted: number, freesBlocks: boolean): number {
    const { ram, user } = this;
    // A heap fills again and again, and should not pay each time for all the strings that are kept.
    const checksLimit = !freesBlocks || !this.isFarFromLimit(wanted);
    this.listBlocks();
    const marker = new Marker(ram, this.start, this.starts, user.hasUnalignedReferences, checksLimit);
    user.visitRoots((start, end) => marker.scan(start, end), freesBlocks);
    marker.finish(this.pinned);
    if (freesBlocks) this.sweep(marker);
    const live = this.start + marker.liveSlots;
    if (marker.handles) this.checkLimit(this.bytesIn(live + wanted) + ram.handles.sweep(marker.handles));
    return live;
  }

  private bytesIn(slots: number): number {
    return slots * SLOT_BYTES * (this.ram.upperBytes ? 2 : 1);
  }

  private isFarFromLimit(wanted: number): boolean {
    const bytes = this.bytesIn(this.end + wanted);
    return UNCHECKED.some(({ blocks, headroom }) => bytes <= blocks && this.headroom >= headroom);
  }

  private checkLimit(ownBytes: number): void {
    const used = ownBytes + this.pinned.size * PIN_BYTES + this.user.bytesOutside();
    if (used > MAX_MEMORY + FIRST_HEAP_SLOTS * SLOT_BYTES) outOfMemory();
    // Each collection passes the free room too.
    this.allowance = Math.max(used, LEAST_ALLOWANCE, 2 * this.leastFree * SLOT_BYTES);
    this.headroom = MAX_MEMORY - used + OVERDRAFT;
  }

  private sweep(marker: Marker): void {
    this.gaps = new Gaps();
    const last = this.end;
    marker.leaveOnlyMarked((start, end) => {
      if (start < last) this.gaps.add(this.free(start, Math.min(end, last)));
    });
    this.starts.add(last);
    this.gap = { start: 0, end: 0 };
    this.unlisted = 0;
  }

  private listBlocks(): void {
    const { gap, starts } = this;
    starts.addRow(this.ram.view, this.unlisted, gap.start);
    if (gap.start < gap.end) starts.add(gap.start);
    this.unlisted = gap.start;
  }

  private freeToEnd(start: number): Range {
    this.starts.growTo(this.ram.slots.length);
    this.free(this.end, this.ram.slots.length);
    return this.free(start, this.end);
  }

  private free(start: number, end: number): Range {
    startBlock(this.ram.view, start, end - start, Flag.Free);
    this.starts.add(start);
    return { start, end };
  }
}
