import { compacted } from 'pc2005/base';
import type { Box } from 'pc2005/graphabc';
import { shared } from './shared.ts';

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
/** These take no cell. The bell does nothing else. */
const OBEYED = '\n\r\t\b\x07';
const TAB_STOP = 8;
const MAX_TRANSCRIPT = 4_000_000;
const MAX_RECENT = 4096;
const MAX_SCROLLED = 2000;

/** What a PC's screen shows for the codes below a space. */
export const CONTROL_GLYPHS = ' ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼';

/** A cell is its character in the low 16 bits, then four bits of foreground, four of background, and this bit. */
export const BLINKING_CELL: number = 1 << 24;

function cell(character: number, foreground: number, background: number): number {
  const isControl = character < SPACE || (character >= 0x7f && character < 0xa0);
  return (isControl ? SPACE : character) | ((foreground & 15) << 16) | ((background & 15) << 20);
}

/** Keeps another form of the screen in step with its cells. It is a part of the run, and is copied with it. */
export interface ConsoleWatcher {
  /** The cells from `left` up to `right` have been written. */
  written(row: number, left: number, right: number): void;
  copied(toRow: number, fromRow: number, left: number, right: number): void;
  /** A new text screen is about to start. */
  restarted?(): void;
  /** The program has stopped for a while, and somebody may look at the cells. */
  settle?(): void;
}

/** The text screen. Columns and rows count from 0. */
export class Console {
  /** The cells, with the top row's from `topCell` on. A million lines may scroll by before anybody looks. */
  private ring = new Int32Array(COLUMNS * ROWS).fill(cell(SPACE, Ink.LightGray, Ink.Black));
  private topCell = 0;
  columns = COLUMNS;
  rows = ROWS;
  column = 0;
  row = 0;
  cursorVisible = true;
  foreground: number = Ink.LightGray;
  background: number = Ink.Black;
  isBlinking = false;
  /** Whether the codes below a space are pictures, as under DOS. */
  hasControlGlyphs = false;
  readonly watchers: ConsoleWatcher[] = [];
  /** The part of the screen that `write` wraps and scrolls in. */
  window: Box = { left: 0, top: 0, right: COLUMNS, bottom: ROWS };
  /** The transcript in two parts. Each write is a piece of the second, and millions of pieces would slow the host's collector. */
  private joined = '';
  private recent = '';
  /** Where the transcript holds lines that the user typed. */
  private echoes: (readonly [start: number, end: number])[] = [];
  /** Hears every write, for a host that streams the output. */
  onWrite?: (text: string) => void;
  /** Rows that left the top of the screen, kept only while a terminal collects them. */
  scrolledOff?: Int32Array[];
  /** Whether the program has picked places on the screen. Until then its output is plain lines, of any width. */
  isAddressed = false;
  /** Hears all that is shown, typing included, for a host that wraps the lines itself. */
  follower?: { show(text: string): void; clear(): void };

  /** Each row takes `COLUMNS` of them, however many are in use. */
  get cells(): Int32Array<ArrayBuffer> {
    if (this.topCell > 0) this.turnRingBack();
    return this.ring;
  }

  set cells(cells: Int32Array<ArrayBuffer>) {
    this.ring = cells;
    this.topCell = 0;
  }

  /** What was written, up to the last few million characters. */
  get transcript(): string {
    return this.joined + this.recent;
  }

  set transcript(text: string) {
    this.joined = text;
    this.recent = '';
  }

  /** The program has stopped for a while, and somebody may look at the cells. */
  settle(): void {
    if (this.topCell > 0) this.turnRingBack();
    for (const watcher of this.watchers) watcher.settle?.();
  }

  private turnRingBack(): void {
    const { ring, topCell } = this;
    const lower = ring.slice(0, topCell);
    ring.copyWithin(0, topCell).set(lower, ring.length - topCell);
    this.topCell = 0;
  }

  /** Starts a blank screen of another size, at most `COLUMNS` wide. */
  resize(columns: number, rows: number): void {
    for (const watcher of this.watchers) watcher.restarted?.();
    Object.assign(this, { columns, rows, column: 0, row: 0, cells: new Int32Array(COLUMNS * rows) });
    this.cells.fill(cell(SPACE, Ink.LightGray, Ink.Black));
    this.window = { left: 0, top: 0, right: columns, bottom: rows };
    this.clear(Ink.Black);
  }

  /** Blanks the window. */
  clear(background = this.background): void {
    const { left, top, right, bottom } = this.window;
    for (let row = top; row < bottom; row++) this.blank(row, left, right, background);
    this.follower?.clear();
  }

  blank(row: number, left: number, right: number, background = this.background): void {
    this.cells.fill(cell(SPACE, Ink.LightGray, background), row * COLUMNS + left, row * COLUMNS + right);
    for (const watcher of this.watchers) watcher.written(row, left, right);
  }

