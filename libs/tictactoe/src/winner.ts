import { type Board, cellAt, columnOf, rowOf } from './board.ts';

export const WINNING_LENGTH = 4;
export const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** The whole winning row through a cell, end to end, or nothing. Only the last move can have made one. */
export function Pobeditel(board: Board, cell: number): number[] | undefined {
  if (board[cell] === '.') return undefined;
  function ray(right: number, down: number): number[] {
    const cells: number[] = [];
    for (let step = 1; ; step++) {
      const next = cellAt(columnOf(cell) + right * step, rowOf(cell) + down * step);
      if (next === undefined || board[next] !== board[cell]) return cells;
      cells.push(next);
    }
  }
  for (const [right, down] of AXES) {
    const row = [...ray(-right, -down).reverse(), cell, ...ray(right, down)];
    if (row.length >= WINNING_LENGTH) return row;
  }
  return undefined;
}
