import { expect, it } from 'vitest';
import { startForm } from '../testing/project.ts';

/** Eight average characters of the usual font, and the memo's padding. */
const STOP = 48;
const LEFT = 3;

const memo = (text, width = 200, options = undefined) =>
  startForm(
    `OnCreate = Go; object M: TMemo; Width = ${width}; Height = 90; end;`,
    { Go: `M.Text := ${text}` },
    { options },
  );
const caretAfterClick = (user, x, y) => user.click(x, y).control('M').caret;

it('puts the texts after tabs in columns, where a click finds them', () => {
  const user = memo("'x'#9'ww'#10'1.25'#9'ww'#9#9'ww'");
  expect([caretAfterClick(user, LEFT + STOP, 8), caretAfterClick(user, LEFT + STOP, 22)]).toEqual([2, 10]);
  expect([caretAfterClick(user, LEFT + 3 * STOP, 22), caretAfterClick(user, 20, 8)]).toEqual([14, 1]);
});

it('draws the caret at the stop, and selects the whole gap', () => {
  const user = memo("'x'#9").press('End');
  expect(user.pixel(LEFT + STOP, 8)).toBe(0);
  const white = user.pixel(LEFT + STOP + 5, 8);
  user.press('ShiftLeft+ArrowLeft');
  expect([STOP - 1, STOP].map((x) => user.pixel(LEFT + x, 8) === white)).toEqual([false, true]);
});

it('wraps after a tab', () =>
  expect(
    memo("'a'#9'b'#9'wwww'", 2 * STOP + 20)
      .press('ArrowDown')
      .control('M').caret,
  ).toBe(4));

it('has no stops in a recording of the first release', () =>
  expect(memo("'a'#9'b'", 200, {}).text).toBe('a\tb'));
