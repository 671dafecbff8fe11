export const TICKS_PER_MS = 10_000;

/** The program's own time. It moves only when the program spends or waits. */
export class Clock {
  ticks = 0;
  /** How many of those ticks went in `sleep`. */
  slept = 0;
  /** And how many in waiting for input or an alarm. */
  waited = 0;
  /** When to wake a program that waits for input, if it has a timer running. */
  alarm = Infinity;

  get ms(): number {
    return Math.floor(this.ticks / TICKS_PER_MS);
  }

  sleep(ms: number): void {
    const ticks = Math.max(Math.round(ms * TICKS_PER_MS), 0);
    this.ticks += ticks;
    this.slept += ticks;
  }
}
