import type { BinItem } from '../state/bin.ts';
import type { Item, Tree } from '../state/tree.ts';
import type { Entry } from '../storage/entry.ts';

export interface Piece {
  /** The rest of its path after the bundle's own: empty for the top, else from a `/` on. */
  readonly below: string;
  /** Absent for a folder. */
  readonly bytes?: Uint8Array;
  /** Present if it is being moved rather than made. */
  readonly entry?: Entry;
}

/** A file, or a folder and all that it holds, on its way somewhere. A folder comes before its contents. */
export type Bundle = readonly Piece[];

export function movingBundle(tree: Tree, top: Item): Bundle {
  return tree
    .walk(top)
    .map(({ path, bytes, entry }) => ({ below: path.slice(top.path.length), bytes, entry }));
}

export function copiedBundle(tree: Tree, top: Item): Bundle {
  return movingBundle(tree, top).map(({ below, bytes }) => ({ below, bytes }));
}

export function binnedBundle({ top, entries }: BinItem): Bundle {
  return entries
    .map((entry) => ({ below: entry.path.slice(top.path.length), bytes: entry.bytes, entry }))
    .sort((a, b) => a.below.length - b.below.length);
}
