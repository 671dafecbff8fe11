import { expect, it } from 'vitest';
import { startFiles } from './testing/project.ts';

it.each([
  ['Forms', { dialect: 'delphi', lang: 'ru' }, 'среда Ср Март мар 09 Март 2005 Май воскресенье 2.5'],
  ['Forms', { dialect: 'delphi', lang: 'en' }, 'Wednesday Wed March Mar 09 March 2005 May Sunday 2.5'],
  ['Forms', { lang: 'ru' }, 'Wednesday Wed March Mar 09 March 2005 May Sunday 2.5'],
  ['Classes', { dialect: 'delphi', lang: 'ru' }, 'Wednesday Wed March Mar 09 March 2005 May Sunday 2.5'],
])('names months and days with %s under %j', (unit, options, text) => {
  const source = `uses SysUtils, ${unit}; var s: string; begin
    s := FormatDateTime('dddd ddd mmmm mmm dddddd ', EncodeDate(2005, 3, 9)) + LongMonthNames[5] + ' ' +
      LongDayNames[1] + ' ' + FloatToStr(2.5) end.`;
  expect(startFiles('a.dpr', { 'a.dpr': source }, options).state.s).toBe(text);
});
