// Short strings that lie in bytes. One that is long enough to cost ticks fails a guard.
import type { Type } from '../ir/types.ts';
import { Format, formatOf } from '../vm/format.ts';
import { CHARGED_TEXT } from '../vm/vm.ts';
import { addressAt, pointerTo } from './accesses.ts';
import { compared } from './arithmetic.ts';
import { toBounded } from './conversions.ts';
import { characterIn, store } from './formats.ts';
import {
  type Address,
  BLOCK,
  type Code,
  END,
  I32,
  LOOP,
  branch,
  branchIf,
  get,
  i32,
  set,
} from './instructions.ts';
import { further, inRam } from './memory-map.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { plainCodes } from './texts.ts';
import { INT32, TRUTH, constant, integer } from './values.ts';

interface ShortText {
  readonly capacity: number;
  readonly length: Code;
  readonly start: Address;
  at(index: Code): Address;
}

/** With room for so many more characters. */
function shortTextAt(site: Site, operand: number, type: Type, added = 0): ShortText {
  const capacity = formatOf(type) - Format.ShortText;
  const pointer = pointerTo(site, operand, capacity + 1);
  const length = site.body.keep(I32, i32.load8U(addressAt(pointer)));
  site.guard(i32.gtU(length, i32.const(Math.min(capacity, CHARGED_TEXT - 1) - added)));
  return { capacity, length, start: addressAt(pointer), at: (index) => inRam(i32.add(pointer.code, index)) };
}

const appendCharacter: Shortcut =
  ({ args: [text, character], meaning }) =>
  (site) => {
    const { length, start, at } = shortTextAt(site, text.operand, meaning!.subject!, 1);
    store(
      site,
      further(at(length), 1),
      Format.Character,
      toBounded(site, site.read(character.operand), plainCodes(site)),
    );
    site.body.emit(i32.store8(start, i32.add(length, i32.const(1))));
  };

const storeCharacter: Shortcut =
  ({ args: [text, index, character], meaning }) =>
  (site) => {
    const { capacity, at } = shortTextAt(site, text.operand, meaning!.subject!);
    const { code } = toBounded(site, site.read(index.operand), { min: 1, max: capacity });
    store(site, at(code), Format.Character, site.read(character.operand));
  };

const compareInPlace: Shortcut =
  ({ args, meaning }) =>
  (site) => {
    const { body } = site;
    const [left, right] = args.map(({ operand, type }) => shortTextAt(site, operand, type));
    const index = body.local('index', I32);
    const difference = body.local('difference', I32);
    const codeOf = ({ at }: ShortText): Code => characterIn(at(get(index)));
    body.emit(
      set(index, i32.const(0)),
      [BLOCK, LOOP],
      set(difference, i32.sub(left.length, right.length)),
      branchIf(i32.or(i32.eq(get(index), left.length), i32.eq(get(index), right.length)), 1),
      set(index, i32.add(get(index), i32.const(1))),
      set(difference, i32.sub(codeOf(left), codeOf(right))),
      branchIf(get(difference), 1),
      [branch(0), END, END],
    );
    site.give(
      integer(compared(site, meaning!.comparison!, integer(get(difference), INT32), constant(0, [])), TRUTH),
    );
  };

export const SHORT_TEXT_SHORTCUTS: Shortcuts = { appendCharacter, storeCharacter, compareInPlace };
