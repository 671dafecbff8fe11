import type { Range } from './blocks.ts';

/** The heap's free runs of slots. There may be millions, but of few sizes, so only the sizes are sorted. */
export class Gaps {
  /** The one that was added last. */
  latest?: Range;
  private readonly startsBySize = new Map<number, number[]>();
  private sortedSizes?: number[];

  get largestSize(): number {
    return this.sizes.at(-1) ?? 0;
  }

  add(gap: Range): void {
    const size = gap.end - gap.start;
    const starts = this.startsBySize.get(size) ?? [];
    if (starts.push(gap.start) === 1) this.startsBySize.set(size, starts);
    this.latest = gap;
    this.sortedSizes = undefined;
  }

  /** Takes out the latest of a size. */
  take(size: number): Range {
    const starts = this.startsBySize.get(size)!;
    const start = starts.pop()!;
    if (starts.length === 0) {
      this.sizes.splice(this.sizes.lastIndexOf(size), 1);
      this.startsBySize.delete(size);
    }
    return { start, end: start + size };
  }

  private get sizes(): number[] {
    return (this.sortedSizes ??= [...this.startsBySize.keys()].sort((a, b) => a - b));
  }
}
