import { type Formats, usualFormats } from '../../values/formats.ts';
import type { Moment } from '../system/calendar.ts';
import { DATE_NAMES, type Names } from './date-names.ts';

const SHORT_NAME = 3;

/** Quoted text, a mark of the half of the day, a separator, or a run of one of the letters. */
const FIELD = /"[^"]*"?|'[^']*'?|am\/pm|a\/p|ampm|[/:]|([ymdhnsztc])\1*/gi;

const isHalfOfDay = (field: string): boolean => /^a/i.test(field);
const numberText = (value: number, width: number): string => String(value).padStart(Math.min(width, 2), '0');

function nameText({ short, long }: Names, index: number, width: number): string {
  return (width === SHORT_NAME ? short : long)[index] ?? '';
}

/** A whole date or time by one of the program's patterns. Inside those, such fields mean the usual ones, so none can name itself. */
function standardText(
  name: 'shortDate' | 'longDate' | 'shortTime' | 'longTime',
  moment: Moment,
  formats: Formats,
): string {
  const { date, time, language } = formats;
  return formatDateTime(formats[name], moment, { ...usualFormats(), date, time, language });
}

function dayText(moment: Moment, width: number, formats: Formats): string {
  if (width <= 2) return numberText(moment.day, width);
  if (width <= 4) return nameText(DATE_NAMES[formats.language].days, moment.weekday, width);
  return standardText(width === 5 ? 'shortDate' : 'longDate', moment, formats);
}

/** `am/pm` and `a/p` keep the letter case that they were written in. */
function halfOfDayText(field: string, { hour }: Moment): string {
  const [morning, evening] = field.includes('/') ? field.split('/') : ['AM', 'PM'];
  return hour < 12 ? morning : evening;
}

/** The date, and the time unless it is midnight. */
function dateTimeText(moment: Moment, formats: Formats): string {
  const isMidnight = moment.hour === 0 && moment.minute === 0 && moment.second === 0;
  const date = standardText('shortDate', moment, formats);
  return isMidnight ? date : `${date} ${standardText('longTime', moment, formats)}`;
}

function letterText(
  letter: string,
  width: number,
  moment: Moment,
  hasTwelveHours: boolean,
  formats: Formats,
): string {
  switch (letter) {
    case 'y':
      return width > 2 ? String(moment.year).padStart(4, '0') : numberText(moment.year % 100, 2);
    case 'm':
      return width > 2
        ? nameText(DATE_NAMES[formats.language].months, moment.month - 1, width)
        : numberText(moment.month, width);
    case 'd':
      return dayText(moment, width, formats);
    case 'h':
      return numberText(hasTwelveHours ? moment.hour % 12 || 12 : moment.hour, width);
    case 'n':
      return numberText(moment.minute, width);
    case 's':
      return numberText(moment.second, width);
    case 'z':
      return String(moment.ms).padStart(width > 1 ? 3 : 1, '0');
    case 't':
      return standardText(width > 1 ? 'longTime' : 'shortTime', moment, formats);
    default:
      return dateTimeText(moment, formats);
  }
}

export function formatDateTime(pattern: string, moment: Moment, formats: Formats): string {
  if (!pattern) return dateTimeText(moment, formats);
  const hasTwelveHours = (pattern.match(FIELD) ?? []).some(isHalfOfDay);
  let lastLetter = '';
  return pattern.replace(FIELD, (field: string, written: string | undefined) => {
    if (field === '/') return formats.date;
    if (field === ':') return formats.time;
    if (isHalfOfDay(field)) return halfOfDayText(field, moment);
    if (!written) return field.replaceAll(field[0], '');
    const letter = written.toLowerCase();
    // After the hours, `m` and `mm` are the minutes and not the month.
    const meant = letter === 'm' && field.length <= 2 && lastLetter === 'h' ? 'n' : letter;
    lastLetter = letter;
    return letterText(meant, field.length, moment, hasTwelveHours, formats);
  });
}
