import type { DiskFile } from 'pc2005/machine';
import { type Entry, type Stamps, newEntry } from '../storage/entry.ts';
import type { News } from '../storage/storage.ts';
import { Bin } from './bin.ts';
import type { Change, Notice } from './change.ts';
import { type Draft, type Worth, baseOf, fateOf, revisionOf, sameContent, turnOf } from './draft.ts';
import { overlap, parentOf } from './names.ts';
import { Tree } from './tree.ts';

/** A write's own part of an entry. */
export type Written = Omit<Entry, 'revision' | 'modified'>;

const NO_NEWS: News = { entries: [], removed: [] };
const depthOf = ({ path }: Entry): number => path.split('/').length;

/**
 * The one owner of every file's current text in a tab: what is stored, with this tab's drafts on top.
 * After any news the drafts are fitted on again, so they can always be stored as they stand.
 */
export class Ledger {
  readonly tree = new Tree();
  readonly bin = new Bin();
  readonly drafts = new Map<string, Draft>();
  /** Everything in the tree and the bin, by id. */
  readonly shown = new Map<string, Entry>();
  readonly stored = new Map<string, Entry>();
  private forks = new Map<string, string>();
  private notices: Notice[] = [];
  private touchesBin = false;
  /** The folders whose shipped files are yet to come. */
  private awaited: readonly string[] = [''];

  constructor(private readonly stamps: Stamps) {}

  ship(files: readonly DiskFile[], awaited: readonly string[]): void {
    for (const file of files) this.tree.ship(file);
    this.awaited = awaited;
    for (const { path, bytes } of this.tree.walk(this.tree.at('')!)) if (!bytes) this.recordFolder(path);
  }

  /** Shows a write at once. A new entry must fit its path. */
  write(written: Written, worth: Worth): void {
    this.hide(written.id);
    this.show(this.draft(written, worth).entry);
    this.recordFolder(parentOf(written.path));
  }

  /** Takes in what the storage holds now. `erased` is what this tab has removed for good, drafts and all. */
  accept(news: News, erased: readonly Entry[] = []): void {
    for (const { id, revision } of erased) {
      if (this.drafts.get(id)?.entry.revision === revision) this.drafts.delete(id);
    }
    const removed = news.isWhole ? [...this.stored.keys()] : news.removed;
    const drafts = [...this.drafts.values()];
    const lifted = new Set([...news.entries, ...drafts.map(({ entry }) => entry)].map(({ id }) => id));
    for (const id of [...removed, ...lifted]) this.hide(id);
    for (const id of removed) this.stored.delete(id);
    for (const entry of news.entries) this.stored.set(entry.id, entry);

    this.drafts.clear();
    const rivalled = new Set(drafts.filter((draft) => this.rebase(draft)));
    const kept = [...this.drafts.values()];
    const stored = [...lifted].flatMap((id) => (this.drafts.has(id) ? [] : (this.stored.get(id) ?? [])));
    // Version 1 let a file have a folder's name. The folder keeps it, since its files refer to each other.
    if (news.isWhole) stored.sort((a, b) => depthOf(b) - depthOf(a));
    for (const entry of stored) this.showStored(entry);
    // What is stored has the first claim to a name.
    for (const draft of kept.filter(({ base }) => base)) this.showDraft(draft, false);
    for (const draft of kept.filter(({ base }) => !base)) this.showDraft(draft, rivalled.has(draft));
    for (const folder of new Set([...this.tree.touched].map(parentOf))) this.recordFolder(folder);
  }

  /** Takes in a draft that a closed tab left behind. */
  recover(draft: Draft): void {
    const isTaken = (): boolean => (this.drafts.get(draft.entry.id)?.worth ?? 'mark') !== 'mark';
    if (isTaken() && draft.worth !== 'mark') this.fork(draft);
    if (isTaken()) return;
    const told = this.notices.length;
    this.drafts.set(draft.entry.id, draft);
    this.accept(NO_NEWS);
    if (this.drafts.get(draft.entry.id) !== draft) return;
    // Another tab may recover it too, and two tabs must never write one series.
    draft.series = this.stamps.newId();
    this.write(draft.entry, draft.worth);
    const { path, deleted } = draft.entry;
    const isTold = this.notices.length > told;
    if (!draft.base && draft.worth === 'edit' && !deleted && !isTold)
      this.notify({ kind: 'recovered', path });
  }

