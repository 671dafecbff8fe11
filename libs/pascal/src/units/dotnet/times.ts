// The calendar of .NET's DateTime, and its formats in the American culture.
import { fault } from '../../values/faults.ts';
import type { Whole } from '../../values/operations.ts';
import { pure } from '../definition.ts';
import { DAY_MS, dayNumberOf, momentOf } from '../system/calendar.ts';
import type { DateTimeRecord } from '../system/run.ts';
import { limitedFormat } from './formats.ts';

const LAST_YEAR = 9999;
const HALF_DAY_HOURS = 12;
const SHORT_NAME = 3;
const MS_DIGITS = 3;
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MARK = /([yMdHhmsft])\1*|'([^']*)'|"([^"]*)"|\\(.)/g;
const STANDARD: Readonly<Record<string, string>> = {
  d: 'M/d/yyyy',
  D: 'dddd, MMMM d, yyyy',
  t: 'h:mm tt',
  T: 'h:mm:ss tt',
  g: 'M/d/yyyy h:mm tt',
  G: 'M/d/yyyy h:mm:ss tt',
  s: 'yyyy-MM-ddTHH:mm:ss',
};

const FIRST_DAY = dayNumberOf(1, 1, 1);
const END_MS = (dayNumberOf(LAST_YEAR + 1, 1, 1) - FIRST_DAY) * DAY_MS;

const outsideCalendar = (): never =>
  fault(
    'ArgumentOutOfRangeException',
    `год должен быть от 1 до ${LAST_YEAR}`,
    `a year must be from 1 to ${LAST_YEAR}`,
  );

/** The month after December is the next year's first. */
function msOfDate(year: number, month: number, day: number): Whole {
  const days = dayNumberOf(year, month, day) - FIRST_DAY;
  return days >= 0 && days * DAY_MS <= END_MS ? days * DAY_MS : outsideCalendar();
}

function momentAt(total: Whole): DateTimeRecord {
  if (total < 0 || total >= END_MS) outsideCalendar();
  const { year, month, day } = momentOf(FIRST_DAY + Math.floor(Number(total) / DAY_MS));
  const { hour, minute, second, ms } = momentOf((Number(total) % DAY_MS) / DAY_MS);
  return [year, month, day, hour, minute, second, ms];
}

function markText([year, month, day, hour, minute, second, ms]: DateTimeRecord, mark: string): string {
  const { 0: letter, length } = mark;
  const names: Readonly<Record<string, string>> = {
    M: MONTHS[month - 1],
    d: WEEKDAYS[momentOf(dayNumberOf(year, month, day)).weekday],
  };
  if (length >= SHORT_NAME && names[letter])
    return names[letter].slice(0, length > SHORT_NAME ? undefined : length);
  if (letter === 't') return (hour < HALF_DAY_HOURS ? 'AM' : 'PM').slice(0, length);
  if (letter === 'f') return String(ms).padStart(MS_DIGITS, '0').padEnd(length, '0').slice(0, length);
  const numbers: Readonly<Record<string, number>> = {
    y: length < SHORT_NAME ? year % 100 : year,
    M: month,
    d: day,
    H: hour,
    h: hour % HALF_DAY_HOURS || HALF_DAY_HOURS,
    m: minute,
    s: second,
  };
  return String(numbers[letter]).padStart(length, '0');
}

function formatMoment(moment: DateTimeRecord, format: string): string {
  const picture = (format.length <= 1 && STANDARD[format || 'G']) || limitedFormat(format);
  return picture.replace(MARK, (mark, letter?: string, ...quoted: string[]) =>
    letter ? markText(moment, mark) : (quoted[0] ?? quoted[1] ?? quoted[2]),
  );
}

export const TIME_NATIVES = {
  MsOfDate: pure(msOfDate),
  MomentAt: pure(momentAt),
  FormatMoment: pure(formatMoment),
};
