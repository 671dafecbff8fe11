import { type Child, h, nodesOf } from './dom.ts';
import './item-list.css';
import type { Words } from './language.ts';

export interface ItemSource<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
  /** -1 for a key that is not there. */
  indexOf(key: string): number;
}

export interface ItemListOptions<Item> {
  readonly label: Words;
  keyOf(item: Item): string;
  cellsOf(item: Item): Child[];
  /** A row is drawn anew only when this changes. */
  lookOf(item: Item): string;
  onSelect(): void;
  onOpen(): void;
}

interface Row {
  readonly element: HTMLElement;
  look?: string;
}

/** As in the style sheet. */
const ROW_HEIGHT = 24;
const SPARE_ROWS = 8;

let lists = 0;

function replaceChanged(parent: HTMLElement, cells: readonly (Node | string)[]): void {
  const old = [...parent.childNodes];
  if (old.length !== cells.length) return parent.replaceChildren(...cells);
  for (const [index, cell] of cells.entries()) {
    if (typeof cell === 'string' || !cell.isEqualNode(old[index])) old[index].replaceWith(cell);
  }
}

/** A list with multiple selection. Only the rows in view exist, so its length costs nothing. */
export class ItemList<Item> {
  readonly element: HTMLElement;
  private source: ItemSource<Item> = { length: 0, at: () => undefined, indexOf: () => -1 };
  private readonly sheet = h('div', { role: 'none' });
  private readonly rows = new Map<string, Row>();
  private readonly idPrefix = `list-${++lists}-`;
  private selected = new Set<string>();
  /** Where the keys act, and where a range starts. */
  private cursor = { index: 0, key: '' };
  private anchor = '';

  constructor(private readonly options: ItemListOptions<Item>) {
    const attributes = {
      role: 'listbox',
      tabindex: 0,
      'aria-label': options.label,
      'aria-multiselectable': 'true',
    };
    this.element = h('div', { class: 'item-list', ...attributes }, this.sheet);
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    this.element.addEventListener('scroll', () => this.draw(), { passive: true });
    const resizes = new ResizeObserver(() => (this.element.isConnected ? this.draw() : resizes.disconnect()));
    resizes.observe(this.element);
  }

  /** The keys of the selected items. */
  get selection(): string[] {
    return [...this.selected];
  }

  /** Shows other items. */
  load(source: ItemSource<Item>, keys: readonly string[] = []): void {
    this.source = source;
    this.selected.clear();
    this.cursor = { index: 0, key: '' };
    this.element.scrollTop = 0;
    this.select(keys);
  }

  /** Shows the same items after a change. When the selected ones are gone, their neighbour takes over. */
  refresh(source: ItemSource<Item> = this.source): void {
    this.source = source;
    this.selected = new Set([...this.selected].filter((key) => source.indexOf(key) >= 0));
    const index = source.indexOf(this.cursor.key);
    this.placeCursor(index >= 0 ? index : this.cursor.index);
    if (this.selected.size === 0 && index < 0) this.selectRange(this.cursor.index);
    this.draw();
    this.options.onSelect();
  }

  select(keys: readonly string[]): void {
    const present = keys.filter((key) => this.source.indexOf(key) >= 0);
    if (present.length > 0) {
      this.selected = new Set(present);
      this.placeCursor(this.source.indexOf(present[0]));
      this.anchor = this.cursor.key;
    }
    this.refresh();
    this.reveal();
  }

  private keyAt(index: number): string | undefined {
    const item = this.source.at(index);
    return item === undefined ? undefined : this.options.keyOf(item);
  }

  private placeCursor(wish: number): void {
    const index = Math.max(Math.min(wish, this.source.length - 1), 0);
    this.cursor = { index, key: this.keyAt(index) ?? '' };
  }

  private selectRange(first: number, last = first): void {
    this.selected.clear();
    for (let index = Math.min(first, last); index <= Math.max(first, last); index++) {
      const key = this.keyAt(index);
      if (key !== undefined) this.selected.add(key);
    }
    this.anchor = this.keyAt(first) ?? '';
  }

