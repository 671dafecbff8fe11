import { BLINKING_CELL, COLUMNS, type Console, ROWS } from './console.ts';

export const ENTER_FULL_SCREEN = '\x1b[?1049h\x1b[2J';
export const LEAVE_FULL_SCREEN = '\x1b[0m\x1b[?25h\x1b[?1049l';
const BLINK = '\x1b[5m';
const STEADY = '\x1b[25m';

/** Makes the user's text safe for a terminal: control characters become their visible symbols. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character < ' ' ? String.fromCharCode(0x2400 + character.charCodeAt(0)) : '\ufffd',
  );
}

/** ANSI numbers its colours with red and blue the other way round. */
function colourCode(ink: number, base: number): number {
  return base + (((ink & 1) << 2) | (ink & 2) | ((ink & 4) >> 2)) + (ink & 8 ? 60 : 0);
}

function rowSequence(cells: Int32Array): string {
  let sequence = '';
  let colours = -1;
  let isBlinking = false;
  for (const cell of cells) {
    if (cell >> 16 !== colours) {
      if (!!(cell & BLINKING_CELL) !== isBlinking) sequence += isBlinking ? STEADY : BLINK;
      isBlinking = !!(cell & BLINKING_CELL);
      colours = cell >> 16;
      sequence += `\x1b[${colourCode(colours & 15, 30)};${colourCode((colours >> 4) & 15, 40)}m`;
    }
    sequence += String.fromCharCode(cell);
  }
  return isBlinking ? sequence + STEADY : sequence;
}

/** Shows a console on an ANSI terminal, sending only the rows that changed. */
export class AnsiView {
  private readonly shown: string[] = [];

  constructor(
    private readonly columns = COLUMNS,
    private readonly rows = ROWS,
  ) {}

  update(console: Console): string {
    let output = '\x1b[?25l';
    // Each row goes through the top line into the terminal's own scrollback.
    for (const cells of console.scrolledOff?.splice(0) ?? []) {
      output += `\x1b[H${rowSequence(cells)}\x1b[${this.rows}H\n`;
      this.shown.length = 0;
    }
    for (let row = 0; row < Math.min(this.rows, ROWS); row++) {
      const start = row * COLUMNS;
      const sequence = rowSequence(console.cells.subarray(start, start + Math.min(this.columns, COLUMNS)));
      if (sequence !== this.shown[row]) output += `\x1b[${row + 1};1H${sequence}`;
      this.shown[row] = sequence;
    }
    return `${output}\x1b[0m\x1b[${console.row + 1};${console.column + 1}H${console.cursorVisible ? '\x1b[?25h' : ''}`;
  }
}
