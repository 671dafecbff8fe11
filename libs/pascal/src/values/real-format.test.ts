import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fixedText } from './real-format.ts';

it('rounds as the host does, unless the rest is nearly a half', () => {
  const rests = fc.oneof(fc.integer({ min: 0, max: 497 }), fc.integer({ min: 501, max: 999 }));
  fc.assert(
    fc.property(fc.nat(), rests, fc.nat(8), fc.constantFrom(1, -1), (units, rest, places, sign) => {
      const value = sign * Number(`${units + 1}.${String(rest).padStart(3, '0')}e-${places}`);
      expect(fixedText(value, places)).toBe(value.toFixed(places));
    }),
  );
});

it.each([
  [0, 2, '0.00'],
  [-0.001, 2, '-0.00'],
  [0.004, 0, '0'],
  [0.0096, 3, '0.010'],
  [99.996, 2, '100.00'],
  [0.125, 2, '0.13'],
  [2.675, 2, '2.68'],
  [1e15, 2, '1000000000000000.00'],
  [0.5, 20, '0.50000000000000000000'],
])('writes %d with %d decimals as %s', (value, places, text) => {
  expect(fixedText(value, places)).toBe(text);
});
