import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dotNetFixedText, fixedText, patternFixedText, realText, shortRealText } from './real-format.ts';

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

it.each([
  [Math.fround(0.055), true, 2, '0.05'],
  [Math.fround(0.175), true, 2, '0.17'],
  [382965.28125, true, 4, '382965.2812'],
  [-1833655.063094984, false, 5, '-1833655.06309'],
  [774.914985, false, 2, '774.91'],
])('rounds %d as Free Pascal does', (value, isSingle, places, text) => {
  expect(realText(value, isSingle, 0, places)).toBe(text);
});

it('rounds once for PascalABC.NET', () => {
  expect([shortRealText(3.93 / 7, 15, true), shortRealText(63.515625, 7, true)]).toEqual([
    '0.561428571428571',
    '63.51563',
  ]);
  expect(dotNetFixedText(1447689.75, 2)).toBe('1447689.75');
});

it('rounds seventeen digits for FormatFloat', () => {
  expect([21.805, 26.955].map((value) => patternFixedText(value, 2))).toEqual(['21.81', '26.95']);
});
