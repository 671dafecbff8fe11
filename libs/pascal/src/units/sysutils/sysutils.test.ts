import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { testExamples } from '../../testing/examples.ts';
import { outputOf } from '../../testing/run.ts';
import { momentOf } from '../system/calendar.ts';
import { SYS_UTILS_EXAMPLES } from './testing/examples.ts';

testExamples(SYS_UTILS_EXAMPLES);

const valueOf = (expression) => outputOf(`uses SysUtils; begin Write(${expression}) end.`);

describe('FormatFloat', () => {
  it.each([
    ['0.00E+00', 1236, '1.24E+03'],
    ['0.000E+00', -0.004, '-4.000E-03'],
    ['#.###E-0', 1234567.891, '1.235E6'],
    ['##0.0E-00', 0.000123, '123.0E-06'],
    ['0.0e+000', 9.999, '1.0e+001'],
    ['00.0E+0', 0, '00.0E+0'],
    ['0E0', 1234, '1234E0'],
    ['#,##0.00;(#,##0.00)', -1234, '(1,234.00)'],
    ['0.0;neg;nil', 0, 'nil'],
    ['0.0;neg;nil', -1, 'neg'],
    [';0.0', 0.000123, '0.000123'],
    ['"a;b"0', -1234, '-a;b1234'],
    ['"0"0', 7, '07'],
    ['$#,##0', 1234567.891, '$1,234,568'],
    ['00-00-00', 1234567.891, '123-45-68'],
    ['000,000', 1234, '001,234'],
    ['.00', 1234, '1234.00'],
    ['#0#.#0#', 0.5, '00.50'],
    ['#.##', 0, ''],
    ['#.##', 0.000123, '.00'],
    ['0.00', -0.004, '-0.00'],
    ['0.00', 1e20, '1E20'],
    ['abc', 5, 'abc'],
    ['', 2.5, '2.5'],
  ])("writes '%s' of %d as Free Pascal does", (pattern, value, text) =>
    expect(valueOf(`FormatFloat('${pattern}', ${value.toExponential()})`)).toBe(text),
  );

  it('takes the first section in place of an empty one', () =>
    expect(valueOf("FormatFloat('#,##0.00;;Zero', -1234)")).toBe('-1,234.00'));
});

describe('FormatDateTime', () => {
  it.each([
    ['mmmm dddd', 38596, 'September Thursday'],
    ['d dd ddd m mm mmm y yyy', 38600, '5 05 Mon 9 09 Sep 05 2005'],
    ['ddddd, dddddd', 38600, '05.09.2005, 05 September 2005'],
    ['hh:mm:ss z zz', 38600.55078, '13:13:07 392 392'],
    ['h:nn am/pm', 38600.55078, '1:13 pm'],
    ['hh A/P ampm', 38600, '12 A AM'],
    ['"am/pm" h', 38600.55078, 'am/pm 13'],
    ['h mmmm', 38600.55078, '13 September'],
    ['m:s', 38600.55078, '9:7'],
    ['dd/mm t tt', 38600.25, '05.09 6:00 6:00:00'],
    ['c', 38596, '01.09.2005'],
    ['', 38596.5, '01.09.2005 12:00:00'],
    ['yyyy-mm-dd hh', -1.25, '1899-12-29 06'],
    ['dd hh:nn:ss.zzz', 38596.9999999999, '02 00:00:00.000'],
    ['yyyy-mm-dd', 4e6, '9999-12-31'],
    ['yyyy-mm-dd', -700000, '0000-00-00'],
  ])("writes '%s' of %d as Free Pascal does under Russian forms", (pattern, value, text) =>
    expect(valueOf(`FormatDateTime('${pattern}', ${value})`)).toBe(text),
  );

  it('takes mm after the hours for minutes, whatever text lies between', () =>
    expect(valueOf("FormatDateTime('hh ч mm мин', 38600.55078)")).toBe('13 ч 13 мин'));
});

it('counts the days of the Gregorian calendar', () => {
  fc.assert(
    fc.property(fc.integer({ min: -693_593, max: 2_958_465 }), (days) => {
      const date = new Date(Date.UTC(1899, 11, 30 + days));
      expect(momentOf(days)).toMatchObject({
        year: date.getUTCFullYear(),
        month: date.getUTCMonth() + 1,
        day: date.getUTCDate(),
        weekday: date.getUTCDay(),
      });
    }),
    { numRuns: 2000 },
  );
});

it('refuses to encode a time that no day has', () => {
  const source =
    'uses SysUtils; begin try EncodeTime(1, 60, 0, 0) except on e: EConvertError do Write(e.Message) end end.';
  expect(outputOf(source)).toBe('1:60:0.0 is not a valid time specification');
});

it.each([
  ['C:\\a\\b.txt', 'C:\\a\\|C:\\a|b.txt|.txt'],
  ['C:\\a', 'C:\\|C:\\|a|'],
  ['C:a.txt', 'C:|C:|a.txt|.txt'],
  ['\\a', '\\|\\|a|'],
  ['a\\b.c\\d', 'a\\b.c\\|a\\b.c|d|'],
  ['a/b.c.TXT', 'a/|a|b.c.TXT|.TXT'],
  ['a.', '||a.|.'],
  ['.git', '||.git|'],
])('takes %s apart as on Windows', (path, parts) => {
  const calls = ['Path', 'Dir', 'Name', 'Ext'].map((part) => `ExtractFile${part}('${path}')`);
  expect(valueOf(calls.join(", '|', "))).toBe(parts);
});
