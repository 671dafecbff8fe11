import { type Board, type Mark, SIDE, cellAt, columnOf, rowOf } from './board.ts';
import { AXES, WINNING_LENGTH } from './winner.ts';

export type Side = 0 | 1;

/** Every four cells in a row, and for each cell the windows through it. */
const WINDOWS: number[][] = Array.from({ length: SIDE * SIDE }, (_, cell) => cell)
  .flatMap((cell) =>
    AXES.map(([right, down]) =>
      Array.from(
        { length: WINNING_LENGTH },
        (_, step) => cellAt(columnOf(cell) + right * step, rowOf(cell) + down * step) ?? -1,
      ),
    ),
  )
  .filter((cells) => !cells.includes(-1));
const THROUGH: number[][] = Array.from({ length: SIDE * SIDE }, () => []);
WINDOWS.forEach((cells, number) => cells.forEach((cell) => THROUGH[cell].push(number)));

/** A window's state is X's count plus O's count times five. */
const UNIT = [1, 5];
const WORTH = [1, 12, 150, 5000];

export const sideOf = (mark: Mark): Side => (mark === 'X' ? 0 : 1);
export const other = (side: Side): Side => (side ? 0 : 1);

/** A board that is changed in place, for searching. */
export class Position {
  private readonly taken = new Uint8Array(SIDE * SIDE);
  private readonly states = new Uint8Array(WINDOWS.length);

  constructor(board: Board) {
    board.forEach((mark, cell) => mark !== '.' && this.toggle(cell, sideOf(mark)));
  }

  /** Puts a mark down, or takes it back. */
  toggle(cell: number, side: Side): void {
    this.taken[cell] ^= 1;
    const change = this.taken[cell] ? UNIT[side] : -UNIT[side];
    for (const number of THROUGH[cell]) this.states[number] += change;
  }

  /** The free cells of the windows that hold just `count` marks, all of one side. With 3, the cells that win. */
  cellsBeside(side: Side, count: number): number[] {
    const cells: number[] = [];
    for (let number = -1; (number = this.states.indexOf(UNIT[side] * count, number + 1)) >= 0;) {
      for (const cell of WINDOWS[number]) if (!this.taken[cell] && !cells.includes(cell)) cells.push(cell);
    }
    return cells;
  }

  /** The free cells that share a window with any of these. */
  around(cells: readonly number[]): number[] {
    return [
      ...new Set([...cells, ...cells.flatMap((cell) => THROUGH[cell].flatMap((number) => WINDOWS[number]))]),
    ].filter((cell) => !this.taken[cell]);
  }

  /** Best first: what a cell builds for a side, and a little less what it spoils for the other. */
  ranked(cells: readonly number[], side: Side): number[] {
    const worth = (state: number, own: Side): number =>
      own ? (state % 5 ? 0 : WORTH[state / 5]) : (WORTH[state] ?? 0);
    const score = (cell: number): number =>
      THROUGH[cell].reduce(
        (sum, number) =>
          sum + worth(this.states[number], side) * 5 + worth(this.states[number], other(side)) * 4,
        0,
      ) *
        32 -
      Math.abs(columnOf(cell) - 7) -
      Math.abs(rowOf(cell) - 7);
    return cells
      .map((cell) => [cell, score(cell)])
      .sort((a, b) => b[1] - a[1])
      .map(([cell]) => cell);
  }
}
