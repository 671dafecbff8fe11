// Dynamic arrays. Work on so many elements that it costs ticks fails a guard.
import type { Type } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { MOST_SPARE_BYTES, RESIZE_SHARE, SPARE_SHARE, holdsArrays } from '../vm/arrays.ts';
import { Flag, HEADER, HEADER_SLOTS, LENGTH_OFFSET, holdingOf } from '../vm/blocks.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import { shifted } from '../vm/operands.ts';
import { VALUES_PER_TICK } from '../vm/vm.ts';
import { arrayIn, headerOfArray, lengthOf } from './accesses.ts';
import { allocated } from './allocation.ts';
import { extremeOf } from './arithmetic.ts';
import { kept, toBounded } from './conversions.ts';
import { type Code, I32, ZERO, choose, i32, select, when } from './instructions.ts';
import { Control, control, further, inRam } from './memory-map.ts';
import { clearingRun, copyingRun } from './runs-of-bytes.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, type Value, integer } from './values.ts';

interface Contents {
  readonly length: Code;
  /** Bytes for the elements and for any that may come. */
  readonly room: Code;
  readonly first?: { readonly address: Code; readonly bytes: Code };
}

const dividedUp = (count: Code, divisor: number): Code =>
  i32.divU(i32.add(count, i32.const(divisor - 1)), i32.const(divisor));

const bytesIn = ({ body }: Site, element: Type, length: Code): Code =>
  body.keep(I32, i32.mul(length, i32.const(byteSize(element))));

/** `share` is what each of an element's values counts for. */
const freeLength = (site: Site, element: Type, count: Value, share = 1): Code =>
  toBounded(site, count, { min: 0, max: Math.ceil(VALUES_PER_TICK / share / element.size) - 1 }).code;

function arrayWith(site: Site, element: Type, { length, room, first }: Contents): Code {
  const { body } = site;
  const made = body.capture(() => {
    const slots = body.keep(I32, i32.add(dividedUp(room, SLOT_BYTES), i32.const(HEADER_SLOTS)));
    const array = allocated(site, slots, holdingOf(element));
    body.emit(
      i32.store(inRam(array, LENGTH_OFFSET), length),
      first
        ? when(
            first.bytes,
            copyingRun(site, inRam(array), inRam(first.address), {
              bytes: first.bytes,
              unit: byteSize(element),
            }),
          )
        : [],
      array,
    );
  });
  return choose(I32, length, made, ZERO);
}

function copyOf(site: Site, element: Type, count: Value, address: Code): Code {
  const length = freeLength(site, element, count);
  const bytes = bytesIn(site, element, length);
  return arrayWith(site, element, { length, room: bytes, first: { address, bytes } });
}

/** As `resized` does it, for an array with one name that grows or shrinks a little, as a list's does. */
function resizedOwn(site: Site, element: Type, address: Code, length: Code): Code {
  const header = headerOfArray(site, address);
  const old = site.body.keep(I32, lengthOf(address));
  const hasTwoNames = i32.and(i32.load(further(header, HEADER.flags)), i32.const(Flag.Shared | -Flag.Loan));
  site.guard(hasTwoNames);
  const isGrowing = i32.gtU(length, old);
  const change = site.body.keep(I32, select(isGrowing, i32.sub(length, old), i32.sub(old, length)));
  // The first rules charge for all the elements, and the second for those that come or go.
  const worked = select(i32.load(control(Control.HasSecondRules)), change, length);
  freeLength(site, element, kept(site, integer(worked, INT32)), RESIZE_SHARE);
  const [bytes, keptBytes, changedBytes] = [length, select(isGrowing, old, length), change].map((each) =>
    bytesIn(site, element, each),
  );
  const slots = i32.sub(i32.load(further(header, HEADER.slots)), i32.const(HEADER_SLOTS));
  const oldRoom = site.body.keep(I32, i32.mul(slots, i32.const(SLOT_BYTES)));
  const isSnug = i32.and(i32.le(bytes, oldRoom), i32.gt(i32.add(bytes, bytes), oldRoom));
  const inPlace = [
    clearingRun(site, inRam(i32.add(address, keptBytes)), {
      bytes: changedBytes,
      unit: byteSize(element),
    }),
    i32.store(inRam(address, LENGTH_OFFSET), length),
    address,
  ];
  const room = i32.add(bytes, select(select(isGrowing, old, ZERO), dividedUp(bytes, 1 / SPARE_SHARE), ZERO));
  const moved = arrayWith(site, element, { length, room, first: { address, bytes: keptBytes } });
  return choose(I32, isSnug, inPlace, moved);
}

/** .NET keeps an array that has the length already. */
function withLength(site: Site, element: Type, [array, count]: number[]): Code {
  const address = arrayIn(site, array);
  const longest = Math.floor(MOST_SPARE_BYTES / byteSize(element));
  const length = toBounded(site, site.read(count), { min: 0, max: longest }).code;
  if (!site.image.traits.isDotNet) return resizedOwn(site, element, address, length);
  const resizing = site.body.capture(() => site.body.emit(resizedOwn(site, element, address, length)));
  return choose(I32, i32.eq(lengthOf(address), length), address, resizing);
}

/** Arrays inside the elements would have to be marked as shared. */
const ofPlainElements =
  (make: (site: Site, element: Type, operands: number[]) => Code): Shortcut =>
  ({ meaning, args }) => {
    const element = meaning!.subject!;
    if (holdsArrays(element) || element.size === 0 || element.size >= VALUES_PER_TICK) return undefined;
    const operands = args.map(({ operand }) => operand);
    return (site) => site.give(integer(make(site, element, operands), INT32));
  };

export const ARRAY_SHORTCUTS: Shortcuts = {
  newArray: ofPlainElements((site, element, [count]) => {
    const length = freeLength(site, element, site.read(count), RESIZE_SHARE);
    return arrayWith(site, element, { length, room: bytesIn(site, element, length) });
  }),
  resizeArray: ofPlainElements(withLength),
  arrayOfOpen: ofPlainElements((site, element, [items]) =>
    copyOf(site, element, site.read(shifted(items, 1)), arrayIn(site, items)),
  ),
  copyArray: ofPlainElements((site, element, [array, from, most]) => {
    const source = arrayIn(site, array);
    const first = toBounded(site, site.read(from), { ...INT32, min: 0 }).code;
    const rest = kept(site, integer(i32.sub(lengthOf(source), first), INT32));
    const length = kept(site, extremeOf(site, '<', site.read(most), rest));
    return copyOf(site, element, length, i32.add(source, bytesIn(site, element, first)));
  }),
};
