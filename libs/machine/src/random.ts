export const RANDOM_FACTOR = 134775813;

/** Delphi's generator. */
export class Random {
  RandSeed = 0;
  private seeded = false;

  constructor(private readonly seed: number) {}

  /** The first call takes the run's seed; later ones leave the stream running. */
  Randomize(): void {
    if (!this.seeded) this.RandSeed = this.seed >>> 0;
    this.seeded = true;
  }

  /** A whole number from 0 to `range - 1`. */
  Random(range: number): number {
    const seed = this.next();
    // The 64-bit product is taken in halves, which a double holds exactly.
    return Math.floor(((seed >>> 16) * range + Math.floor(((seed & 0xffff) * range) / 0x10000)) / 0x10000);
  }

  RandomFrom<T>(values: readonly T[]): T {
    return values[this.Random(values.length)];
  }

  /** A real number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.next() / 2 ** 32;
  }

  private next(): number {
    return (this.RandSeed = (Math.imul(this.RandSeed, RANDOM_FACTOR) + 1) >>> 0);
  }
}
