import { type PhrasedError, equalBytes, problem, windowsPath } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import type { Bin } from '../state/bin.ts';
import type { Ledger } from '../state/ledger.ts';
import { keyOf, standardFolder } from '../state/names.ts';
import type { Item, Tree } from '../state/tree.ts';
import { type Entry, type Stamps, newEntry } from '../storage/entry.ts';
import type { Bundle, Piece } from './bundle.ts';

/** Something wants a name that is taken. */
export interface Clash {
  readonly existing: Item;
  readonly incoming: Piece;
}

export type Answer = 'replace' | 'keep both' | 'skip';

/** A change to the drive that is stored whole or not at all. It may be planned several times. */
export type Operation<Result> = (plan: Plan) => Work<Result>;

export function shippedProblem({ path }: Item): PhrasedError {
  const place = windowsPath(path);
  return problem(`${place} входит в состав PC 2005`, `${place} is a part of PC 2005`);
}

/** What an operation would store, worked out on a copy of the tree. */
export class Plan {
  readonly written = new Map<string, Entry>();
  readonly erased = new Map<string, Entry>();
  /** The user must answer these before the plan can be stored. */
  readonly unanswered: Clash[] = [];
  /** One time for all that it deletes, so that they can be brought back together. */
  private time?: number;
  readonly tree: Tree;
  readonly bin: Bin;
  private readonly unstored: ReadonlySet<string>;

  constructor(
    { tree, bin, drafts }: Ledger,
    private readonly stamps: Stamps,
    /** By the key of the path. */
    private readonly answers: ReadonlyMap<string, Answer>,
  ) {
    this.tree = tree.clone();
    this.bin = bin;
    this.unstored = new Set(drafts.keys());
  }

  item(path: string): Item {
    const item = this.tree.at(path);
    if (item) return item;
    throw problem(
      `${windowsPath(path)} больше нет на диске`,
      `${windowsPath(path)} is no longer on the disk`,
    );
  }

  folder(path: string): Item {
    const standard = !this.tree.at(path) && standardFolder(path);
    const item = standard ? { path: standard, name: standard } : this.item(path);
    if (!item.bytes) return item;
    throw problem(`${windowsPath(path)} — файл, а не папка`, `${windowsPath(path)} is a file, not a folder`);
  }

  /** Whether the whole bundle stands at a path already. */
  holds(path: string, bundle: Bundle): boolean {
    return bundle.every((piece) => isAlike(this.tree.at(path + piece.below), piece));
  }

  /** Where a bundle that wants a path is to go, by the user's answer if that is taken. Nothing, to skip it. */
  placeFor(wish: string, [incoming]: Bundle): string | undefined {
    const existing = this.tree.at(wish);
    const answer = existing ? this.answers.get(keyOf(wish)) : 'keep both';
    if (!answer) this.unanswered.push({ existing: existing!, incoming });
    if (answer === 'replace') return existing!.path;
    return answer === 'keep both' ? this.tree.freePath(wish, !incoming.bytes) : undefined;
  }

  /** Folders merge, and whatever else is in the way goes to the bin. A piece with an entry keeps its id. */
  *put(path: string, bundle: Bundle): Work<void> {
    for (const [index, piece] of bundle.entries()) {
      const target = path + piece.below;
      const there = this.tree.at(target);
      if (isAlike(there, piece)) {
        if (piece.entry) this.erase(piece.entry);
        // What stands in for the piece must be as safe as the piece would have been.
        if (there?.entry && this.unstored.has(there.entry.id)) this.written.set(there.entry.id, there.entry);
        continue;
      }
      if (there?.isShipped && !there.bytes !== !piece.bytes) throw shippedProblem(there);
      if (there?.entry) yield* this.moveToBin(there);
      const entry = piece.entry
        ? { ...piece.entry, path: target, deleted: undefined }
        : newEntry(this.stamps, target, piece.bytes);
      this.tree.add(entry);
      this.written.set(entry.id, entry);
      yield index / bundle.length;
    }
  }

  /** Takes an item's entries out of the tree. The caller must put, bin or erase each. */
  *lift(item: Item): Work<Entry[]> {
    if (item.isShipped && !(item.bytes && item.entry)) throw shippedProblem(item);
    const entries = this.tree.walk(item).flatMap(({ entry, path }) => (entry ? { ...entry, path } : []));
    for (const entry of entries) {
      this.tree.remove(entry);
      yield 0;
    }
    return entries;
  }

  /** Returns the id of the bin's new item. */
  *moveToBin(item: Item): Work<string> {
    const entries = yield* this.lift(item);
    this.time ??= this.stamps.now();
    const deleted = { item: entries[0].id, time: this.time };
    for (const entry of entries) this.written.set(entry.id, { ...entry, unfinished: false, deleted });
    return deleted.item;
  }

  erase(entry: Entry): void {
    this.written.delete(entry.id);
    this.erased.set(entry.id, entry);
  }
}

function isAlike(item: Item | undefined, { bytes }: Piece): boolean {
  if (!item) return false;
  return item.bytes && bytes ? equalBytes(item.bytes, bytes) : item.bytes === bytes;
}
