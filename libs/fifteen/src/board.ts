/** Sixteen numbers, row by row. */
export type Board = readonly number[];

export const SIDE = 4;
export const BLANK = 0;
export const SOLVED: Board = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, BLANK];

/** The way the tile goes; the blank goes the other way. */
export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The cell whose tile would enter `blank` by moving in a direction. */
export function source(blank: number, direction: Direction): number | undefined {
  switch (direction) {
    case 'left':
      return blank % SIDE < SIDE - 1 ? blank + 1 : undefined;
    case 'right':
      return blank % SIDE > 0 ? blank - 1 : undefined;
    case 'up':
      return blank + SIDE < SIDE * SIDE ? blank + SIDE : undefined;
    case 'down':
      return blank >= SIDE ? blank - SIDE : undefined;
  }
}

export function swapped(board: Board, first: number, second: number): Board {
  return board.with(first, board[second]).with(second, board[first]);
}

/** Slides a tile into the blank. A blocked move returns the same board. */
export function slide(board: Board, direction: Direction): Board {
  const blank = board.indexOf(BLANK);
  const cell = source(blank, direction);
  return cell === undefined ? board : swapped(board, blank, cell);
}

/** The way the tile in a cell can slide, if it is next to the blank. */
export function directionOfTile(board: Board, cell: number): Direction | undefined {
  return DIRECTIONS.find((direction) => source(board.indexOf(BLANK), direction) === cell);
}

/** The slides that push a tile towards the blank with all those between, if it is in line with the blank. */
export function slidesOfTile(board: Board, cell: number): Direction[] | undefined {
  for (const direction of DIRECTIONS) {
    const slides: Direction[] = [];
    for (let at = source(board.indexOf(BLANK), direction); at !== undefined; at = source(at, direction)) {
      slides.push(direction);
      if (at === cell) return slides;
    }
  }
  return undefined;
}

export function isSolved(board: Board): boolean {
  return board.every((tile, cell) => tile === SOLVED[cell]);
}
