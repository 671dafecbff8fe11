// What the library finds out from the copies of strings.
import { HASH_FACTOR } from '../values/text.ts';
import { SHORT_DECIMAL_DIGITS } from '../values/number-parsing.ts';
import { charge, ticksFor } from './charges.ts';
import { needsUpperBytes, storingCharacter } from './formats.ts';
import { type Code, ONE, ZERO, i32, select } from './instructions.ts';
import type { Definition, Writer } from './library.ts';
import { COPIED_AT_ONCE, Control, addTo, control, inRam } from './memory-map.ts';
import { BASE, ZERO_CODE } from './numeral-shortcuts.ts';
import { type Copy, LONGEST_PARTNER, codeAt, copiesOf, copyOf, forEachCode } from './text-copying.ts';
import { lengthIn, lineAt } from './texts.ts';

/** What `order` gives for equal strings. Less is below it. */
export const EQUAL = 1;

/** A string that has no line is the host's, which then reads it quicker than it could copy it. */
function knownCopyOf(writer: Writer, text: Code): Copy {
  writer.refuseIf(i32.eqz(lineAt(writer, text).isOwn));
  return copyOf(writer, text, COPIED_AT_ONCE);
}

/** The same string, if it is too short to cost anything, whole or in pieces. */
const free: Definition = (writer, text) => {
  writer.refuseIf(ticksFor(lengthIn(lineAt(writer, text))));
  return text;
};

/** The host compares two strings quicker than it copies them, but a search comes back to the same ones. */
const MISSES_FOR_COPY = 16;

const orderOf = (left: Code, right: Code): Code => i32.add(i32.geU(left, right), i32.gtU(left, right));

const order: Definition = (writer, first, second) => {
  writer.when(i32.eqz(i32.or(lineAt(writer, first).isOwn, lineAt(writer, second).isOwn)), () => {
    writer.body.emit(addTo(Control.Misses, 1));
    writer.refuseIf(i32.remU(i32.load(control(Control.Misses)), i32.const(MISSES_FOR_COPY)));
  });
  const [left, right] = copiesOf(writer, [first, second], LONGEST_PARTNER);
  charge(writer, ticksFor(left.length, right.length));
  const length = writer.keep(select(i32.ltU(left.length, right.length), left.length, right.length));
  forEachCode(writer, { ...left, length }, (code, place) => {
    const other = writer.keep(codeAt(right, place));
    writer.giveIf(i32.ne(code, other), orderOf(code, other));
  });
  return orderOf(left.length, right.length);
};

/** The number that a few digits spell. */
const decimal: Definition = (writer, text) => {
  const copy = knownCopyOf(writer, text);
  writer.refuseIf(i32.geU(i32.sub(copy.length, ONE), i32.const(SHORT_DECIMAL_DIGITS)));
  const number = writer.counter(ZERO);
  forEachCode(writer, copy, (code) => {
    const digit = writer.keep(i32.sub(code, i32.const(ZERO_CODE)));
    writer.refuseIf(i32.geU(digit, i32.const(BASE)));
    number.set(i32.add(i32.mul(number.value, i32.const(BASE)), digit));
  });
  return number.value;
};

/** Only for characters whose codes are their Unicode numbers. */
const hash: Definition = (writer, text) => {
  const copy = knownCopyOf(writer, text);
  writer.refuseIf(ticksFor(copy.length));
  const sum = writer.counter(ZERO);
  forEachCode(writer, copy, (code) => sum.set(i32.add(i32.mul(sum.value, i32.const(HASH_FACTOR)), code)));
  return sum.value;
};

/** Puts as much of a copy as there is room for into bytes, and gives how much. Where it refuses, the host writes the same bytes again. */
function storeCodes(writer: Writer, copy: Copy, address: Code, room: Code): Code {
  const length = writer.keep(select(i32.ltU(copy.length, room), copy.length, room));
  forEachCode(writer, { ...copy, length }, (code, place) => {
    writer.refuseIf(needsUpperBytes(code));
    writer.body.emit(storingCharacter(writer.body, inRam(i32.add(address, place)), code));
  });
  return length;
}

/** Into the short string at an address. */
const stored: Definition = (writer, address, capacity, text) => {
  const length = storeCodes(writer, knownCopyOf(writer, text), i32.add(address, ONE), capacity);
  writer.body.emit(i32.store8(inRam(address), length));
  return ZERO;
};

/** Into an array of so many characters, whose rest gets #0s. */
const storedLetters: Definition = (writer, address, count, text) => {
  const copy = copyOf(writer, text, LONGEST_PARTNER);
  writer.refuseIf(ticksFor(copy.length));
  const place = writer.counter(storeCodes(writer, copy, address, count));
  writer.while(i32.ltU(place.value, count), () => {
    writer.body.emit(storingCharacter(writer.body, inRam(i32.add(address, place.value)), ZERO));
    place.add(1);
  });
  return ZERO;
};

export const TEXT_READING = { free, order, decimal, hash, stored, storedLetters };
