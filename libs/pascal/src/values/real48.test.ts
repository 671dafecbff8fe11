import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fromReal48, toReal48 } from './real48.ts';

// Free Pascal's Real2Double gives these numbers, to twelve digits, for these bytes, here with the last byte first.
it.each([
  [0, 0n],
  [1, 0x000000000081n],
  [-2.5, 0xa00000000082n],
  [10, 0x200000000084n],
  [0.1, 0x4ccccccccd7dn],
])('lays out %d as Turbo Pascal does', (value, bits) =>
  expect([toReal48(value), fromReal48(bits)]).toEqual([bits, value]),
);

it('gives back any numeral of eleven digits', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: -99_999_999_999, max: 99_999_999_999 }),
      fc.integer({ min: -30, max: 25 }),
      (digits, power) => {
        const value = Number(`${digits}e${power}`);
        expect(fromReal48(toReal48(value))).toBe(value);
      },
    ),
  ));

it('keeps any bytes through reading and writing', () =>
  fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 48n - 1n), (bits) => {
      expect(toReal48(fromReal48(bits))).toBe(bits & 0xffn ? bits : 0n);
    }),
  ));

it('makes a tiny number zero, and refuses a huge one', () => {
  expect(toReal48(1e-40)).toBe(0n);
  expect(() => toReal48(1e39)).toThrow(expect.objectContaining({ className: 'EOverflow' }));
});
