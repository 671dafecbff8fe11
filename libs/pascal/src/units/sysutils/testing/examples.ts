import { example, prints } from '../../../testing/examples.ts';

const writing = (...values) => `uses SysUtils; begin Write(${values.join(", '|', ")}) end.`;

/** What depends on the system's country and clock, which here are those of a Russian Windows. */
export const SYS_UTILS_EXAMPLES = [
  example(
    'the Ansi routines know the case of Cyrillic',
    writing(
      "AnsiUpperCase('ёжик')",
      "AnsiLowerCase('ЁЖИК')",
      "AnsiCompareText('ёж', 'ЁЖ')",
      "AnsiCompareText('аист', 'Бык') < 0",
    ),
    prints('ЁЖИК|ёжик|0|TRUE'),
  ),
  example(
    'paths have a drive and backslashes',
    writing(
      "ExpandFileName('a.txt')",
      "ExpandFileName('D:\\b')",
      "ExtractFileDrive('d:\\x')",
      "IncludeTrailingPathDelimiter('a')",
      "IncludeTrailingBackslash('a\\')",
    ),
    prints('C:\\a.txt|D:\\b|d:|a\\|a\\'),
  ),
  example(
    'a pattern for dates cannot name itself for ever',
    "uses SysUtils; begin ShortDateFormat := '(c)'; Write(DateToStr(Date)) end.",
    prints('(01.09.2005)'),
  ),
  example(
    'a date without a year, or with two digits of it, is near 2005',
    writing(
      "DateToStr(StrToDate('3.4'))",
      "DateToStr(StrToDate('3/4/54'))",
      "DateToStr(StrToDate('3-4-55'))",
    ),
    prints('03.04.2005|03.04.2054|03.04.1955'),
  ),
  example(
    'a decimal comma is taken',
    writing("StrToFloat('1,5'):0:1", "StrToFloatDef('-2,25', 0):0:2"),
    prints('1.5|-2.25'),
  ),
  example(
    'the clock starts at 9:00 on 1 September 2005',
    writing('DateTimeToStr(Now)', 'DateToStr(Date)', 'TimeToStr(Time)', 'TimeToStr(GetTime)'),
    prints('01.09.2005 9:00:00|01.09.2005|9:00:00|9:00:00'),
  ),
];
