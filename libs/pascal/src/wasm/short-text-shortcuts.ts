// Short strings that lie in bytes.
import type { Type } from '../ir/types.ts';
import { Format, formatOf } from '../vm/format.ts';
import { CHARGED_TEXT } from '../vm/vm.ts';
import { addressAt, pointerTo } from './accesses.ts';
import { compared } from './arithmetic.ts';
import { paysForTexts, ticksFor } from './charges.ts';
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
  either,
  get,
  i32,
  set,
  when,
} from './instructions.ts';
import { further, inRam } from './memory-map.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { plainCodes } from './texts.ts';
import { INT32, TRUTH, constant, integer, lowWord } from './values.ts';

interface ShortText {
  readonly capacity: number;
  readonly length: Code;
  readonly start: Address;
  at(index: Code): Address;
}

function shortTextAt(site: Site, operand: number, type: Type): ShortText {
  const capacity = formatOf(type) - Format.ShortText;
  const pointer = pointerTo(site, operand, capacity + 1);
  const length = site.body.keep(I32, i32.load8U(addressAt(pointer)));
  site.guard(i32.gtU(length, i32.const(capacity)));
  return { capacity, length, start: addressAt(pointer), at: (index) => inRam(i32.add(pointer.code, index)) };
}

/** Makes sure of the budget for work on them, if each were so much longer. Gives the code that pays. */
function paymentFor(site: Site, texts: readonly ShortText[], added = 0): Code {
  const most = texts.reduce((sum, { capacity }) => sum + Math.floor((capacity + added) / CHARGED_TEXT), 0);
  if (most === 0) return [];
  const ticks = site.body.keep(
    I32,
    ticksFor(...texts.map(({ length }) => i32.add(length, i32.const(added)))),
  );
  if (paysForTexts(site)) site.reserve(most);
  else site.guard(ticks);
  return site.spending(ticks);
}

const appendCharacter: Shortcut =
  ({ args: [address, character], meaning }) =>
  (site) => {
    const { body } = site;
    const text = shortTextAt(site, address.operand, meaning!.subject!);
    const { capacity, length, start, at } = text;
    const code = toBounded(site, site.read(character.operand), plainCodes(site));
    const paying = paymentFor(site, [text], 1);
    const storing = body.capture(() => store(site, further(at(length), 1), Format.Character, code));
    const growing = i32.store8(start, i32.add(length, i32.const(1)));
    body.emit(when(i32.ltU(length, i32.const(capacity)), storing, growing), paying);
  };

/** Its character 0 is its length. */
const storeCharacter: Shortcut =
  ({ args: [address, index, character], meaning }) =>
  (site) => {
    const { body } = site;
    const text = shortTextAt(site, address.operand, meaning!.subject!);
    const place = toBounded(site, site.read(index.operand), { min: 0, max: text.capacity }).code;
    const code = site.readInteger(character.operand);
    const paying = paymentFor(site, [text]);
    const storing = body.capture(() => store(site, text.at(place), Format.Character, code));
    body.emit(either(place, storing, i32.store8(text.start, lowWord(code))), paying);
  };

const compareInPlace: Shortcut =
  ({ args, meaning }) =>
  (site) => {
    const { body } = site;
    const [left, right] = args.map(({ operand, type }) => shortTextAt(site, operand, type));
    const paying = paymentFor(site, [left, right]);
    const index = body.local('index', I32);
    const difference = body.local('difference', I32);
    const codeOf = ({ at }: ShortText): Code => characterIn(site.body, at(get(index)));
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
    body.emit(paying);
  };

export const SHORT_TEXT_SHORTCUTS: Shortcuts = { appendCharacter, storeCharacter, compareInPlace };
