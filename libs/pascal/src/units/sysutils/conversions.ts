import { grouped, hexText, moneyText } from '../../values/format.ts';
import { localised } from '../../values/formats.ts';
import { type Whole } from '../../values/operations.ts';
import { scientificText, shortRealText } from '../../values/real-format.ts';
import type { Reference } from '../../vm/native.ts';
import { native, pure, pureInDialect, pureInFormats } from '../definition.ts';
import { parseFloatIn, parseInt64, parseInteger } from '../system/parsing.ts';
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
  TryStrToInt64: native((vm, text: string, target: Reference<Whole>) => {
    const parsed = parseInt64(vm, text);
    target.set(parsed ?? 0);
    return parsed !== undefined;
  }),
  StrToFloatDef: pureInFormats(
    (dialect, text: string, fallback: number) => parseFloatIn(dialect, text) ?? fallback,
  ),
  FloatToStrF: pureInFormats(({ formats }, ...args: Parameters<typeof floatToStrF>) =>
    localised(floatToStrF(...args), formats),
  ),
  FormatFloat: pureInFormats(({ formats }, pattern: string, value: number) =>
    formatFloat(pattern, value, formats),
  ),
  IntToHex: pure((value: number, digits: number) => hexText(value, digits, 32)),
  Int64ToHex: pure((value: Whole, digits: number) => hexText(value, digits, 64)),
  BoolToStr: pure(boolToStr),
};