  notify(notice: Notice): void {
    this.notices.push(notice);
  }

  /** All that has happened since the last call. */
  takeChange(): Change {
    const { forks, notices, touchesBin, tree } = this;
    const change = { paths: tree.touched, touchesBin, forks, notices };
    tree.touched = new Set();
    this.forks = new Map();
    this.notices = [];
    this.touchesBin = false;
    return change;
  }

  private draft(written: Written, worth: Worth): Draft {
    const earlier = this.drafts.get(written.id);
    const series = earlier?.series ?? this.stamps.newId();
    const revision = revisionOf(series, earlier ? turnOf(earlier, earlier.entry) + 1 : 1);
    const modified = (worth === 'mark' && this.stored.get(written.id)?.modified) || this.stamps.now();
    const entry = { ...written, revision, modified };
    const draft: Draft = earlier ?? { entry, worth, series, base: baseOf(this.stored.get(written.id)) };
    draft.entry = entry;
    draft.isTried = false;
    if (worth !== 'mark') draft.worth = worth;
    this.drafts.set(entry.id, draft);
    return draft;
  }

  /** Keeps a draft if it still has something to say. Tells whether it had to leave its file to do so. */
  private rebase(draft: Draft): boolean {
    const { id } = draft.entry;
    const stored = this.stored.get(id);
    const fate = fateOf(draft, stored);
    if (fate === 'over') return false;
    const hasMoved = stored && !stored.deleted && stored.path !== draft.base?.path;
    if (hasMoved) draft.entry = { ...draft.entry, path: stored.path };
    if (fate === 'pending') {
      draft.base = baseOf(stored);
      this.drafts.set(id, draft);
      return false;
    }
    this.fork(draft);
    this.rebase(draft);
    this.forks.set(id, draft.entry.id);
    return true;
  }

  /** The new id follows from the old one, so a draft that is recovered twice makes one copy. */
  private fork(draft: Draft): void {
    draft.entry = { ...draft.entry, id: `${draft.entry.id}~${draft.series}` };
    draft.base = undefined;
  }

  /** Only version 1 stored two things at one path. The later one gets a number, for good. */
  private showStored(entry: Entry): void {
    if (entry.deleted || this.tree.fits(entry)) return this.show(entry);
    this.show(this.draft({ ...entry, path: this.tree.freePath(entry.path, !entry.bytes) }, 'mark').entry);
  }

  private showDraft(draft: Draft, wasRivalled: boolean): void {
    const { id, path, bytes, deleted } = draft.entry;
    if (deleted) return this.show(draft.entry);
    if (this.tree.fits(draft.entry)) {
      if (wasRivalled && !this.tree.at(path)?.isShipped) this.notify({ kind: 'revived', path });
      return this.show(draft.entry);
    }
    const there = this.tree.at(path)?.entry;
    const isTwin = there && draft.worth !== 'recording' && sameContent(there, draft.entry);
    if (!draft.base && (isTwin || !bytes)) {
      this.drafts.delete(id);
      if (isTwin) this.forks.set(id, there.id);
      return;
    }
    const copy = this.tree.freePath(path, !bytes);
    draft.entry = { ...draft.entry, path: copy };
    if (wasRivalled || draft.worth === 'edit') this.notify({ kind: 'conflict', path, copy });
    this.show(draft.entry);
  }

  /** A folder has an entry of its own, so that it stays when it is emptied. A shipped one needs none. */
  private recordFolder(path: string): void {
    const folder = this.tree.at(path);
    if (!folder || folder.entry || folder.isShipped) return;
    if (this.awaited.some((other) => overlap(path, other))) return;
    this.show(this.draft(newEntry(this.stamps, folder.path), 'mark').entry);
    this.recordFolder(parentOf(path));
  }

  private show(entry: Entry): void {
    this.shown.set(entry.id, entry);
    (entry.deleted ? this.bin : this.tree).add(entry);
    this.touchesBin ||= !!entry.deleted;
  }

  private hide(id: string): void {
    const entry = this.shown.get(id);
    if (!entry) return;
    this.shown.delete(id);
    (entry.deleted ? this.bin : this.tree).remove(entry);
    this.touchesBin ||= !!entry.deleted;
  }
}
