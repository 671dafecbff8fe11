// Replacing or appending one character makes no string, only a note of how it differs from its source.
// Its copy is mostly the source's, changed in place, so a loop of edits and reads never needs the host.
import type { TypeOf } from '../ir/types.ts';
import { SHORT_TEXT } from '../values/text.ts';
import { Op } from '../vm/ops.ts';
import { CHARGED_TEXT } from '../vm/vm.ts';
import { chargedText, paysForTexts, ticksFor } from './charges.ts';
import { toBounded } from './conversions.ts';
import { computedText, numberOfHandle } from './handles.ts';
import {
  type Code,
  F64,
  I32,
  ONE,
  ZERO,
  choose,
  either,
  f64,
  get,
  i32,
  select,
  set,
  when,
} from './instructions.ts';
import { askLibrary } from './library.ts';
import { earnCredit, isLongEdit, takeLongText } from './long-edits.ts';
import { giveLogged, isJustLogged, logged, pastCodes, spelledNote, writeNote } from './logged-texts.ts';
import { CODE_BYTES, Control, EDIT_CODE_BITS, REFUSED, TEXT_COPIES, control } from './memory-map.ts';
import { askHost } from './module.ts';
import { editsOwnText, ownedBy } from './ownership.ts';
import { computedOnHost, orComputed } from './pure-calls.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Emitter, Site } from './site.ts';
import { firstFree } from './text-copying.ts';
import { type Line, lengthIn, lineOf, plainCodes } from './texts.ts';
import { INT32 } from './values.ts';

/** What replacing a character may cost. */
const MOST_TICKS = SHORT_TEXT / CHARGED_TEXT;

/** A copy that is not the last is moved to where it can grow, if it is no longer. */
const LONGEST_MOVED = 64;

interface Edit {
  readonly source: Line;
  readonly length: Code;
  readonly index: Code;
  readonly code: Code;
  /** Of the copy that the new string may change, or `REFUSED`. */
  readonly address: Code;
  readonly isEditable: boolean;
}

const NO_COPY = i32.const(REFUSED);

const isAtMost = (value: Code, most: number): Code => i32.leU(value, i32.const(most));

const isUnlogged = (address: Code): Code => i32.geU(address, i32.load(control(Control.UnloggedCopies)));

const storingCode = (address: Code, index: Code, code: Code): Code =>
  i32.store16({ base: pastCodes(address, i32.sub(index, ONE)), offset: 0 }, code);

function noted(site: Site, { source, length, index, code, address, isEditable }: Edit): Code {
  const copied = site.body.keep(I32, select(i32.ne(address, NO_COPY), length, ZERO));
  site.body.emit(when(copied, storingCode(address, index, code)));
  const change = i32.or(i32.shl(index, i32.const(EDIT_CODE_BITS)), code);
  const line = { length, address, copied, spent: source.word('spent'), isEditable: isEditable ? ONE : ZERO };
  if (isEditable) return logged(site, { source: source.text, change, ...line });
  // The host makes a string quicker from its characters than from a chain of changes.
  const isSpelled = site.body.keep(I32, i32.and(i32.ne(copied, ZERO), isUnlogged(address)));
  const spelled = spelledNote(address, length);
  const note = {
    source: select(isSpelled, spelled.source, source.text),
    change: select(isSpelled, spelled.change, change),
  };
  return logged(site, { ...note, ...line });
}

const duplicateOf = (source: Line, suits: Code): Code =>
  choose(I32, suits, askLibrary('duplicate', source.word('address'), source.word('length')), NO_COPY);

/** The last of the copies grows in place, and is then shared. */
const appendCharacter: Emitter = (site) => {
  const { body } = site;
  const code = toBounded(site, site.read(site.c), INT32).code;
  const source = lineOf(site, site.b);
  const before = body.keep(I32, lengthIn(source));
  const suits = i32.and(isAtMost(before, SHORT_TEXT - 1), isAtMost(code, plainCodes(site).max));
  const append = (): Code => {
    const length = body.keep(I32, i32.add(before, ONE));
    const start = body.keep(I32, select(before, source.word('address'), firstFree()));
    const isLast = i32.and(source.isWhole, i32.eq(pastCodes(start, before), firstFree()));
    const moved = duplicateOf(source, i32.and(source.isWhole, isAtMost(before, LONGEST_MOVED)));
    const last = body.keep(I32, choose(I32, isLast, start, moved));
    const address = body.keep(
      I32,
      select(isAtMost(firstFree(), TEXT_COPIES.end - CODE_BYTES), last, NO_COPY),
    );
    body.emit(
      source.write({ isEditable: ZERO }),
      i32.store(control(Control.FreeCopies), pastCodes(firstFree(), i32.ne(address, NO_COPY))),
    );
    return noted(site, { source, length, index: length, code, address, isEditable: false });
  };
  giveLogged(site, suits, append, () => f64.fromI32(askHost('appendCharacter', source.text, code)));
};

