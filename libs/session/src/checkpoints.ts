import { equalBytes } from 'pc2005/base';
import { type Copy, deepCopy } from 'pc2005/machine';

interface Saved<State> extends Copy<State> {
  /** The work from the snapshot before it, or from the start. */
  gap: number;
}

/**
 * Snapshots of a run, spread over its length within a memory budget.
 * When the budget is spent, the one between the closest neighbours goes, and new ones are taken as far apart as those are.
 */
export class Checkpoints<State> {
  private saved: Saved<State>[] = [];
  private sinceLast = 0;
  private readonly latestCopies = new WeakMap<ArrayBuffer, ArrayBuffer>();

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
    const copy = deepCopy(state, new Map(), (buffer) => this.copyOf(buffer));
    this.saved.push({ ...copy, gap: this.sinceLast });
    this.sinceLast = 0;
    while (this.bytes > this.budgetBytes) this.dropOne();
  }

  forget(outdated: (state: State) => boolean): void {
    this.saved = this.saved.filter(({ value }) => !outdated(value));
  }

  /** The latest snapshot that `usable` accepts. It must be copied before it is run. */
  latest(usable: (state: State) => boolean): State | undefined {
    return this.saved.findLast(({ value }) => usable(value))?.value;
  }

  /** A picture that nobody looks at stays as it is, and comparing it takes far less time than finding new memory. */
  private copyOf(buffer: ArrayBuffer): ArrayBuffer {
    const latest = this.latestCopies.get(buffer);
    const isSame = latest && equalBytes(new Uint8Array(buffer), new Uint8Array(latest));
    const copy = isSame ? latest : buffer.slice(0);
    this.latestCopies.set(buffer, copy);
    return copy;
  }

  private dropOne(): void {
    const { saved } = this;
    // The last one's neighbour is yet to come.
    const widened = saved.map(({ gap }, index) => gap + (saved[index + 1]?.gap ?? this.interval));
    const least = widened.reduce((a, b) => Math.min(a, b));
    const index = widened.indexOf(least);
    const [{ gap }] = saved.splice(index, 1);
    if (saved[index]) saved[index].gap += gap;
    else this.sinceLast = gap;
    this.interval = Math.max(this.interval, least);
  }
}
