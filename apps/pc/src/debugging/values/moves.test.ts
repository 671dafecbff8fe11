import { expect, it } from 'vitest';
import { movesAmong } from './moves.ts';

/** `a 1 2 w` is a cell that went from 1 to 2, and was written. */
const moves = (...cells) =>
  movesAmong(
    cells
      .map((text) => text.split(' '))
      .map(([identity, before, now, how]) => ({
        identity,
        before,
        now,
        wasRead: how === 'r',
        wasWritten: how === 'w',
      })),
  ).map(({ from, to }) => `${from}→${to}`);

it('moves a copied value from the cell that was read, not from its equal', () => {
  expect(moves('a 7 7', 'b 7 7 r', 't 0 7 w')).toEqual(['b→t']);
});

it('moves both values of a swap that was stepped over', () => {
  expect(moves('a 1 2', 'b 2 1', 'c 2 2')).toEqual(['b→a', 'a→b']);
});

it('moves nothing for a computed value, or for a jump that changes everything', () => {
  expect(moves('a 7 7 r', 't 0 8 w')).toEqual([]);
  expect(moves(...[1, 2, 3, 4, 5, 6, 7, 8].map((value) => `c${value} ${value} ${9 - value}`))).toEqual([]);
});
