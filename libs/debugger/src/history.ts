import type { Execution } from './execution.ts';
import { PageStore } from './pages.ts';
import { Snapshot } from './snapshot.ts';

interface Saved {
  readonly snapshot: Snapshot;
  /** The effort from the snapshot before it, or from the start. */
  gap: number;
}

const HISTORY_BYTES = 190 * 2 ** 20;
const MOST_SNAPSHOTS = 500;
/**
 * In `Vm.effort`: a snapshot for about each 8 ms that replaying takes.
 * Large ones come less often, or taking them would be most of the run.
 */
const SPACING = { least: 8_000_000, perPagedByte: 0.4, perOwnByte: 2 };
/** So many snapshots just behind the run are the last to go. */
const RECENT = 3;

/**
 * Snapshots of a run, within a memory budget. They are taken as often on a way that is gone again as on a new one.
 * When the budget is spent, the one between the closest neighbours goes, so they lie dense behind the run and even elsewhere.
 */
export class History {
  /** In the order of their steps. */
  private readonly saved: Saved[] = [];
  private readonly store = new PageStore((bytes) => this.makeRoom(bytes));
  private ownBytes = 0;
  private spacing = SPACING.least;
  /** The last snapshot that the run has come by, and the effort since. */
  private passed?: Snapshot;
  private sincePassed = 0;
  /** The steps of the snapshot that was taken last, or is being taken. */
  private newestSteps = 0;
  /** About what the next one's pages will take. */
  private expectedBytes?: number;

  constructor(private readonly budgetBytes = HISTORY_BYTES) {}

  get bytes(): number {
    return this.usedBytes + this.store.spareBytes;
  }

  private get usedBytes(): number {
    return this.ownBytes + this.store.usedBytes;
  }

  /** The latest that is short of a position. It is good only until the history next changes. */
  before(position: number): Snapshot | undefined {
    return this.saved[this.countUpTo(position - 1) - 1]?.snapshot;
  }

  /** The run has been put back to a snapshot, or to the start. */
  resumeFrom(snapshot?: Snapshot): void {
    this.passed = snapshot;
    this.expectedBytes = undefined;
    this.sincePassed = 0;
  }

  /** Tells how much effort the run has taken since the last call. */
  offer(execution: Execution, effort: number): void {
    const latest = this.before(execution.steps + 1);
    if (latest !== this.passed) this.resumeFrom(latest);
    else if ((this.sincePassed += effort) >= this.spacing && this.getReady(execution)) this.keep(execution);
  }

  /** Finds a little of the memory for a snapshot, and tells whether there is enough. All at once would hold up Stop. */
  getReady(execution: Execution): boolean {
    const { store } = this;
    const { bytes } = execution.process.vm.ram;
    const room = this.budgetBytes - this.usedBytes;
    if (store.isReadyFor(Math.min(bytes.length, room))) return true;
    this.expectedBytes ??= store.plainBytesIn(bytes);
    if (store.isReadyFor(this.expectedBytes)) return true;
    store.addSpare();
    return false;
  }

  keep(execution: Execution): void {
    const { saved } = this;
    const earlier = this.before(execution.steps + 1);
    if (execution.steps === (earlier?.steps ?? 0)) return;
    this.newestSteps = execution.steps;
    const snapshot = new Snapshot(execution, this.store, earlier);
    const { length, ownBytes } = snapshot;
    const index = this.countUpTo(execution.steps);
    const gap = this.sincePassed;
    if (saved[index]) saved[index].gap = Math.max(saved[index].gap - gap, 0);
    saved.splice(index, 0, { snapshot, gap });
    this.ownBytes += ownBytes;
    this.spacing = Math.max(SPACING.least, length * SPACING.perPagedByte + ownBytes * SPACING.perOwnByte);
    this.resumeFrom(snapshot);
    this.makeRoom(0);
    this.store.limitSpare(this.budgetBytes - this.usedBytes);
  }

  forgetFrom(position: number): void {
    for (const { snapshot } of this.saved.splice(this.countUpTo(position - 1))) this.release(snapshot);
  }

  /** @deprecated It restores each snapshot that it asks about. Use `before`. */
  latest(usable: (execution: Execution) => boolean): Execution | undefined {
    return this.saved.findLast(({ snapshot }) => usable(snapshot.restored()))?.snapshot.restored();
  }

  /** @deprecated So does this. Use `forgetFrom`. */
  forget(outdated: (execution: Execution) => boolean): void {
    for (const saved of this.saved.filter(({ snapshot }) => outdated(snapshot.restored())))
      this.drop(this.saved.indexOf(saved));
  }

  private countUpTo(steps: number): number {
    return this.saved.findLastIndex(({ snapshot }) => snapshot.steps <= steps) + 1;
  }

  /** It is done while a snapshot is taken, so that the new pages can be the old ones. */
  private makeRoom(bytes: number): void {
    const { saved } = this;
    while (saved.length > MOST_SNAPSHOTS || (saved.length > 0 && this.usedBytes + bytes > this.budgetBytes))
      this.dropOne();
  }

  private dropOne(): void {
    const { saved } = this;
    const countBehind = this.countUpTo(this.newestSteps);
    const widened = saved.map(({ gap }, index) => {
      const isRecent = index < countBehind && index >= countBehind - RECENT;
      return isRecent ? Infinity : gap + (saved[index + 1]?.gap ?? gap);
    });
    this.drop(widened.indexOf(Math.min(...widened)));
  }

  private drop(index: number): void {
    const { saved } = this;
    const [{ snapshot, gap }] = saved.splice(index, 1);
    if (saved[index]) saved[index].gap += gap;
    if (snapshot === this.passed) this.sincePassed += gap;
    this.release(snapshot);
  }

  private release(snapshot: Snapshot): void {
    this.ownBytes -= snapshot.ownBytes;
    snapshot.release();
  }
}
