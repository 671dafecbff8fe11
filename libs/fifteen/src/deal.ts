import { BLANK, type Board, SOLVED, swapped } from './board.ts';
import { isSolvable } from './parity.ts';

interface RandomSource {
  RandomFrom(values: readonly number[]): number;
}

/** The coursework's deal: draw until the number is unused. Its 16 is our blank, the last of `SOLVED`. */
export function dealOriginal(random: RandomSource): Board {
  const board: number[] = [];
  while (board.length < SOLVED.length) {
    const tile = random.RandomFrom(SOLVED);
    if (!board.includes(tile)) board.push(tile);
  }
  return board;
}

/** The same deal, with the first two tiles swapped if it cannot be solved. */
export function dealFair(random: RandomSource): Board {
  const board = dealOriginal(random);
  if (isSolvable(board)) return board;
  const [first, second] = [0, 1, 2].filter((cell) => board[cell] !== BLANK);
  return swapped(board, first, second);
}