const longestAt = (site: Site): number => (paysForTexts(site) ? SHORT_TEXT : CHARGED_TEXT - 1);

type Replacement = Pick<Edit, 'source' | 'length' | 'index' | 'code'>;

/** A copy that may be edited goes over to the new string, unless that `needsNewCopy`. */
function replaced(site: Site, replacement: Replacement, needsNewCopy: Code): Code {
  const { source } = replacement;
  const taken = [source.write({ copied: ZERO }), source.word('address')];
  const mayTake = i32.and(source.isWhole, i32.gtU(source.word('isEditable'), needsNewCopy));
  const address = site.body.keep(I32, choose(I32, mayTake, taken, duplicateOf(source, source.isWhole)));
  return noted(site, { ...replacement, address, isEditable: true });
}

/** For a string that one variable alone knows, and whose copy the host has yet to see. */
function replaceInPlace(site: Site, { source, length, index, code }: Replacement): void {
  const address = source.word('address');
  site.body.emit(storingCode(address, index, code));
  const respell = site.body.capture(() => writeNote(site, source.text, spelledNote(address, length)));
  site.body.emit(when(source.word('isEditable'), respell, source.write({ isEditable: ZERO })));
}

interface Replacing extends Replacement {
  /** The index is inside the string, and the code is its own character's. */
  readonly isUsual: Code;
  /** Besides, the string is short enough. */
  readonly suits: Code;
  readonly byHost: Code;
}

const payingFor = (site: Site, { length }: Replacing): Code => site.spending(ticksFor(length));

function giveReplaced(site: Site, replacing: Replacing, needsNewCopy: Code): void {
  const make = (): Code => [replaced(site, replacing, needsNewCopy), payingFor(site, replacing)];
  giveLogged(site, replacing.suits, make, () => chargedText(site, replacing.byHost));
}

/** The variable comes to own the string that its first edit makes, and the next edits change that in place. */
function replaceInOwnText(site: Site, replacing: Replacing): void {
  const { body, a: variable } = site;
  const { source, length, isUsual, suits } = replacing;
  const owned = ownedBy(site, variable);
  const isOwned = body.keep(I32, i32.eq(get(owned), source.text));
  const isLong = body.keep(I32, isLongEdit(length, isUsual));
  const inPlace = body.capture(() => replaceInPlace(site, replacing));
  const anew = body.capture(() => {
    giveReplaced(site, replacing, isOwned);
    body.emit(set(owned, numberOfHandle(site.read(variable))));
    const taking = body.capture(() => takeLongText(site, length));
    body.emit(when(i32.and(isLong, isOwned), taking));
  });
  const isUnseen = i32.and(source.isWhole, isUnlogged(source.word('address')));
  const mayStay = i32.and(i32.and(i32.or(suits, isLong), isOwned), isUnseen);
  body.emit(either(mayStay, [inPlace, either(isLong, earnCredit(), payingFor(site, replacing))], anew));
}

const replaceCharacter: Shortcut = (call) => (site) => {
  const { body } = site;
  const [text, ...numbers] = call.args.map(({ operand }) => operand);
  const [index, code] = numbers.map((operand) => toBounded(site, site.read(operand), INT32).code);
  const byHost = computedOnHost(site, call);
  site.reserve(MOST_TICKS);
  const source = lineOf(site, text);
  const length = body.keep(I32, lengthIn(source));
  const isUsual = i32.and(i32.ltU(i32.sub(index, ONE), length), isAtMost(code, plainCodes(site).max));
  const suits = body.keep(I32, i32.and(isUsual, isAtMost(length, longestAt(site))));
  const replacing = { source, length, index, code, isUsual, suits, byHost };
  if (editsOwnText(site)) replaceInOwnText(site, replacing);
  else giveReplaced(site, replacing, ZERO);
};

/** Each store into a short string cuts it, and most fit. */
const toCapacity: Shortcut = (call) => (site) => {
  const { body } = site;
  const capacity = (call.meaning!.subject as TypeOf<'string'>).capacity!;
  const byHost = computedOnHost(site, call);
  site.reserve(Math.floor(capacity / CHARGED_TEXT));
  const source = lineOf(site, call.args[0].operand);
  const length = body.keep(I32, lengthIn(source));
  // One of the host's may be in pieces, which cutting it joins, and that would change what it costs later.
  const mayStay = i32.or(isAtMost(length, CHARGED_TEXT - 1), isJustLogged(site, source.text));
  const fits = i32.and(isAtMost(length, Math.min(capacity, longestAt(site))), mayStay);
  const same = [site.spending(ticksFor(length)), f64.fromI32(source.text)];
  const cut = orComputed(site, askLibrary('cut', source.text, i32.const(capacity)), byHost);
  site.give(computedText(site, choose(F64, fits, same, chargedText(site, cut))));
};

export const TEXT_EDITS: Partial<Record<Op, Emitter>> = { [Op.AppendCharacter]: appendCharacter };
export const TEXT_EDIT_SHORTCUTS: Shortcuts = { replaceCharacter, toCapacity };
