import { isTouch } from '../device.ts';
import { type Child, h, setWords } from '../dom.ts';
import type { Words } from '../language.ts';
import { Header, type Heading, type Sorted, columnClass } from './header.ts';
import { type InputTarget, ListInput } from './input.ts';
import { editLabel } from './label-editor.ts';
import { Layout, type Point, type View } from './layout.ts';
import './list-view.css';
import { type RowPlan, Rows } from './rows.ts';
import { Selection } from './selection.ts';

export interface ItemSource<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
  /** -1 for a key that is not there. */
  indexOf(key: string): number;
}

export interface Column<Item, Key extends string> extends Heading<Key> {
  /** A tile shows it under the name. */
  readonly isOnTile?: boolean;
  cellOf(item: Item, view: View): Child;
}

export interface ListViewOptions<Item, Key extends string> {
  /** The columns' widths are remembered under it. */
  readonly name: string;
  readonly label: Words;
  /** The first is the name's; its cell is a note beside the name. */
  readonly columns: readonly Column<Item, Key>[];
  readonly emptyWords?: Words;
  readonly isSingle?: boolean;
  keyOf(item: Item): string;
  nameOf(item: Item): string;
  pictureOf(item: Item, view: View): Element;
  /** An item is drawn anew only when this changes. It is asked only of the items in view. */
  lookOf(item: Item, view: View): string;
  onSelect(): void;
  /** Enter, a double click or a tap. */
  onOpen(isByTap: boolean): void;
  onSort(key: Key): void;
  /** Fills in a drag of the selection. */
  onDrag?(data: DataTransfer): void;
}

const ROW_HEIGHT = 18;
const TOUCH_ROW_HEIGHT = 40;

let lists = 0;

/** A name that needs two lines breaks before its extension, not inside it. */
function breakable(name: string): Child[] {
  const dot = name.lastIndexOf('.');
  return dot > 0 ? [name.slice(0, dot), h('wbr'), name.slice(dot)] : [name];
}

/** Items as thumbnails, tiles, icons, a list or a table. Only those in view exist, so its length costs nothing. */
export class ListView<Item, Key extends string = string> {
  readonly element: HTMLElement;
  /** It has the keys. */
  readonly box: HTMLElement;
  private source: ItemSource<Item> = { length: 0, at: () => undefined, indexOf: () => -1 };
  private shownView: View = 'details';
  private readonly rows = new Rows();
  private readonly header: Header<Key>;
  private readonly empty = h('p', { class: 'list-empty' });
  private readonly model: Selection;
  private readonly input: ListInput;
  private readonly idPrefix = `list-${++lists}-`;

  constructor(private readonly options: ListViewOptions<Item, Key>) {
    const { label, isSingle = false, onOpen, onDrag } = options;
    const attributes = { role: 'listbox', 'aria-label': label, 'aria-multiselectable': String(!isSingle) };
    const box = (this.box = h('div', { class: 'item-list', tabindex: 0, ...attributes }, this.rows.sheet));
    this.header = new Header(options.name, options.columns, options.onSort, () => this.draw());
    this.element = h(
      'div',
      { class: 'list-view sunken', 'data-view': this.view },
      this.header.element,
      box,
      this.empty,
    );
    setWords(this.empty, options.emptyWords ?? '');
    const keys = this.keys();
    this.model = new Selection(keys);
    this.input = new ListInput({
      box,
      keys,
      isSingle,
      onOpen,
      onDrag,
      rows: this.rows,
      selection: this.model,
      layout: () => this.measure(),
      isTicking: () => this.isTicking,
      onChange: (revealsCursor) => this.showSelection(revealsCursor),
    });
    box.addEventListener('scroll', () => this.draw(), { passive: true });
    const resizes = new ResizeObserver(() => (box.isConnected ? this.draw() : resizes.disconnect()));
    resizes.observe(box);
  }

  /** The keys of the selected items. */
  get selection(): string[] {
    return [...this.model.selected];
  }

  get selectedCount(): number {
    return this.model.selected.size;
  }

  get view(): View {
    return this.shownView;
  }

  /** Whether each item has a tick box, which a tap turns over. */
  get isTicking(): boolean {
    return this.element.classList.contains('ticking');
  }

  setView(view: View): void {
    this.element.dataset.view = this.shownView = view;
    this.box.scrollTo(0, 0);
    this.reveal();
  }

  setTicking(isOn: boolean): void {
    this.element.classList.toggle('ticking', isOn);
    this.options.onSelect();
  }

  showSorting(sorted: Sorted<Key>): void {
    this.header.showSorting(sorted);
  }

  /** Shows other items. */
  load(source: ItemSource<Item>, keys: readonly string[] = [], view = this.view): void {
    this.source = source;
    this.model.reset();
    this.model.set(keys);
    this.input.typeAhead.reset();
    this.setView(view);
    this.setTicking(false);
  }

  /** Shows the same items after a change. */
  refresh(source: ItemSource<Item> = this.source): void {
    this.source = source;
    this.model.follow();
    this.showSelection(false);
  }

