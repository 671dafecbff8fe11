import { equalBytes } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import type { Plan } from './plan.ts';
import type { Draft } from '../state/draft.ts';
import type { Ledger } from '../state/ledger.ts';
import type { Entry, Stamps } from '../storage/entry.ts';
import type { Transaction } from '../storage/storage.ts';

/** How a caller follows long work. */
export interface Oversight {
  readonly signal?: { readonly aborted: boolean };
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/** What one transaction stores. */
export interface Commit {
  readonly written: readonly Entry[];
  readonly erased: readonly Entry[];
}

export class Cancelled extends Error {}

const SLICE_MS = 16;
const BATCH_ENTRIES = 200;
const BATCH_BYTES = 2 * 2 ** 20;

export function commitOfPlan({ written, erased }: Plan): Commit {
  return { written: [...written.values()], erased: [...erased.values()] };
}

/** A shipped file that is typed back to its original needs no entry, and so follows later releases again. */
export function commitOfDrafts({ tree }: Ledger, drafts: readonly Draft[]): Commit {
  const entries = drafts.map(({ entry }) => entry);
  function isOriginal({ path, bytes, deleted }: Entry): boolean {
    const original = !deleted && tree.at(path)!.original;
    return !!original && !!bytes && equalBytes(original, bytes);
  }
  return { written: entries.filter((entry) => !isOriginal(entry)), erased: entries.filter(isOriginal) };
}

function* batchesOf(entries: readonly Entry[]): Generator<Entry[]> {
  let batch: Entry[] = [];
  let size = 0;
  for (const entry of entries) {
    batch.push(entry);
    size += entry.bytes?.length ?? 0;
    if (batch.length < BATCH_ENTRIES && size < BATCH_BYTES) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Works inside a transaction in short steps, and stops it by `Cancelled`. */
export class Writer {
  constructor(
    private readonly transaction: Transaction,
    private readonly stamps: Stamps,
    private readonly oversight: Oversight = {},
  ) {}

  async finish<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      this.checkCancelled();
      const deadline = this.stamps.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && this.stamps.now() < deadline) step = work.next();
      if (step.done) return step.value;
      await this.transaction.pause();
    }
  }

  async write({ written, erased }: Commit): Promise<void> {
    let done = 0;
    const advance = (count: number): void => {
      this.checkCancelled();
      done += count;
      this.oversight.onProgress?.(done / (written.length + erased.length));
    };
    for (const batch of batchesOf(erased)) {
      const ids = batch.map(({ id }) => id);
      await this.transaction.write([], ids);
      advance(batch.length);
    }
    for (const batch of batchesOf(written)) {
      await this.transaction.write(batch, []);
      advance(batch.length);
    }
  }

  private checkCancelled(): void {
    if (this.oversight.signal?.aborted) throw new Cancelled();
  }
}
