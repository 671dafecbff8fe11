import { fault } from '../../values/faults.ts';
import { limitedText } from '../../values/operations.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native, pure } from '../definition.ts';
import { BOOT_DAY, BOOT_MS, DAY_MS, momentOf } from './calendar.ts';
import { LONG_TIME, SHORT_DATE, dateTimeText, formatDateTime } from './format-date-time.ts';

type Part = Reference<number>;

const nowMs = ({ machine }: Vm): number => BOOT_MS + machine.clock.ms;

function encodeTime(hour: number, minute: number, second: number, ms: number): number {
  if (hour < 24 && minute < 60 && second < 60 && ms < 1000)
    return (((hour * 60 + minute) * 60 + second) * 1000 + ms) / DAY_MS;
  const time = `${hour}:${minute}:${second}.${ms}`;
  return fault('EConvertError', `${time} — не время суток`, `${time} is not a valid time specification`);
}

export const MOMENTS_NATIVES = {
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
  FormatDateTime: pure((pattern: string, dateTime: number) =>
    limitedText(formatDateTime(pattern, momentOf(dateTime))),
  ),
  TimeToStr: pure((dateTime: number) => formatDateTime(LONG_TIME, momentOf(dateTime))),
  DateToStr: pure((dateTime: number) => formatDateTime(SHORT_DATE, momentOf(dateTime))),
  DateTimeToStr: pure((dateTime: number) => dateTimeText(momentOf(dateTime))),
};
