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
const NEIGHBOURS: number[][] = THROUGH.map((numbers) => [
  ...new Set(numbers.flatMap((number) => WINDOWS[number])),
]);

/** A window's state is X's count plus O's count times five. */
const UNIT = [1, 5];
const STATES = UNIT[1] * WINNING_LENGTH + 1;
const WORTH = [1, 12, 150, 5000];

export const sideOf = (mark: Mark): Side => (mark === 'X' ? 0 : 1);
export const other = (side: Side): Side => (side ? 0 : 1);

/** What a window is worth to a side: nothing, once the other has a mark in it. */
function worth(state: number, side: Side): number {
  const counts = [state % UNIT[1], Math.floor(state / UNIT[1])];
  return counts[other(side)] > 0 ? 0 : (WORTH[counts[side]] ?? 0);
}

const BUILDING = 5;
const SPOILING = 4;
/** By side and state: what a move in such a window brings. */
const VALUES: number[][] = ([0, 1] as const).map((side) =>
  Array.from(
    { length: STATES },
    (_, state) => worth(state, side) * BUILDING + worth(state, other(side)) * SPOILING,
  ),
);
const CENTRE = (SIDE - 1) / 2;
const FROM_CENTRE: number[] = THROUGH.map(
  (_, cell) => Math.abs(columnOf(cell) - CENTRE) + Math.abs(rowOf(cell) - CENTRE),
);
/** More than any distance, so that nearness to the centre only breaks ties. */
const TIE_BREAK = 32;

/** A board that is changed in place, for searching. */
export class Position {
  private readonly taken = new Uint8Array(SIDE * SIDE);
  private readonly states = new Uint8Array(WINDOWS.length);
  /** How many windows are in each state. Most searches for one find none, or stop early by this. */
  private readonly tally = new Int32Array(STATES).fill(WINDOWS.length, 0, 1);

  constructor(board: Board) {
    board.forEach((mark, cell) => mark !== '.' && this.toggle(cell, sideOf(mark)));
  }

  /** Puts a mark down, or takes it back. */
  toggle(cell: number, side: Side): void {
    this.taken[cell] ^= 1;
    const change = this.taken[cell] ? UNIT[side] : -UNIT[side];
    const { states, tally } = this;
    for (const number of THROUGH[cell]) {
      tally[states[number]]--;
      states[number] += change;
      tally[states[number]]++;
    }
  }

  /** The free cells of the windows that hold just `count` marks, all of one side. With 3, the cells that win. */
  cellsBeside(side: Side, count: number): number[] {
    const cells: number[] = [];
    const state = UNIT[side] * count;
    let number = -1;
    for (let left = this.tally[state]; left > 0; left--) {
      number = this.states.indexOf(state, number + 1);
      for (const cell of WINDOWS[number]) if (!this.taken[cell] && !cells.includes(cell)) cells.push(cell);
    }
    return cells;
  }

  /** The free cells that share a window with any of these. */
  around(cells: readonly number[]): number[] {
    const near = new Set(cells);
    for (const cell of cells) for (const neighbour of NEIGHBOURS[cell]) near.add(neighbour);
    return [...near].filter((cell) => !this.taken[cell]);
  }

  /** Best first: what a cell builds for a side, and a little less what it spoils for the other. */
  ranked(cells: readonly number[], side: Side): number[] {
    const values = VALUES[side];
    const scored = cells.map((cell) => {
      let sum = 0;
      for (const number of THROUGH[cell]) sum += values[this.states[number]];
      return { cell, score: sum * TIE_BREAK - FROM_CENTRE[cell] };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ cell }) => cell);
  }
}
