// An integer as a string, which a search mostly wants only for its digits.
import { WORD_BITS } from './arithmetic.ts';
import { toBounded } from './conversions.ts';
import {
  type Code,
  END,
  I32,
  I64,
  type Integers,
  LOOP,
  branchIf,
  get,
  i32,
  i64,
  set,
} from './instructions.ts';
import { type Definition, askLibrary, callOwn } from './library.ts';
import { giveLogged, logged, pastCodes } from './logged-texts.ts';
import { CODE_BYTES, Control, NUMERAL, TEXT_COPIES, control } from './memory-map.ts';
import { computedOnHost, orComputed } from './pure-calls.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { firstFree, prepareFor } from './text-copying.ts';
import { INT32, SAFE, asLong, lowWord } from './values.ts';

export const BASE = 10;
const MOST_DIGITS = String(INT32.max).length;
export const ZERO_CODE = '0'.charCodeAt(0);

function countOfDigits(integers: Integers, number: Code, most: number): Code {
  let count = i32.const(1);
  for (let least = BASE; least <= most; least *= BASE)
    count = i32.add(count, integers.geU(number, integers.const(least)));
  return count;
}

/** From the last one back. */
function writeDigits({ body }: Pick<Site, 'body'>, integers: Integers, number: Code, end: Code): void {
  const rest = body.local('undone digits', integers.type);
  const place = body.local('digit address', I32);
  const digit = integers.add(integers.remU(get(rest), integers.const(BASE)), integers.const(ZERO_CODE));
  body.emit(set(rest, number), set(place, end), [
    LOOP,
    set(place, i32.sub(get(place), i32.const(CODE_BYTES))),
    i32.store16({ base: get(place), offset: 0 }, integers === i32 ? digit : i32.wrap(digit)),
    set(rest, integers.divU(get(rest), integers.const(BASE))),
    branchIf(i32.eqz(integers.eqz(get(rest))), 0),
    END,
  ]);
}

const numeral: Shortcut = (call) => (site) => {
  const { body } = site;
  const value = toBounded(site, site.read(call.args[0].operand), SAFE);
  const byHost = computedOnHost(site, call);
  const free = firstFree();
  const suits = i32.and(
    i64.leU(asLong(value), i64.const(INT32.max)),
    i32.leU(free, i32.const(TEXT_COPIES.end - MOST_DIGITS * CODE_BYTES)),
  );
  const make = (): Code => {
    const source = lowWord(value);
    const length = body.keep(I32, countOfDigits(i32, source, INT32.max));
    const address = body.keep(I32, free);
    const end = pastCodes(address, length);
    writeDigits(site, i32, source, end);
    body.emit(i32.store(control(Control.FreeCopies), end));
    const line = { length, address, copied: length, spent: i32.const(0), isEditable: i32.const(1) };
    return logged(site, { source, change: i32.const(NUMERAL), ...line });
  };
  const halves = [lowWord(value), i32.wrap(i64.shr(asLong(value), i64.const(WORD_BITS)))];
  const wide =
    value.max > INT32.max ? orComputed(site, askLibrary('wideNumeral', ...halves), byHost) : byHost;
  giveLogged(site, suits, make, () => wide);
};

/** For the library. */
export const wideNumeral: Definition = (writer, low, high) => {
  const { body } = writer;
  writer.refuseIf(i32.lt(high, i32.const(0)));
  const number = body.keep(I64, i64.or(i64.extendU(low), i64.shl(i64.extendU(high), i64.const(WORD_BITS))));
  const length = writer.keep(countOfDigits(i64, number, SAFE.max));
  prepareFor(writer, length);
  const start = writer.keep(firstFree());
  writeDigits(writer, i64, number, pastCodes(start, length));
  body.emit(i32.store(control(Control.FreeCopies), pastCodes(start, length)));
  return callOwn('madeFrom', start);
};

export const NUMERAL_SHORTCUTS: Shortcuts = {
  numeral,
  show: (call, site) =>
    call.args.length === 1 && call.meaning!.subject!.kind === 'integer' ? numeral(call, site) : undefined,
};
