import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DIRECTIONS, SOLVED, slide } from './board.ts';
import { goodSolution } from './good-solution.ts';
import { parseBoard } from './parse-board.ts';
import { plainSearch } from './plain-search.ts';
import { solve, solving } from './solve.ts';

it('matches breadth-first search on every board up to 11 moves deep', () => {
  const seen = new Set([SOLVED.join()]);
  for (let [level, depth] = [[SOLVED], 0]; depth <= 11; depth++) {
    expect(level.filter((board) => solve(board).moves.length !== depth)).toEqual([]);
    level = level
      .flatMap((board) => DIRECTIONS.map((move) => slide(board, move)))
      .filter((board) => seen.size < seen.add(board.join()).size);
  }
});

it('solves scrambled boards by the rules, no longer than the other searches', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 130, maxLength: 130 }), (scramble) => {
      const board = scramble.reduce(slide, SOLVED);
      const { moves } = solve(board);
      expect([moves, goodSolution(board)].map((path) => path.reduce(slide, board))).toEqual([SOLVED, SOLVED]);
      expect([...plainSearch(board, 'conflicts')].at(-1).bound).toBe(moves.length);
    }),
    { numRuns: 40 },
  );
});

it('searches in slices that can be interleaved and given up', () => {
  const endless = solving([0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1]);
  const work = solving(
    [14, 13, 15, 7, 11, 12, 9, 5, 6, 0, 2, 1, 4, 8, 10, 3].map((tile) => (16 - tile) % 16).reverse(),
  );
  let step;
  do {
    expect(endless.next().done).toBe(false);
    step = work.next();
  } while (!step.done);
  // Korf's first board. The count of nodes is that of an unbroken search.
  expect([step.value.moves.length, step.value.nodes]).toEqual([57, 908475]);
}, 60_000);

it('names what is wrong with a board', () => {
  const texts = ['1 2 x', '1 2 3', SOLVED.with(0, 2).join(' ')];
  expect(texts.map((text) => parseBoard(text).problem.en)).toEqual([
    '"x" is not a number from 0 to 16',
    'expected 16 numbers, but there are 3',
    '2 appears twice, and 1 is missing',
  ]);
  expect([parseBoard(SOLVED.with(15, 16).join(', ')).board, solve(SOLVED.with(0, 2).with(1, 1))]).toEqual([
    SOLVED,
    undefined,
  ]);
});
