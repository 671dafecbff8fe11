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
} from './board.ts';
export { dealFair, dealOriginal } from './deal.ts';
export { inversions, isSolvable } from './parity.ts';
