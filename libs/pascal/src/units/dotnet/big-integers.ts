// BigInteger's arithmetic. The host cannot pause within an operation, so sizes are bounded, and each pays by its work.
import { ln } from '../../values/elementary.ts';
import { fault } from '../../values/faults.ts';
import { notANumber } from '../../values/number-parsing.ts';
import { type Whole, wrap64 } from '../../values/operations.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, metered, native, pure, withShortcut } from '../definition.ts';

/** Half of what Firefox allows, so that any product can be made before it is refused. */
const MAX_BITS = 2 ** 19;
const MAX_DIGITS = Math.floor((MAX_BITS * Math.LN2) / Math.LN10);
const WORD_BITS = 64;
const HEX = 16;
const HEX_DIGIT_BITS = 4;
const DOUBLE_BITS = 53;
/** So many bits fit the exponent of a double. */
const REAL_BITS = 1000;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** Sizes that double from one word up to the limit. Comparing with them does not read a number's digits. */
const SIZES = Array.from({ length: Math.round(ln(MAX_BITS / WORD_BITS) / Math.LN2) + 1 }, (_, step) => {
  const words = 1 << step;
  const bound = 1n << BigInt(words * WORD_BITS);
  return { words, low: -bound, high: bound };
});

const tooLarge = (): never =>
  fault(
    'EIntOverflow',
    `BigInteger слишком велик: предел — ${MAX_DIGITS} цифр`,
    `a BigInteger is limited to ${MAX_DIGITS} digits`,
  );

/** At most twice too many. */
function wordsOf(n: bigint): number {
  for (const { words, low, high } of SIZES) if (n < high && n > low) return words;
  return tooLarge();
}

function kept(vm: Vm, n: bigint): bigint {
  vm.spendOnSteps(1 + (wordsOf(n) >> 2));
  return n;
}

type Binary = TypedNative<[a: bigint, b: bigint], bigint>;

const linear = (compute: (a: bigint, b: bigint) => bigint): Binary =>
  native((vm, a: bigint, b: bigint) => kept(vm.spendOn(wordsOf(a) + wordsOf(b)), compute(a, b)));

const quadratic = (compute: (a: bigint, b: bigint) => bigint): Binary =>
  native((vm, a: bigint, b: bigint) => kept(vm.spendOn(wordsOf(a) * wordsOf(b)), compute(a, b)));

const divisor = (n: bigint): bigint => n || fault('EDivByZero', 'деление на ноль', 'division by zero');

export function digitsOf(vm: Vm, n: bigint, base: number): string {
  const words = wordsOf(n);
  vm.spendOn(words * words).spendOnSteps(words * HEX);
  return n.toString(base);
}

/** By their bases. */
const NUMERALS: RegExp[] = [];

function areDigits(text: string, base: number): boolean {
  NUMERALS[base] ??= new RegExp(`^[-+]?[${DIGITS.slice(0, base)}]+$`, 'i');
  return text.length > MAX_BITS ? tooLarge() : NUMERALS[base].test(text.trim());
}

/** No digit of the base has more. */
const bitsInDigit = (base: number): number => Math.clz32(0) - Math.clz32(base - 1);

/** By halves, since digit by digit would take the square of the length. */
function valueOf(digits: string, base: number): bigint {
  if (digits.length * bitsInDigit(base) <= DOUBLE_BITS) return BigInt(parseInt(digits, base));
  const half = digits.length >> 1;
  // eslint-disable-next-line no-restricted-syntax -- A power of a bigint is exact.
  const scale = BigInt(base) ** BigInt(half);
  return valueOf(digits.slice(0, -half), base) * scale + valueOf(digits.slice(-half), base);
}

function parsed(vm: Vm, text: string, base: number): bigint {
  if (!areDigits(text, base)) notANumber(text, true, 'EConvertError');
  const digits = text[0] > '0' && text[0] <= '9' ? text.trimEnd() : text.trim().replace(/^[-+]?0*(?=.)/, '');
  const mayBeTooLarge = digits.length * bitsInDigit(base) > MAX_BITS;
  if (mayBeTooLarge && ((digits.length - 1) * ln(base)) / Math.LN2 > MAX_BITS) tooLarge();
  const size = valueOf(digits, base);
  vm.spendOn(wordsOf(size) * wordsOf(size)).spendOnSteps(digits.length);
  return text.includes('-') ? -size : size;
}

function shifted(vm: Vm, n: bigint, count: number): bigint {
  return n !== 0n && count > MAX_BITS ? tooLarge() : kept(vm.spendOn(wordsOf(n)), n << BigInt(count));
}

function logarithm(vm: Vm, n: bigint): number {
  const dropped = Math.max(digitsOf(vm, n, HEX).length * HEX_DIGIT_BITS - REAL_BITS, 0);
  return ln(Number(n >> BigInt(dropped))) + dropped * Math.LN2;
}

export const BIG_INTEGER_NATIVES = {
  BigOfWhole: withShortcut(
    'smallBig',
    native((_, n: Whole) => BigInt(n)),
  ),
  BigOfReal: native((_, x: number) =>
    Number.isFinite(x)
      ? BigInt(Math.trunc(x))
      : fault('EIntOverflow', `у ${x} нет целой части`, `${x} has no whole part`),
  ),
  AreDigits: pure(areDigits),
  BigOfDigits: native(parsed),
  DigitsOfBig: metered(digitsOf),
  IsBigWithin: withShortcut(
    'isBigWithin',
    pure((n: bigint, low: Whole, high: Whole) => n >= low && n <= high),
  ),
  LowBitsOfBig: withShortcut(
    'smallBig',
    pure((n: bigint): Whole => wrap64(n)),
  ),
  RealOfBig: pure((n: bigint) => Number(n)),
  LogOfBig: native(logarithm),
  OrderOfBigs: withShortcut(
    'orderOfBigs',
    pure((a: bigint, b: bigint) => Number(a > b) - Number(a < b)),
  ),
  BigSum: withShortcut(
    'bigSum',
    linear((a, b) => a + b),
  ),
  BigDifference: withShortcut(
    'bigDifference',
    linear((a, b) => a - b),
  ),
  BigAnd: linear((a, b) => a & b),
  BigProduct: withShortcut(
    'bigProduct',
    quadratic((a, b) => a * b),
  ),
  BigQuotient: withShortcut(
    'bigQuotient',
    quadratic((a, b) => a / divisor(b)),
  ),
  BigRemainder: withShortcut(
    'bigRemainder',
    quadratic((a, b) => a % divisor(b)),
  ),
  BigShifted: native(shifted),
};
