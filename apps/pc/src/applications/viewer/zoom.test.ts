import { expect, it } from 'vitest';
import { MOST_ZOOM, fittedZoom, settledZoom, steppedZoom } from './zoom.ts';

it('enlarges only by whole numbers, and shrinks to fit exactly', () => {
  const room = { width: 500, height: 300 };
  expect(fittedZoom({ width: 80, height: 80 }, room)).toBe(3);
  expect(fittedZoom({ width: 1, height: 1 }, room)).toBe(4);
  expect(fittedZoom({ width: 2000, height: 100 }, room)).toBe(0.25);
  expect([2.4, 0.7, 99].map(settledZoom)).toEqual([2, 0.7, MOST_ZOOM]);
});

it('steps from any zoom to the next of its scale, and stops at the end', () => {
  expect([steppedZoom(0.8, 1), steppedZoom(5, -1), steppedZoom(MOST_ZOOM, 1)]).toEqual([1, 4, MOST_ZOOM]);
});
