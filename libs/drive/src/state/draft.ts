import { equalBytes } from 'pc2005/base';
import type { Entry } from '../storage/entry.ts';

/**
 * What a write is worth when somebody else got there first. An `edit` is always kept.
 * A `recording` is kept beside an edit but gives way to deletion. A `mark` has no text of its own to keep.
 */
export type Worth = 'edit' | 'recording' | 'mark';

type Base = Pick<Entry, 'revision' | 'path'>;

/** A write that the drive shows, but that is not stored yet. */
export interface Draft {
  entry: Entry;
  worth: Worth;
  /** What it replaces; absent for a new entry. */
  base?: Base;
  /** Its revisions are `series/1`, `series/2` and so on, so an earlier one is known when it comes back. */
  series: string;
  /** Why storing failed, for as long as it does. */
  refusal?: unknown;
  /** Set once this very revision has been offered to the storage. */
  isTried?: boolean;
}

export const baseOf = (stored: Entry | undefined): Base | undefined =>
  stored && { revision: stored.revision, path: stored.path };

export const revisionOf = (series: string, turn: number): string => `${series}/${turn}`;

export const isFromDraft = ({ revision }: Entry): boolean => revision.includes('/');

/** The place of a revision in a draft's series, or 0 if it is a stranger's. */
export function turnOf({ series }: Draft, { revision }: Entry): number {
  return revision.startsWith(`${series}/`) ? Number(revision.slice(series.length + 1)) : 0;
}

export function sameContent(first: Entry, second: Entry): boolean {
  return first.bytes && second.bytes ? equalBytes(first.bytes, second.bytes) : first.bytes === second.bytes;
}

/** What is to become of a draft, given what is now stored under its id. */
export function fateOf(draft: Draft, stored: Entry | undefined): 'over' | 'pending' | 'rivalled' | 'deleted' {
  if (!stored && !draft.base) return 'pending';
  // A copy for the bin is written once, whichever tab does it.
  if (draft.entry.deleted) return 'over';
  if (stored && turnOf(draft, stored) >= turnOf(draft, draft.entry)) return 'over';
  if (!stored || stored.deleted) return draft.worth === 'edit' ? 'deleted' : 'over';
  if (stored.revision === draft.base?.revision || turnOf(draft, stored) > 0) return 'pending';
  return draft.worth === 'mark' || sameContent(stored, draft.entry) ? 'over' : 'rivalled';
}
