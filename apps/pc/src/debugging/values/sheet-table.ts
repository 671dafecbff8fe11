import type { Marker } from 'pc2005/pascal';
import { h, setAttributes, setWords } from '../../kit/dom.ts';
import { Cell } from './cell.ts';
import type { ScrollWindow } from './scroll-window.ts';
import type { Axis } from './tabulation.ts';

const range = (length: number): number[] => [...Array(length).keys()];

/** The headings along one side of a sheet, and its markers along the other. */
export class Edge {
  readonly headings: HTMLElement[];
  readonly markers: HTMLElement[];

  /** `pointers` are the signs for a marker before, on, and after the cells in sight. */
  constructor(
    size: number,
    scope: 'row' | 'col',
    private readonly pointers: readonly [before: string, on: string, after: string],
  ) {
    this.headings = range(size).map(() => h('th', { scope }));
    this.markers = range(size).map(() => h('td', { class: 'markers' }));
  }

  /** Narrow bars have room for only every `stride`th heading. */
  update(axis: Axis, window: ScrollWindow, markers: readonly Marker[], stride = 1): void {
    const { first, size, places } = window;
    const [before, on, after] = this.pointers;
    const nearest = ({ place }: Marker): number => Math.min(Math.max(place, first), first + size - 1);
    places.forEach((place, index) => {
      const own = markers.filter((marker) => nearest(marker) === place);
      const isMarked = own.some((marker) => marker.place === place);
      const name = axis.nameAt?.(place).replace(/^'(.)'$/, '$1') ?? '';
      const isNamed = stride === 1 || (Number(name) || place) % stride === 0;
      setWords(this.headings[index], isNamed ? name : '');
      setAttributes(this.headings[index], { 'data-marked': isMarked ? '' : undefined });
      const signOf = (marker: Marker): string =>
        marker.place === place ? on : marker.place < place ? before : after;
      const tags = own.map((marker) =>
        h('b', { 'data-sign': signOf(marker), 'data-outside': marker.place !== place }, marker.name),
      );
      if (tags.length > 0 || this.markers[index].firstChild)
        this.markers[index].replaceChildren(h('div', {}, ...tags));
    });
  }
}

export interface TableShape {
  readonly rows: number;
  readonly columns: number;
  readonly hasRowNames: boolean;
  readonly hasColumnNames: boolean;
}

/** The elements of a sheet. They are filled again and again, and made anew only when the shape changes. */
export class SheetTable {
  readonly cells: Cell[][];
  readonly rowEdge: Edge;
  readonly columnEdge: Edge;

  constructor(table: HTMLTableElement, { rows, columns, hasRowNames, hasColumnNames }: TableShape) {
    this.cells = range(rows).map(() => range(columns).map(() => new Cell()));
    this.rowEdge = new Edge(rows, 'row', ['↑', '◄', '↓']);
    this.columnEdge = new Edge(columns, 'col', ['←', '▲', '→']);
    const corner = (): HTMLElement | false => hasRowNames && h('td');
    const lines = this.cells.map((line, row) =>
      h(
        'tr',
        {},
        hasRowNames && this.rowEdge.headings[row],
        ...line.map(({ element }) => h('td', { class: 'slot' }, element)),
        hasRowNames && this.rowEdge.markers[row],
      ),
    );
    table.replaceChildren(
      ...(hasColumnNames ? [h('tr', {}, corner(), ...this.columnEdge.headings)] : []),
      ...lines,
      h('tr', { class: 'marker-line' }, corner(), ...this.columnEdge.markers),
    );
  }

  /** The row and the column nearest to a point of the page. */
  placeAt({ x, y }: MouseEvent): [row: number, column: number] {
    const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
    const slots = this.cells.map((line) => line.map(({ element }) => element.parentElement!));
    const row = slots.findLastIndex(([first]) => boxOf(first).top <= y);
    const column = slots[0].findLastIndex((slot) => boxOf(slot).left <= x);
    return [Math.max(row, 0), Math.max(column, 0)];
  }
}
