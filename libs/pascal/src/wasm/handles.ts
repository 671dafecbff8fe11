// A string goes to the host and back as its handle's number, which needs no boxing.
import { HANDLE } from '../vm/handles.ts';
import type { Guarded } from './conversions.ts';
import { type Code, F64, I32, f64, i32, i64 } from './instructions.ts';
import { type Value, asSlot, slot } from './values.ts';

/** Added to a handle, it leaves the handle's number in the sum's low bits. */
const HANDLE_SHIFTER = HANDLE * 2 ** 52;

export const numberOfHandle = (text: Value): Code =>
  i32.wrap(i64.reinterpret(f64.add(asSlot(text), f64.const(HANDLE_SHIFTER))));

/** The number is a double. */
export const handleOf = (number: Code): Value => slot(f64.mul(number, f64.const(HANDLE)));

/** From an import that gives a number, or -1 where the interpreter must do the work. */
export function madeText(site: Guarded, made: Code): Value {
  const number = site.body.keep(I32, made);
  site.guard(i32.lt(number, i32.const(0)));
  return handleOf(f64.fromI32(number));
}

/** The same from a double, which may also be NaN, as `compute` gives it. */
export function computedText(site: Guarded, computed: Code): Value {
  const number = site.body.keep(F64, computed);
  site.guard(i32.eqz(f64.ge(number, f64.const(0))));
  return handleOf(number);
}
