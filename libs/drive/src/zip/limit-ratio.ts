import type { Work } from 'pc2005/session';
import { CENTRAL_HEADER, LOCAL_HEADER } from './format.ts';
import { type Member, packedSize } from './pack-entry.ts';
import type { Pace } from './pace.ts';

/** For each member, in each of the two passes. */
const PASS_COST = 16;
export const RATIO_COST: number = 2 * PASS_COST;

/** Stores members uncompressed until the contents are at most `greatestRatio` times the archive's size. */
export function* limitRatio(members: readonly Member[], greatestRatio: number, pace: Pace): Work<void> {
  let contents = 0;
  // Leaving out the end records errs on the safe side, by more than any rounding.
  let archive = 0;
  for (const member of members) {
    contents += member.bytes.length;
    archive += LOCAL_HEADER.size + CENTRAL_HEADER.size + 2 * member.name.length + packedSize(member);
    if (pace.spend(PASS_COST)) yield pace.progress;
  }

  // Small savings go first, so that a huge file is stored only when nothing else will do.
  let shortfall = contents / greatestRatio - archive;
  let leastSufficient: Member | undefined;
  for (const member of members) {
    if (saving(member) <= shortfall) {
      shortfall -= saving(member);
      member.deflated = undefined;
    } else if (!leastSufficient || saving(member) < saving(leastSufficient)) {
      leastSufficient = member;
    }
    if (pace.spend(PASS_COST)) yield pace.progress;
  }
  if (shortfall > 0 && leastSufficient) leastSufficient.deflated = undefined;
}

function saving(member: Member): number {
  return member.bytes.length - packedSize(member);
}
