// An integer as a string, which a search mostly wants only for its digits.
import { toBounded } from './conversions.ts';
import { type Code, END, I32, LOOP, branchIf, get, i32, i64, set } from './instructions.ts';
import { giveLogged, logged, pastCodes } from './logged-texts.ts';
import { CODE_BYTES, Control, NUMERAL, TEXT_COPIES, control } from './memory-map.ts';
import { computedOnHost } from './pure-calls.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, SAFE, asLong, lowWord } from './values.ts';

const BASE = 10;
const MOST_DIGITS = String(INT32.max).length;
const ZERO_CODE = '0'.charCodeAt(0);

function countOfDigits(number: Code): Code {
  let count = i32.const(1);
  for (let least = BASE; least <= INT32.max; least *= BASE)
    count = i32.add(count, i32.geU(number, i32.const(least)));
  return count;
}

/** From the last one back. */
function writeDigits({ body }: Site, number: Code, end: Code): void {
  const [rest, place] = ['undone digits', 'digit address'].map((name) => body.local(name, I32));
  const digit = i32.add(i32.remU(get(rest), i32.const(BASE)), i32.const(ZERO_CODE));
  body.emit(set(rest, number), set(place, end), [
    LOOP,
    set(place, i32.sub(get(place), i32.const(CODE_BYTES))),
    i32.store16({ base: get(place), offset: 0 }, digit),
    set(rest, i32.divU(get(rest), i32.const(BASE))),
    branchIf(get(rest), 0),
    END,
  ]);
}

const numeral: Shortcut = (call) => (site) => {
  const { body } = site;
  const value = toBounded(site, site.read(call.args[0].operand), SAFE);
  const byHost = computedOnHost(site, call);
  const free = i32.load(control(Control.FreeCopies));
  const suits = i32.and(
    i64.leU(asLong(value), i64.const(INT32.max)),
    i32.leU(free, i32.const(TEXT_COPIES.end - MOST_DIGITS * CODE_BYTES)),
  );
  const make = (): Code => {
    const source = lowWord(value);
    const length = body.keep(I32, countOfDigits(source));
    const address = body.keep(I32, free);
    const end = pastCodes(address, length);
    writeDigits(site, source, end);
    body.emit(i32.store(control(Control.FreeCopies), end));
    const line = { length, address, copied: length, spent: i32.const(0), isEditable: i32.const(1) };
    return logged(site, { source, change: i32.const(NUMERAL), ...line });
  };
  giveLogged(site, suits, make, () => byHost);
};

export const NUMERAL_SHORTCUTS: Shortcuts = {
  numeral,
  show: (call, site) =>
    call.args.length === 1 && call.meaning!.subject!.kind === 'integer' ? numeral(call, site) : undefined,
};
