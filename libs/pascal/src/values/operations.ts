import { charText, codeOfUnit } from './characters.ts';
import { MAX_TEXT, fault, indexFault, invalidArgument, outOfRange, tooLong } from './faults.ts';
import { Op } from '../vm/ops.ts';
import type { Vm } from '../vm/vm.ts';

// What the operators do, for the VM's slow paths and for constant expressions alike.

/** A number, a boolean as 0 or 1, a character's code, a string, or a set or wide integer as a bigint. */
export type Scalar = number | string | bigint;

/** An integer: a bigint only where a double would lose digits. */
export type Whole = number | bigint;

const MAX_SET_MEMBER = 0xffff;

export function wideArithmetic(op: Op, left: Whole, right: Whole): bigint {
  const [a, b] = [BigInt(left), BigInt(right)];
  if (op === Op.Add || op === Op.Subtract || op === Op.Multiply)
    return BigInt.asIntN(64, op === Op.Add ? a + b : op === Op.Subtract ? a - b : a * b);
  const sum = `${a} ${op === Op.Divide ? 'div' : 'mod'} 0`;
  if (b === 0n) fault('EDivByZero', `деление на ноль: ${sum}`, `division by zero: ${sum}`);
  return BigInt.asIntN(64, op === Op.Divide ? a / b : a % b);
}

export function finite(value: number): number {
  return Number.isFinite(value)
    ? value
    : fault('EOverflow', 'переполнение вещественного числа', 'a real number overflowed');
}

export function divideReal(a: number, b: number): number {
  return b === 0
    ? fault(a === 0 ? 'EInvalidOp' : 'EZeroDivide', `деление на ноль: ${a} / 0`, `division by zero: ${a} / 0`)
    : finite(a / b);
}

export function power(base: number, exponent: number): number {
  const result = base ** exponent;
  return Number.isNaN(result) ? invalidArgument('Power', base) : finite(result);
}

export function safeCount(count: Whole): number {
  return typeof count === 'number' ? count : Math.sign(Number(count)) * Number.MAX_SAFE_INTEGER;
}

export function limitedText(text: string): string {
  return text.length > MAX_TEXT ? tooLong() : text;
}

export function repeated(text: string, count: number): string {
  return text.length * count > MAX_TEXT ? tooLong() : text.repeat(Math.max(count, 0));
}

export function characterAt(text: string, index: number): number {
  if (index >= 1 && index <= text.length) return codeOfUnit(text.charCodeAt(index - 1));
  // Turbo Pascal keeps the length at 0, and Delphi a #0 past the end; old programs read both.
  if (index === 0 || index === text.length + 1) return index === 0 ? text.length & 255 : 0;
  throw indexFault(index, 1, text.length);
}

export function replaceCharacter(_: Vm, text: string, index: number, code: number): string {
  if (index === 0) return text.slice(0, code).padEnd(code);
  if (!(index >= 1 && index <= text.length)) throw indexFault(index, 1, text.length);
  return text.slice(0, index - 1) + charText(code) + text.slice(index);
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
