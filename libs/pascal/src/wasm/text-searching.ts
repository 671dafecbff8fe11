// The library's searches in the copies of strings.
import { ASCII } from '../values/characters.ts';
import { CHARACTERS_IN_STEP, SHORT_TEXT } from '../values/text.ts';
import { CHARGED_TEXT, VALUES_PER_TICK } from '../vm/vm.ts';
import { charge, ticksFor } from './charges.ts';
import { type Code, I64, ONE, ZERO, i32, i64, select } from './instructions.ts';
import { type Definition, type Writer, callOwn } from './library.ts';
import { pastCodes } from './logged-texts.ts';
import { CODE_BYTES, COPIED_AT_ONCE } from './memory-map.ts';
import {
  type Copy,
  LONGEST_PARTNER,
  codeAt,
  copiesOf,
  copyOf,
  firstFree,
  forEachCode,
  prepareFor,
} from './text-copying.ts';
import { lineAt } from './texts.ts';

/** An `i64` holds so many codes. These have the lowest and the highest bit of each. */
const CODES_IN_WORD = 4;
const LOW_BITS = 0x0001_0001_0001_0001n;
const HIGH_BITS = 0x8000_8000_8000_8000n;

/** With more to look for, the host's search may stop on its way. */
const MOST_WANTED = 31;
const SPACE = ' '.charCodeAt(0);
const [FIRST_BLANK_CONTROL, LAST_BLANK_CONTROL] = ['\t', '\r'].map((blank) => blank.charCodeAt(0));

