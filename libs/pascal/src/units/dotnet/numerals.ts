// A number as decimal digits, which is all that .NET's formats work on.
export interface Numeral {
  readonly isNegative: boolean;
  /** Without zeros at either end, so none for 0. */
  readonly digits: string;
  /** How many places stand before the point; 0 or less below 1. */
  readonly point: number;
}

const ZERO: Numeral = { isNegative: false, digits: '', point: 0 };
const GROUP = 3;

function lengthWithout(digits: string, last: string): number {
  let length = digits.length;
  while (digits[length - 1] === last) length--;
  return length;
}

/** `digits` begin with a zero only if they are all zeros. .NET never writes "-0". */
export function numeral(isNegative: boolean, digits: string, point: number): Numeral {
  const length = lengthWithout(digits, '0');
  return length > 0 ? { isNegative, digits: digits.slice(0, length), point } : ZERO;
}

export function numeralOfReal(x: number, precision: number): Numeral {
  const [mantissa, exponent] = Math.abs(x)
    .toExponential(precision - 1)
    .split('e');
  return numeral(x < 0, mantissa.replace('.', ''), Number(exponent) + 1);
}

/** Times a power of ten. */
export const scaled = ({ isNegative, digits, point }: Numeral, power: number): Numeral =>
  numeral(isNegative, digits, point + power);

/** To so many digits, with halves going away from zero. */
export function rounded({ isNegative, digits, point }: Numeral, count: number): Numeral {
  const kept = digits.slice(0, Math.max(count, 0));
  if (!(digits[count] >= '5')) return numeral(isNegative, kept, point);
  const last = lengthWithout(kept, '9') - 1;
  if (last < 0) return numeral(isNegative, '1', point + 1);
  return numeral(isNegative, kept.slice(0, last) + (Number(kept[last]) + 1), point);
}

export const wholeDigits = ({ digits, point }: Numeral): string =>
  point > 0 ? digits.slice(0, point).padEnd(point, '0') : '';

export const fractionDigits = ({ digits, point }: Numeral): string =>
  point < 0 ? '0'.repeat(-point) + digits : digits.slice(point);

/** Whether a comma follows the digit that has so many others between it and the point. */
export const endsGroup = (following: number): boolean => following > 0 && following % GROUP === 0;

export function exponentText(exponent: number, leastDigits: number, plus = '+'): string {
  return (exponent < 0 ? '-' : plus) + String(Math.abs(exponent)).padStart(leastDigits, '0');
}
