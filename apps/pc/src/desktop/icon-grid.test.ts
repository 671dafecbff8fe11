import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arrangeIcons, neighbourOf, parseWishes, printWishes } from './icon-grid.ts';

const GRID = { columns: 3, rows: 2, byRows: false };
const arranged = (ids, wishes, grid = GRID) => printWishes(arrangeIcons([...ids], parseWishes(wishes), grid));

it('fills columns first, or rows on a phone', () => {
  expect(arranged('abc', '')).toBe('a 0 0,b 0 1,c 1 0');
  expect(arranged('abc', '', { ...GRID, byRows: true })).toBe('a 0 0,b 1 0,c 2 0');
});

it('puts an icon that no longer fits as near its place as it can', () => {
  expect(arranged('ab', 'b 9 9')).toBe('b 2 1,a 0 0');
});

it('forgets an application that is gone, and a damaged setting', () => {
  expect(arranged('a', 'z 0 0,a x,')).toBe('a 0 0');
});

it('never stacks two icons, nor puts one beyond the last column', () => {
  const cell = fc.tuple(fc.nat(9), fc.nat(9));
  const side = fc.integer({ min: 1, max: 5 });
  const wishes = fc.array(fc.tuple(fc.constantFrom(...'abcdefg'), cell));
  fc.assert(
    fc.property(wishes, side, side, fc.boolean(), (pairs, columns, rows, byRows) => {
      const places = [...arrangeIcons([...'abcdefg'], new Map(pairs), { columns, rows, byRows }).values()];
      expect(new Set(places.map(String)).size).toBe(7);
      expect(places.every(([column]) => column < columns)).toBe(true);
    }),
  );
});

it('moves by the arrows to the nearest icon ahead, or stays', () => {
  const places = parseWishes('a 0 0,b 0 1,c 2 0,d 1 3');
  expect([
    neighbourOf(places, 'a', [1, 0]),
    neighbourOf(places, 'a', [0, 1]),
    neighbourOf(places, 'a', [-1, 0]),
  ]).toEqual(['c', 'b', 'a']);
});
