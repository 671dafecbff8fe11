import type { HostClock } from './host-clock.ts';

const SECOND_MS = 1000;

/** Counts the real seconds of each unbroken stretch of work. A stretch under a second is not told of, and rest sets no timer. */
export class WorkTimer {
  private stretch?: { readonly startMs: number; seconds: number; cancel?(): void };

  /** `onTime` hears each whole second, and the last of them again when the work is over. */
  constructor(
    private readonly clock: HostClock,
    private readonly onTime: (seconds: number, isWorking: boolean) => void,
  ) {}

  follow(isWorking: boolean): void {
    const { stretch } = this;
    if (isWorking === !!stretch) return;
    this.stretch = isWorking ? { startMs: this.clock.now(), seconds: 0 } : undefined;
    if (!stretch) return this.awaitSecond();
    stretch.cancel?.();
    // A hidden tab's timers come late.
    const seconds = Math.max(this.secondsSince(stretch.startMs), stretch.seconds);
    if (seconds > 0) this.onTime(seconds, false);
  }

  private secondsSince(startMs: number): number {
    return Math.floor((this.clock.now() - startMs) / SECOND_MS);
  }

  private awaitSecond(): void {
    const stretch = this.stretch!;
    const dueMs = stretch.startMs + (stretch.seconds + 1) * SECOND_MS;
    stretch.cancel = this.clock.after(dueMs - this.clock.now(), () => {
      stretch.seconds = Math.max(this.secondsSince(stretch.startMs), stretch.seconds + 1);
      this.onTime(stretch.seconds, true);
      this.awaitSecond();
    });
  }
}
