import { SHORT_DECIMAL, parseDecimal, parseReal, parseWhole } from '../../values/number-parsing.ts';
import type { Whole } from '../../values/operations.ts';
import type { InDialect, InFormats } from '../definition.ts';

function parseSigned({ traits }: InDialect, text: string, bits: number): bigint | undefined {
  const value = traits.isDotNet ? parseDecimal(text) : parseWhole(text);
  if (value === undefined) return undefined;
  const signed = BigInt.asIntN(bits, value);
  const isDecimal = parseDecimal(text) !== undefined;
  // In another base the digits give the sign bit too: $FFFFFFFF is -1.
  return signed === value || (!isDecimal && BigInt.asUintN(bits, value) === value) ? signed : undefined;
}

export function parseInteger(dialect: InDialect, text: string): number | undefined {
  // Adding 0 turns -0 into 0.
  if (SHORT_DECIMAL.test(text)) return Number(text) + 0;
  const value = parseSigned(dialect, text, 32);
  return value === undefined ? undefined : Number(value);
}

export function parseInt64(dialect: InDialect, text: string): Whole | undefined {
  const value = parseSigned(dialect, text, 64);
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** PascalABC.NET has no decimal comma, whatever the country. */
export function parseFloatIn({ traits, formats }: InFormats, text: string): number | undefined {
  if (formats.isDecimalChosen) {
    const parts = text.split(formats.decimal);
    return parts.some((part) => /[.,]/.test(part)) ? undefined : parseReal(parts.join('.'));
  }
  return traits.isDotNet && text.includes(',') ? undefined : parseReal(text);
}
