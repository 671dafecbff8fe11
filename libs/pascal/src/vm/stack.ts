import { fault } from '../values/faults.ts';
import type { Range } from './blocks.ts';
import { HOLDS } from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import type { Heap } from './heap.ts';

/** A frame starts with these slots; the parameters, the locals and the temporaries follow its result. */
export const FRAME = {
  returnTo: 0,
  caller: 1,
  /** `Self`, or the scope of the enclosing routine. */
  link: 2,
  /** Where the caller laid the frame out, if it had to move to the next segment; else 0. */
  home: 3,
  /** The frame's own address. */
  base: 4,
  result: 5,
} as const;

const FIRST_SEGMENT = 2048;
const MOST_SLOTS = 16_000_000;

/** A chain of heap blocks, each as large as all before it, so that a small program stays small. */
export class Stack {
  segment = -1;
  /** The slot after the current segment. */
  end = 0;
  private readonly segments: Range[] = [];

  constructor(private readonly heap: Heap) {}

  use(segment: number): void {
    this.segment = segment;
    this.end = this.segments[segment].end;
  }

  /** Moves on to a segment with room for a frame, and returns its first slot. */
  extend(frameSlots: number): number {
    const next = this.segment + 1;
    const spare = this.segments[next];
    if (!spare || spare.end - spare.start < frameSlots) this.replaceFrom(next, frameSlots);
    this.use(next);
    return this.segments[next].start;
  }

  /** The slots in use, if the innermost frame ends at `top`. */
  inUse(top: number): Range[] {
    return this.segments
      .slice(0, this.segment + 1)
      .map((range, number) => (number < this.segment ? range : { ...range, end: Math.min(top, range.end) }));
  }

  private replaceFrom(number: number, frameSlots: number): void {
    const { heap, segments } = this;
    for (const { start } of segments.splice(number)) heap.pinned.delete(start * SLOT_BYTES);
    const used = segments.reduce((slots, { start, end }) => slots + end - start, 0);
    if (used > MOST_SLOTS)
      fault(
        undefined,
        'переполнение стека: рекурсия не заканчивается?',
        'stack overflow: does the recursion ever end?',
      );
    const slots = Math.max(used, FIRST_SEGMENT, frameSlots + FIRST_SEGMENT / 2);
    // The collector is told which part is in use, and need not look through the rest.
    const address = heap.allocate(slots * SLOT_BYTES, HOLDS.nothing);
    heap.pinned.add(address);
    segments.push({ start: address / SLOT_BYTES, end: address / SLOT_BYTES + slots });
  }
}
