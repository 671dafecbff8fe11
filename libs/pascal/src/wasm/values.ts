// A slot is a double, but compiled code keeps an integer as one, and knows its bounds.
import type { Scalar } from '../values/operations.ts';
import { SET_WORDS, SET_WORD_BITS } from '../vm/format.ts';
import { type Code, F64, I32, I64, type ValueType, choose, f64, i32, i64 } from './instructions.ts';
import { callHost } from './module.ts';

export interface Bounds {
  readonly min: number;
  readonly max: number;
}

export const INT32: Bounds = { min: -(2 ** 31), max: 2 ** 31 - 1 };
export const UINT32: Bounds = { min: 0, max: 2 ** 32 - 1 };
export const SAFE: Bounds = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };
/** Bounds past `SAFE` are rounded, so those past this are taken for no bounds at all. */
export const TRUSTED: Bounds = { min: -(2 ** 62), max: 2 ** 62 };
export const INT64: Bounds = { min: -(2 ** 63), max: 2 ** 63 };
export const UINT64: Bounds = { min: 0, max: 2 ** 64 };
export const TRUTH: Bounds = { min: 0, max: 1 };

interface Known {
  readonly constant?: Scalar;
  /** It as a slot holds it, if that is at hand. */
  readonly inSlot?: Code;
}

/** It is an `i32` if its bounds allow, and else an `i64`, which is unsigned if they need that. */
export interface Integer extends Known, Bounds {
  readonly kind: 'integer';
  readonly code: Code;
  /** For an address: how many bytes from it are sure to be in memory. */
  readonly reach?: number;
}

export type Pointer = Integer & { readonly reach: number };

/** A real or a handle, or a number that has yet to be looked at. */
export interface Slot extends Known {
  readonly kind: 'slot';
  readonly code: Code;
}

/** A set of 0..255, in `i64` words. */
export interface Bits extends Known {
  readonly kind: 'bits';
  readonly words: readonly Code[];
}

export type Value = Integer | Slot | Bits;

export const within = (inner: Bounds, outer: Bounds): boolean =>
  inner.min >= outer.min && inner.max <= outer.max;
export const isNarrow = (bounds: Bounds): boolean => within(bounds, INT32);
export const isUnsigned = ({ max }: Bounds): boolean => max > INT64.max;

export const integer = (code: Code, { min, max }: Bounds): Integer => ({ kind: 'integer', code, min, max });
export const slot = (code: Code): Slot => ({ kind: 'slot', code });
export const bits = (words: readonly Code[]): Bits => ({ kind: 'bits', words });

/** Of an `i64`, whatever its bounds. */
export const fromLong = (code: Code, bounds: Bounds): Integer =>
  integer(isNarrow(bounds) ? i32.wrap(code) : code, bounds);

export const asLong = (value: Integer): Code => (isNarrow(value) ? i64.extend(value.code) : value.code);
export const lowWord = (value: Integer): Code => (isNarrow(value) ? value.code : i32.wrap(value.code));

export function typeOf(value: Value): ValueType {
  if (value.kind === 'slot') return F64;
  return value.kind === 'integer' && isNarrow(value) ? I32 : I64;
}

export const partsOf = (value: Value): readonly Code[] =>
  value.kind === 'bits' ? value.words : [value.code];

/** The same value, read by other code. */
export const withParts = (value: Value, parts: readonly Code[]): Value =>
  value.kind === 'bits' ? { ...value, words: parts } : { ...value, code: parts[0] };

const wordsOf = (set: bigint): Code[] =>
  Array.from({ length: SET_WORDS }, (_, index) => i64.const(set >> BigInt(index * SET_WORD_BITS)));

/** `inSlot` reads the constant's own slot. */
export function constant(value: Scalar, inSlot: Code): Value {
  if (typeof value === 'string') return slot(inSlot);
  const number = Number(value);
  if (Number.isSafeInteger(number) && !Object.is(number, -0)) {
    const bounds = { min: number, max: number };
    const code = isNarrow(bounds) ? i32.const(number) : i64.const(number);
    return { ...integer(code, bounds), constant: number, inSlot: f64.const(number) };
  }
  if (typeof value === 'number') return slot(f64.const(value));
  const known = { constant: value, inSlot };
  if (value === BigInt.asIntN(64, value))
    return { ...integer(i64.const(value), value < 0n ? INT64 : { ...INT64, min: 0 }), ...known };
  if (value === BigInt.asUintN(64, value)) return { ...integer(i64.const(value), UINT64), ...known };
  const isSmallSet = value === BigInt.asUintN(SET_WORDS * SET_WORD_BITS, value);
  return { ...(isSmallSet ? bits(wordsOf(value)) : slot(inSlot)), ...known };
}

/** The nearest double. */
export function asReal(value: Value): Code {
  if (value.kind === 'slot') return value.code;
  if (value.kind === 'bits' || (value.inSlot && within(value, SAFE))) return asSlot(value);
  if (isNarrow(value)) return f64.fromI32(value.code);
  return isUnsigned(value) ? f64.fromU64(value.code) : f64.fromI64(value.code);
}

/** Whether an `i64` is outside some bounds that are within `TRUSTED`. */
export const isOutside = (long: Code, { min, max }: Bounds): Code =>
  i64.gtU(i64.sub(long, i64.const(min)), i64.const(BigInt(max) - BigInt(min)));

/** Whether they are too many for a double. */
export function needsHandle({ words: [first, ...others] }: Bits): Code {
  const upper = others.reduce((all, word) => i64.or(all, word));
  return i32.or(i64.gtU(first, i64.const(SAFE.max)), i64.ne(upper, i64.const(0)));
}

/** The value's code must be cheap to repeat. */
export function asSlot(value: Value): Code {
  if (value.inSlot) return value.inSlot;
  if (value.kind === 'bits')
    return choose(F64, needsHandle(value), callHost('boxSet', ...value.words), f64.fromI64(value.words[0]));
  if (value.kind === 'slot' || within(value, SAFE)) return asReal(value);
  const { code } = value;
  const boxed = callHost(isUnsigned(value) ? 'boxUnsigned' : 'boxSigned', code);
  return choose(
    F64,
    isOutside(code, isUnsigned(value) ? { ...SAFE, min: 0 } : SAFE),
    boxed,
    f64.fromI64(code),
  );
}
