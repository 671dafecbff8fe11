// .NET's composite and standard formats, in the American culture that PascalABC.NET's programs have.
import { excerpt } from 'pc2005/base';
import { fault } from '../../values/faults.ts';
import { SURE_DIGITS } from '../../values/real-format.ts';
import type { Vm } from '../../vm/vm.ts';
import { native, pure } from '../definition.ts';
import { digitsOf } from './big-integers.ts';
import { customFormat } from './custom-format.ts';
import {
  type Numeral,
  endsGroup,
  exponentText,
  fractionDigits,
  numeral,
  numeralOfReal,
  rounded,
  scaled,
  wholeDigits,
} from './numerals.ts';

const MAX_FORMAT = 1000;
const STANDARD = /^(?:([a-z])(\d\d?)?)?$/i;
/** Plain text, and then a doubled brace, a hole or the end. */
const PIECE = /([^{}]*)(?:(\{\{|\}\})|\{(\d{1,6}) *(?:, *(-?\d{1,6}) *)?(?::([^{}]*))?\}|$)/y;
const NO_ITEM = -1;
const DOUBLE = { sure: SURE_DIGITS, all: 17 };
const SINGLE = { sure: 7, all: 9 };
const USUAL_DECIMALS = 2;
const SCIENTIFIC = { decimals: 6, exponentDigits: 3 };
const GENERAL = { leastExponent: -4, exponentDigits: 2 };
const PERCENT_POWER = 2;
const HEX = 16;
const HEX_DIGIT_BITS = 4;

type Piece = [plain: string, item: number, width: number, format: string, next: number];

function badFormat(format: string): never {
  const shown = excerpt(format);
  return fault('EConvertError', `«${shown}» — неподходящий формат`, `"${shown}" is not a fitting format`);
}

export function limitedFormat(format: string): string {
  if (format.length <= MAX_FORMAT) return format;
  return fault(
    'EConvertError',
    `формат длиннее ${MAX_FORMAT} знаков`,
    `a format is limited to ${MAX_FORMAT} characters`,
  );
}

function pieceAt(pattern: string, from: number, itemCount: number): Piece {
  PIECE.lastIndex = from;
  const [, plain, braces = '', item, width = 0, format = ''] = PIECE.exec(pattern) ?? badFormat(pattern);
  if (Number(item) >= itemCount)
    fault(
      'EConvertError',
      `формату «{${item}}» не хватает аргумента`,
      `the format "{${item}}" has no argument`,
    );
  return [plain + braces.slice(1), Number(item ?? NO_ITEM), Number(width), format, PIECE.lastIndex];
}

/** Without its sign. */
function plainly(number: Numeral, leastDecimals: number, isGrouped = false): string {
  const whole = wholeDigits(number) || '0';
  const withComma = (digit: string, index: number): string =>
    endsGroup(whole.length - index - 1) ? `${digit},` : digit;
  const fraction = fractionDigits(number).padEnd(leastDecimals, '0');
  return (isGrouped ? whole.replace(/./g, withComma) : whole) + (fraction && `.${fraction}`);
}

const signOf = ({ isNegative }: Numeral): string => (isNegative ? '-' : '');

function fixed(exact: Numeral, decimals: number, isGrouped: boolean): string {
  const number = rounded(exact, exact.point + decimals);
  return signOf(number) + plainly(number, decimals, isGrouped);
}

function scientific(number: Numeral, leastDecimals: number, letter: string, exponentDigits: number): string {
  const exponent = number.digits ? number.point - 1 : 0;
  const mantissa = plainly(scaled(number, -exponent), leastDecimals);
  const mark = letter === letter.toLowerCase() ? 'e' : 'E';
  return signOf(number) + mantissa + mark + exponentText(exponent, exponentDigits);
}

function general(exact: Numeral, precision: number, letter: string): string {
  const number = rounded(exact, precision);
  return number.point > precision || number.point <= GENERAL.leastExponent
    ? scientific(number, 0, letter, GENERAL.exponentDigits)
    : signOf(number) + plainly(number, 0);
}

/** The formats that integers and reals share. `allDigits` is how many `G` shows by itself. */
function anyFormat(number: Numeral, format: string, allDigits: number): string {
  if (!STANDARD.test(format)) return customFormat(number, limitedFormat(format));
  const letter = format[0] ?? 'G';
  const given = format.length > 1 ? Number(format.slice(1)) : undefined;
  const decimals = given ?? (letter.toUpperCase() === 'E' ? SCIENTIFIC.decimals : USUAL_DECIMALS);
  switch (letter.toUpperCase()) {
    case 'F':
      return fixed(number, decimals, false);
    case 'N':
      return fixed(number, decimals, true);
    case 'P':
      return `${fixed(scaled(number, PERCENT_POWER), decimals, true)} %`;
    case 'C':
      return `$${fixed(number, decimals, true)}`.replace(/^\$-(.*)/, '($$$1)');
    case 'E':
      return scientific(rounded(number, decimals + 1), decimals, letter, SCIENTIFIC.exponentDigits);
    case 'G':
      return general(number, given || allDigits, letter);
    default:
      return badFormat(format);
  }
}

/** In two's complement. A BigInteger, of `size` 0, has as many digits as show its sign. */
function hexadecimal(vm: Vm, n: bigint, size: number, leastDigits: number): string {
  if (size > 0) return BigInt.asUintN(size, n).toString(HEX).padStart(leastDigits, '0');
  const digits = digitsOf(vm, n < 0n ? ~n : n, HEX);
  const count = Math.max(digits.length + Number(digits[0] >= '8'), leastDigits);
  return hexadecimal(vm, n, count * HEX_DIGIT_BITS, count);
}

function formatWhole(vm: Vm, n: bigint, size: number, format: string): string {
  const [, letter = '', least = 0] = STANDARD.exec(format) ?? [];
  if (letter === 'x') return hexadecimal(vm, n, size, Number(least));
  if (letter === 'X') return hexadecimal(vm, n, size, Number(least)).toUpperCase();
  const digits = digitsOf(vm, n < 0n ? -n : n, 10);
  if (/[dr]/i.test(letter)) return (n < 0n ? '-' : '') + digits.padStart(Number(least), '0');
  vm.spendOnSteps(digits.length + format.length);
  return anyFormat(numeral(n < 0n, digits, digits.length), format, digits.length);
}

/** .NET takes the digits that are sure, unless a format asks for more. */
function formatReal(vm: Vm, x: number, isSingle: boolean, format: string): string {
  if (!Number.isFinite(x)) return String(x);
  const { sure, all } = isSingle ? SINGLE : DOUBLE;
  const [, letter = '', count = 0] = STANDARD.exec(format.toUpperCase()) ?? [];
  if (letter === 'R') {
    const readBack = Number(x.toPrecision(sure));
    return formatReal(vm, x, isSingle, (isSingle ? Math.fround(readBack) : readBack) === x ? 'G' : `G${all}`);
  }
  const wantsMore = (letter === 'E' && Number(count) >= sure) || (letter === 'G' && Number(count) > sure);
  vm.spendOnSteps(all + format.length);
  return anyFormat(numeralOfReal(x, wantsMore ? all : sure), format, sure);
}

export const FORMAT_NATIVES = {
  FormatPieceAt: pure(pieceAt),
  FormatWhole: native(formatWhole),
  FormatReal: native(formatReal),
};