/** Tells whether a part is surely at none of the next few places in a text, by its first and its last code. */
function absenceTest(writer: Writer, part: Copy, text: Copy): (place: Code) => Code {
  const ends = [ZERO, writer.keep(i32.sub(part.length, ONE))].map((position) => ({
    position,
    repeated: writer.body.keep(I64, i64.mul(i64.extendU(codeAt(part, position)), i64.const(LOW_BITS))),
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

/** The index of a part past so many characters, or 0. Both strings have whole copies, and the part is not empty. */
const firstPlace: Definition = (writer, wanted, searched, skipped) => {
  const [part, text] = [wanted, searched].map((handle): Copy => {
    const { word } = lineAt(writer, handle);
    return { address: writer.keep(word('address')), length: writer.keep(word('length')) };
  });
  const last = writer.keep(i32.sub(text.length, part.length));
  const isAbsentFrom = absenceTest(writer, part, text);
  const place = writer.counter(skipped);
  const isInside = i32.le(place.value, last);
  writer.while(isInside, () => {
    writer.while(i32.and(isInside, isAbsentFrom(place.value)), () => place.add(CODES_IN_WORD));
    writer.giveIf(i32.eqz(isInside), ZERO);
    const same = writer.counter(ZERO);
    writer.while(i32.eq(codeAt(part, same.value), codeAt(text, i32.add(place.value, same.value))), () => {
      same.add(1);
      writer.giveIf(i32.eq(same.value, part.length), i32.add(place.value, ONE));
    });
    place.add(1);
  });
  return ZERO;
};

/** As `Pos`. */
const position: Definition = (writer, wanted, searched, from) => {
  writer.refuseIf(i32.lt(from, ONE));
  copyOf(writer, searched, COPIED_AT_ONCE);
  const [part, text] = copiesOf(writer, [wanted, searched], LONGEST_PARTNER);
  writer.refuseIf(i32.or(i32.eqz(part.length), i32.gtU(text.length, i32.const(SHORT_TEXT))));
  charge(writer, ticksFor(part.length, text.length));
  return callOwn('firstPlace', wanted, searched, i32.sub(from, ONE));
};

/** DotNet's searches pay for what they pass, so these two take only strings that cost nothing else. */
function freeCopiesOf(writer: Writer, searched: Code, wanted: Code, from: Code): Copy[] {
  const [text, part] = copiesOf(writer, [searched, wanted], CHARGED_TEXT - 1);
  writer.refuseIf(i32.or(ticksFor(text.length, part.length), i32.geU(from, text.length)));
  return [text, part];
}

const ticksOfValues = (count: Code): Code => i32.divU(count, i32.const(VALUES_PER_TICK));

const placeOfText: Definition = (writer, searched, wanted, from) => {
  const [text, part] = freeCopiesOf(writer, searched, wanted, from);
  writer.refuseIf(i32.eqz(part.length));
  const index = writer.keep(callOwn('firstPlace', wanted, searched, from));
  const passed = i32.sub(select(index, i32.sub(index, ONE), text.length), from);
  charge(writer, i32.add(ONE, ticksOfValues(passed)));
  return index;
};

function isBlank(code: Code): Code {
  const control = i32.sub(code, i32.const(FIRST_BLANK_CONTROL));
  const isControl = i32.leU(control, i32.const(LAST_BLANK_CONTROL - FIRST_BLANK_CONTROL));
  return i32.or(isControl, i32.eq(code, i32.const(SPACE)));
}

const placeOfAny: Definition = (writer, searched, wanted, from) => {
  const [text, characters] = freeCopiesOf(writer, searched, wanted, from);
  writer.refuseIf(i32.gtU(characters.length, i32.const(MOST_WANTED)));
  const place = writer.counter(from);
  const isFound = writer.counter(ZERO);
  writer.while(i32.and(i32.eqz(isFound.value), i32.ltU(place.value, text.length)), () => {
    const code = writer.keep(codeAt(text, place.value));
    writer.when(i32.eqz(characters.length), () => {
      writer.refuseIf(i32.geU(code, i32.const(ASCII)));
      isFound.set(isBlank(code));
    });
    forEachCode(writer, characters, (other) => isFound.set(i32.or(isFound.value, i32.eq(code, other))));
    place.set(i32.add(place.value, i32.eqz(isFound.value)));
  });
  const passed = writer.keep(i32.sub(place.value, from));
  const steps = i32.add(ONE, i32.divU(passed, i32.const(CHARACTERS_IN_STEP)));
  charge(writer, i32.add(steps, ticksOfValues(i32.mul(passed, characters.length))));
  return select(isFound.value, place.value, i32.xor(place.value, i32.const(-1)));
};

const replacedAll: Definition = (writer, searched, wanted, replacement) => {
  const part = copyOf(writer, replacement, LONGEST_PARTNER);
  const [text, old] = freeCopiesOf(writer, searched, wanted, ZERO);
  const { isOwn, isWhole } = lineAt(writer, replacement);
  writer.refuseIf(i32.or(i32.eqz(old.length), i32.eqz(i32.and(isOwn, isWhole))));
  prepareFor(writer, i32.mul(text.length, i32.add(part.length, ONE)));
  const made = writer.keep(firstFree());
  const start = writer.counter(ZERO);
  const ticks = writer.counter(ZERO);
  writer.while(i32.ltU(start.value, text.length), () => {
    const index = writer.keep(callOwn('firstPlace', wanted, searched, start.value));
    const passed = writer.keep(i32.sub(select(index, i32.sub(index, ONE), text.length), start.value));
    writer.keep(callOwn('putCodes', pastCodes(text.address, start.value), passed));
    writer.keep(callOwn('putCodes', part.address, select(index, part.length, ZERO)));
    ticks.set(i32.add(ticks.value, i32.add(ONE, ticksOfValues(passed))));
    start.set(i32.add(i32.add(start.value, passed), old.length));
  });
  const length = i32.divU(i32.sub(firstFree(), made), i32.const(CODE_BYTES));
  // The host has a longer one whole, and the log would give it in pieces.
  writer.refuseIf(i32.gtU(length, i32.const(SHORT_TEXT)));
  charge(writer, i32.add(ticks.value, ticksFor(length)));
  return callOwn('madeFrom', made);
};

export const TEXT_SEARCHING = { firstPlace, position, placeOfText, placeOfAny, replacedAll };
