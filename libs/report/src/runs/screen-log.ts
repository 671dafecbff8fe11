import { COLUMNS, Console, type ConsoleWatcher, type Program, type Run } from 'pc2005/machine';
import { LIMITS } from '../document/limits.ts';

export interface Screens {
  readonly texts: readonly string[];
  /** Some before the last are left out. */
  readonly isCut: boolean;
}

/** An animation clears its screen without end, and reading each takes time. */
const MOST_CLEARINGS = 2000;

/** As when a program clears one window after another to paint them. */
function isPartOf(earlier: string, later: string): boolean {
  const rows = later.split('\n');
  return earlier
    .split('\n')
    .every((row, y) => [...row].every((character, x) => character === ' ' || character === rows[y]?.[x]));
}

/** Keeps the text of each screen as it was before it was cleared. It is a part of the run, and is copied with it. */
class ScreenLog implements ConsoleWatcher {
  /** The screen when its latest character was written: a clearing is told of only once it is done. */
  private readonly seen = new Console();
  private isBehind = true;
  private clearings = 0;
  private texts: readonly string[] = [];
  private isCut = false;

  constructor(private readonly console: Console) {}

  written(row: number, left: number, right: number): void {
    const { cells, rows } = this.console;
    if (right - left > 1) this.isBehind = true;
    else if (!this.isBehind) this.seen.cells[row * COLUMNS + left] = cells[row * COLUMNS + left];
    else {
      Object.assign(this.seen, { cells: cells.slice(), rows });
      this.isBehind = false;
    }
  }

  copied(): void {
    this.isBehind = true;
  }

  show(): void {
    // Characters are followed cell by cell.
  }

  clear(): void {
    if (this.isCut || ++this.clearings > MOST_CLEARINGS) return;
    const texts = this.with(this.seen.text());
    if (texts.length < LIMITS.screensInTest) this.texts = texts;
    else this.isCut = true;
  }

  get screens(): Screens {
    return { texts: this.with(this.console.text()), isCut: this.isCut };
  }

  private with(text: string): readonly string[] {
    const { texts } = this;
    if (!text || texts.includes(text)) return texts;
    return [...(isPartOf(texts.at(-1) ?? '', text) ? texts.slice(0, -1) : texts), text];
  }
}

/** The same program, whose runs can tell their `screensOf`. */
export function withScreenLog(program: Program): Program {
  return {
    ...program,
    start(machine) {
      const log = new ScreenLog(machine.console);
      machine.console.watchers.push(log);
      machine.console.follower = log;
      return program.start(machine);
    },
  };
}

/** The different text screens that it has gone through, in their order. */
export const screensOf = ({ machine }: Run): Screens => (machine.console.follower as ScreenLog).screens;
