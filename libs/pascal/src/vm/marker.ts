import { fault } from '../values/faults.ts';
import { Flag, HEADER_SLOTS, flagsOf, setFlags, sizeOf } from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import { HANDLE } from './handles.ts';
import type { Ram } from './ram.ts';

const PAGE_SLOTS = 32;

export const damaged = (): never =>
  fault(
    undefined,
    'память испорчена записью через неверный указатель',
    'memory was damaged by a write through a wrong pointer',
  );

/** Marks what a program can still reach. It is conservative: any slot that could be an address or a handle counts as one. */
export class Marker {
  readonly handles: Uint8Array;
  /** For each page of the heap, the block that its first slot lies in. */
  private readonly pages: Int32Array;
  private readonly pending: number[] = [];

  constructor(
    private readonly ram: Ram,
    private readonly heapStart: number,
    private readonly isUnaligned: boolean,
  ) {
    const end = ram.slots.length;
    this.handles = new Uint8Array(ram.handles.count);
    this.pages = new Int32Array(Math.ceil((end - heapStart) / PAGE_SLOTS));
    for (let block = heapStart, page = 0; block < end;) {
      const next = block + sizeOf(ram.view, block);
      if (next <= block || next > end) damaged();
      while (heapStart + page * PAGE_SLOTS < next) this.pages[page++] = block;
      block = next;
    }
  }

  /** Marks these too, and then all that the marked blocks lead to. */
  finish(addresses: Iterable<number>): void {
    const { view } = this.ram;
    for (const address of addresses) this.mark(address);
    for (let block; (block = this.pending.pop());)
      this.scan(block + HEADER_SLOTS, block + sizeOf(view, block));
  }

  scan(start: number, end: number): void {
    const { slots, view } = this.ram;
    if (!this.isUnaligned) for (let slot = start; slot < end; slot++) this.mark(slots[slot]);
    else
      for (let at = start * SLOT_BYTES; at <= (end - 1) * SLOT_BYTES; at++)
        this.mark(view.getFloat64(at, true));
  }

  private mark(value: number): void {
    const { view, bytes } = this.ram;
    if (value >= HANDLE && value < this.handles.length * HANDLE) this.handles[(value / HANDLE) | 0] = 1;
    if (!(value >= this.heapStart * SLOT_BYTES && value < bytes.length)) return;
    const slot = (value / SLOT_BYTES) | 0;
    let block = this.pages[((slot - this.heapStart) / PAGE_SLOTS) | 0];
    while (block + sizeOf(view, block) <= slot) block += sizeOf(view, block);
    const flags = flagsOf(view, block);
    if (flags & (Flag.Marked | Flag.Free)) return;
    setFlags(view, block, flags | Flag.Marked);
    if (flags & Flag.HoldsReferences) this.pending.push(block);
  }
}
