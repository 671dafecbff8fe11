export {
  BLANK,
  type Board,
  DIRECTIONS,
  type Direction,
  SIDE,
  SOLVED,
  directionOfTile,
  isSolved,
  slide,
  slidesOfTile,
} from './board.ts';
export { dealFair, dealOriginal } from './deal.ts';
export { goodSolution } from './good-solution.ts';
export { inversions, isSolvable } from './parity.ts';
export { parseBoard } from './parse-board.ts';
export { type Heuristic, plainSearch } from './plain-search.ts';
export { type Solution, solve, solving } from './solve.ts';
