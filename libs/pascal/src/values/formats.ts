import type { Language } from 'pc2005/base';

/** How numbers and dates are written. A program changes these through SysUtils' variables. */
export interface Formats {
  decimal: string;
  thousands: string;
  date: string;
  time: string;
  shortDate: string;
  longDate: string;
  shortTime: string;
  longTime: string;
  /** Until a program chooses its decimal separator, both a point and a comma are read. */
  isDecimalChosen: boolean;
  /** That of the names of months and days. */
  language: Language;
}

export type Separators = Pick<Formats, 'decimal' | 'thousands'>;

/** Dates are those of a Russian Windows. */
export const usualFormats = (): Formats => ({
  decimal: '.',
  thousands: ',',
  date: '.',
  time: ':',
  shortDate: 'dd/mm/yyyy',
  longDate: 'dd mmmm yyyy',
  shortTime: 'h:nn',
  longTime: 'h:nn:ss',
  isDecimalChosen: false,
  language: 'en',
});

/** A numeral that has a point and commas, with the program's separators instead. #0 stands for none. */
export function localised(numeral: string, { decimal, thousands }: Separators): string {
  return numeral.replace(/[.,]/g, (sign) => (sign === '.' ? decimal : thousands).replace('\0', ''));
}

/** Both separators as one string, which an operation can take as an argument. */
export const packedSeparators = ({ decimal, thousands }: Separators): string => decimal + thousands;
