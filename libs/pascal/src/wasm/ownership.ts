// A string that `s[i] := c` has just made is known to that variable alone, until something else reads it.
// The next such edit may therefore change it in place, and needs no handle.
import { isInFrame, operandsOf } from '../vm/operands.ts';
import { Op } from '../vm/ops.ts';
import { I32, i32, set } from './instructions.ts';
import type { Site } from './site.ts';

const LOOKING = [Op.CharacterAt, Op.TextLength];

/** Whether it edits a variable that no pointer reaches. */
export function editsOwnText({ op, a, image, immediate, registers }: Site): boolean {
  if (op !== Op.Native) return false;
  const { meaning, args } = image.natives[immediate];
  return meaning?.name === 'replaceCharacter' && args[0].operand === a && registers.isInLocal(a);
}

/** The local with the number of the handle that a variable alone knows, or 0. */
export const ownedBy = ({ body, registers }: Site, operand: number): number =>
  body.local(`owned by ${registers.frame.depth} ${operand}`, I32);

/** Has a region's variables give up their strings wherever another name could come to stand for one. */
export class Ownership {
  private owners: readonly number[] = [];

  begin(sites: readonly Site[]): void {
    this.owners = [...new Set(sites.filter(editsOwnText).map(({ a }) => a))];
    // An inlined routine finds its locals as the last call left them.
    this.giveUp(sites[0], this.owners);
  }

  before(site: Site, isCompiled: boolean): void {
    if (this.owners.length === 0 || (isCompiled && (LOOKING.includes(site.op) || editsOwnText(site)))) return;
    const { reads, writes } = operandsOf(site.image, site.pc);
    const isSeen = (owner: number): boolean =>
      reads.includes(owner) || writes.includes(owner) || (site.op === Op.Call && !isInFrame(owner));
    this.giveUp(site, this.owners.filter(isSeen));
  }

  private giveUp(site: Site, owners: readonly number[]): void {
    for (const owner of owners) site.body.emit(set(ownedBy(site, owner), i32.const(0)));
  }
}
