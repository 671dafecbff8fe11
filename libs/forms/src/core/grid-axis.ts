import { clamp } from './geometry.ts';
import type { Range } from './scrolling.ts';

/** A column or a row that is in view. Its line is not counted in its size. */
export interface Band {
  readonly index: number;
  readonly start: number;
  readonly size: number;
}

/** Where a column or a row stands once the one at `from` has been moved to `to`. */
function movedIndex(index: number, from: number, to: number): number {
  if (index === from) return to;
  const isBetween = index >= Math.min(from, to) && index <= Math.max(from, to);
  return isBetween ? index + Math.sign(from - to) : index;
}

export function withMovedKey<Item>(
  items: ReadonlyMap<number, Item>,
  from: number,
  to: number,
): Map<number, Item> {
  return new Map([...items].map(([index, item]) => [movedIndex(index, from, to), item]));
}

/** The columns of a grid, or its rows: their sizes, and which are in view. */
export class GridAxis {
  count = 5;
  fixed = 1;
  /** The one with the chosen cell, and the other end of the selection. */
  current = 1;
  anchor = 1;
  /** The first after the fixed ones that is in view. */
  first = 1;
  lineWidth = 1;
  private sizes = new Map<number, number>();

  constructor(private usual: number) {}

  get usualSize(): number {
    return this.usual;
  }

  /** As in Delphi, this forgets each one's own size. */
  set usualSize(size: number) {
    this.usual = Math.max(size, 0);
    this.sizes = new Map();
  }

  get length(): number {
    let length = this.count * (this.usual + this.lineWidth);
    for (const [index, size] of this.sizes) if (index < this.count) length += size - this.usual;
    return length;
  }

  get selection(): [first: number, last: number] {
    return [Math.min(this.anchor, this.current), Math.max(this.anchor, this.current)];
  }

  sizeOf(index: number): number {
    return this.sizes.get(index) ?? this.usual;
  }

  resize(index: number, size: number): void {
    this.sizes.set(index, Math.max(size, -this.lineWidth));
  }

  /** Its size and the selection go with it. */
  move(from: number, to: number): void {
    this.sizes = withMovedKey(this.sizes, from, to);
    this.current = movedIndex(this.current, from, to);
    this.anchor = movedIndex(this.anchor, from, to);
  }

  settle(): void {
    this.count = Math.max(this.count, 1);
    this.fixed = clamp(this.fixed, 0, this.count - 1);
    this.current = clamp(this.current, 0, this.count - 1);
    this.anchor = clamp(this.anchor, 0, this.count - 1);
    this.first = clamp(this.first, this.fixed, this.count - 1);
  }

  /** Those that show in `room` pixels, the last perhaps in part. */
  bands(room: number): Band[] {
    const bands: Band[] = [];
    const { position } = this.range(room);
    const following = (index: number): number => (index === this.fixed ? index + position : index);
    let start = 0;
    for (
      let index = following(0);
      index < this.count && start < room && bands.length < room;
      index = following(index + 1)
    ) {
      bands.push({ index, start, size: this.sizeOf(index) });
      start += this.sizeOf(index) + this.lineWidth;
    }
    return bands;
  }

  bandAt(pixel: number, room: number): Band | undefined {
    return this.bands(room).find(
      ({ start, size }) => pixel >= start && pixel < start + size + this.lineWidth,
    );
  }

  /** Counted from the first that is not fixed. */
  range(room: number): Range {
    const page = this.count - this.firstToShow(this.count - 1, room);
    const total = this.count - this.fixed;
    return { position: Math.min(this.first - this.fixed, total - page), page, total };
  }

  moveTo(index: number, room: number, extendsSelection: boolean): void {
    this.current = index;
    if (!extendsSelection) this.anchor = index;
    if (index >= this.fixed) this.first = clamp(this.first, this.firstToShow(index, room), index);
  }

  /** How far back the view may start and still show `last` whole. */
  private firstToShow(last: number, room: number): number {
    let left = room - this.sizeOf(last);
    for (let index = 0; index < this.fixed && left > 0; index++) left -= this.sizeOf(index) + this.lineWidth;
    let first = last;
    while (
      first > this.fixed &&
      last - first < room &&
      (left -= this.sizeOf(first - 1) + this.lineWidth) >= 0
    )
      first--;
    return first;
  }
}
