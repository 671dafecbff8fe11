// A `BigInteger` is mostly a small number, which a slot holds as it does any integer.
import type { NativeCall } from '../vm/image.ts';
import { compared } from './arithmetic.ts';
import { kept, toBounded, toInteger } from './conversions.ts';
import { type Code, f64, i32, i64 } from './instructions.ts';
import { type Shortcut, type Shortcuts, argumentsOf, computing } from './shortcut.ts';
import type { Site } from './site.ts';
import {
  type Integer,
  SAFE,
  TRUSTED,
  TRUTH,
  type Value,
  asLong,
  asReal,
  integer,
  needsHandle,
} from './values.ts';

/** What an operation on numbers of one word costs. */
const TICKS = 1;

/** In memory it lies as a set does. */
function small(site: Site, value: Value): Integer {
  if (value.kind !== 'bits') return toBounded(site, value, SAFE);
  site.guard(needsHandle(value));
  return integer(value.words[0], { ...SAFE, min: 0 });
}

function operation(combine: (x: Code, y: Code) => Code, fails?: (x: Integer, y: Integer) => Code): Shortcut {
  return (call) => (site) => {
    const [x, y] = argumentsOf(site, call).map((each) => small(site, each));
    if (fails) site.guard(fails(x, y));
    site.reserve(TICKS);
    site.give(kept(site, integer(combine(asLong(x), asLong(y)), TRUSTED)));
    site.body.emit(site.spending(i32.const(TICKS)));
  };
}

const isProductLarge = (x: Integer, y: Integer): Code =>
  f64.ge(f64.abs(f64.mul(asReal(x), asReal(y))), f64.const(TRUSTED.max));

const dividesByZero = (_: Integer, y: Integer): Code => i64.eqz(asLong(y));

const ON_SMALL: Shortcuts = {
  bigSum: operation(i64.add),
  bigDifference: operation(i64.sub),
  bigProduct: operation(i64.mul, isProductLarge),
  bigQuotient: operation(i64.div, dividesByZero),
  bigRemainder: operation(i64.rem, dividesByZero),
  orderOfBigs: computing((site, args) => {
    const [x, y] = args.map((each) => small(site, each));
    return integer(i32.sub(compared(site, '>', x, y), compared(site, '<', x, y)), { min: -1, max: 1 });
  }),
};

/** These are left to the host together, since a module made anew for each would take longer than most such programs. */
export const isBigArithmetic = (call: NativeCall): boolean => !!call.meaning && call.meaning.name in ON_SMALL;

export const BIG_SHORTCUTS: Shortcuts = {
  ...ON_SMALL,
  smallBig: computing((site, [value]) => small(site, value)),
  isBigWithin: computing((site, [value, ...bounds]) => {
    const number = asReal(small(site, value));
    const [low, high] = bounds.map((bound) => asReal(toInteger(site, bound)));
    return integer(i32.and(f64.ge(number, low), f64.le(number, high)), TRUTH);
  }),
};
