/** Local time. Months count from 1. */
export interface ZipTime {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly hours: number;
  readonly minutes: number;
  readonly seconds: number;
}

export interface DosTime {
  readonly date: number;
  readonly time: number;
}

export const zipTimeOf = (moment: Date): ZipTime => ({
  year: moment.getFullYear(),
  month: moment.getMonth() + 1,
  day: moment.getDate(),
  hours: moment.getHours(),
  minutes: moment.getMinutes(),
  seconds: moment.getSeconds(),
});

const FIRST_YEAR = 1980;
const LAST_YEAR = 2107;
const Shift = { year: 9, month: 5, hours: 11, minutes: 5 } as const;
const SECONDS_PER_TICK = 2;

/** A year that a zip cannot hold becomes the nearest that it can: a wrong clock must not stop a backup. */
export function dosTime({ year, month, day, hours, minutes, seconds }: ZipTime): DosTime {
  const years = Math.min(Math.max(year, FIRST_YEAR), LAST_YEAR) - FIRST_YEAR;
  return {
    date: (years << Shift.year) | (month << Shift.month) | day,
    time: (hours << Shift.hours) | (minutes << Shift.minutes) | Math.floor(seconds / SECONDS_PER_TICK),
  };
}
