import { phrase } from 'pc2005/base';
import { raised } from './elementary.ts';
import { MAX_TEXT, RealFault, fault, invalidArgument, outOfRange, tooLong } from './faults.ts';

/** An integer: a bigint only where a double would lose digits. */
export type Whole = number | bigint;

/** A number, a boolean as 0 or 1, a character's code, a string, or a set or wide integer as a bigint. */
export type Scalar = number | string | bigint;

const MAX_SET_MEMBER = 0xffff;
const OVERFLOW = phrase('переполнение вещественного числа', 'a real number overflowed');

export const wrap64 = (value: bigint): bigint => BigInt.asIntN(64, value);

function divisor(dividend: Whole, operator: string, value: Whole): bigint {
  const sum = `${dividend} ${operator} 0`;
  return BigInt(value) || fault('EDivByZero', `деление на ноль: ${sum}`, `division by zero: ${sum}`);
}

export const addWhole = (a: Whole, b: Whole): bigint => wrap64(BigInt(a) + BigInt(b));
export const subtractWhole = (a: Whole, b: Whole): bigint => wrap64(BigInt(a) - BigInt(b));
export const multiplyWhole = (a: Whole, b: Whole): bigint => wrap64(BigInt(a) * BigInt(b));
export const divideWhole = (a: Whole, b: Whole): bigint => wrap64(BigInt(a) / divisor(a, 'div', b));
export const moduloWhole = (a: Whole, b: Whole): bigint => wrap64(BigInt(a) % divisor(a, 'mod', b));

export function finite(value: number): number {
  if (Number.isFinite(value)) return value;
  throw new RealFault(OVERFLOW, 'EOverflow', value);
}

export function divideReal(a: number, b: number): number {
  if (b !== 0) return finite(a / b);
  const cause = phrase(`деление на ноль: ${a} / 0`, `division by zero: ${a} / 0`);
  throw new RealFault(cause, a === 0 ? 'EInvalidOp' : 'EZeroDivide', a / b);
}

export function power(base: number, exponent: number): number {
  const result = raised(base, exponent);
  return Number.isNaN(result) ? invalidArgument('Power', base) : finite(result);
}

export function limitedText(text: string): string {
  return text.length > MAX_TEXT ? tooLong() : text;
}

export function repeated(text: string, count: number): string {
  return text.length * count > MAX_TEXT ? tooLong() : text.repeat(Math.max(count, 0));
}

export function membersBetween(low: number, high: number): bigint {
  if (low > high) return 0n;
  if (low < 0 || high > MAX_SET_MEMBER) outOfRange(low < 0 ? low : high, `set of 0..${MAX_SET_MEMBER}`);
  return (2n << BigInt(high)) - (1n << BigInt(low));
}

export function hasMember(member: Whole, set: bigint): boolean {
  return member >= 0 && member <= MAX_SET_MEMBER && ((set >> BigInt(member)) & 1n) === 1n;
}

export function membersOf(set: bigint): number[] {
  return [...set.toString(2)].reverse().flatMap((bit, member) => (bit === '1' ? member : []));
}

export function roundHalfEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}
