import { baseName, extensionOf } from 'pc2005/base';
import { INTEGER } from '../ir/types.ts';
import { Files } from '../runtime/files.ts';
import { formatFloat, grouped, hexText, moneyText } from '../values/format.ts';
import { parseReal } from '../values/number-parsing.ts';
import { scientificText, shortRealText } from '../values/real-format.ts';
import { MAX_TEXT, tooLong } from '../values/faults.ts';
import { limitedText, repeated } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import { type LibraryUnit, type NativeRoutine, also, formula, pascal, routine } from './definition.ts';
import { fileExists, toInteger } from './system.ts';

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

function decoding(heading: string, parts: (moment: number) => number[]): NativeRoutine {
  return routine(heading, 'Splits a moment into its parts.', ({ memory }, moment, ...addresses) =>
    parts(moment).forEach((part, index) => memory.set(addresses[index], part)),
  );
}

const order = (a: string, b: string): number => Number(a > b) - Number(a < b);

function replace(text: string, old: string, replacement: string, flags: bigint): string {
  const pattern = new RegExp(
    old.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`),
    `u${flags & 1n ? 'g' : ''}${flags & 2n ? 'i' : ''}`,
  );
  if (old && (text.length / old.length) * replacement.length > MAX_TEXT * 16) tooLong();
  return old ? limitedText(text.replace(pattern, () => replacement)) : text;
}

function floatToStrF(value: number, style: number, precision: number, digits: number): string {
  const significant = Math.min(Math.max(precision, 1), 17);
  if (style < 2)
    return style === 0
      ? shortRealText(value, significant)
      : scientificText(value, Math.max(significant, 2), Math.min(digits, 4));
  const text = moneyText(Number(value.toPrecision(significant)), digits);
  return style === 2 ? text : grouped(text);
}

const routines = (): NativeRoutine[] => [
  formula(
    'function StrToIntDef(s: string; fallback: integer): integer',
    'Text as an integer, or the fallback.',
    (text, fallback) => toInteger(text, INTEGER) ?? fallback,
  ),
  formula(
    'function StrToFloatDef(s: string; fallback: real): real',
    'Text as a real, or the fallback.',
    (text, fallback) => parseReal(text) ?? fallback,
  ),
  formula(
    'function FloatToStrF(x: real; style: TFloatFormat; precision, digits: integer): string',
    'A real as text in a chosen style.',
    floatToStrF,
  ),
  formula(
    'function FormatFloat(pattern: string; x: real): string',
    "A real by a pattern such as '0.00'.",
    formatFloat,
  ),
  formula('function IntToHex(n: int64; digits: integer): string', 'An integer in hexadecimal.', hexText),
  formula(
    'function BoolToStr(b: boolean; asWords: boolean = False): string',
    "'-1' and '0', or 'True' and 'False'.",
    (truth, words) => (words ? ['False', 'True'] : ['0', '-1'])[Number(truth)],
  ),
  formula('function AnsiUpperCase(s: string): string', 'In capitals.', (text: string) => text.toUpperCase()),
  formula('function AnsiLowerCase(s: string): string', 'In small letters.', (text: string) =>
    text.toLowerCase(),
  ),
  ...also(
    'AnsiCompareStr',
    formula('function CompareStr(a, b: string): integer', 'The order of two strings: -1, 0 or 1.', order),
  ),
  ...also(
    'AnsiCompareText',
    formula(
      'function CompareText(a, b: string): integer',
      'The order of two strings, ignoring case.',
      (a: string, b: string) => order(a.toUpperCase(), b.toUpperCase()),
    ),
  ),
  formula(
    'function SameText(a, b: string): boolean',
    'Equality, ignoring case.',
    (a: string, b: string) => a.toUpperCase() === b.toUpperCase(),
  ),
  formula(
    'function StringReplace(s, old, replacement: string; flags: TReplaceFlags): string',
    'Replaces text.',
    replace,
  ),
  formula(
    'function QuotedStr(s: string): string',
    'As a Pascal literal.',
    (text: string) => `'${text.replaceAll("'", "''")}'`,
  ),
  formula('function DupeString(s: string; count: integer): string', 'Repeats a string.', repeated),
  ...also(
    'ExtractFileDir',
    formula('function ExtractFilePath(path: string): string', 'The folder part of a path.', (path: string) =>
      path.slice(0, path.length - baseName(path).length),
    ),
  ),
  formula('function ExtractFileName(path: string): string', 'The name part.', baseName),
  formula('function ExtractFileExt(path: string): string', 'The extension.', (path: string) =>
    path.slice(path.length - extensionOf(path).length),
  ),
  routine('function GetCurrentDir: string', "The program's folder.", () => 'C:'),
  routine(
    'function SetCurrentDir(folder: string): boolean',
    "Succeeds for the program's own folder, the only one that it has.",
    (_, folder) => /^(c:[\\/]?|\.?)$/i.test(folder),
  ),
  routine(
    'function DeleteFile(name: string): boolean',
    'Deletes a file.',
    (vm, name) => fileExists(vm, name) && (vm.use(Files).erase(name) ?? true),
  ),
  routine(
    'function Now: TDateTime',
    'The virtual clock, which starts at 9:00 on 1 September 2005.',
    (vm) => BOOT_DAY + nowMs(vm) / DAY_MS,
  ),
  ...also(
    'GetTime',
    routine(
      'function Time: TDateTime',
      "The virtual clock's time of day.",
      (vm) => (nowMs(vm) % DAY_MS) / DAY_MS,
    ),
  ),
  routine(
    'function Date: TDateTime',
    "The virtual clock's day.",
    (vm) => BOOT_DAY + Math.floor(nowMs(vm) / DAY_MS),
  ),
  formula(
    'function EncodeTime(hour, minute, second, ms: word): TDateTime',
    'A time of day.',
    (h: number, m: number, s: number, ms: number) => (((h * 60 + m) * 60 + s) * 1000 + ms) / DAY_MS,
  ),
  decoding('procedure DecodeTime(moment: TDateTime; var hour, minute, second, ms: word)', timeParts),
  decoding('procedure DecodeDate(moment: TDateTime; var year, month, day: word)', dateParts),
  formula(
    'function FormatDateTime(pattern: string; moment: TDateTime): string',
    'A moment by a pattern of y, m, d, h, n, s and z.',
    formatDateTime,
  ),
  ...Object.entries({
    TimeToStr: 'h:nn:ss',
    DateToStr: 'dd.mm.yyyy',
    DateTimeToStr: 'dd.mm.yyyy h:nn:ss',
  }).map(([name, pattern]) =>
    formula(`function ${name}(moment: TDateTime): string`, `As ${pattern}.`, (moment) =>
      formatDateTime(pattern, moment),
    ),
  ),
];

export const sysUtilsSource = (): LibraryUnit => pascal`unit SysUtils;
interface
type
  TDateTime = real;
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);
const DecimalSeparator = '.';
${routines()}
procedure Abort;
implementation
procedure Abort; begin raise EAbort.Create('') end;
end.`;
