import { expect, it } from 'vitest';
import { startForm } from '../forms/testing/project.ts';

/** It starts at noon on Monday, 31 January 2005. */
const start = (type, more = '') =>
  startForm(
    `object D: ${type}; Date = 38383.500000000000000000; Time = 38383.5; OnChange = Log; ${more} end;`,
    { Log: "Inc(n); s := FormatDateTime('yyyy-mm-dd hh:nn', D.DateTime)" },
    { uses: 'ComCtrls' },
  );

it('drops a month, turns it, and takes a day from it', () => {
  const user = start('TDateTimePicker', "Format = 'dd.MM.yyyy';");
  expect(user.text).toBe('31.01.2005');
  expect(user.push('D', 'D.next').text).toContain('February 2005');
  expect(user.state.s).toBe('2005-02-28 12:00');
  expect(user.push('D.14').text).toBe('14.02.2005');
});

it('takes a typed time, and steps it by the arrows', () => {
  const user = start('TDateTimePicker', 'Kind = dtkTime;');
  expect(user.press('ControlLeft+KeyA').type('7:45').press('ArrowUp').state.s).toBe('2005-01-31 07:46');
});

it('stays within its bounds', () => {
  const user = start('TDateTimePicker', 'MaxDate = 38384;').press('ArrowUp', 'ArrowUp');
  expect(user.state).toMatchObject({ n: 1, s: '2005-02-01 12:00' });
});

it('starts the weeks of a month on Monday', () =>
  expect(start('TMonthCalendar').click(10, 65).state.s).toBe('2005-01-03 12:00'));
