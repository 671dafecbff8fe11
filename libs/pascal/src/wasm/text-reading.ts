// What the library finds out from the copies of strings.
import { HASH_FACTOR, SHORT_TEXT } from '../values/text.ts';
import { SHORT_DECIMAL_DIGITS } from '../values/number-parsing.ts';
import { charge, ticksFor } from './charges.ts';
import { needsUpperBytes, storingCharacter } from './formats.ts';
import { type Code, i32, i64, select } from './instructions.ts';
import type { Definition, Writer } from './library.ts';
import { pastCodes } from './logged-texts.ts';
import { COPIED_AT_ONCE, inRam } from './memory-map.ts';
import { type Copy, copiesOf, copyOf } from './text-copying.ts';
import { lineAt } from './texts.ts';

/** What `order` gives for equal strings. Less is below it. */
export const EQUAL = 1;
/** The other string of a pair is copied if it is no longer. */
const LONGEST_PARTNER = 64;
const BASE = 10;
const ZERO_CODE = '0'.charCodeAt(0);

const ZERO = i32.const(0);
const ONE = i32.const(1);

/** An `i64` holds so many codes. These have the lowest and the highest bit of each. */
const CODES_IN_WORD = 4;
const LOW_BITS = 0x0001_0001_0001_0001n;
const HIGH_BITS = 0x8000_8000_8000_8000n;

const codeAt = ({ address }: Copy, position: Code): Code =>
  i32.load16U({ base: pastCodes(address, position), offset: 0 });

function forEachCode(writer: Writer, copy: Copy, visit: (code: Code, position: Code) => void): void {
  const position = writer.counter(ZERO);
  writer.while(i32.ltU(position.value, copy.length), () => {
    visit(writer.keep(codeAt(copy, position.value)), position.value);
    position.add(1);
  });
}

/** A string that has no line is the host's, which then reads it quicker than it could copy it. */
function knownCopyOf(writer: Writer, text: Code): Copy {
  writer.refuseIf(i32.eqz(lineAt(writer, text).isOwn));
  return copyOf(writer, text, COPIED_AT_ONCE);
}

const chargeBoth = (writer: Writer, first: Copy, second: Copy): void =>
  charge(writer, i32.add(ticksFor(first.length), ticksFor(second.length)));

/** Tells whether a part is surely at none of the next few places in a text, by its first and its last code. */
function absenceTest({ body }: Writer, part: Copy, text: Copy): (place: Code) => Code {
  const ends = [ZERO, body.keep(i32.type, i32.sub(part.length, ONE))].map((position) => ({
    position,
    repeated: body.keep(i64.type, i64.mul(i64.extendU(codeAt(part, position)), i64.const(LOW_BITS))),
  }));
  return (place) => {
    const [first, last] = ends.map(({ position, repeated }) =>
      i64.xor(i64.load({ base: pastCodes(text.address, i32.add(place, position)), offset: 0 }), repeated),
    );
    const differences = i64.or(first, last);
    // Only a code that is zero borrows without having had its highest bit.
    const borrows = i64.and(i64.sub(differences, i64.const(LOW_BITS)), i64.xor(differences, i64.const(-1)));
    return i64.eqz(i64.and(borrows, i64.const(HIGH_BITS)));
  };
}

/** As `Pos`. */
const position: Definition = (writer, wanted, searched, from) => {
  writer.refuseIf(i32.lt(from, ONE));
  copyOf(writer, searched, COPIED_AT_ONCE);
  const [part, text] = copiesOf(writer, [wanted, searched], LONGEST_PARTNER);
  writer.refuseIf(i32.or(i32.eqz(part.length), i32.gtU(text.length, i32.const(SHORT_TEXT))));
  chargeBoth(writer, part, text);
  const last = writer.keep(i32.sub(text.length, part.length));
  const isAbsentFrom = absenceTest(writer, part, text);
  const place = writer.counter(i32.sub(from, ONE));
  writer.while(i32.le(place.value, last), () => {
    writer.while(i32.and(i32.le(place.value, last), isAbsentFrom(place.value)), () =>
      place.add(CODES_IN_WORD),
    );
    writer.giveIf(i32.gt(place.value, last), ZERO);
    const same = writer.counter(ZERO);
    writer.while(i32.eq(codeAt(part, same.value), codeAt(text, i32.add(place.value, same.value))), () => {
      same.add(1);
      writer.giveIf(i32.eq(same.value, part.length), i32.add(place.value, ONE));
    });
    place.add(1);
  });
  return ZERO;
};

const orderOf = (left: Code, right: Code): Code => i32.add(i32.geU(left, right), i32.gtU(left, right));

const order: Definition = (writer, first, second) => {
  writer.refuseIf(i32.eqz(i32.or(lineAt(writer, first).isOwn, lineAt(writer, second).isOwn)));
  const [left, right] = copiesOf(writer, [first, second], LONGEST_PARTNER);
  chargeBoth(writer, left, right);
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

/** Puts a string into the short one at an address. Where it refuses, the host writes the same bytes again. */
const stored: Definition = (writer, address, capacity, text) => {
  const copy = knownCopyOf(writer, text);
  const length = writer.keep(select(i32.ltU(copy.length, capacity), copy.length, capacity));
  forEachCode(writer, { ...copy, length }, (code, place) => {
    writer.refuseIf(needsUpperBytes(code));
    writer.body.emit(storingCharacter(inRam(i32.add(address, place), 1), code));
  });
  writer.body.emit(i32.store8(inRam(address), length));
  return ZERO;
};

export const TEXT_READING = { position, order, decimal, hash, stored };
