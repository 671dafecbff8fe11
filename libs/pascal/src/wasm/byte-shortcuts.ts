// `FillChar`, `Move`, and arrays of characters that are used as strings.
import { byteSize, visitValues } from '../semantics/layout.ts';
import { CHARACTER_WEIGHT, FILL_MICROSECONDS, VALUE_BYTES } from '../vm/data-costs.ts';
import { SLOT_BYTES, holdsReferences } from '../vm/format.ts';
import { TICKS_PER_MICROSECOND, VALUES_PER_TICK } from '../vm/vm.ts';
import { addressAt, pointerTo, requireRun } from './accesses.ts';
import { paysForTexts } from './charges.ts';
import { toBounded } from './conversions.ts';
import { BYTE, asNumber, inUpperBytes, upper } from './formats.ts';
import { madeText, numberOfHandle } from './handles.ts';
import { type Code, I32, ZERO, either, i32, memory, select } from './instructions.ts';
import { askLibrary } from './library.ts';
import { clearingRun } from './runs-of-bytes.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, type Integer } from './values.ts';

/** With more, the host's call is the lesser part of the work. */
const MOST_BYTES = 4096;
/** More than any memory has, and too few to overflow an address. */
const MOST_MOVED = 2 ** 30;
const MOST_LETTERS = 256;

/** Leaves off unless the budget has so many ticks, and gives the code that spends them. */
function paymentOf(site: Site, amount: Code): Code {
  const ticks = site.body.keep(I32, amount);
  if (paysForTexts(site)) site.reserveComputed(ticks);
  else site.guard(ticks);
  return site.spending(ticks);
}

/** Of a whole variable that refers to nothing. */
const fill: Shortcut = ({ args: [address, count, filler], meaning }) => {
  const subject = meaning!.subject!;
  const bytes = byteSize(subject);
  if (bytes === 0 || bytes > MOST_BYTES || holdsReferences(subject)) return undefined;
  let fillingTicks = 0;
  visitValues(subject, () => (fillingTicks += FILL_MICROSECONDS * TICKS_PER_MICROSECOND));
  const clearingTicks = Math.floor(subject.size / VALUES_PER_TICK);
  return (site) => {
    const { body } = site;
    const start = addressAt(pointerTo(site, address.operand, bytes));
    toBounded(site, site.read(count.operand), { min: bytes, max: bytes });
    const byte = toBounded(site, site.read(filler.operand), BYTE).code;
    const paying = paymentOf(site, select(byte, i32.const(fillingTicks), i32.const(clearingTicks)));
    const filling = [
      memory.fill(asNumber(start), byte, i32.const(bytes)),
      inUpperBytes(body, () => memory.fill(asNumber(upper(start)), ZERO, i32.const(bytes))),
    ];
    body.emit(
      either(byte, filling, clearingRun(site, start, { bytes: i32.const(bytes), unit: bytes })),
      paying,
    );
  };
};

function pointerToRun(site: Site, operand: number, bytes: Code): Integer {
  const pointer = pointerTo(site, operand, 0);
  requireRun(site, pointer.code, bytes);
  return pointer;
}

const moveBytes: Shortcut =
  ({ args: [source, target, count, limit] }) =>
  (site) => {
    const { body, image } = site;
    const bytes = toBounded(site, site.read(count.operand), { min: 0, max: MOST_MOVED }).code;
    const from = addressAt(pointerToRun(site, source.operand, bytes));
    const pointer = pointerToRun(site, target.operand, bytes);
    const to = addressAt(pointer);
    const given = toBounded(site, site.read(limit.operand), { ...INT32, min: 0 }).code;
    const globalsEnd = i32.const(image.globalsEnd * SLOT_BYTES);
    const end = select(
      given,
      given,
      select(i32.lt(pointer.code, globalsEnd), globalsEnd, i32.const(INT32.max)),
    );
    site.guard(i32.gt(i32.add(pointer.code, bytes), end));
    const paying = paymentOf(site, i32.divU(bytes, i32.const(VALUE_BYTES * VALUES_PER_TICK)));
    body.emit(
      memory.copy(asNumber(to), asNumber(from), bytes),
      inUpperBytes(body, () => memory.copy(asNumber(upper(to)), asNumber(upper(from)), bytes)),
      paying,
    );
  };

/** For an array of characters at the first argument's address. */
const ofLetters =
  (emit: (site: Site, address: Code, count: number, operands: number[]) => void): Shortcut =>
  ({ args, meaning }) => {
    const count = byteSize(meaning!.subject!);
    const operands = args.map(({ operand }) => operand);
    if (count > MOST_LETTERS) return undefined;
    return (site) => emit(site, pointerTo(site, operands[0], count).code, count, operands);
  };

export const BYTE_SHORTCUTS: Shortcuts = {
  fill,
  moveBytes,
  textOfCharacters: ofLetters((site, address, count) => {
    const paying = paymentOf(site, i32.const(Math.floor((count * CHARACTER_WEIGHT) / VALUES_PER_TICK)));
    site.give(madeText(site, askLibrary('spelledToZero', address, i32.const(count))));
    site.body.emit(paying);
  }),
  storeCharacters: ofLetters((site, address, count, [, text]) =>
    site.guard(askLibrary('storedLetters', address, i32.const(count), numberOfHandle(site.read(text)))),
  ),
};
