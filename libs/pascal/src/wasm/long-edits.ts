// The host edits a long string in pieces. Compiled code takes one over once so many edits in a row would have paid for the copy.
import { SHORT_TEXT } from '../values/text.ts';
import { handleOf } from './handles.ts';
import { type Code, I32, f64, get, i32, select, set, when } from './instructions.ts';
import { askLibrary } from './library.ts';
import { Control, REFUSED, control, increase } from './memory-map.ts';
import { ownedBy } from './ownership.ts';
import type { Site } from './site.ts';

/** One edit by the host takes as long as copying so many characters in, and spelling them out again. */
const CREDIT_FOR_EDIT = 32;
/** It is copied anew whenever the host has looked, and a longer one is not edited enough in between. */
const LONGEST_TAKEN = 2 ** 15;

const credit = (): Code => i32.load(control(Control.Credit));

/** Only under the second rules does such an edit cost no ticks. */
export function isLongEdit(length: Code, isUsual: Code): Code {
  const isLong = i32.ltU(i32.sub(length, i32.const(SHORT_TEXT + 1)), i32.const(LONGEST_TAKEN - SHORT_TEXT));
  return i32.and(i32.and(isLong, isUsual), i32.load(control(Control.HasSecondRules)));
}

export const earnCredit = (): Code =>
  increase(
    Control.Credit,
    select(i32.lt(credit(), i32.const(LONGEST_TAKEN)), i32.const(CREDIT_FOR_EDIT), i32.const(0)),
  );

/** For a string that the host has just edited, and that the instruction's variable owns. */
export function takeLongText(site: Site, length: Code): void {
  const { body } = site;
  const owned = ownedBy(site, site.a);
  const taking = body.capture(() => {
    const text = body.keep(I32, askLibrary('renewed', get(owned)));
    const giving = body.capture(() => site.give(handleOf(f64.fromI32(text))));
    body.emit(when(i32.ne(text, i32.const(REFUSED)), set(owned, text), giving));
  });
  body.emit(
    earnCredit(),
    when(i32.ge(credit(), length), increase(Control.Credit, i32.sub(i32.const(0), length)), taking),
  );
}