  /** Shows the same items in another order, or through another filter. Only what is still there stays selected. */
  rearrange(source: ItemSource<Item>): void {
    const { selection } = this;
    this.source = source;
    this.model.reset();
    this.model.set(selection);
    this.showSelection(true);
  }

  select(keys: readonly string[]): void {
    this.model.set(keys);
    this.showSelection(keys.length > 0);
  }

  selectAll(): void {
    this.model.selectAll();
    this.showSelection(false);
  }

  invertSelection(): void {
    this.model.invert();
    this.showSelection(false);
  }

  /** Selects what a context menu is asked about. One that is asked by a key is about the selection as it is. */
  aimAt(event: Event): void {
    if (!(event instanceof KeyboardEvent)) this.input.aimAt(event.target);
  }

  /** Lets the user type over an item's name. Gives the text, or nothing for Escape. */
  editName(key: string, text: string, selectedLength: number): Promise<string | undefined> {
    this.select([key]);
    return editLabel(
      this.element,
      this.box,
      this.elementOf(key)!.querySelector('.name')!,
      text,
      selectedLength,
    );
  }

  keyAt(target: EventTarget | null): string | undefined {
    return this.rows.keyAt(target);
  }

  elementOf(key: string): HTMLElement | undefined {
    return this.rows.elementOf(key);
  }

  /** Draws anew the items whose look has changed. */
  draw(): void {
    const { box, source, model } = this;
    const layout = this.measure();
    // The cursor's item always exists, since a screen reader follows it.
    const indices = [...new Set([model.cursor, ...layout.around(this.scroll)])];
    this.header.scrollTo(this.view === 'details' ? box.scrollLeft : 0);
    this.rows.draw(
      indices
        .filter((index) => index < source.length)
        .sort((a, b) => a - b)
        .map((index) => this.planOf(index, layout)),
    );
    this.empty.toggleAttribute('hidden', source.length > 0);
    if (source.length > 0) box.setAttribute('aria-activedescendant', this.idPrefix + model.cursor);
    else box.removeAttribute('aria-activedescendant');
  }

  private keys(): InputTarget['keys'] {
    const { keyOf, nameOf } = this.options;
    const source = (): ItemSource<Item> => this.source;
    return {
      get length() {
        return source().length;
      },
      keyAt: (index) => (index >= 0 && index < source().length ? keyOf(source().at(index)!) : undefined),
      nameAt: (index) => nameOf(source().at(index)!),
      indexOf: (key) => source().indexOf(key),
    };
  }

  private get scroll(): Point {
    return { x: this.box.scrollLeft, y: this.box.scrollTop };
  }

  private showSelection(revealsCursor: boolean): void {
    if (revealsCursor) this.reveal();
    else this.draw();
    this.options.onSelect();
  }

  private reveal(): void {
    const { x, y } = this.measure().revealing(this.model.cursor, this.scroll);
    if (this.box.clientHeight > 0) this.box.scrollTo(x, y);
    this.draw();
  }

  /** Lays the items out in the room that there is, and gives the sheet and the columns their sizes. */
  private measure(): Layout {
    const { element, box } = this;
    const { clientWidth: width, clientHeight: height } = box;
    const { widths, total, isNarrow } = this.header.fit(width);
    const rowHeight = isTouch() ? TOUCH_ROW_HEIGHT : ROW_HEIGHT;
    const layout = new Layout(this.view, { width, height, rowHeight, rowWidth: total }, this.source.length);
    element.classList.toggle('narrow', isNarrow);
    element.style.setProperty('--columns', widths.map((column) => `${column}px`).join(' '));
    this.rows.sheet.style.width = `${layout.size.width}px`;
    this.rows.sheet.style.height = `${layout.size.height}px`;
    return layout;
  }

  private planOf(index: number, layout: Layout): RowPlan {
    const item = this.source.at(index)!;
    const key = this.options.keyOf(item);
    const { x, y, width, height } = layout.boxOf(index);
    const attributes = {
      id: this.idPrefix + index,
      class: index === this.model.cursor ? 'cursor' : '',
      style: `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`,
      'aria-selected': String(this.model.selected.has(key)),
      'aria-posinset': String(index + 1),
      'aria-setsize': String(this.source.length),
    };
    const look = `${this.view} ${this.options.lookOf(item, this.view)}`;
    return { key, look, attributes, cells: () => this.cellsOf(item) };
  }

  private cellsOf(item: Item): Node[] {
    const { view, options } = this;
    const [first, ...rest] = options.columns;
    const name = options.nameOf(item);
    const note = first.cellOf(item, view);
    const isUnderIcon = view === 'icons' || view === 'thumbnails';
    const label = h('span', { class: 'name', title: name }, ...(isUnderIcon ? breakable(name) : [name]));
    const shown = rest.filter(({ isOnTile }) => view === 'details' || (view === 'tiles' && isOnTile));
    return [
      h('span', { class: 'list-picture' }, options.pictureOf(item, view)),
      h('span', { class: 'list-label' }, label, note && h('span', { class: 'note' }, note)),
      ...shown.map((column) =>
        h('span', { class: `list-cell ${columnClass(column)}` }, column.cellOf(item, view)),
      ),
    ];
  }
}
