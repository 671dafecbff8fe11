import { grouped, hexText, moneyText } from '../../values/format.ts';
import { type Whole } from '../../values/operations.ts';
import { scientificText, shortRealText } from '../../values/real-format.ts';
import { pure, pureInDialect } from '../definition.ts';
import { parseFloatIn, parseInteger } from '../system/parsing.ts';
import { formatFloat } from './format-float.ts';

/** As `TFloatFormat` numbers them. */
const STYLES = ['general', 'exponent', 'fixed', 'number', 'currency'] as const;
const MAX_PRECISION = 17;
const MAX_EXPONENT_DIGITS = 4;

/** An exponent of 0 that is given no digits is left out. */
function exponentText(value: number, significant: number, digits: number): string {
  const text = scientificText(value, Math.max(significant, 2), Math.min(digits, MAX_EXPONENT_DIGITS));
  return digits > 0 ? text : text.replace(/E\+0$/, '');
}

function floatToStrF(value: number, style: number, precision: number, digits: number): string {
  const significant = Math.min(Math.max(precision, 1), MAX_PRECISION);
  switch (STYLES[style]) {
    case 'general':
      return shortRealText(value, significant);
    case 'exponent':
      return exponentText(value, significant, digits);
    case 'fixed':
      return moneyText(value, digits);
    default:
      return grouped(moneyText(value, digits));
  }
}

function boolToStr(truth: boolean, asWords: boolean): string {
  if (asWords) return truth ? 'True' : 'False';
  return truth ? '-1' : '0';
}

export const CONVERSIONS_NATIVES = {
  StrToIntDef: pureInDialect(
    (dialect, text: string, fallback: number) => parseInteger(dialect, text) ?? fallback,
  ),
  StrToFloatDef: pureInDialect(
    (dialect, text: string, fallback: number) => parseFloatIn(dialect, text) ?? fallback,
  ),
  FloatToStrF: pure(floatToStrF),
  FormatFloat: pure(formatFloat),
  IntToHex: pure((value: number, digits: number) => hexText(value, digits, 32)),
  Int64ToHex: pure((value: Whole, digits: number) => hexText(value, digits, 64)),
  BoolToStr: pure(boolToStr),
};
