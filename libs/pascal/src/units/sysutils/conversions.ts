import { grouped, hexText, moneyText } from '../../values/format.ts';
import { parseReal } from '../../values/number-parsing.ts';
import { scientificText, shortRealText } from '../../values/real-format.ts';
import { pure } from '../definition.ts';
import { parseInteger } from '../system/parsing.ts';
import { formatFloat } from './format-float.ts';

/** As `TFloatFormat` numbers them. */
const STYLES = ['general', 'exponent', 'fixed', 'number', 'currency'] as const;
const MAX_PRECISION = 17;
const MAX_EXPONENT_DIGITS = 4;

function floatToStrF(value: number, style: number, precision: number, digits: number): string {
  const significant = Math.min(Math.max(precision, 1), MAX_PRECISION);
  const fixed = (): string => moneyText(Number(value.toPrecision(significant)), digits);
  switch (STYLES[style]) {
    case 'general':
      return shortRealText(value, significant);
    case 'exponent':
      return scientificText(value, Math.max(significant, 2), Math.min(digits, MAX_EXPONENT_DIGITS));
    case 'fixed':
      return fixed();
    default:
      return grouped(fixed());
  }
}

function boolToStr(truth: boolean, asWords: boolean): string {
  if (asWords) return truth ? 'True' : 'False';
  return truth ? '-1' : '0';
}

export const CONVERSIONS_NATIVES = {
  StrToIntDef: pure((text: string, fallback: number) => parseInteger(text) ?? fallback),
  StrToFloatDef: pure((text: string, fallback: number) => parseReal(text) ?? fallback),
  FloatToStrF: pure(floatToStrF),
  FormatFloat: pure(formatFloat),
  IntToHex: pure(hexText),
  BoolToStr: pure(boolToStr),
};
