export const COLUMNS = 80;
export const ROWS = 25;

/** The sixteen colours of text mode, numbered as in Turbo Pascal's CRT. */
export const Ink = {
  Black: 0,
  Blue: 1,
  Green: 2,
  Cyan: 3,
  Red: 4,
  Magenta: 5,
  Brown: 6,
  LightGray: 7,
  DarkGray: 8,
  LightBlue: 9,
  LightGreen: 10,
  LightCyan: 11,
  LightRed: 12,
  LightMagenta: 13,
  Yellow: 14,
  White: 15,
} as const;

const SPACE = 32;

/** A cell is its character in the low 16 bits, then four bits of foreground and four of background. */
function cell(character: number, foreground: number, background: number): number {
  const isControl = character < SPACE || (character >= 0x7f && character < 0xa0);
  return (isControl ? SPACE : character) | ((foreground & 15) << 16) | ((background & 15) << 20);
}

/** The text screen. Columns and rows count from 0. */
export class Console {
  readonly cells = new Int32Array(COLUMNS * ROWS).fill(cell(SPACE, Ink.LightGray, Ink.Black));
  column = 0;
  row = 0;
  cursorVisible = true;

  clear(background: number = Ink.Black): void {
    this.cells.fill(cell(SPACE, Ink.LightGray, background));
  }

  /** Writes at a place without moving the cursor. What does not fit in the row is cut off. */
  put(column: number, row: number, text: string, foreground: number, background: number): void {
    for (let at = 0; at < text.length && column + at < COLUMNS; at++) {
      this.cells[row * COLUMNS + column + at] = cell(text.charCodeAt(at), foreground, background);
    }
  }

  /** The screen as text, without trailing blanks. */
  text(): string {
    const rowText = (_: unknown, row: number): string =>
      String.fromCharCode(...this.cells.subarray(row * COLUMNS, (row + 1) * COLUMNS)).trimEnd();
    return Array.from({ length: ROWS }, rowText).join('\n').trimEnd();
  }
}
