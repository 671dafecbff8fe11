import { type TextRun, consoleRows, cursorCell, isFull, runsOf } from 'pc2005/debugger';
import { COLUMNS, CONSOLE_PALETTE, type Console } from 'pc2005/machine';
import { h } from '../kit/dom.ts';

interface ShownRow {
  readonly cells: Int32Array;
  readonly cursor?: number;
  readonly element: HTMLElement;
}

/** Lines are kept in batches, and the browser passes over those out of sight. A batch is taller than the pane. */
const BATCH_LINES = 80;

const colourOf = (ink: number): string => `#${CONSOLE_PALETTE[ink].toString(16).padStart(6, '0')}`;

function spanOf({ text, ink, paper, isCursor, start }: TextRun): HTMLElement {
  const span = h('span', { class: isCursor && 'console-cursor', 'data-start': start }, text);
  span.style.color = colourOf(ink);
  if (paper !== 0) span.style.background = colourOf(paper);
  return span;
}

function isSame(one: Int32Array, other: Int32Array): boolean {
  return one === other || one.every((cell, column) => cell === other[column]);
}

/** A console as real text. A terminal only goes forwards; this shows whichever moment it is given. */
export class ConsoleText {
  readonly element = h('div', { class: 'console-text' });
  private readonly rows: ShownRow[] = [];
  private isPage = false;

  constructor(signal: AbortSignal) {
    const resizes = new ResizeObserver(() => this.follow());
    resizes.observe(this.element);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  show(console: Console, isRunning: boolean): void {
    if (console.isAddressed !== this.isPage) this.cutTo(0);
    this.isPage = this.element.classList.toggle('page', console.isAddressed);
    const rows = consoleRows(console);
    const cursor = isRunning && console.cursorVisible ? cursorCell(console) : undefined;
    let hasChanged = rows.length < this.rows.length;
    this.cutTo(rows.length);
    for (const [index, cells] of rows.entries()) {
      const own = cursor !== undefined && Math.floor(cursor / COLUMNS) === index ? cursor : undefined;
      const shown = this.rows[index];
      if (shown && shown.cursor === own && isSame(shown.cells, cells)) continue;
      if (shown && this.goesOn(shown.cells) !== this.goesOn(cells)) this.cutTo(index + 1);
      const element = shown?.element ?? this.lineFor(index).appendChild(h('span'));
      const ending = this.goesOn(cells) ? '' : '\n';
      element.replaceChildren(...runsOf(cells, index * COLUMNS, own).map(spanOf), ending);
      this.rows[index] = { cells, cursor: own, element };
      hasChanged = true;
    }
    if (hasChanged) this.follow();
  }

  /** The number of the cell under the pointer, if there is a character in it. */
  cellAt({ target, clientX, clientY }: MouseEvent): number | undefined {
    const { dataset, firstChild: text } = target as HTMLElement;
    if (!dataset.start || !(text instanceof Text)) return undefined;
    const range = new Range();
    for (let at = 0; at < text.length; at++) {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      const { left, right, bottom } = range.getBoundingClientRect();
      if (left <= clientX && clientX <= right && clientY <= bottom) return Number(dataset.start) + at;
    }
    return undefined;
  }

  private cutTo(length: number): void {
    for (const { element } of this.rows.splice(length)) {
      const line = element.parentElement!;
      const batch = line.parentElement!;
      element.remove();
      if (!line.firstChild) line.remove();
      if (!batch.firstChild) batch.remove();
    }
  }

  private goesOn(cells: Int32Array): boolean {
    return !this.isPage && isFull(cells);
  }

  /** Each line is a block of its own, so that a change lays out that line alone. */
  private lineFor(index: number): HTMLElement {
    const before = this.rows[index - 1];
    return before && this.goesOn(before.cells)
      ? before.element.parentElement!
      : this.openBatch().appendChild(h('div'));
  }

  private openBatch(): Element {
    const last = this.element.lastElementChild;
    if (last && last.childElementCount < BATCH_LINES) return last;
    return this.element.appendChild(h('div', { style: `contain-intrinsic-height: auto ${BATCH_LINES}lh` }));
  }

  /** Keeps the newest line in sight, or on a page the cursor. */
  private follow(): void {
    const { element } = this;
    if (!this.isPage) return element.scrollTo(0, element.scrollHeight);
    const cursor = element.querySelector<HTMLElement>('.console-cursor');
    if (!cursor) return;
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = cursor;
    element.scrollTo(
      Math.min(Math.max(element.scrollLeft, left + 2 * width - element.clientWidth), left - width),
      Math.min(Math.max(element.scrollTop, top + 2 * height - element.clientHeight), top - height),
    );
  }
}
