import { fault } from './faults.ts';
import { type Separators, localised } from './formats.ts';
import type { Scalar, Whole } from './operations.ts';
import { fixedText, scientificText, shortRealText } from './real-format.ts';

const MAX_SIZE = 1000;
const DOUBLE_DIGITS = 17;
/** `Format` takes an `extended`, whose further digits show that the double 1.005 is below the half. */
const EXTENDED_DIGITS = 21;

const unsigned = (value: Whole, bits: number): bigint =>
  value < 0 ? BigInt.asUintN(value < -(2 ** 31) ? 64 : bits, BigInt(value)) : BigInt(value);

export const grouped = (text: string): string =>
  text.replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ','));
/** SysUtils never writes "-0". */
export const moneyText = (value: number, decimals: number, precision = DOUBLE_DIGITS): string =>
  fixedText(value, Math.min(Math.max(decimals, 0), 18), precision).replace(/^-(?=[0.]*$)/, '');

/** A negative number shows all of its `bits`. */
export function hexText(value: Whole, digits: number, bits: number): string {
  return unsigned(value, bits).toString(16).toUpperCase().padStart(Math.min(digits, MAX_SIZE), '0');
}

function integerItem(conversion: string, value: Whole, bits: number, digits = 0): string | undefined {
  if (conversion === 'x') return hexText(value, digits, bits);
  if (conversion !== 'd' && conversion !== 'u') return undefined;
  const shown = conversion === 'u' ? unsigned(value, bits) : value;
  return String(shown).replace(/\d+/, (numeral) => numeral.padStart(digits, '0'));
}

function realItem(conversion: string, value: number, precision?: number): string | undefined {
  const fixed = (): string => moneyText(value, precision ?? 2, EXTENDED_DIGITS);
  switch (conversion) {
    case 'e':
      return scientificText(value, Math.max(precision ?? DOUBLE_DIGITS, 2), 3);
    case 'g':
      return shortRealText(value, Math.min(precision || DOUBLE_DIGITS, DOUBLE_DIGITS));
    case 'f':
      return fixed();
    case 'n':
    case 'm':
      return grouped(fixed());
    default:
      return undefined;
  }
}

function formatItem(
  conversion: string,
  precision: number | undefined,
  value: Scalar | undefined,
  kind: string,
  separators: Separators,
): string | undefined {
  if (conversion === 's') return typeof value === 'string' ? value.slice(0, precision) : undefined;
  if (kind === 'integer' || kind === 'int64')
    return integerItem(conversion, value as Whole, kind === 'int64' ? 64 : 32, precision);
  const numeral = kind === 'real' ? realItem(conversion, value as number, precision) : undefined;
  return numeral && localised(numeral, separators);
}

/** `kinds` are those of the values' types, with `int64` for an integer of 64 bits. */
export function format(
  pattern: string,
  values: readonly Scalar[],
  kinds: readonly string[],
  separators: Separators,
): string {
  let next = 0;
  const size = (text: string): number => Math.min(Number(text === '*' ? values[next++] : text), MAX_SIZE);
  return pattern.replace(
    /%(?:(\d+):)?(-?)(\*|\d*)(?:\.(\*|\d*))?(.?)/g,
    (item, index?: string, left = '', width = '', precision?: string, conversion = '') => {
      if (conversion === '%') return '%';
      if (index) next = Number(index);
      const room = size(width);
      const digits = precision === undefined ? undefined : size(precision);
      const text =
        formatItem(conversion.toLowerCase(), digits, values[next], kinds[next++], separators) ??
        fault(
          'EConvertError',
          `формату «${item}» не подходит аргумент`,
          `the format "${item}" has no fitting argument`,
        );
      return left ? text.padEnd(room) : text.padStart(room);
    },
  );
}
