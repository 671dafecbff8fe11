import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NEW_GAME, play, rowsOf, wrapped } from './index.ts';

const after = (cells) => cells.reduce(play, NEW_GAME);
const drawnBoard = NEW_GAME.board.map((_, cell) =>
  (((cell % 15) >> 1) + Math.floor(cell / 15)) % 2 ? 'O' : 'X',
);

it('does not pass the turn on an occupied cell', () => {
  const game = after([5]);
  expect(play(game, 5)).toBe(game);
});

it('does not join a row across the edge', () => {
  expect(after([13, 100, 14, 120, 15, 140, 16]).result).toBeNull();
});

it('counts five in a row, and reports all five', () => {
  expect(after([0, 100, 1, 120, 3, 140, 4, 200, 2])).toMatchObject({
    result: 'X',
    winningRow: [0, 1, 2, 3, 4],
  });
});

it('calls a full board a draw, unless the last cell wins', () => {
  const lastMove = (board) => play({ board: board.with(2, '.'), turn: 'X', result: null }, 2).result;
  expect(lastMove(drawnBoard)).toBe('draw');
  expect(lastMove(drawnBoard.with(3, 'X'))).toBe('X');
});

it('wraps the cursor within its row and column', () => {
  expect([wrapped(14, 1, 0), wrapped(15, -1, 0), wrapped(3, 0, -1)]).toEqual([0, 29, 213]);
});

it('agrees with a search of the whole board', () => {
  const cell = fc.tuple(fc.nat(6), fc.nat(6)).map(([x, y]) => wrapped(0, x - 2, y - 2));
  fc.assert(
    fc.property(fc.array(cell, { minLength: 30, maxLength: 90 }), (cells) => {
      const game = after(cells);
      const text = rowsOf(game.board).join('|');
      const found = [0, 14, 15, 16].map((gap) => text.match(`([XO])(.{${gap}}\\1){3}`)).find(Boolean);
      expect(game.result).toBe(found?.[1] ?? null);
    }),
    { numRuns: 300 },
  );
});