  private moveCursor(index: number, { shiftKey, ctrlKey, metaKey }: KeyboardEvent | MouseEvent): void {
    this.placeCursor(index);
    if (shiftKey) this.selectRange(Math.max(this.source.indexOf(this.anchor), 0), this.cursor.index);
    else if (!ctrlKey && !metaKey) this.selectRange(this.cursor.index);
  }

  private toggle(): void {
    const { key } = this.cursor;
    if (key && !this.selected.delete(key)) this.selected.add(key);
    this.anchor = key;
  }

  private onKey(event: KeyboardEvent): void {
    const { index } = this.cursor;
    const last = this.source.length - 1;
    const page = Math.floor(this.element.clientHeight / ROW_HEIGHT);
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -index,
      End: last - index,
    };
    const step = steps[event.key as keyof typeof steps];
    if (step !== undefined) this.moveCursor(index + step, event);
    else if (event.code === 'Space') this.toggle();
    else if (event.code === 'KeyA' && (event.ctrlKey || event.metaKey)) this.selectRange(0, last);
    else return;
    event.preventDefault();
    this.reveal();
    this.options.onSelect();
  }

  private onClick(key: string, event: MouseEvent): void {
    const togglesOne = event.ctrlKey || event.metaKey;
    const isAgain = this.selected.size === 1 && this.selected.has(key) && !togglesOne && !event.shiftKey;
    if (isAgain && (event.detail === 2 || (event as PointerEvent).pointerType === 'touch'))
      return this.options.onOpen();
    const index = this.source.indexOf(key);
    if (index < 0) return;
    this.moveCursor(index, event);
    if (togglesOne && !event.shiftKey) this.toggle();
    this.draw();
    this.options.onSelect();
  }

  private reveal(): void {
    const { element } = this;
    const top = this.cursor.index * ROW_HEIGHT;
    element.scrollTop = Math.min(Math.max(element.scrollTop, top + ROW_HEIGHT - element.clientHeight), top);
    this.draw();
  }

  private draw(): void {
    const { element, source, rows, cursor } = this;
    this.sheet.style.height = `${source.length * ROW_HEIGHT}px`;
    const first = Math.max(Math.floor(element.scrollTop / ROW_HEIGHT) - SPARE_ROWS, 0);
    const count = Math.ceil(element.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    // The cursor's row always exists, since a screen reader follows it.
    const indices = [...new Set([cursor.index, ...Array.from({ length: count }, (_, at) => first + at)])];
    const shown = indices
      .filter((index) => index < source.length)
      .sort((a, b) => a - b)
      .map((index) => this.drawRow(source.at(index)!, index));
    for (const [key, row] of rows) {
      if (shown.includes(row.element)) continue;
      row.element.remove();
      rows.delete(key);
    }
    // A row that is in its place stays in the page, or a click on it could be lost.
    shown.forEach(
      (row, at) => this.sheet.children[at] === row || this.sheet.insertBefore(row, this.sheet.children[at]),
    );
    if (source.length > 0) element.setAttribute('aria-activedescendant', this.idPrefix + cursor.index);
    else element.removeAttribute('aria-activedescendant');
  }

  /** It writes only what has changed, since a recording that is being played redraws its list at every key. */
  private drawRow(item: Item, index: number): HTMLElement {
    const key = this.options.keyOf(item);
    const row = this.rows.get(key) ?? this.createRow(key);
    const { element } = row;
    const look = this.options.lookOf(item);
    if (look !== row.look) replaceChanged(element, nodesOf(this.options.cellsOf(item)));
    row.look = look;
    const attributes = {
      id: this.idPrefix + index,
      class: index === this.cursor.index ? 'cursor' : '',
      style: `top: ${index * ROW_HEIGHT}px`,
      'aria-selected': String(this.selected.has(key)),
      'aria-posinset': String(index + 1),
      'aria-setsize': String(this.source.length),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    }
    return element;
  }

  private createRow(key: string): Row {
    const row = { element: h('div', { role: 'option' }) };
    row.element.addEventListener('click', (event) => this.onClick(key, event));
    this.rows.set(key, row);
    return row;
  }
}