  /** Moves the window's rows from `row` down by one (1) or up over it (-1). */
  shiftRows(row: number, direction: 1 | -1): void {
    const { left, right, bottom } = this.window;
    const isWholeScreen = row === 0 && right - left === COLUMNS && bottom * COLUMNS === this.ring.length;
    if (direction < 0 && isWholeScreen && this.watchers.length === 0) return this.turnRing();
    const { cells } = this;
    const [first, last] = direction < 0 ? [row, bottom - 1] : [bottom - 1, row];
    for (let to = first; to !== last; to -= direction) {
      const from = to - direction;
      cells.copyWithin(to * COLUMNS + left, from * COLUMNS + left, from * COLUMNS + right);
      for (const watcher of this.watchers) watcher.copied(to, from, left, right);
    }
    this.blank(last, left, right);
  }

  /** The top row becomes the bottom one, and blank. */
  private turnRing(): void {
    const { ring, topCell } = this;
    ring.fill(cell(SPACE, Ink.LightGray, this.background), topCell, topCell + COLUMNS);
    this.topCell = (topCell + COLUMNS) % ring.length;
  }

  /** Writes at the cursor, as a teletype does. */
  write(text: string): void {
    this.recent += text;
    if (this.recent.length > MAX_RECENT) this.transcript = this.joined + compacted(this.recent);
    const length = this.joined.length + this.recent.length;
    if (length > MAX_TRANSCRIPT * 1.5) this.forget(length - MAX_TRANSCRIPT);
    this.onWrite?.(text);
    this.show(text);
  }

  /** Enters a typed line, which is on the screen already, into the transcript. */
  echo(line: string): void {
    const start = this.transcript.length;
    this.transcript += `${line}\n`;
    this.echoes.push(shared([start, this.transcript.length]));
  }

  /** The lines that the user has typed. */
  get typed(): string {
    return this.echoes.map(([start, end]) => this.transcript.slice(start, end)).join('');
  }

  /** What the program itself has written. */
  get written(): string {
    const starts = [0, ...this.echoes.map(([, end]) => end)];
    return starts.map((start, index) => this.transcript.slice(start, this.echoes[index]?.[0])).join('');
  }

  private forget(length: number): void {
    this.transcript = this.transcript.slice(length);
    this.echoes = this.echoes
      .filter(([, end]) => end > length)
      .map(([start, end]) => [Math.max(start - length, 0), end - length]);
  }

  /** Like `write`, but leaves no trace in the transcript: for a line that is still being typed. */
  show(text: string): void {
    this.follower?.show(text);
    this.place(text);
  }

  private place(text: string): void {
    const { right } = this.window;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= SPACE || !OBEYED.includes(text[at])) {
        this.setCell(this.column, this.row, this.cellOf(code));
        if (++this.column >= right) this.newLine();
      } else this.obey(text[at]);
    }
  }

  private obey(character: string): void {
    const { left, top, right } = this.window;
    if (character === '\n') this.newLine();
    else if (character === '\r') this.column = left;
    else if (character === '\t') this.place(' '.repeat(TAB_STOP - (this.column % TAB_STOP)));
    else if (character === '\b') {
      if (this.column > left) this.column--;
      else if (this.row > top) {
        this.column = right - 1;
        this.row = this.row - 1;
      }
    }
  }

  private cellOf(code: number): number {
    const shown = code < SPACE && this.hasControlGlyphs ? CONTROL_GLYPHS.charCodeAt(code) : code;
    return cell(shown, this.foreground, this.background) | (this.isBlinking ? BLINKING_CELL : 0);
  }

  setCell(column: number, row: number, value: number): void {
    const { ring, topCell } = this;
    const at = row * COLUMNS + column;
    const turned = at + topCell;
    if (at >= 0 && at < ring.length) ring[turned < ring.length ? turned : turned - ring.length] = value;
    if (this.watchers.length > 0)
      for (const watcher of this.watchers) watcher.written(row, column, column + 1);
  }

  private newLine(): void {
    const { left, top, right, bottom } = this.window;
    this.column = left;
    if (this.row < bottom - 1) return void this.row++;
    if (
      this.scrolledOff &&
      top === 0 &&
      right - left === COLUMNS &&
      this.scrolledOff.push(shared(this.ring.slice(this.topCell, this.topCell + COLUMNS))) > MAX_SCROLLED
    ) {
      this.scrolledOff.splice(0, MAX_SCROLLED / 2);
    }
    this.shiftRows(top, -1);
  }

  /** Writes at a place without moving the cursor. What does not fit in the row is cut off. */
  put(column: number, row: number, text: string, foreground: number, background: number): void {
    this.isAddressed = true;
    for (let at = 0; at < text.length && column + at < COLUMNS; at++) {
      this.setCell(column + at, row, cell(text.charCodeAt(at), foreground, background));
    }
  }

  /** The screen as text, without trailing blanks. */
  text(): string {
    const rowText = (_: unknown, row: number): string =>
      String.fromCharCode(...this.cells.subarray(row * COLUMNS, (row + 1) * COLUMNS)).trimEnd();
    return Array.from({ length: this.rows }, rowText).join('\n').trimEnd();
  }
}
