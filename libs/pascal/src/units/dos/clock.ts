import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { WallClock } from '../hardware/wall-clock.ts';
import { DAY_MS, type Moment, dayNumberOf, momentOf } from '../system/calendar.ts';

type Part = Reference<number>;

const YEARS = { first: 1980, last: 2099 };
/** Programs wait for the clock in loops that do nothing else. */
const POLL_MICROSECONDS = 20;

export const now = (vm: Vm): Moment => momentOf(vm.use(WallClock).ms / DAY_MS);

/** As DOS does, it ignores a date that does not exist. */
function setDate(vm: Vm, year: number, month: number, day: number): void {
  const number = dayNumberOf(year, month, day);
  const found = momentOf(number);
  if (year < YEARS.first || year > YEARS.last || found.month !== month || found.day !== day) return;
  const clock = vm.use(WallClock);
  clock.ms = number * DAY_MS + (clock.ms % DAY_MS);
}

function setTime(vm: Vm, hour: number, minute: number, second: number, hundredths: number): void {
  if (hour >= 24 || minute >= 60 || second >= 60 || hundredths >= 100) return;
  const clock = vm.use(WallClock);
  clock.ms += ((hour * 60 + minute) * 60 + second) * 1000 + hundredths * 10 - (clock.ms % DAY_MS);
}

export const CLOCK_NATIVES = {
  GetDate: native((vm, year: Part, month: Part, day: Part, weekday: Part) => {
    const moment = now(vm);
    year.set(moment.year);
    month.set(moment.month);
    day.set(moment.day);
    weekday.set(moment.weekday);
  }),
  GetTime: native((vm, hour: Part, minute: Part, second: Part, hundredths: Part) => {
    const moment = now(vm.spend(POLL_MICROSECONDS));
    hour.set(moment.hour);
    minute.set(moment.minute);
    second.set(moment.second);
    hundredths.set(Math.floor(moment.ms / 10));
  }),
  SetDate: native(setDate),
  SetTime: native(setTime),
};
