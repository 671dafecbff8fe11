import { type Phrase, phrase } from 'pc2005/base';
import {
  COLUMN_TITLES,
  type Entry,
  RESULTS,
  type Row,
  type Test,
  causeWords,
  passedOf,
  remarksOf,
  shownName,
} from 'pc2005/homework';
import { h } from '../../../kit/dom.ts';
import { testTitle } from '../views/test-card.ts';

export interface TableListener {
  onChoose(row: Row, test: number): void;
  /** About the cell that was chosen last. */
  onOpen(): void;
}

const STEPS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const joined = (all: readonly Phrase[], separator: string): Phrase =>
  phrase(all.map(({ ru }) => ru).join(separator), all.map(({ en }) => en).join(separator));

export function legend(): HTMLElement {
  const items = Object.entries(RESULTS).map(([result, { sign, words }]) =>
    h('span', {}, h('span', { class: `result ${result}` }, sign), words),
  );
  return h('p', { class: 'legend' }, ...items);
}

/** Pupils by tests. Its cells are one stop for Tab, and the arrows move among them. */
export class MarksTable {
  readonly element = h('div', { class: 'marks sunken' });
  private body = h('tbody');
  private cells: HTMLElement[][] = [];
  private chosen?: HTMLElement;

  constructor(private readonly listener: TableListener) {
    this.element.addEventListener('keydown', (event) => this.onKey(event));
  }

  /** Every pupil has a line at once, which is filled in when the marks come. */
  begin(entries: readonly Entry[], tests: readonly Test[]): void {
    const { name, passed, remarks } = COLUMN_TITLES;
    const numbers = tests.map(({ isHidden }, index) =>
      h(
        'th',
        { scope: 'col', class: isHidden ? 'of-hidden' : undefined, 'aria-label': testTitle(index) },
        String(index + 1),
      ),
    );
    const heading = h(
      'tr',
      {},
      h('th', { scope: 'col' }, name),
      h('th', { scope: 'col' }, passed),
      ...numbers,
      h('th', { scope: 'col' }, remarks),
    );
    const waiting = (entry: Entry): HTMLElement =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, shownName(entry)),
        h('td', { colspan: tests.length + 2, class: 'remarks' }, phrase('не проверено', 'not marked')),
      );
    this.body = h('tbody', {}, ...entries.map(waiting));
    this.cells = [];
    this.chosen = undefined;
    this.element.replaceChildren(
      h('table', { 'aria-label': phrase('Оценки', 'Marks') }, h('thead', {}, heading), this.body),
    );
  }

  fill(place: number, row: Row): void {
    const { entry, marks } = row;
    const cells = (this.cells[place] = marks.map((_, index) => this.cellOf(row, index)));
    const line = this.body.rows[place];
    line.classList.toggle('superseded', entry.attempt < entry.attempts);
    line.lastElementChild!.replaceWith(
      h(
        'td',
        { class: 'score' },
        phrase(`${passedOf(marks)} из ${marks.length}`, `${passedOf(marks)} of ${marks.length}`),
      ),
      ...cells.map((cell) => h('td', {}, cell)),
      h('td', { class: 'remarks' }, joined(remarksOf(row), '; ')),
    );
    if (place === 0) cells[0].tabIndex = 0;
  }

  private cellOf(row: Row, index: number): HTMLElement {
    const mark = row.marks[index];
    const name = shownName(row.entry);
    const label = joined([phrase(name, name), testTitle(index), RESULTS[mark.result].words], ', ');
    const cell = h(
      'button',
      {
        type: 'button',
        class: `result ${mark.result}`,
        tabindex: -1,
        'aria-label': label,
        'data-tip': causeWords(mark),
      },
      RESULTS[mark.result].sign,
    );
    cell.addEventListener('click', ({ detail }) => {
      // Enter opens the cell that the arrows have chosen, and so does a second click or tap.
      const isAgain = this.chosen === cell || detail === 0;
      this.choose(cell, row, index);
      if (isAgain) this.listener.onOpen();
    });
    cell.addEventListener('focus', () => cell.matches(':focus-visible') && this.choose(cell, row, index));
    return cell;
  }

  private choose(cell: HTMLElement, row: Row, index: number): void {
    if (cell === this.chosen) return;
    const last = this.chosen ?? this.cells[0][0];
    Object.assign(last, { tabIndex: -1, ariaCurrent: null });
    this.chosen = Object.assign(cell, { tabIndex: 0, ariaCurrent: 'true' });
    this.listener.onChoose(row, index);
  }

  private onKey(event: KeyboardEvent): void {
    const cell = event.target as HTMLElement;
    const place = this.cells.findIndex((cells) => cells.includes(cell));
    const step = STEPS[event.key];
    if (place < 0 || !step) return;
    event.preventDefault();
    this.cells[place + step[0]]?.[this.cells[place].indexOf(cell) + step[1]]?.focus();
  }
}
