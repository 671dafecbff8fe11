/** A cell as it was shown at the last moment, and as it is now. */
export interface Change {
  readonly identity: string;
  readonly before?: string;
  readonly now: string;
  /** Whether the statement just done read it, or wrote it. */
  readonly wasRead: boolean;
  readonly wasWritten: boolean;
}

export interface Move {
  readonly from: string;
  readonly to: string;
}

/** More than this is no longer a movement that the eye can follow. */
const MOST_CHANGES = 6;

export const hasChanged = ({ before, now }: Change): boolean => before !== undefined && before !== now;

/** Which values have travelled: copied by the statement just done, or swapped by however many. */
export function movesAmong(cells: readonly Change[]): Move[] {
  const changed = cells.filter(hasChanged);
  if (changed.length > MOST_CHANGES) return [];
  return cells.flatMap((to) => {
    const gave = (from: Change): boolean => from !== to && from.before === to.now;
    const partner = hasChanged(to) ? changed.find((from) => gave(from) && from.now === to.before) : undefined;
    const from = partner ?? (to.wasWritten ? cells.find((own) => own.wasRead && gave(own)) : undefined);
    return from ? { from: from.identity, to: to.identity } : [];
  });
}
