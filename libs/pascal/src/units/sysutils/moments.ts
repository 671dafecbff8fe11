import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native, pure } from '../definition.ts';

type Part = Reference<number>;

const DAY_MS = 86_400_000;
/** 1 September 2005, 9:00, in Delphi's days. The host's date would change a replay. */
const BOOT_DAY = 38_596;
const BOOT_MS = 9 * 3_600_000;

const nowMs = ({ machine }: Vm): number => BOOT_MS + machine.clock.ms;

function timeParts(moment: number): number[] {
  const ms = Math.round((moment - Math.floor(moment)) * DAY_MS) % DAY_MS;
  return [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60, Math.floor(ms / 1000) % 60, ms % 1000];
}

/** The civil date of a day number, by the usual count of 400-year eras from 1 March of year 0. */
function dateParts(moment: number): number[] {
  const days = Math.floor(moment) + 693_899;
  const ofEra = days % 146_097;
  const year = Math.floor(
    (ofEra - Math.floor(ofEra / 1460) + Math.floor(ofEra / 36_524) - Math.floor(ofEra / 146_096)) / 365,
  );
  const ofYear = ofEra - (365 * year + Math.floor(year / 4) - Math.floor(year / 100));
  const month = Math.floor((5 * ofYear + 2) / 153);
  return [
    year + Math.floor(days / 146_097) * 400 + Number(month >= 10),
    ((month + 2) % 12) + 1,
    ofYear - Math.floor((153 * month + 2) / 5) + 1,
  ];
}

function formatDateTime(pattern: string, moment: number): string {
  const [[y, month, d], [h, n, s, z]] = [dateParts(moment), timeParts(moment)];
  let afterHour = false;
  return pattern.replace(/"([^"]*)"|([ymdhnsz])\2*/gi, (field, quoted?: string, letter = '') => {
    if (quoted !== undefined) return quoted;
    const key = letter.toLowerCase() as 'y';
    const value = { y: field.length > 2 ? y : y % 100, m: afterHour ? n : month, d, h, n, s, z }[key];
    afterHour = letter.toLowerCase() === 'h';
    return String(value).padStart(field.length, '0');
  });
}

function store(targets: readonly Part[], values: readonly number[]): void {
  targets.forEach((target, index) => target.set(values[index]));
}

export const MOMENTS_NATIVES = {
  Now: native((vm) => BOOT_DAY + nowMs(vm) / DAY_MS),
  Time: native((vm) => (nowMs(vm) % DAY_MS) / DAY_MS),
  Date: native((vm) => BOOT_DAY + Math.floor(nowMs(vm) / DAY_MS)),
  EncodeTime: pure(
    (hour: number, minute: number, second: number, ms: number) =>
      (((hour * 60 + minute) * 60 + second) * 1000 + ms) / DAY_MS,
  ),
  DecodeTime: native((_, moment: number, hour: Part, minute: Part, second: Part, ms: Part) =>
    store([hour, minute, second, ms], timeParts(moment)),
  ),
  DecodeDate: native((_, moment: number, year: Part, month: Part, day: Part) =>
    store([year, month, day], dateParts(moment)),
  ),
  FormatDateTime: pure(formatDateTime),
  TimeToStr: pure((moment: number) => formatDateTime('h:nn:ss', moment)),
  DateToStr: pure((moment: number) => formatDateTime('dd.mm.yyyy', moment)),
  DateTimeToStr: pure((moment: number) => formatDateTime('dd.mm.yyyy h:nn:ss', moment)),
};
