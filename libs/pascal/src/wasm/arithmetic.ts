import type { Comparison } from '../ir/tree.ts';
import { Op } from '../vm/ops.ts';
import { type Guarded, kept, toNatural, toSigned } from './conversions.ts';
import { type Code, type Integers, type Operation, f64, i32, i64, select } from './instructions.ts';
import type { Emitter, Site } from './site.ts';
import {
  type Bounds,
  INT32,
  INT64,
  type Integer,
  TRUSTED,
  type Value,
  asLong,
  asReal,
  asSlot,
  fromLong,
  integer,
  isNarrow,
  isUnsigned,
  lowWord,
  slot,
  within,
} from './values.ts';

export const WORD_BITS = 32;

/** The narrowest instructions that suit some integers and their result, and the integers as those take them. */
function alike(values: readonly Integer[], result: Bounds = INT32): [Integers, ...Code[]] {
  const areNarrow = isNarrow(result) && values.every(isNarrow);
  return areNarrow ? [i32, ...values.map(({ code }) => code)] : [i64, ...values.map(asLong)];
}

const resultOf = (integers: Integers, code: Code, bounds: Bounds): Integer =>
  integers === i32 ? integer(code, bounds) : fromLong(code, bounds);

const spanning = (...ends: number[]): Bounds => ({ min: Math.min(...ends), max: Math.max(...ends) });
const magnitude = ({ min, max }: Bounds): number => Math.max(-min, max);
const holds = ({ min, max }: Bounds, number: number): boolean => number >= min && number <= max;

/** It is exact to 64 bits, and wraps there. */
function exact(name: 'add' | 'sub' | 'mul', combine: (a: number, b: number) => number): Emitter {
  return (site) => {
    const x = site.readInteger(site.b);
    const y = site.readInteger(site.c);
    const reached = spanning(...[x.min, x.max].flatMap((a) => [combine(a, y.min), combine(a, y.max)]));
    const bounds = [x, y, reached].every((each) => within(each, TRUSTED)) ? reached : INT64;
    const [integers, ...operands] = alike([x, y], bounds);
    site.give(resultOf(integers, integers[name](...operands), bounds));
  };
}

function quotientBounds(x: Bounds, y: Bounds): Bounds {
  if (!within(x, TRUSTED)) return INT64;
  if (y.min > 0) return spanning(0, Math.trunc(x.min / y.min), Math.trunc(x.max / y.min));
  // A divisor of -1 is guarded against, so no quotient has the other sign and the same size.
  return spanning(0, x.min, x.max, Math.ceil(-x.min / 2), Math.floor(-x.max / 2));
}

function remainderBounds(x: Bounds, y: Bounds): Bounds {
  if (!within(y, TRUSTED)) return within(x, TRUSTED) ? spanning(0, x.min, x.max) : INT64;
  const largest = isNarrow(y) ? Math.max(magnitude(y) - 1, 0) : magnitude(y);
  return spanning(0, Math.max(x.min, -largest), Math.min(x.max, largest));
}

function dividing(name: 'div' | 'rem', boundsOf: (x: Bounds, y: Bounds) => Bounds): Emitter {
  return (site) => {
    const given = [site.readInteger(site.b), site.readInteger(site.c)];
    const [x, y] = given.some(isUnsigned) ? given.map((each) => toNatural(site, each)) : given;
    const bounds = boundsOf(x, y);
    const [integers, dividend, divisor] = alike([x, y], bounds);
    // The least integer over -1 would trap, as a zero would.
    if (holds(y, -1)) site.guard(integers.leU(integers.add(divisor, integers.const(1)), integers.const(1)));
    else if (holds(y, 0)) site.guard(integers.eqz(divisor));
    const operation = x.min >= 0 && y.min >= 0 ? integers[`${name}U`] : integers[name];
    site.give(resultOf(integers, operation(dividend, divisor), bounds));
  };
}

function onWords(operation: Operation): Emitter {
  return (site) => site.give(integer(operation(site.readWord(site.b), site.readWord(site.c)), INT32));
}

const and: Emitter = (site) => {
  const operands = [site.readInteger(site.b), site.readInteger(site.c)];
  const masks = operands.filter((each) => each.min >= 0 && isNarrow(each)).map(({ max }) => max);
  const bounds = masks.length > 0 ? { min: 0, max: Math.min(...masks) } : INT32;
  site.give(integer(i32.and(...operands.map(lowWord)), bounds));
};

