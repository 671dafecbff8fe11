import { COLUMNS, type Console, Ink } from 'pc2005/machine';

/** More than the terminal could keep anyway. */
const MOST_PENDING = 100_000;
const MOST_RECENT = 4096;
/** Backspace climbs back over a wrapped line's end, as it does on the console. */
const REVERSE_WRAP = '\x1b[?45h';
const CLEAR = '\x1b[2J\x1b[3J\x1b[H';
/** The terminal's own colour numbers by ink: it has red and blue the other way round. */
const COLOURS = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];
// eslint-disable-next-line no-control-regex -- the console shows these as blanks; a terminal would obey them
const INERT = /[\x00-\x06\x0b\x0c\x0e-\x1f\x7f-\x9f]/g;

/** The screen so far, for a run that began before anybody listened. */
function textUpToCursor(console: Console): string {
  const rows = console.text().split('\n');
  const lines = Array.from({ length: console.row }, (_, row) => rows[row] ?? '');
  const last = (rows[console.row] ?? '').padEnd(console.column).slice(0, console.column);
  return lines.map((line) => (line.length < COLUMNS ? `${line}\n` : line)).join('') + last;
}

/** What a program has shown since it was last asked, as a terminal's text with no line breaks but the program's own. */
export class LineStream {
  private pending: string;
  /** The latest writes, all in these colours. They are made inert together, since there may be millions. */
  private recent = '';
  private colours = '';

  constructor(private readonly console: Console) {
    this.pending = REVERSE_WRAP + textUpToCursor(console);
    console.follower = {
      show: (text) => this.add(text),
      clear: () => {
        this.add('');
        this.settle(CLEAR);
      },
    };
  }

  take(): string {
    this.settle();
    const text = this.pending + (this.console.cursorVisible ? '\x1b[?25h' : '\x1b[?25l');
    this.pending = '';
    return text;
  }

  close(): void {
    this.console.follower = undefined;
  }

  private add(text: string): void {
    const { foreground, background } = this.console;
    const isPlain = foreground === Ink.LightGray && background === Ink.Black;
    const colours = isPlain ? '\x1b[0m' : `\x1b[38;5;${COLOURS[foreground]};48;5;${COLOURS[background]}m`;
    if (colours !== this.colours) {
      this.colours = colours;
      this.settle(colours);
    }
    this.recent += text;
    if (this.recent.length > MOST_RECENT) this.settle();
  }

  private settle(command = ''): void {
    this.pending += this.recent.replace(INERT, ' ') + command;
    this.recent = '';
    if (this.pending.length <= MOST_PENDING * 2) return;
    const kept = this.pending.slice(-MOST_PENDING);
    this.pending = this.colours + kept.slice(Math.max(kept.indexOf('\n'), 0));
  }
}
