import { type Clock, TICKS_PER_MS } from 'pc2005/machine';

const TICKS_PER_SECOND = 1000 * TICKS_PER_MS;
/** It stops at 99:59, so an abandoned game comes to rest. */
const MOST_SECONDS = 5999;

/** Whole seconds of virtual time. */
export class Stopwatch {
  private startTicks?: number;
  private stopTicks = Infinity;

  constructor(private readonly clock: Clock) {}

  get seconds(): number {
    if (this.startTicks === undefined) return 0;
    const ticks = Math.min(this.clock.ticks, this.stopTicks) - this.startTicks;
    return Math.min(Math.floor(ticks / TICKS_PER_SECOND), MOST_SECONDS);
  }

  /** When the reading next changes, in ticks; infinite if it never will. */
  get nextChange(): number {
    if (this.startTicks === undefined || this.stopTicks < Infinity || this.seconds === MOST_SECONDS)
      return Infinity;
    return this.startTicks + (this.seconds + 1) * TICKS_PER_SECOND;
  }

  start(): void {
    this.startTicks ??= this.clock.ticks;
  }

  stop(): void {
    this.stopTicks = this.clock.ticks;
  }

  reset(): void {
    this.startTicks = undefined;
    this.stopTicks = Infinity;
  }
}