function wrapping(isSigned: boolean): Emitter {
  return (site) => {
    const value = site.readInteger(site.b);
    const dropped = i32.const(site.immediate);
    const count = 2 ** (WORD_BITS - site.immediate);
    const bounds = isSigned ? { min: -count / 2, max: count / 2 - 1 } : { min: 0, max: count - 1 };
    if (within(value, bounds)) return site.give(value);
    const word = (isSigned ? i32.shr : i32.shrU)(i32.shl(lowWord(value), dropped), dropped);
    site.give(integer(isNarrow(bounds) ? word : i64.extendU(word), bounds));
  };
}

export function absoluteOf(site: Guarded, value: Value): Integer {
  const whole = toSigned(site, value);
  const long = asLong(whole);
  const code = select(i64.lt(long, i64.const(0)), i64.sub(i64.const(0), long), long);
  return fromLong(code, within(whole, TRUSTED) ? { min: 0, max: magnitude(whole) } : INT64);
}

const absolute: Emitter = (site) => {
  const value = site.read(site.b);
  site.give(value.kind === 'integer' ? absoluteOf(site, value) : slot(f64.abs(asSlot(value))));
};

/** Where reals have no Infinity, a result that is not finite is an error. */
export function giveReal(site: Site, real: Code): void {
  const result = kept(site, slot(real));
  if (!site.image.traits.hasInfinity)
    site.guard(i32.eqz(f64.le(f64.abs(result.code), f64.const(Number.MAX_VALUE))));
  site.give(result);
}

function onReals(operation: Operation): Emitter {
  return (site) => giveReal(site, operation(asReal(site.read(site.b)), asReal(site.read(site.c))));
}

const TESTS = { '=': 'eq', '<>': 'ne', '<': 'lt', '<=': 'le', '>': 'gt', '>=': 'ge' } as const;

export function compared(site: Guarded, comparison: Comparison, left: Value, right: Value): Code {
  const name = TESTS[comparison];
  if (left.kind !== 'integer' || right.kind !== 'integer') return f64[name](asReal(left), asReal(right));
  if (!isUnsigned(left) && !isUnsigned(right)) {
    const [integers, ...operands] = alike([left, right]);
    return integers[name](...operands);
  }
  const test = name === 'eq' || name === 'ne' ? i64[name] : i64[`${name}U`];
  return test(asLong(toNatural(site, left)), asLong(toNatural(site, right)));
}

/** The lesser of two integers, or with `>` the greater. */
export function extremeOf(site: Guarded, comparison: '<' | '>', left: Value, right: Value): Integer {
  const pair = [toSigned(site, left), toSigned(site, right)];
  const bounds = spanning(...pair.flatMap(({ min, max }) => [min, max]));
  const [integers, x, y] = alike(pair);
  return resultOf(integers, select(integers[TESTS[comparison]](x, y), x, y), bounds);
}

/** A loop's counter after one step towards a limit that it has not reached. */
export function stepped(counter: Integer, limit: Integer, step: 1 | -1): Integer {
  const bounds = step > 0 ? spanning(counter.min, limit.max) : spanning(limit.min, counter.max);
  const [integers, code] = alike([counter], bounds);
  return resultOf(integers, integers.add(code, integers.const(step)), bounds);
}

export const ARITHMETIC: Partial<Record<Op, Emitter>> = {
  [Op.Add]: exact('add', (a, b) => a + b),
  [Op.Subtract]: exact('sub', (a, b) => a - b),
  [Op.Multiply]: exact('mul', (a, b) => a * b),
  [Op.Divide]: dividing('div', quotientBounds),
  [Op.Modulo]: dividing('rem', remainderBounds),
  [Op.Absolute]: absolute,
  [Op.Add32]: onWords(i32.add),
  [Op.Subtract32]: onWords(i32.sub),
  [Op.Multiply32]: onWords(i32.mul),
  [Op.And]: and,
  [Op.Or]: onWords(i32.or),
  [Op.Xor]: onWords(i32.xor),
  [Op.ShiftLeft]: onWords(i32.shl),
  [Op.ShiftRight]: onWords(i32.shrU),
  [Op.WrapSigned]: wrapping(true),
  [Op.WrapUnsigned]: wrapping(false),
  [Op.AddReal]: onReals(f64.add),
  [Op.SubtractReal]: onReals(f64.sub),
  [Op.MultiplyReal]: onReals(f64.mul),
  [Op.DivideReal]: onReals(f64.div),
};
