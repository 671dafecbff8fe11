import { type Answer, type Clash, type Operation, Plan } from './operations/plan.ts';
import { type Commit, type Oversight, Writer, commitOfDrafts, commitOfPlan } from './operations/writer.ts';
import type { Draft } from './state/draft.ts';
import { Journal } from './state/journal.ts';
import type { Ledger } from './state/ledger.ts';
import type { Stamps } from './storage/entry.ts';
import type { News, Pocket, Storage } from './storage/storage.ts';

export interface DriveHost extends Stamps {
  /** It never rejects: where there is none to be had, it is a `passingStorage`. */
  readonly storage: Promise<Storage>;
  readonly pocket: Pocket;
}

export type Attempt<Result> = { readonly result: Result } | { readonly clashes: readonly Clash[] };

/**
 * Carries changes between the ledger and the storage, one at a time. Every transaction first takes in the
 * news, so what it writes is decided on the very state that it replaces.
 */
export class Committer {
  /** Why the last look at the storage failed, if it did. */
  readFailure?: unknown;
  private readonly journal: Journal;
  private queue: Promise<unknown> = Promise.resolve();
  private hasRecovered = false;
  private isStoringSoon = false;
  private nextRefresh?: Promise<void>;

  constructor(
    private readonly host: DriveHost,
    private readonly ledger: Ledger,
    /** Tells the views what the ledger has been through. */
    private readonly publish: () => void,
  ) {
    this.journal = new Journal(host.pocket, ledger);
  }

  refresh(): Promise<void> {
    return (this.nextRefresh ??= this.enqueue(async (storage) => {
      this.nextRefresh = undefined;
      try {
        this.absorb(await storage.news(), storage);
      } catch (error) {
        this.readFailure = error;
        this.publish();
      }
    }));
  }

  /** Stores the drafts that have not been tried yet. A burst of writes shares one transaction. */
  storeSoon(): void {
    if (this.isStoringSoon || !this.drafts().some(({ isTried }) => !isTried)) return;
    this.isStoringSoon = true;
    void this.enqueue((storage) => {
      this.isStoringSoon = false;
      return this.storeDrafts(storage);
    });
  }

  /** Resolves when every draft of this moment is stored, or has been refused once more. */
  storeAll(): Promise<void> {
    return this.enqueue((storage) => {
      for (const draft of this.drafts()) draft.isTried = false;
      return this.storeDrafts(storage);
    });
  }

  /** Plans an operation and stores it, unless it meets name clashes that `answers` does not settle. */
  attempt<Result>(
    operation: Operation<Result>,
    answers: ReadonlyMap<string, Answer>,
    oversight: Oversight,
  ): Promise<Attempt<Result>> {
    return this.enqueue(async (storage) => {
      let attempt!: Attempt<Result>;
      await this.commit(storage, oversight, async (writer) => {
        const plan = new Plan(this.ledger, this.host, answers);
        const result = await writer.finish(operation(plan));
        const isSettled = plan.unanswered.length === 0;
        attempt = isSettled ? { result } : { clashes: plan.unanswered };
        return isSettled ? commitOfPlan(plan) : { written: [], erased: [] };
      });
      return attempt;
    });
  }

  keepDraftsInPocket(): void {
    this.journal.keepDrafts();
  }

  private drafts(): Draft[] {
    return [...this.ledger.drafts.values()];
  }

  private enqueue<Result>(job: (storage: Storage) => Promise<Result>): Promise<Result> {
    const done = this.queue.then(() => this.host.storage).then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Drafts go together, so that a run's files match its recording. One that is refused holds up no other. */
  private async storeDrafts(storage: Storage): Promise<void> {
    const isHopeful = ({ isTried, refusal }: Draft): boolean => !isTried && !refusal;
    const hopeful = this.drafts().filter(isHopeful);
    const alone = this.drafts().filter(({ isTried, refusal }) => !isTried && refusal);
    if (hopeful.length > 0 && !(await this.tryToStore(storage, isHopeful))) alone.push(...hopeful);
    for (const draft of alone) await this.tryToStore(storage, (other) => other === draft);
  }

  private async tryToStore(storage: Storage, isChosen: (draft: Draft) => boolean): Promise<boolean> {
    const chosen = new Set(this.drafts().filter(isChosen));
    for (const draft of chosen) draft.isTried = true;
    try {
      await this.commit(storage, {}, async () => {
        for (const draft of this.drafts().filter(isChosen)) chosen.add(draft);
        const drafts = this.drafts().filter((draft) => chosen.has(draft));
        for (const draft of drafts) draft.isTried = true;
        return commitOfDrafts(this.ledger, drafts);
      });
      for (const draft of chosen) draft.refusal = undefined;
      return true;
    } catch (error) {
      for (const draft of chosen) draft.refusal = error;
      return false;
    } finally {
      this.publish();
    }
  }

  private async commit(
    storage: Storage,
    oversight: Oversight,
    decide: (writer: Writer) => Promise<Commit>,
  ): Promise<void> {
    const { written, erased } = await storage.transact(async (transaction) => {
      this.absorb(await transaction.news(), storage);
      const writer = new Writer(transaction, this.host, oversight);
      const commit = await decide(writer);
      await writer.write(commit);
      return commit;
    });
    this.ledger.accept({ entries: written, removed: erased.map(({ id }) => id) }, erased);
    this.settle();
  }

  private absorb(news: News, { shortcoming }: Storage): void {
    const isEmpty = !news.isWhole && news.entries.length + news.removed.length === 0;
    if (isEmpty && this.hasRecovered && !this.readFailure) return;
    this.readFailure = undefined;
    this.ledger.accept(news);
    // Where nothing lasts, the pocket is a safer place for what it holds.
    if (!this.hasRecovered && !shortcoming) this.journal.recover();
    this.hasRecovered = true;
    this.settle();
  }

  private settle(): void {
    this.journal.forgetStored();
    this.publish();
    this.storeSoon();
  }
}
