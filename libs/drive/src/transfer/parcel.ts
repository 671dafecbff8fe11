import { type Phrase, PhrasedError, baseName, extensionOf, joinPath, problem } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { childPath, safeName, stemOf } from '../state/names.ts';
import { Tree } from '../state/tree.ts';
import type { ZipEntry } from '../zip/format.ts';
import { type Archive, openArchive } from './archive.ts';
import { type Allowance, MAX_DEPTH } from './limits.ts';

/** A file or a folder from outside, with a path from what was dropped or picked. */
export type Incoming = ZipEntry;

export interface Reject {
  readonly name: string;
  readonly cause: Phrase;
}

/** What an import brings, unpacked and under names that the drive allows. */
export interface Parcel {
  /** These go into the folder of the import. */
  readonly items: Tree;
  /** These go back to their own paths. */
  readonly backup: Tree;
  /** Zips that could not be opened. Nothing of them is in the trees. */
  readonly rejects: readonly Reject[];
}

/** A zip inside a dropped folder is one of that folder's files, and stays packed. */
export function isUnpacked(path: string): boolean {
  return extensionOf(path) === '.zip' && !joinPath('', path).includes('/');
}

export function safePath(path: string): string {
  return joinPath('', path).split('/').map(safeName).join('/');
}

/** Other systems allow names that differ only in case; the later one gets a number. */
function stage(tree: Tree, { path, bytes }: Incoming): void {
  const there = tree.at(path);
  if (!bytes && there && !there.bytes) return;
  tree.add({ id: '', revision: '', modified: 0, path: tree.freePath(path, !bytes), bytes });
}

/** A zip unpacks into a folder of its own name, unless it holds just one folder. */
function* entriesOf({ entries, isBackup }: Archive, zipStem: string): Work<Incoming[]> {
  const safe: Incoming[] = [];
  for (const [index, { path, bytes }] of entries.entries()) {
    if (!isBackup && path.split('/').length > MAX_DEPTH)
      throw problem(`папки вложены глубже ${MAX_DEPTH} уровней`, `folders nest more than ${MAX_DEPTH} deep`);
    if (bytes || joinPath('', path)) safe.push({ path: safePath(path), bytes });
    yield index / entries.length;
  }
  const top = safe[0]?.path.split('/')[0];
  const isOneFolder = safe.every(({ path, bytes }) => path.startsWith(`${top}/`) || (path === top && !bytes));
  if (isBackup || (top && isOneFolder)) return safe;
  const folder = safeName(zipStem);
  return [{ path: folder }, ...safe.map(({ path, bytes }) => ({ path: childPath(folder, path), bytes }))];
}

function* stageAll(tree: Tree, incoming: readonly Incoming[]): Work<void> {
  for (const [index, entry] of incoming.entries()) {
    stage(tree, entry);
    yield index / incoming.length;
  }
}

/** Two zips that hold folders of one name stay two folders. */
function apart(tree: Tree, incoming: readonly Incoming[]): Incoming[] {
  const [top] = incoming[0].path.split('/');
  const free = tree.freePath(top, true);
  return incoming.map(({ path, bytes }) => ({ path: free + path.slice(top.length), bytes }));
}

/** `allowance` has been spent on the loose files already. */
export function* unpack(incoming: readonly Incoming[], allowance: Allowance): Work<Parcel> {
  const parcel = { items: new Tree(), backup: new Tree(), rejects: [] as Reject[] };
  const zips: Incoming[] = [];
  for (const [index, { path, bytes }] of incoming.entries()) {
    if (bytes && isUnpacked(path)) zips.push({ path, bytes });
    else stage(parcel.items, { path: safePath(path), bytes });
    yield index / incoming.length;
  }
  for (const { path, bytes } of zips) {
    const name = baseName(path);
    try {
      const archive = yield* openArchive(bytes!, stemOf(name), allowance);
      const entries = yield* entriesOf(archive, stemOf(name));
      if (archive.isBackup) yield* stageAll(parcel.backup, entries);
      else yield* stageAll(parcel.items, apart(parcel.items, entries));
    } catch (error) {
      if (!(error instanceof PhrasedError)) throw error;
      parcel.rejects.push({ name, cause: error.phrase });
    }
  }
  return parcel;
}

export function isEmpty({ items, backup }: Parcel): boolean {
  return items.children('').length + backup.children('').length === 0;
}
