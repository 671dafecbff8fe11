import { excerpt } from 'pc2005/base';
import { fault } from './faults.ts';

/** What `IOResult` gives. */
export const BAD_NUMERAL = 106;

export function parseWhole(text: string): bigint | undefined {
  const [, sign, hex, digits] = /^[ \t]*([-+]?)(?:(?:\$|0x)([\da-f]{1,16})|0*(\d{1,20}))$/i.exec(text) ?? [];
  if (!hex && !digits) return undefined;
  const value = hex ? BigInt(`0x${hex}`) : BigInt(digits);
  return sign === '-' ? -value : value;
}

/** .NET takes no hexadecimal numeral, but blanks on both sides. */
export function parseDecimal(text: string): bigint | undefined {
  return /[$x]/i.test(text) ? undefined : parseWhole(text.trim());
}

/** Takes a decimal comma too, as Delphi did under Russian settings. */
export function parseReal(text: string): number | undefined {
  const value = /^\s*[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s*$/i.test(text)
    ? Number(text.replace(',', '.'))
    : NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function notANumber(text: string, whole: boolean, className: string): never {
  const shown = excerpt(text);
  return fault(
    className,
    `«${shown}» — не ${whole ? 'целое ' : ''}число`,
    `"${shown}" is not ${whole ? 'an integer' : 'a number'}`,
    BAD_NUMERAL,
  );
}
