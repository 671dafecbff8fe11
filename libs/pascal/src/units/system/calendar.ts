export const DAY_MS = 86_400_000;
/** 1 September 2005, 9:00, in Delphi's days. The host's date would change a replay. */
export const BOOT_DAY = 38_596;
export const BOOT_MS: number = 9 * 3_600_000;

/** A `TDateTime` in its parts. */
export interface Moment {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** From 0 for Sunday. */
  readonly weekday: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly ms: number;
}

// Days are counted from Saturday, 30 December 1899.
const WEEKDAY_OF_DAY_ZERO = 6;
/** 1 January of the year 1, and 31 December 9999. */
const FIRST_DAY = -693_593;
const LAST_DAY = 2_958_465;

/** From 1 March of the year 0, so that a leap day is the last of its year. */
const MARCH_DAYS_TO_DAY_ZERO = 693_899;
const DAYS_IN_400_YEARS = 146_097;
/** From March on, the lengths of the months repeat after every five. */
const DAYS_IN_5_MONTHS = 153;

const daysInYears = (years: number): number =>
  365 * years + Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
const daysInMonths = (monthsFromMarch: number): number =>
  Math.floor((DAYS_IN_5_MONTHS * monthsFromMarch + 2) / 5);

/** A day past its month's end runs on into the next. */
export function dayNumberOf(year: number, month: number, day: number): number {
  const years = month <= 2 ? year - 1 : year;
  return daysInYears(years) + daysInMonths((month + 9) % 12) + day - 1 - MARCH_DAYS_TO_DAY_ZERO;
}

function dateOf(dayNumber: number): Pick<Moment, 'year' | 'month' | 'day'> {
  if (dayNumber < FIRST_DAY) return { year: 0, month: 0, day: 0 };
  const days = dayNumber + MARCH_DAYS_TO_DAY_ZERO;
  let years = Math.floor((days * 400) / DAYS_IN_400_YEARS) + 1;
  while (daysInYears(years) > days) years--;
  const dayOfYear = days - daysInYears(years);
  const monthsFromMarch = Math.floor((5 * dayOfYear + 2) / DAYS_IN_5_MONTHS);
  const month = ((monthsFromMarch + 2) % 12) + 1;
  return { year: month <= 2 ? years + 1 : years, month, day: dayOfYear - daysInMonths(monthsFromMarch) + 1 };
}

/** The number of a day, if there is such a day. */
export function existingDay(year: number, month: number, day: number): number | undefined {
  const dayNumber = dayNumberOf(year, month, day);
  if (!(dayNumber >= FIRST_DAY && dayNumber <= LAST_DAY)) return undefined;
  const found = dateOf(dayNumber);
  return found.month === month && found.day === day ? dayNumber : undefined;
}

/** The fraction of a day, if there is such a time. */
export function timeOfDay(hour: number, minute: number, second: number, ms: number): number | undefined {
  const exists = hour < 24 && minute < 60 && second < 60 && ms < 1000;
  return exists ? (((hour * 60 + minute) * 60 + second) * 1000 + ms) / DAY_MS : undefined;
}

/** The fraction is the time of day whatever the sign: -1.25 is 6:00 on the day before day 0. */
export function momentOf(dateTime: number): Moment {
  const totalMs = Math.round(Math.abs(dateTime % 1 || 0) * DAY_MS);
  const carried = totalMs === DAY_MS ? Math.sign(dateTime) : 0;
  const dayNumber = Math.min(Math.max(Math.trunc(dateTime || 0) + carried, FIRST_DAY - 1), LAST_DAY);
  const seconds = Math.floor((totalMs % DAY_MS) / 1000);
  return {
    ...dateOf(dayNumber),
    weekday: (((dayNumber + WEEKDAY_OF_DAY_ZERO) % 7) + 7) % 7,
    hour: Math.floor(seconds / 3600),
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
    ms: totalMs % 1000,
  };
}
