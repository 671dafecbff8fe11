import { baseName, type Phrase, equalBytes, joinPath, phraseOf } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import { Committer, type DriveHost } from './committer.ts';
import type { Answer, Clash, Operation } from './operations/plan.ts';
import { Cancelled, type Oversight } from './operations/writer.ts';
import type { Bin } from './state/bin.ts';
import type { Change, Notice } from './state/change.ts';
import type { Worth } from './state/draft.ts';
import { Ledger, type Written } from './state/ledger.ts';
import { keyOf } from './state/names.ts';
import type { Item } from './state/tree.ts';
import type { Entry } from './storage/entry.ts';

export interface Reply {
  readonly answer: Answer;
  /** The same goes for the clashes that remain. */
  readonly isForAll?: boolean;
}

export interface Supervision extends Oversight {
  /** Without it both are kept. No reply cancels the whole operation. */
  ask?(clash: Clash, remaining: number): Promise<Reply | undefined>;
}

/** How safe an entry's current text is. `passing` lasts only until the tab closes. */
export type Safety = 'stored' | 'storing' | 'refused' | 'passing';

/** A program's view of one folder. */
export interface Folder {
  read(path: string): Uint8Array | undefined;
  list?(folder: string): string[];
}

/**
 * Drive C: as one tab sees it. A file's text is written through an `OpenFile`: it shows at once and is stored
 * soon after. Everything else is an `Operation`, which shows only once it is stored.
 */
export class Drive {
  /** Resolves when the stored files are in, or have failed to come. */
  readonly ready: Promise<void>;
  /** Why nothing outlasts the tab, if that is so. */
  shortcoming?: Phrase;
  private readonly ledger: Ledger;
  private readonly committer: Committer;
  private readonly listeners = new Set<(change: Change) => void>();
  private operations = 0;
  private isPublishing = false;
  private hasUnpublished = false;

  constructor(private readonly host: DriveHost) {
    this.ledger = new Ledger(host);
    this.committer = new Committer(host, this.ledger, () => this.publish());
    void host.storage.then((storage) => {
      this.shortcoming = storage.shortcoming;
      storage.onNews(() => void this.refresh());
    });
    this.ready = this.refresh();
  }

  get bin(): Pick<Bin, 'size' | 'item' | 'items' | 'latest'> {
    return this.ledger.bin;
  }

  /** Why some text is not stored, for as long as that is so. */
  get failure(): Phrase | undefined {
    const refused = [...this.ledger.drafts.values()].find(
      ({ refusal, worth }) => refusal && worth !== 'mark',
    );
    const error = refused?.refusal ?? this.committer.readFailure;
    return error ? phraseOf(error) : undefined;
  }

  /** Whether something will not be stored by waiting a moment: an operation is under way, or the storage fails. */
  get hasUnstoredWork(): boolean {
    return this.operations > 0 || (this.shortcoming ? this.ledger.shown.size > 0 : !!this.failure);
  }

  /** Whether closing the tab now could lose something. */
  get isAtRisk(): boolean {
    return this.hasUnstoredWork || [...this.ledger.drafts.values()].some(({ worth }) => worth !== 'mark');
  }

  /** Lays the user's files over those that come with the PC, of which the `awaited` folders' will come later. */
  ship(files: readonly DiskFile[], awaited: readonly string[] = []): void {
    this.ledger.ship(files, awaited);
    this.committer.storeSoon();
    this.publish();
  }

  at(path: string): Item | undefined {
    return this.ledger.tree.at(path);
  }

  read(path: string): DiskFile | undefined {
    const item = this.at(path);
    return item?.bytes && { path: item.path, bytes: item.bytes };
  }

  /** In no order; a `Listing` has one. */
  children(folder: string): Item[] {
    return this.ledger.tree.children(folder);
  }

  /** A file, or a folder and all that is below it. */
  walk(path = ''): Item[] {
    const top = this.at(path);
    return top ? this.ledger.tree.walk(top) : [];
  }

  folder(path: string): Folder {
    return {
      read: (name) => this.at(joinPath(path, name))?.bytes,
      list: (inner) => this.children(joinPath(path, inner)).map((item) => baseName(item.path)),
    };
  }

  /** The same as it was shipped, whatever has been done to it since. */
  originalFolder(path: string): Folder {
    return { read: (name) => this.at(joinPath(path, name))?.original };
  }

