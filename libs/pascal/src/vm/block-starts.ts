import { fault } from '../values/faults.ts';
import { HEADER } from './blocks.ts';
import { SLOT_BYTES } from './format.ts';

/** A page has as many slots as a word has bits. */
export const PAGE_BITS = 5;

// The engine folds only a module's own constants into a loop.
const PAGE = PAGE_BITS;
const SLOT = SLOT_BYTES;
const SIZE = HEADER.slots;
const LAST_BIT = 2 ** PAGE - 1;

/** A small heap is collected a thousand times a second, and a new array would take most of that time. */
let spare = new Int32Array(0);

export const damaged = (): never =>
  fault(
    undefined,
    'память испорчена записью через неверный указатель',
    'memory was damaged by a write through a wrong pointer',
  );

/**
 * A bit for each slot at which a block starts. New blocks are added while they are still in the processor's cache,
 * so a collection, which Stop must wait for, need not pass the garbage at all.
 */
export class BlockStarts {
  pages = new Int32Array(0);

  /** For a memory of so many slots. */
  growTo(slots: number): void {
    const pages = new Int32Array((slots >> PAGE) + 1);
    pages.set(this.pages);
    this.pages = pages;
  }

  /** As many pages with no bit set. They are good until the next call. */
  blankPages(): Int32Array {
    if (spare.length !== this.pages.length) spare = new Int32Array(this.pages.length);
    return spare.fill(0);
  }

  add(slot: number): void {
    this.pages[slot >> PAGE] |= 1 << (slot & LAST_BIT);
  }

  remove(slot: number): void {
    this.pages[slot >> PAGE] &= ~(1 << (slot & LAST_BIT));
  }

  /** The blocks that fill some slots. */
  addRow(view: DataView, start: number, end: number): void {
    const { pages } = this;
    let block = start | 0;
    let page = block >> PAGE;
    let bits = pages[page];
    while (block < end) {
      const size = view.getInt32(block * SLOT + SIZE, true);
      if (size <= 0 || size > end - block) damaged();
      // A page's bits are not read back from memory, which would make each block wait for the last.
      if (block >> PAGE !== page) {
        page = block >> PAGE;
        bits = pages[page];
      }
      pages[page] = bits |= 1 << (block & LAST_BIT);
      block = (block + size) | 0;
    }
  }
}
