// The library's strings from parts of others. Each does what its namesake in `values/text.ts` does.
import { SHORT_TEXT } from '../values/text.ts';
import { charge, chargeEdit, ticksFor } from './charges.ts';
import { characterIn } from './formats.ts';
import { type Code, I32, ONE, ZERO, choose, i32, select } from './instructions.ts';
import { type Definition, type Writer, callOwn } from './library.ts';
import { pastCodes } from './logged-texts.ts';
import { Control, LONGEST_COPY, control, inRam } from './memory-map.ts';
import { askHost } from './module.ts';
import { type Copy, codeAt, copiesOf, copyOf, firstFree, prepareFor } from './text-copying.ts';
import { lengthIn, lineAt } from './texts.ts';

/** A little over a short string's most. The host shares the parts of a longer one, and so is quicker. */
const LONGEST_MADE = 320;
const FIRST_SURROGATE = 0xd800;

const clamped = (value: Code, most: Code): Code =>
  select(i32.lt(value, ZERO), ZERO, select(i32.gt(value, most), most, value));

/** How many characters lie before an index, which may be outside the string. */
const countBefore = (writer: Writer, index: Code, length: Code): Code =>
  writer.keep(select(i32.gt(index, ONE), clamped(i32.sub(index, ONE), length), ZERO));

const startOf = ({ address }: Copy, length: Code): Copy => ({ address, length });

const restOf = ({ address, length }: Copy, skipped: Code): Copy => ({
  address: pastCodes(address, skipped),
  length: i32.sub(length, skipped),
});

/** `pay` is given the length. */
function madeOf(writer: Writer, pieces: readonly Copy[], pay?: (length: Code) => void): Code {
  const total = writer.keep(pieces.map(({ length }) => length).reduce((sum, length) => i32.add(sum, length)));
  writer.refuseIf(i32.gtU(total, i32.const(LONGEST_MADE)));
  prepareFor(writer, total);
  pay?.(total);
  const [start] = pieces.map(({ address, length }) => writer.keep(callOwn('putCodes', address, length)));
  return callOwn('madeFrom', start);
}

const joined: Definition = (writer, left, right) =>
  madeOf(writer, copiesOf(writer, [left, right], LONGEST_MADE));

/** Asked for more than a short text of its start, the host gives a string in pieces, which costs other ticks. */
const isLongStart = (count: Code): Code => i32.gt(count, i32.const(SHORT_TEXT));

/** Some characters of a string of any length, if they are copied. Asking the host for the first earns a copy of those near it. */
function stretchOf(writer: Writer, text: Code, skipped: Code, length: Code): Copy {
  const { word } = lineAt(writer, text);
  const position = i32.sub(i32.add(skipped, ONE), word('first'));
  const isMissing = i32.or(i32.lt(position, ZERO), i32.gt(i32.add(position, length), word('copied')));
  writer.when(isMissing, () => {
    const isShort = i32.le(word('length'), i32.const(LONGEST_MADE));
    writer.keep(
      choose(
        I32,
        isShort,
        callOwn('wholeCopy', text, word('length')),
        askHost('characterAt', text, i32.add(skipped, ONE)),
      ),
    );
    writer.refuseIf(isMissing);
  });
  return { address: writer.keep(pastCodes(word('address'), position)), length };
}

const part: Definition = (writer, text, index, count) => {
  const whole = writer.keep(lengthIn(lineAt(writer, text)));
  const isCharged = i32.ne(ticksFor(whole), ZERO);
  writer.refuseIf(i32.and(isCharged, i32.and(i32.le(index, ONE), isLongStart(count))));
  const skipped = countBefore(writer, index, whole);
  const length = writer.keep(clamped(count, i32.sub(whole, skipped)));
  writer.refuseIf(i32.gt(length, i32.const(LONGEST_MADE)));
  return madeOf(writer, [stretchOf(writer, text, skipped, length)], (made) =>
    chargeEdit(writer, whole, made),
  );
};

