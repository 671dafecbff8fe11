export const TICKS_PER_MS = 10_000;

/** The program's own time. It moves only when the program spends or waits. */
export class Clock {
  ticks = 0;
  /** When to wake a program that waits for input, if it has a timer running. */
  alarm = Infinity;

  get ms(): number {
    return Math.floor(this.ticks / TICKS_PER_MS);
  }

  sleep(ms: number): void {
    this.ticks += Math.max(Math.round(ms * TICKS_PER_MS), 0);
  }
}
