import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIRECTIONS, SOLVED, dealFair, dealOriginal, directionOfTile, isSolvable, slide } from './index.ts';

const anyBoard = fc.shuffledSubarray([...SOLVED], { minLength: 16 });
const drawing = (tiles) => {
  const queue = [...tiles];
  return { RandomFrom: () => queue.shift() };
};

it('returns the same board for a blocked move', () => {
  expect(slide(SOLVED, 'left')).toBe(SOLVED);
  expect(slide(SOLVED, 'up')).toBe(SOLVED);
});

it('does not treat the end of the row above as a neighbour', () => {
  const board = ['right', 'right', 'right'].reduce(slide, SOLVED);
  expect([8, 11, 13].map((cell) => directionOfTile(board, cell))).toEqual(['down', undefined, 'left']);
});

it('never changes solvability by a move', () => {
  fc.assert(
    fc.property(anyBoard, fc.array(fc.constantFrom(...DIRECTIONS)), (board, moves) => {
      expect(isSolvable(moves.reduce(slide, board))).toBe(isSolvable(board));
    }),
  );
});

it('calls the 14-15 position unsolvable', () => {
  expect([SOLVED, SOLVED.with(13, 15).with(14, 14)].map(isSolvable)).toEqual([true, false]);
});

it('draws again when a number is taken', () => {
  expect(dealOriginal(drawing(SOLVED.flatMap((tile) => [tile, 1])))).toEqual(SOLVED);
});

it('mends an unsolvable deal by its first two tiles alone', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const fair = dealFair(drawing(board));
      const [first, second, ...rest] = board.filter(Boolean);
      expect(isSolvable(fair)).toBe(true);
      expect(fair.indexOf(0)).toBe(board.indexOf(0));
      expect(fair.filter(Boolean)).toEqual(
        isSolvable(board) ? [first, second, ...rest] : [second, first, ...rest],
      );
    }),
  );
});
