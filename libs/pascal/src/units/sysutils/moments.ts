import { Rhythm } from '../../runtime/rhythm.ts';
import { fault } from '../../values/faults.ts';
import { limitedText } from '../../values/operations.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native, pure, pureInFormats } from '../definition.ts';
import { BOOT_DAY, BOOT_MS, DAY_MS, existingDay, momentOf, timeOfDay } from '../system/calendar.ts';
import { formatDateTime } from './format-date-time.ts';
import { parseDate, parseDateTime, parseTime } from './parse-date-time.ts';

type Part = Reference<number>;

const nowMs = (vm: Vm): number => BOOT_MS + vm.use(Rhythm).readClock();

function encodeTime(hour: number, minute: number, second: number, ms: number): number {
  const fraction = timeOfDay(hour, minute, second, ms);
  if (fraction !== undefined) return fraction;
  const time = `${hour}:${minute}:${second}.${ms}`;
  return fault('EConvertError', `${time} — не время суток`, `${time} is not a valid time specification`);
}

function found(target: Part, dateTime: number | undefined): boolean {
  if (dateTime !== undefined) target.set(dateTime);
  return dateTime !== undefined;
}

function parsing(parse: typeof parseDate): TypedNative<[text: string, target: Part], boolean> {
  return native((vm, text: string, target: Part) =>
    found(target, parse(text, vm.formats, momentOf(BOOT_DAY + nowMs(vm) / DAY_MS).year)),
  );
}

function written(pattern: string): TypedNative<[dateTime: number], string> {
  return pureInFormats(({ formats }, dateTime: number) =>
    formatDateTime(pattern, momentOf(dateTime), formats),
  );
}

export const MOMENTS_NATIVES = {
  TryEncodeDate: native((_, year: number, month: number, day: number, target: Part) =>
    found(target, existingDay(year, month, day)),
  ),
  TryStrToDate: parsing(parseDate),
  TryStrToTime: parsing(parseTime),
  TryStrToDateTime: parsing(parseDateTime),
  DayOfWeek: pure((dateTime: number) => momentOf(dateTime).weekday + 1),
  Now: native((vm) => BOOT_DAY + nowMs(vm) / DAY_MS),
  Time: native((vm) => (nowMs(vm) % DAY_MS) / DAY_MS),
  Date: native((vm) => BOOT_DAY + Math.floor(nowMs(vm) / DAY_MS)),
  EncodeTime: pure(encodeTime),
  DecodeTime: native((_, dateTime: number, hour: Part, minute: Part, second: Part, ms: Part) => {
    const moment = momentOf(dateTime);
    hour.set(moment.hour);
    minute.set(moment.minute);
    second.set(moment.second);
    ms.set(moment.ms);
  }),
  DecodeDate: native((_, dateTime: number, year: Part, month: Part, day: Part) => {
    const moment = momentOf(dateTime);
    year.set(moment.year);
    month.set(moment.month);
    day.set(moment.day);
  }),
  FormatDateTime: pureInFormats(({ formats }, pattern: string, dateTime: number) =>
    limitedText(formatDateTime(pattern, momentOf(dateTime), formats)),
  ),
  TimeToStr: written('tt'),
  DateToStr: written('ddddd'),
  DateTimeToStr: written('c'),
};
