// Conversions that may fail. Each has a guard, so no result rests on what a variable was declared to hold.
import { SET_WORDS } from '../vm/format.ts';
import type { Body } from './body.ts';
import { type Code, I64, f64, i32, i64 } from './instructions.ts';
import {
  type Bits,
  type Bounds,
  INT64,
  type Integer,
  TRUSTED,
  type Value,
  asLong,
  asSlot,
  bits,
  fromLong,
  integer,
  isOutside,
  isUnsigned,
  partsOf,
  slot,
  typeOf,
  withParts,
  within,
} from './values.ts';

export interface Guarded {
  readonly body: Body;
  /** If the condition holds, the interpreter takes over at the start of the present instruction. */
  guard(fails: Code): void;
}

/** Added to a smaller integer, it leaves that in the sum's low bits, which is far quicker than a checked truncation. */
const SHIFTER = 1.5 * 2 ** 52;
const SHIFTER_BITS = 0x4338_0000_0000_0000n;
const SHIFTABLE: Bounds = { min: -(2 ** 51), max: 2 ** 51 - 1 };

/** A double, rounded to an `i64`. One that is outside `SHIFTABLE`, such as a handle, gives an `i64` that is too. */
export const shiftedOut = (real: Code): Code =>
  i64.sub(i64.reinterpret(f64.add(real, f64.const(SHIFTER))), i64.const(SHIFTER_BITS));

/** The value, computed now and cheap to read. */
export function kept<Kind extends Value>({ body }: Guarded, value: Kind): Kind {
  const parts = partsOf(value).map((part) => body.keep(typeOf(value), part));
  return withParts(value, parts) as Kind;
}

const common = (a: Bounds, b: Bounds): Bounds => ({
  min: Math.max(a.min, b.min),
  max: Math.min(a.max, b.max),
});

function checked(site: Guarded, long: Code, bounds: Bounds): Integer {
  site.guard(bounds.min > bounds.max ? i32.const(1) : isOutside(long, bounds));
  return fromLong(long, bounds);
}

/** As an integer of any size. */
export function toInteger(site: Guarded, value: Value): Integer {
  return value.kind === 'integer' ? value : toBounded(site, value, SHIFTABLE);
}

/** As an integer that is not negative. */
export function toNatural(site: Guarded, value: Value): Integer {
  const whole = toInteger(site, value);
  if (whole.min >= 0) return whole;
  site.guard(i64.lt(asLong(whole), i64.const(0)));
  return fromLong(asLong(whole), { min: 0, max: Math.max(whole.max, 0) });
}

/** As an integer that a signed `i64` holds. */
export function toSigned(site: Guarded, value: Value): Integer {
  const whole = toInteger(site, value);
  if (!isUnsigned(whole)) return whole;
  site.guard(i64.lt(whole.code, i64.const(0)));
  return integer(whole.code, { ...INT64, min: 0 });
}

/** As an integer within some bounds. Near the ends of 64 bits it may refuse one that is. */
export function toBounded(site: Guarded, value: Value, bounds: Bounds): Integer {
  if (value.kind !== 'integer')
    return checked(site, site.body.keep(I64, shiftedOut(asSlot(value))), common(bounds, SHIFTABLE));
  if (within(value, bounds)) return value;
  if (bounds.min <= INT64.min && bounds.max >= INT64.max) return toSigned(site, value);
  if (bounds.min === 0 && isUnsigned(bounds)) return toNatural(site, value);
  return checked(site, asLong(value), common(common(value, bounds), TRUSTED));
}

export function toBits(site: Guarded, value: Value): Bits {
  if (value.kind === 'bits') return value;
  const first = asLong(toNatural(site, value));
  return bits(Array.from({ length: SET_WORDS }, (_, index) => (index === 0 ? first : i64.const(0))));
}

/** As a value of the same kind and bounds as a model. */
export function toLike(site: Guarded, value: Value, model: Value): Value {
  if (model.kind === 'slot') return slot(asSlot(value));
  if (model.kind === 'bits') return toBits(site, value);
  return fromLong(asLong(toBounded(site, value, model)), model);
}
