import { excerpt, phrase } from 'pc2005/base';
import { RuntimeFault } from './faults.ts';

/** What `IOResult` gives. */
export const BAD_NUMERAL = 106;

const BASE_MARK = /[$x&%]/i;
const HEXADECIMAL = { form: /^[ \t]*([-+]?)(?:\$|0?x)([\da-f]{1,16})$/i, prefix: '0x' };
/** By its mark: how Free Pascal writes a number in each base, and what `BigInt` wants before its digits. */
const BASES: Readonly<Record<string, typeof HEXADECIMAL>> = {
  '': { form: /^[ \t]*([-+]?)0*(\d{1,20})$/, prefix: '' },
  $: HEXADECIMAL,
  x: HEXADECIMAL,
  '&': { form: /^[ \t]*([-+]?)&([0-7]{1,21})$/, prefix: '0o' },
  '%': { form: /^[ \t]*([-+]?)%([01]{1,64})$/, prefix: '0b' },
};

/** The usual case, which fits in 32 bits whatever its digits are. */
export const SHORT_DECIMAL_DIGITS = 9;
export const SHORT_DECIMAL: RegExp = new RegExp(`^-?\\d{1,${SHORT_DECIMAL_DIGITS}}$`);

export function parseWhole(text: string): bigint | undefined {
  const { form, prefix } = BASES[BASE_MARK.exec(text)?.[0].toLowerCase() ?? ''];
  const [, sign, digits] = form.exec(text) ?? [];
  if (!digits) return undefined;
  return sign === '-' ? -BigInt(prefix + digits) : BigInt(prefix + digits);
}

/** .NET takes no other base, but blanks on both sides. */
export function parseDecimal(text: string): bigint | undefined {
  return BASE_MARK.test(text) ? undefined : parseWhole(text.trim());
}

/** Takes a decimal comma too, as Delphi did under Russian settings. */
export function parseReal(text: string): number | undefined {
  const value = /^\s*[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s*$/i.test(text)
    ? Number(text.replace(',', '.'))
    : NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function numeralFault(text: string, whole: boolean, className: string): RuntimeFault {
  const shown = excerpt(text);
  const cause = phrase(
    `«${shown}» — не ${whole ? 'целое ' : ''}число`,
    `"${shown}" is not ${whole ? 'an integer' : 'a number'}`,
  );
  return new RuntimeFault(cause, className, BAD_NUMERAL);
}

export function notANumber(text: string, whole: boolean, className: string): never {
  throw numeralFault(text, whole, className);
}
