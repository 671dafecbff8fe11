export type Mark = 'X' | 'O';

/** The cells row by row, numbered from 0. */
export type Board = readonly (Mark | '.')[];

export const SIDE = 15;
export const CENTRE: number = (SIDE * SIDE - 1) / 2;

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

export function cellAt(column: number, row: number): number | undefined {
  return column >= 0 && column < SIDE && row >= 0 && row < SIDE ? row * SIDE + column : undefined;
}

/** The cell one step away, coming round at the edges. */
export function wrapped(cell: number, right: number, down: number): number {
  return ((rowOf(cell) + down + SIDE) % SIDE) * SIDE + ((columnOf(cell) + right + SIDE) % SIDE);
}

export function rowsOf(board: Board): string[] {
  return Array.from({ length: SIDE }, (_, row) => board.slice(row * SIDE, (row + 1) * SIDE).join(''));
}
