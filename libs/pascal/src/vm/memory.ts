import { firstAbove } from 'pc2005/base';
import type { Type } from '../ir/types.ts';
import { fault, outOfRange } from '../values/faults.ts';
import type { Observer } from './observer.ts';
import type { Scalar, Whole } from '../values/operations.ts';

/** Consecutive elements, as an open array is passed. */
export interface Span {
  readonly address: number;
  readonly length: number;
}

export const MAX_CELLS = 20_000_000;
/** A heap block starts with its size and, for an array, its length. */
const HEADER = 2;
const FIRST_HEAP = 8192;
const SHORT_COPY = 32;

/**
 * All of a program's data, in cells. A cell is a double; a string, a set or an integer too wide for a double
 * lies at the same address in `ref`. After the globals comes a garbage-collected heap, which holds the stack too.
 */
export class Memory {
  num: Float64Array;
  readonly ref: (string | bigint | undefined)[] = [];
  /** Blocks that live whether or not anything points to them. */
  readonly pinned: number[] = [];
  /** Set while a native runs, whose writes no instruction reports. */
  observer?: Observer;
  private gaps: [start: number, end: number][];

  constructor(private readonly heapStart: number) {
    this.num = new Float64Array((this.ref.length = heapStart + FIRST_HEAP));
    this.gaps = [];
    this.addGap(heapStart, this.num.length);
  }

  text(address: number): string {
    return (this.ref[address] as string | undefined) ?? '';
  }

  whole(address: number): Whole {
    const value = this.num[address];
    return Number.isNaN(value) ? (this.ref[address] as bigint) : value;
  }

  /** A cell's value, as `type` reads it. */
  get(address: number, type: Type): Scalar {
    if (type.kind === 'string') return this.text(address);
    return type.kind === 'set' ? (this.ref[address] ?? 0n) : this.whole(address);
  }

  set(address: number, value: Scalar | boolean): void {
    this.observer?.touch(address, 1, true);
    if (typeof value === 'number' || typeof value === 'boolean') this.num[address] = +value;
    else {
      this.ref[address] = value;
      // NaN says that the integer is in `ref`.
      this.num[address] =
        typeof value === 'string' ? 0 : Number.isSafeInteger(Number(value)) ? Number(value) : NaN;
    }
  }

  copy(to: number, from: number, count: number, withRefs: boolean): void {
    this.observer?.touch(to, count, true);
    this.transfer(to, from, count, withRefs);
  }

  clear(address: number, count: number): void {
    this.observer?.touch(address, count, true);
    this.zero(address, count);
  }

  /** Clears cells that start a new life. */
  renew(address: number, count: number): void {
    this.observer?.fresh?.(address, count);
    this.zero(address, count);
  }

  lengthOf(array: number): number {
    return array && this.num[array - 1];
  }

  /** Cleared cells. It may replace `num`. */
  allocate(cells: number): number {
    const size = cells + HEADER;
    const start = this.take(size) ?? this.makeRoom(size);
    this.renew(start, size);
    this.num[start] = size;
    return start + HEADER;
  }

  /** A dynamic array, starting with a copy of `source`. The empty array is nil. */
  newArray(element: Type, length: number, source?: Span): number {
    if (length < 0) outOfRange(length, 'Length');
    if (length === 0) return 0;
    const array = this.allocate(length * element.size);
    this.num[array - 1] = length;
    if (source)
      this.transfer(array, source.address, Math.min(source.length, length) * element.size, element.holdsRefs);
    return array;
  }

  /** A new array that takes the place of `source`, whose elements keep their history. */
  movedArray(element: Type, length: number, source: Span): number {
    const array = this.newArray(element, length, source);
    this.observer?.moved?.(array, source.address, Math.min(source.length, length) * element.size);
    return array;
  }

  arrayFrom(element: Type, items: readonly Scalar[]): number {
    const array = this.newArray(element, items.length);
    items.forEach((item, index) => this.set(array + index, item));
    return array;
  }

  private transfer(to: number, from: number, count: number, withRefs: boolean): void {
    const { num, ref } = this;
    if (count > SHORT_COPY) num.copyWithin(to, from, from + count);
    else for (let at = 0; at < count; at++) num[to + at] = num[from + at];
    if (withRefs) for (let at = 0; at < count; at++) ref[to + at] = ref[from + at];
  }

  private zero(address: number, count: number): void {
    this.num.fill(0, address, address + count);
    for (let at = address; at < address + count; at++) this.ref[at] = undefined;
  }

  private addGap(start: number, end: number): void {
    this.num[start] = end - start;
    this.gaps.push([start, end]);
  }

  private take(size: number): number | undefined {
    for (let gap = this.gaps.pop(); gap; gap = this.gaps.pop()) {
      const [start, end] = gap;
      if (end - start < size) continue;
      if (start + size < end) this.addGap(start + size, end);
      return start;
    }
    return undefined;
  }

  /** Collects, and grows until half is free, so that collections stay rare. */
  private makeRoom(size: number): number {
    const live = this.collect();
    const { length } = this.num;
    const fits = this.gaps.some(([start, end]) => end - start >= size);
    const wanted = Math.min(
      Math.max((live + size) * 2, fits ? 0 : length + size),
      Math.max(MAX_CELLS * 1.25, length),
    );
    if (live + size > MAX_CELLS + FIRST_HEAP * 2 || (!fits && wanted < length + size)) {
      fault(
        undefined,
        `не хватает памяти: предел — ${MAX_CELLS} значений`,
        `out of memory: the limit is ${MAX_CELLS} values`,
      );
    }
    if (wanted > length) {
      const grown = new Float64Array((this.ref.length = wanted));
      grown.set(this.num);
      this.num = grown;
      this.addGap(length, wanted);
    }
    this.gaps.sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
    return this.take(size)!;
  }

  /** Conservative: any number that could be an address keeps its block. Returns the cells in use. */
  private collect(): number {
    const { num, heapStart } = this;
    const starts: number[] = [];
    for (let at = heapStart; at < num.length; at += num[at]) starts.push(at);
    const marked = new Uint8Array(starts.length);
    const pending: [number, number][] = [[0, heapStart]];
    const mark = (address: number): void => {
      const block = firstAbove(starts, address) - 1;
      const start = starts[block];
      if (!marked[block]) pending.push([start + HEADER, start + num[start]]);
      marked[block] = 1;
    };
    this.pinned.forEach(mark);
    for (let range = pending.pop(); range; range = pending.pop()) {
      for (let at = range[0]; at < range[1]; at++)
        if (num[at] >= heapStart && num[at] < num.length) mark(num[at]);
    }
    let [live, gapStart] = [heapStart, heapStart];
    this.gaps = [];
    for (const start of [...starts.filter((_, block) => marked[block]), num.length]) {
      if (start > gapStart) this.addGap(gapStart, start);
      live += num[start] ?? 0;
      gapStart = start + num[start];
    }
    return live;
  }
}
