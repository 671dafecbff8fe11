import { type Copy, deepCopy } from 'pc2005/machine';

/**
 * Snapshots of a run, spread over its length within a memory budget.
 * When the budget is spent every other one goes, and new ones are taken half as often.
 */
export class Checkpoints<State> {
  private saved: Copy<State>[] = [];
  private sinceLast = 0;

  constructor(
    private interval: number,
    private readonly budgetBytes: number,
  ) {}

  get bytes(): number {
    return this.saved.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Tells how much work has been done since the last call. */
  offer(state: State, work: number): void {
    if ((this.sinceLast += work) < this.interval) return;
    this.sinceLast = 0;
    this.saved.push(deepCopy(state));
    while (this.bytes > this.budgetBytes) {
      this.saved = this.saved.filter((_, index) => index % 2 === 1);
      this.interval *= 2;
    }
  }

  forget(outdated: (state: State) => boolean): void {
    this.saved = this.saved.filter(({ value }) => !outdated(value));
  }

  /** The latest snapshot that `usable` accepts. It must be copied before it is run. */
  latest(usable: (state: State) => boolean): State | undefined {
    return this.saved.findLast(({ value }) => usable(value))?.value;
  }
}
