import { COLUMNS, type Console, ROWS } from 'pc2005/machine';

/** Characters side by side in the same colours. */
export interface TextRun {
  text: string;
  readonly ink: number;
  readonly paper: number;
  readonly isCursor: boolean;
  /** The number of its first cell, counted from the oldest row that is kept. */
  readonly start: number;
}

const CHARACTER_MASK = 0xffff;
const INK_SHIFT = 16;
const PAPER_SHIFT = 20;
const COLOUR_MASK = 15;
const SPACE = 32;

const isBlank = (cell: number): boolean => (cell & CHARACTER_MASK) === SPACE && cell >> PAPER_SHIFT === 0;

/** A program that places its text has a page of fixed rows; any other's output scrolls. */
const rowsAbove = ({ isAddressed, scrolledOff }: Console): readonly Int32Array[] =>
  (!isAddressed && scrolledOff) || [];

/** The rows that have scrolled off, and then the screen's, down to the cursor or the last with anything on it. */
export function consoleRows(console: Console): Int32Array[] {
  const { cells } = console;
  const used = Math.max(Math.floor(cells.findLastIndex((cell) => !isBlank(cell)) / COLUMNS), console.row);
  const screen = Array.from({ length: Math.min(used + 1, ROWS) }, (_, row) =>
    cells.slice(row * COLUMNS, (row + 1) * COLUMNS),
  );
  return [...rowsAbove(console), ...screen];
}

/** The number of the cursor's cell. */
export function cursorCell(console: Console): number {
  return (rowsAbove(console).length + console.row) * COLUMNS + console.column;
}

/** What a cell holds. A character keeps its number while the text scrolls. */
export function cellNumbered(console: Console, number: number): number | undefined {
  const above = rowsAbove(console);
  const cell =
    above[Math.floor(number / COLUMNS)]?.[number % COLUMNS] ?? console.cells[number - above.length * COLUMNS];
  return cell === undefined || isBlank(cell) ? undefined : cell;
}

/** Whether the next row carries on this one's line. */
export const isFull = (row: Int32Array): boolean => !isBlank(row[COLUMNS - 1]);

/** A row without its trailing blanks. `first` is the number of its first cell. */
export function runsOf(row: Int32Array, first: number, cursor: number | undefined): TextRun[] {
  const runs: TextRun[] = [];
  const last = row.findLastIndex((cell, column) => !isBlank(cell) || first + column === cursor);
  for (const [column, cell] of row.subarray(0, last + 1).entries()) {
    const run: TextRun = {
      text: String.fromCharCode(cell & CHARACTER_MASK),
      ink: (cell >> INK_SHIFT) & COLOUR_MASK,
      paper: (cell >> PAPER_SHIFT) & COLOUR_MASK,
      isCursor: first + column === cursor,
      start: first + column,
    };
    const before = runs.at(-1);
    if (before?.ink === run.ink && before.paper === run.paper && before.isCursor === run.isCursor)
      before.text += run.text;
    else runs.push(run);
  }
  return runs;
}
