// `StrToDate` and its kin. The usual separators are taken beside the program's own.
import type { Formats } from '../../values/formats.ts';
import { existingDay, timeOfDay } from '../system/calendar.ts';

/** A year of two digits is within 50 years of this one. */
const YEARS_BACK = 50;
const CENTURY = 100;
const TIME = /^(\d{1,2})(?::(\d{1,2})(?::(\d{1,2})(?:[.,](\d{1,3}))?)?)? *(am|pm)?$/i;

function fullYear(digits: string, thisYear: number): number {
  const first = thisYear - YEARS_BACK;
  return digits.length > 2
    ? Number(digits)
    : first + ((Number(digits) - (first % CENTURY) + CENTURY) % CENTURY);
}

/** A date without its year is in `thisYear`. */
export function parseDate(text: string, formats: Formats, thisYear: number): number | undefined {
  const numerals = text.trim().replaceAll(formats.date, '.').split(/[./-]/);
  if (numerals.length < 2 || numerals.length > 3 || !numerals.every((numeral) => /^\d{1,4}$/.test(numeral)))
    return undefined;
  const written = new Set(`${formats.shortDate.toLowerCase()}dmy`.match(/[dmy]/g));
  const order = [...written].filter((letter) => letter !== 'y' || numerals.length === 3);
  const part = (letter: string): string => numerals[order.indexOf(letter)];
  const year = order.includes('y') ? fullYear(part('y'), thisYear) : thisYear;
  return existingDay(year, Number(part('m')), Number(part('d')));
}

export function parseTime(text: string, formats: Formats): number | undefined {
  const [, hours, minute = 0, second = 0, ms = 0, half] =
    TIME.exec(text.trim().replaceAll(formats.time, ':')) ?? [];
  if (!hours || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hours);
  return timeOfDay(hour, Number(minute), Number(second), Number(ms));
}

export function parseDateTime(text: string, formats: Formats, thisYear: number): number | undefined {
  const [first, ...rest] = text.trim().split(' ');
  const day = parseDate(first, formats, thisYear);
  if (day === undefined) return parseTime(text, formats);
  const time = rest.length > 0 ? parseTime(rest.join(' '), formats) : 0;
  return time === undefined ? undefined : day + (day < 0 ? -time : time);
}
