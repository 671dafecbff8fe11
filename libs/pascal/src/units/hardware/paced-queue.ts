import { TICKS_PER_MS } from 'pc2005/machine';

/** The least time for which a program that polls sees a press, and then its release. */
const HOLD_TICKS = 30 * TICKS_PER_MS;
/** What came this long ago, to a program that was not polling, is past. */
const STALE_TICKS = 500 * TICKS_PER_MS;
const MOST_WAITING = 4096;

/** A script's press and release come in one instant, which polling would miss. This spreads them out. */
export class PacedQueue<Item> {
  private readonly waiting: { readonly item: Item; readonly ticks: number; readonly isHeld: boolean }[] = [];
  private freeAt = 0;
  private polledAt = 0;

  push(item: Item, ticks: number, isHeld: boolean): void {
    if (this.waiting.push({ item, ticks, isHeld }) > MOST_WAITING) this.waiting.shift();
  }

  /** What takes effect at this poll. */
  takeDue(now: number): Item[] {
    const due: Item[] = [];
    while (this.waiting.length > 0 && now >= this.freeAt) {
      const { item, ticks, isHeld } = this.waiting.shift()!;
      due.push(item);
      if (isHeld && now - Math.max(ticks, this.polledAt) < STALE_TICKS) this.freeAt = now + HOLD_TICKS;
    }
    this.polledAt = now;
    return due;
  }
}
