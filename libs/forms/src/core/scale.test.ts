import fc from 'fast-check';
import { expect, it } from 'vitest';
import { numberText, scaleOf } from './scale.ts';

it.each([
  [0, 25, 6, '0 5 10 15 20 25'],
  [-0.3, 0.3, 4, '-0.2 0 0.2'],
  [7, 7, 4, '6 6.5 7 7.5 8'],
])('marks %d to %d at round values', (from, to, count, marks) =>
  expect(scaleOf(from, to, count).marks.map(numberText).join(' ')).toBe(marks),
);

it('gives a few marks for any two numbers', () =>
  fc.assert(
    fc.property(fc.double(), fc.double(), fc.nat(20), (from, to, count) => {
      expect(scaleOf(from, to, count).marks.length).toBeLessThanOrEqual(count + 1);
    }),
  ));
