import type { TraceRow, TraceTable } from 'pc2005/debugger';
import { phrase } from 'pc2005/machine';
import { h } from '../kit/dom.ts';

/** Rows drawn beyond those in sight, so that a quick scroll shows no gap. */
const SPARE_ROWS = 8;
const LEAST_ROW_HEIGHT = 16;
/** In characters. Longer text is cut, and shown whole in a tip. */
const WIDEST = { statement: 24, other: 46 };

type Column = TraceTable['columns'][number];

function widthOf({ kind, heading, cell }: Column, rows: readonly TraceRow[]): number {
  const longest = rows.reduce((most, row) => Math.max(most, cell(row).length), heading.length);
  return Math.min(longest, kind === 'statement' ? WIDEST.statement : WIDEST.other);
}

/** Shows a trace table of any length, by drawing only the rows in sight. */
export class TraceGrid {
  private readonly head = h('tr', { 'aria-rowindex': 1 });
  private readonly body = h('tbody');
  private readonly above = h('td');
  private readonly below = h('td');
  private readonly sheet = h('table', {}, h('thead', {}, this.head), this.body);
  readonly element = h(
    'div',
    {
      class: 'trace-grid',
      tabindex: 0,
      role: 'group',
      'aria-label': phrase('Таблица трассировки', 'Trace table'),
    },
    this.sheet,
  );
  private table: TraceTable = { columns: [], rows: [] };
  private widths: number[] = [];
  private position = 0;
  private rowHeight = LEAST_ROW_HEIGHT;
  private height = 0;
  private drawnFrom = -1;

  constructor(
    private readonly goTo: (step: number) => void,
    signal: AbortSignal,
  ) {
    const { element } = this;
    const resizes = new ResizeObserver(() => {
      this.height = element.clientHeight;
      this.rowHeight = this.head.getBoundingClientRect().height || LEAST_ROW_HEIGHT;
      this.revealCurrent();
    });
    for (const observed of [element, this.head]) resizes.observe(observed);
    signal.addEventListener('abort', () => resizes.disconnect());
    element.addEventListener(
      'scroll',
      () => this.firstToDraw(element.scrollTop) !== this.drawnFrom && this.draw(),
    );
    element.addEventListener('keydown', (event) => this.onKey(event));
    this.body.addEventListener('click', ({ target }) => {
      const step = (target as Element).closest<HTMLElement>('[data-step]')?.dataset.step;
      if (step) goTo(Number(step));
    });
  }

  /** Rows after `position` are greyed. The view turns to `subject`, which is the last row done unless it is given. */
  show(table: TraceTable, position: number, subject?: number): void {
    this.table = table;
    this.position = position;
    this.widths = table.columns.map((column) => widthOf(column, table.rows));
    this.sheet.ariaRowCount = String(table.rows.length + 1);
    this.sheet.style.width = `calc(${this.widths.reduce((sum, width) => sum + width, 0)}ch + ${this.widths.length} * var(--gutter))`;
    this.head.replaceChildren(
      ...table.columns.map(({ kind, heading }, index) => {
        const cell = h('th', { class: kind, scope: 'col' }, heading);
        cell.style.width = `calc(${this.widths[index]}ch + var(--gutter))`;
        return cell;
      }),
    );
    this.revealCurrent(subject);
  }

  private indexAt(step: number): number {
    return this.table.rows.findLastIndex((row) => row.step <= step);
  }

  private revealCurrent(subject = this.position): void {
    const { element, rowHeight, height } = this;
    const top = Math.max(this.indexAt(subject), 0) * rowHeight;
    // The headings take the first row's worth of the view.
    const scrollTop = Math.max(Math.min(Math.max(element.scrollTop, top + 2 * rowHeight - height), top), 0);
    const last = Math.max((this.table.rows.length + 1) * rowHeight - height, 0);
    this.draw(Math.min(scrollTop, last));
    element.scrollTop = Math.ceil(scrollTop);
  }

  private firstToDraw(scrollTop: number): number {
    return Math.max(Math.floor(scrollTop / this.rowHeight) - SPARE_ROWS, 0);
  }

  private draw(scrollTop = this.element.scrollTop): void {
    const { rowHeight, table } = this;
    const from = (this.drawnFrom = this.firstToDraw(scrollTop));
    const to = Math.min(from + Math.ceil(this.height / rowHeight) + 2 * SPARE_ROWS, table.rows.length);
    const current = this.indexAt(this.position);
    this.above.style.height = `${from * rowHeight}px`;
    this.below.style.height = `${(table.rows.length - to) * rowHeight}px`;
    const gap = (cell: HTMLElement): HTMLElement => h('tr', { class: 'gap', 'aria-hidden': 'true' }, cell);
    this.body.replaceChildren(
      gap(this.above),
      ...table.rows.slice(from, to).map((row, at) => this.rowOf(row, from + at, current)),
      gap(this.below),
    );
  }

  private rowOf(row: TraceRow, index: number, current: number): HTMLElement {
    const cells = this.table.columns.map(({ kind, cell }, at) => {
      const text = cell(row);
      const outcome = kind === 'condition' && row.condition !== undefined ? ` is-${row.condition}` : '';
      return h(
        'td',
        { class: kind + outcome, 'data-tip': text.length > this.widths[at] ? text : undefined },
        text,
      );
    });
    const attributes = {
      'data-step': row.step,
      'aria-rowindex': index + 2,
      'aria-current': index === current && 'step',
      class: index > current && 'ahead',
    };
    return h('tr', attributes, ...cells);
  }

  private onKey(event: KeyboardEvent): void {
    const current = this.indexAt(this.position);
    const index = { ArrowUp: current - 1, ArrowDown: current + 1 }[event.key];
    if (index === undefined || event.altKey) return;
    event.preventDefault();
    if (this.table.rows[index]) this.goTo(this.table.rows[index].step);
  }
}