  /** Whether a shipped file differs from its original. */
  isEdited(path: string): boolean {
    const { bytes, original } = this.at(path) ?? {};
    return !!bytes && !!original && !equalBytes(bytes, original);
  }

  freePath(wish: string, isFolder = false): string {
    return this.ledger.tree.freePath(wish, isFolder);
  }

  /** An entry in the tree or in the bin. */
  entry(id: string): Entry | undefined {
    return this.ledger.shown.get(id);
  }

  safetyOf(path: string): Safety {
    const { entry } = this.at(path) ?? {};
    if (entry && this.shortcoming) return 'passing';
    const draft = entry && this.ledger.drafts.get(entry.id);
    if (!draft || draft.worth === 'mark') return 'stored';
    return draft.refusal ? 'refused' : 'storing';
  }

  /** The listener hears of each change in the same turn, before anything else can read it. Returns what stops that. */
  watch(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Looks for other tabs' changes. The storage's own signal does this too, but a sleeping tab can miss it. */
  refresh(): Promise<void> {
    return this.committer.refresh();
  }

  /** Resolves when every text of this moment is stored, or has been refused once more. */
  flush(): Promise<void> {
    return this.committer.storeAll();
  }

  /** Gives the operation's result once that is stored, or nothing if it was cancelled. If it throws, nothing has changed. */
  async perform<Result>(
    operation: Operation<Result>,
    supervision: Supervision = {},
  ): Promise<Result | undefined> {
    try {
      return await this.whileBusy(this.attemptUntilAnswered(operation, supervision));
    } catch (error) {
      if (error instanceof Cancelled) return undefined;
      throw error;
    } finally {
      // It may have made room for what was refused.
      if (this.failure) void this.flush();
    }
  }

  /** Counts work as pending that is still on its way to an operation, such as reading what was dropped. */
  async whileBusy<Result>(work: Promise<Result>): Promise<Result> {
    this.operations++;
    try {
      return await work;
    } finally {
      this.operations--;
    }
  }

  /** Call last thing before the page goes away. */
  leave(): void {
    this.committer.keepDraftsInPocket();
  }

  newId(): string {
    return this.host.newId();
  }

  /** For `OpenFile`, which knows when a write is safe. */
  write(written: Written, worth: Worth, notice?: Notice): void {
    this.ledger.write(written, worth);
    if (notice) this.ledger.notify(notice);
    this.committer.storeSoon();
    this.publish();
  }

  /** Puts a copy into the bin, as a write that is stored together with the one that replaces the file. */
  keepInBin({ path, bytes }: DiskFile): void {
    const id = this.newId();
    this.write({ id, path, bytes, deleted: { item: id, time: this.host.now() } }, 'edit');
  }

  private async attemptUntilAnswered<Result>(
    operation: Operation<Result>,
    supervision: Supervision,
  ): Promise<Result> {
    const answers = new Map<string, Answer>();
    for (;;) {
      const attempt = await this.committer.attempt(operation, answers, supervision);
      if ('result' in attempt) return attempt.result;
      await askAbout(attempt.clashes, answers, supervision);
    }
  }

  /** A listener may write, so a change made meanwhile waits for its own round. */
  private publish(): void {
    this.hasUnpublished = true;
    if (this.isPublishing) return;
    this.isPublishing = true;
    while (this.hasUnpublished) {
      this.hasUnpublished = false;
      const change = this.ledger.takeChange();
      for (const listener of [...this.listeners]) {
        try {
          listener(change);
        } catch (error) {
          // One broken view must not stop the others, nor fail the write. The host still hears of it.
          void Promise.reject(error);
        }
      }
    }
    this.isPublishing = false;
  }
}

async function askAbout(
  clashes: readonly Clash[],
  answers: Map<string, Answer>,
  supervision: Supervision,
): Promise<void> {
  let reply: Reply | undefined = supervision.ask ? undefined : { answer: 'keep both', isForAll: true };
  for (const [index, clash] of clashes.entries()) {
    if (!reply?.isForAll) reply = await supervision.ask!(clash, clashes.length - index - 1);
    if (!reply) throw new Cancelled();
    answers.set(keyOf(clash.existing.path), reply.answer);
  }
}
