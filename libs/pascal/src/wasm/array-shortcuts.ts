// Short dynamic arrays. An empty one, or one long enough to cost ticks, fails a guard.
import type { Type } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { holdsArrays } from '../vm/arrays.ts';
import { HEADER_SLOTS, LENGTH_OFFSET } from '../vm/blocks.ts';
import { SLOT_BYTES, holdsReferences } from '../vm/format.ts';
import { shifted } from '../vm/operands.ts';
import { VALUES_PER_TICK } from '../vm/vm.ts';
import { arrayIn, lengthOf, pointerTo } from './accesses.ts';
import { allocated } from './allocation.ts';
import { extremeOf } from './arithmetic.ts';
import { kept, toBounded } from './conversions.ts';
import { copyingAny } from './formats.ts';
import { type Code, I32, i32 } from './instructions.ts';
import { inRam } from './memory-map.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, type Value, integer } from './values.ts';

function giveArray(site: Site, element: Type, count: Value, source?: Code): void {
  const length = toBounded(site, count, {
    min: 1,
    max: Math.floor((VALUES_PER_TICK - 1) / element.size),
  }).code;
  const bytes = site.body.keep(I32, i32.mul(length, i32.const(byteSize(element))));
  const contents = i32.divU(i32.add(bytes, i32.const(SLOT_BYTES - 1)), i32.const(SLOT_BYTES));
  const array = allocated(
    site,
    site.body.keep(I32, i32.add(contents, i32.const(HEADER_SLOTS))),
    holdsReferences(element),
  );
  site.body.emit(
    i32.store(inRam(array, LENGTH_OFFSET), length),
    source ? copyingAny(inRam(array), inRam(source), bytes) : [],
  );
  site.give(integer(array, INT32));
}

/** Arrays inside the elements would have to be marked as shared. */
const ofPlainElements =
  (emit: (site: Site, element: Type, operands: number[]) => void): Shortcut =>
  ({ meaning, args }) => {
    const element = meaning!.subject!;
    if (holdsArrays(element) || element.size === 0 || element.size >= VALUES_PER_TICK) return undefined;
    return (site) =>
      emit(
        site,
        element,
        args.map(({ operand }) => operand),
      );
  };

export const ARRAY_SHORTCUTS: Shortcuts = {
  newArray: ofPlainElements((site, element, [length]) => giveArray(site, element, site.read(length))),
  arrayOfOpen: ofPlainElements((site, element, [items]) =>
    giveArray(site, element, site.read(shifted(items, 1)), pointerTo(site, items, 0).code),
  ),
  copyArray: ofPlainElements((site, element, [array, from, most]) => {
    const source = arrayIn(site, array);
    toBounded(site, site.read(from), { min: 0, max: 0 });
    const length = kept(
      site,
      extremeOf(site, '<', site.read(most), kept(site, integer(lengthOf(source), INT32))),
    );
    giveArray(site, element, length, source);
  }),
};
