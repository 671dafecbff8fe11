import { BLANK, type Board, SIDE } from './board.ts';

/** The pairs of tiles that stand in the wrong order, reading row by row. */
export function inversions(board: Board): number {
  let count = 0;
  board.forEach((tile, cell) => {
    for (let earlier = 0; earlier < cell; earlier++) if (tile !== BLANK && board[earlier] > tile) count++;
  });
  return count;
}

/** No move changes the parity of the inversions plus the blank's row (from 1), and the goal's is even. */
export function isSolvable(board: Board): boolean {
  const blankRow = Math.floor(board.indexOf(BLANK) / SIDE) + 1;
  return (inversions(board) + blankRow) % 2 === 0;
}