const cut: Definition = (writer, text, capacity) => {
  const copy = copyOf(writer, text, LONGEST_MADE);
  const length = writer.keep(clamped(capacity, copy.length));
  return madeOf(writer, [startOf(copy, length)], () => charge(writer, ticksFor(copy.length)));
};

const without: Definition = (writer, text, index, count) => {
  const dropsNothing = i32.or(i32.lt(index, ONE), i32.lt(count, ONE));
  writer.refuseIf(i32.or(dropsNothing, isLongStart(i32.sub(index, ONE))));
  const copy = copyOf(writer, text, LONGEST_MADE);
  const before = countBefore(writer, index, copy.length);
  const dropped = writer.keep(clamped(count, i32.sub(copy.length, before)));
  const pieces = [startOf(copy, before), restOf(copy, i32.add(before, dropped))];
  return madeOf(writer, pieces, (made) => chargeEdit(writer, copy.length, made));
};

const inserted: Definition = (writer, addition, text, index) => {
  const [added, copy] = copiesOf(writer, [addition, text], LONGEST_MADE);
  const before = countBefore(writer, index, copy.length);
  const ticks = ticksFor(added.length, copy.length);
  return madeOf(writer, [startOf(copy, before), added, restOf(copy, before)], () => charge(writer, ticks));
};

/** `codeFor` is given each place, from 0. It may refuse, and so may `pay`. */
function madeByCodes(writer: Writer, length: Code, codeFor: (place: Code) => Code, pay?: () => void): Code {
  prepareFor(writer, length);
  const start = writer.keep(firstFree());
  const place = writer.counter(ZERO);
  writer.while(i32.ltU(place.value, length), () => {
    const code = codeFor(place.value);
    writer.body.emit(i32.store16({ base: pastCodes(start, place.value), offset: 0 }, code));
    place.add(1);
  });
  pay?.();
  writer.body.emit(i32.store(control(Control.FreeCopies), pastCodes(start, length)));
  return callOwn('madeFrom', start);
}

/** Each character costs `price` ticks. A pair of surrogates is left to the host, which may keep its order. */
const reversed: Definition = (writer, text, price) => {
  const copy = copyOf(writer, text, LONGEST_MADE);
  writer.refuseIf(ticksFor(copy.length));
  const mirrored = (place: Code): Code => {
    const code = writer.keep(codeAt(copy, i32.sub(i32.sub(copy.length, ONE), place)));
    writer.refuseIf(i32.geU(code, i32.const(FIRST_SURROGATE)));
    return code;
  };
  return madeByCodes(writer, copy.length, mirrored, () => charge(writer, i32.mul(copy.length, price)));
};

/** So many characters that lie in bytes from an address on. */
const spelled: Definition = (writer, address, length) =>
  madeByCodes(writer, length, (place) => {
    const code = writer.keep(characterIn(writer.body, inRam(i32.add(address, place))));
    writer.refuseIf(i32.gtU(code, i32.load(control(Control.LastPlainCode))));
    return code;
  });

/** The same up to the first #0, if one comes sooner. */
const spelledToZero: Definition = (writer, address, most) => {
  const length = writer.counter(ZERO);
  const next = characterIn(writer.body, inRam(i32.add(address, length.value)));
  writer.while(choose(I32, i32.ltU(length.value, most), next, ZERO), () => length.add(1));
  return callOwn('spelled', address, length.value);
};

/** The short string at an address. */
const loaded: Definition = (_, address, capacity) =>
  callOwn('spelled', i32.add(address, ONE), clamped(i32.load8U(inRam(address)), capacity));

/** The same string under a new handle, whose copy may be changed until the host next looks. */
const renewed: Definition = (writer, text) => {
  const { address, length } = copyOf(writer, text, LONGEST_COPY);
  prepareFor(writer, length);
  return callOwn('madeFrom', callOwn('putCodes', address, length));
};

export const TEXT_MAKING = {
  renewed,
  joined,
  part,
  cut,
  without,
  inserted,
  reversed,
  spelled,
  spelledToZero,
  loaded,
};
