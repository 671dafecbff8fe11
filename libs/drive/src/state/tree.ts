import { baseName } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import type { Entry } from '../storage/entry.ts';
import { childPath, keyOf, numbered, parentOf } from './names.ts';

/** What stands at a path. */
export interface Item {
  readonly path: string;
  readonly name: string;
  /** Absent for a folder. */
  readonly bytes?: Uint8Array;
  /** Absent for what is as it was shipped. */
  readonly entry?: Entry;
  readonly isShipped?: boolean;
  /** A shipped file's own bytes, whether or not an entry lies over them. */
  readonly original?: Uint8Array;
}

const ROOT: Item = { path: '', name: '', isShipped: true };

/** The user's entries laid over the shipped files, one item to a path. No call but `clone` reads it all. */
export class Tree {
  /** The paths that have changed since the owner last emptied this. */
  touched = new Set<string>();

  /** Each folder's items, by the keys of their whole paths. */
  constructor(private readonly folders = new Map([['', new Map<string, Item>()]])) {}

  clone(): Tree {
    return new Tree(new Map([...this.folders].map(([key, items]) => [key, new Map(items)])));
  }

  at(path: string): Item | undefined {
    const key = keyOf(path);
    return path ? this.folders.get(parentOf(key))?.get(key) : ROOT;
  }

  children(folder: string): Item[] {
    return [...(this.folders.get(keyOf(folder))?.values() ?? [])];
  }

  /** An item and all that is below it, each folder before what it holds. */
  walk(top: Item): Item[] {
    const items = [top];
    for (const { path, bytes } of items) {
      if (!bytes) for (const child of this.children(path)) items.push(child);
    }
    return items;
  }

  /** Whether an entry can go to its own path: onto nothing, a shipped file, or a folder that has no entry yet. */
  fits({ path, bytes }: Entry): boolean {
    const there = this.at(path);
    if (there) return !there.entry && !there.bytes === !bytes;
    let above = parentOf(path);
    while (!this.at(above)) above = parentOf(above);
    return !this.at(above)!.bytes;
  }

  /** `wish` if nothing is there, else the same with a number. So too for a folder of it whose name a file has. */
  freePath(wish: string, isFolder = false): string {
    const folder = this.folderFor(parentOf(wish));
    for (let number = 1; ; number++) {
      const path = childPath(folder, numbered(baseName(wish), number, isFolder));
      if (!this.at(path)) return path;
    }
  }

  /** The entry must fit. */
  add(entry: Entry): void {
    const { path, name, isShipped, original } = this.at(entry.path) ?? this.blankAt(entry.path);
    this.set({ path, name, bytes: entry.bytes, entry, isShipped, original });
  }

  /** A shipped file shows again, and a folder stays for as long as it holds something. */
  remove({ path }: Entry): void {
    let item: Item = { ...this.at(path)!, entry: undefined };
    this.set({ ...item, bytes: item.original });
    while (!item.isShipped && !item.entry && !this.folders.get(keyOf(item.path))?.size) {
      this.delete(item);
      item = this.at(parentOf(item.path))!;
    }
  }

  /** What the user has at a path stays on top. */
  ship({ path, bytes }: DiskFile): void {
    const there = this.at(path);
    if (there ? !there.bytes : keyOf(this.folderFor(parentOf(path))) !== keyOf(parentOf(path))) return;
    this.set({ ...(there ?? { ...this.blankAt(path), bytes }), isShipped: true, original: bytes });
    for (let above = parentOf(path); !this.at(above)!.isShipped; above = parentOf(above))
      this.set({ ...this.at(above)!, isShipped: true });
  }

  private folderFor(wish: string): string {
    const there = this.at(wish);
    if (there && !there.bytes) return there.path;
    const above = this.folderFor(parentOf(wish));
    for (let number = 1; ; number++) {
      const path = childPath(above, numbered(baseName(wish), number, true));
      if (!this.at(path)?.bytes) return path;
    }
  }

  /** A new item, in folders that are made if they must be and that keep their own spelling. */
  private blankAt(path: string): Item {
    const wish = parentOf(path);
    const folder = this.at(wish) ?? this.set(this.blankAt(wish));
    const name = baseName(path);
    return { path: folder.path === wish ? path : childPath(folder.path, name), name };
  }

  private set(item: Item): Item {
    const key = keyOf(item.path);
    const folderKey = parentOf(key);
    if (!this.folders.has(folderKey)) this.folders.set(folderKey, new Map());
    this.folders.get(folderKey)!.set(key, item);
    this.touched.add(item.path);
    return item;
  }

  private delete({ path }: Item): void {
    const key = keyOf(path);
    this.folders.get(parentOf(key))!.delete(key);
    this.folders.delete(key);
    this.touched.add(path);
  }
}
