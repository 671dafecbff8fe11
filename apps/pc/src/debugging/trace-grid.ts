import { phrase } from 'pc2005/base';
import type { TraceRow, TraceTable } from 'pc2005/debugger';
import { h, setAttributes } from '../kit/dom.ts';
import { type FittedColumn, GUTTER, fitColumns, scrollFor, widthOf } from './trace-columns.ts';

/** Rows drawn beyond those in sight, so that a quick scroll shows no gap. */
const SPARE_ROWS = 8;
const SAYING = new Set(['value', 'condition', 'output']);

const lookOf = (columns: readonly FittedColumn[]): string =>
  JSON.stringify(columns.map(({ heading, width }) => [heading, width]));
const gapRow = (cell: HTMLElement): HTMLElement => h('tr', { class: 'gap', 'aria-hidden': 'true' }, cell);

/** Shows a trace table of any length, by drawing only the rows in sight. */
export class TraceGrid {
  private readonly head = h('tr', { 'aria-rowindex': 1 });
  private readonly above = h('td');
  private readonly below = h('td');
  private readonly body = h('tbody', {}, gapRow(this.above), gapRow(this.below));
  private readonly ruler = h('div', { class: 'trace-ruler' });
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
    this.ruler,
  );
  private table: TraceTable = { columns: [], rows: [] };
  private columns: FittedColumn[] = [];
  private position = 0;
  private drawn = new Map<TraceRow, HTMLElement>();
  /** Kept here, since asking the page for them would make it lay itself out. */
  private readonly view = { left: 0, top: 0, width: 0, height: 0 };
  private character = { width: 8, height: 18 };

  constructor(
    private readonly goTo: (step: number) => void,
    signal: AbortSignal,
  ) {
    const { element } = this;
    const resizes = new ResizeObserver(() => this.onResize());
    for (const observed of [element, this.ruler]) resizes.observe(observed);
    signal.addEventListener('abort', () => resizes.disconnect());
    element.addEventListener('scroll', () => {
      Object.assign(this.view, { left: element.scrollLeft, top: element.scrollTop });
      this.draw();
    });
    element.addEventListener('keydown', (event) => this.onKey(event));
    this.body.addEventListener('click', ({ target }) => {
      const step = (target as Element).closest<HTMLElement>('[data-step]')?.dataset.step;
      if (step) goTo(Number(step));
    });
  }

  /** Rows after `position` are greyed. The view turns to the row of `subject`. */
  show(table: TraceTable, position: number, subject = position): void {
    if (table.secret !== this.table.secret) this.columns = [];
    this.table = table;
    this.position = position;
    this.sheet.ariaRowCount = String(table.rows.length + 1);
    this.turnTo(this.indexAt(subject));
  }

  private onResize(): void {
    const { element, view } = this;
    if (element.clientWidth === 0) return;
    Object.assign(view, { width: element.clientWidth, height: element.clientHeight });
    this.character = this.ruler.getBoundingClientRect();
    // A change of columns may bring a scroll bar, and so another resize.
    requestAnimationFrame(() => this.show(this.table, this.position));
  }

  private indexAt(step: number): number {
    return this.table.rows.findLastIndex((row) => row.step <= step);
  }

  private drawHeadings(): void {
    for (const element of this.drawn.values()) element.remove();
    this.drawn.clear();
    const { columns, sheet } = this;
    const isWide = widthOf(columns) > this.room;
    sheet.style.width = `${widthOf(columns)}ch`;
    // The spare room lets the last stop be at a column's edge too.
    const values = columns.filter(({ kind }) => SAYING.has(kind));
    sheet.style.paddingRight = isWide ? `${Math.max(0, ...values.map(({ width }) => width + GUTTER))}ch` : '';
    sheet.style.setProperty('--line-width', `${widthOf(columns.filter(({ kind }) => kind === 'line'))}ch`);
    this.head.replaceChildren(
      ...this.columns.map(({ kind, heading, width }) =>
        h('th', { class: kind, scope: 'col', style: `width: ${width + GUTTER}ch` }, heading),
      ),
    );
  }

  /** In characters. */
  private get room(): number {
    return this.view.width / this.character.width;
  }

  private fit(inSight: readonly TraceRow[]): void {
    const before = lookOf(this.columns);
    this.columns = fitColumns(this.table, this.room, inSight);
    if (lookOf(this.columns) !== before) this.drawHeadings();
  }

  /** Scrolls no further than it takes to show a row, and the first thing that it has to say. */
  private turnTo(index: number): void {
    const { view, table, character } = this;
    const row = table.rows[index];
    const within = (at: number, least: number, most: number): number =>
      Math.max(Math.min(Math.max(at, least), most), 0);
    // The headings take the first row's worth of the view.
    const topToEndWith = (last: number): number => (last + 2) * character.height - view.height;
    const lowest = Math.min(index * character.height, topToEndWith(table.rows.length - 1));
    view.top = within(view.top, topToEndWith(index), lowest);
    this.draw();
    const column = this.columns.findIndex(({ kind, cell }) => row && SAYING.has(kind) && cell(row) !== '');
    if (column >= 0)
      view.left = scrollFor(this.columns, column, this.room, view.left / character.width) * character.width;
    this.element.scrollTo(view.left, view.top);
  }

  /** A row that stays in sight keeps its element, so a step costs one new row. */
  private draw(): void {
    const { view, character, drawn } = this;
    const { rows } = this.table;
    const from = Math.max(Math.floor(view.top / character.height) - SPARE_ROWS, 0);
    const to = Math.min(Math.ceil((view.top + view.height) / character.height) + SPARE_ROWS, rows.length);
    this.fit(rows.slice(from, to));
    const current = this.indexAt(this.position);
    this.above.style.height = `${from * character.height}px`;
    this.below.style.height = `${(rows.length - to) * character.height}px`;
    this.drawn = new Map(rows.slice(from, to).map((row) => [row, drawn.get(row) ?? this.rowOf(row)]));
    for (const [row, element] of drawn) if (!this.drawn.has(row)) element.remove();
    let previous = this.above.parentElement!;
    for (const [at, element] of [...this.drawn.values()].entries()) {
      const index = from + at;
      setAttributes(element, {
        'aria-rowindex': String(index + 2),
        'aria-current': index === current ? 'step' : undefined,
        class: index > current ? 'ahead' : undefined,
      });
      if (previous.nextElementSibling !== element) previous.after(element);
      previous = element;
    }
  }

  private rowOf(row: TraceRow): HTMLElement {
    const cells = this.columns.map(({ kind, cell, width }) => {
      const text = cell(row);
      const outcome = kind === 'condition' && row.condition !== undefined ? ` is-${row.condition}` : '';
      const tip = kind === 'line' ? row.statement : text.length > width && text;
      return h('td', { class: kind + outcome, 'data-tip': tip }, text);
    });
    return h('tr', { 'data-step': row.step }, ...cells);
  }

  private onKey(event: KeyboardEvent): void {
    const current = this.indexAt(this.position);
    const index = { ArrowUp: current - 1, ArrowDown: current + 1 }[event.key];
    if (index === undefined || event.altKey) return;
    event.preventDefault();
    if (this.table.rows[index]) this.goTo(this.table.rows[index].step);
  }
}
