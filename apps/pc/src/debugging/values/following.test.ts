import { expect, it } from 'vitest';
import { shiftToShow } from './following.ts';

const span = (start, end) => ({ start, end });

it('scrolls as little as shows an array, or only its cell if the array is too tall', () => {
  const shift = (...wanted) => shiftToShow(span(100, 200), wanted);
  expect([shift(span(120, 180)), shift(span(190, 250)), shift(span(70, 130))]).toEqual([0, 50, -30]);
  expect(shift(span(0, 400), span(300, 320))).toBe(120);
});
