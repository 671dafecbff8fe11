import { COLUMNS, type Console, Ink, type Machine } from 'pc2005/machine';

export const PAPER: number = Ink.Blue;

/** Starts a full-screen text page under a title bar. Pages use 24 rows, which any terminal has. */
export function startPage(machine: Machine, title: string): void {
  machine.display = 'console';
  machine.console.cursorVisible = false;
  machine.console.clear(PAPER);
  machine.console.put(0, 0, ` ${title}`.padEnd(COLUMNS), Ink.Black, Ink.LightGray);
}

export function putCentred(console: Console, row: number, text: string, ink: number, paper = PAPER): void {
  console.put((COLUMNS - text.length) >> 1, row, text, ink, paper);
}

/** A double frame around an inner area, which it blanks. */
export function putFrame(
  console: Console,
  column: number,
  row: number,
  width: number,
  height: number,
  paper: number,
): void {
  const put = (line: number, [first, middle, last]: string): void =>
    console.put(column - 1, line, first + middle.repeat(width) + last, Ink.White, paper);
  put(row - 1, '╔═╗');
  for (let line = row; line < row + height; line++) put(line, '║ ║');
  put(row + height, '╚═╝');
}
