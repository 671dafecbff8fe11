import type { Datum, Marker } from 'pc2005/pascal';
import { isTouch } from '../../kit/device.ts';
import { h, setAttributes } from '../../kit/dom.ts';
import { briefTextOf } from './cell.ts';
import { Overview } from './overview.ts';
import type { Scene } from './scene.ts';
import type { ScrollWindow } from './scroll-window.ts';
import { Scroller } from './scroller.ts';
import { SheetTable, type TableShape } from './sheet-table.ts';
import { type Axis, type Tabulation, placesOf } from './tabulation.ts';

// Lengths are in em, so that the projector's larger type enlarges everything.
const DIGIT = 0.6;
const HEADING_DIGIT = 0.48;
const CELL_PADDING = 0.7;
const CELL = { width: 2.2, height: 1.8 };
/** For a grid as large as the 15 by 15 board, which is worth seeing whole. */
const DENSE_CELL = { width: 1.4, height: 1.3 };
const FINGER_CELL = { width: 2.9, height: 2.9 };
const MOST_ROOMY_COLUMNS = 6;
const NARROWEST_BAR = 0.6;
const MOST_ROWS = 16;
const MOST_ENLARGED_ROWS = 5;
const SCROLL_BAR = 1.4;
const ROUNDING = 1e-6;
const HEADING_STRIDES = [1, 5, 10, 20, 50];
const STEPS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const longest = (texts: readonly string[]): number => Math.max(0, ...texts.map(({ length }) => length));
const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

function namesIn(axis: Axis, window: ScrollWindow): string[] {
  return window.places.map((place) => axis.nameAt?.(place) ?? '');
}

/** One step off the end of a row is where a loop or a search stops, and is worth seeing. */
function isOnSheet({ place, dimension }: Marker, { kind, rows, columns }: Tabulation): boolean {
  const { count } = dimension === rows.dimension ? rows : columns;
  const overshoot = kind === 'grid' ? 0 : 1;
  return place >= -overshoot && place < count + overshoot;
}

/** An array as cells, bars or a grid, with its indices and markers. Only the cells in sight exist. */
export class Sheet {
  readonly element: HTMLElement;
  private readonly table = h('table');
  private readonly scroller = new Scroller(this.table, () => this.scene.redraw());
  private readonly overview = new Overview(this.scroller.track, this.table, (point) => this.enlarge(point));
  /** On a touch screen: whether the cells have a finger's size, however many there are. */
  isEnlarged = false;
  private scene!: Scene;
  private tabulation!: Tabulation;
  private parts?: SheetTable;
  private shape = '';
  /** These only grow, so that the picture does not jump about from step to step. */
  private textWidth = 0;
  private markerDepth = 0;
  private readonly valueRange = { least: 0, most: 0 };
  private markerPlaces = new Map<string, number>();
  /** The one cell that Tab stops at. */
  private readonly cursor = { row: 0, column: 0 };

  constructor() {
    this.element = this.scroller.element;
    this.table.addEventListener('keydown', (event) => this.moveCursor(event));
  }

  get isScrolling(): boolean {
    return this.scroller.rows.excess + this.scroller.columns.excess > 0;
  }

  /** `room` is the width that it may take. */
  update(array: Datum, tabulation: Tabulation, scene: Scene, room: number, asBars: boolean): void {
    this.scene = scene;
    this.tabulation = tabulation;
    const markers = scene.markersOn(array).filter((marker) => isOnSheet(marker, tabulation));
    const wanted = scene.moment.isNew ? this.placesToFollow(array, markers) : [];
    let width = 0;
    // The cells that come into sight may be wider than those that decided how many fit.
    for (let pass = 0; pass < 2; pass++) {
      width = this.fitWindows(markers, room, asBars);
      this.reveal(wanted);
    }
    const { height } = this.leastCell;
    setAttributes(this.table, { 'aria-label': array.path, 'data-look': asBars ? 'bars' : tabulation.kind });
    this.table.style.setProperty('--cell-width', `round(down, ${width}em, 1px)`);
    this.table.style.setProperty('--cell-height', `round(${height}em, 1px)`);
    this.overview.update(isTouch() && (width < FINGER_CELL.width || height < FINGER_CELL.height), array.path);
    this.fillCells(asBars, width >= this.textWidth);
    this.fillEdges(markers, width);
    scene.afterLayout.push(() => this.scroller.fit(width, height));
  }

  /** Scrolls to an element, given its places from 0 along each of the array's indices. */
  reveal(places: readonly (number | undefined)[]): void {
    for (const side of ['rows', 'columns'] as const) {
      const place = places[this.tabulation[side].dimension ?? Infinity];
      if (place !== undefined) this.scroller[side].reveal(place);
    }
  }

  private get leastCell(): typeof CELL {
    const { kind, columns } = this.tabulation;
    if (kind === 'grid' && columns.count > MOST_ROOMY_COLUMNS && !this.isEnlarged) return DENSE_CELL;
    return isTouch() ? FINGER_CELL : CELL;
  }

  /** The cell just touched, or else a marker that has moved. */
  private placesToFollow(array: Datum, markers: readonly Marker[]): number[] {
    const before = this.markerPlaces;
    const keyOf = ({ name, dimension }: Marker): string => `${dimension} ${name}`;
    this.markerPlaces = new Map(markers.map((marker) => [keyOf(marker), marker.place]));
    if (this.parts && !this.isScrolling) return [];
    for (const { address, bytes } of this.scene.moment.touches.toReversed()) {
      const places = bytes < array.extent.bytes ? placesOf(array, address) : [];
      if (places.length > 0) return places;
    }
    const places: number[] = [];
    for (const marker of markers)
      if (before.get(keyOf(marker)) !== marker.place) places[marker.dimension] ??= marker.place;
    return places;
  }

  /** Decides how many cells are in sight, and returns their width. */
  private fitWindows(markers: readonly Marker[], room: number, asBars: boolean): number {
    const { tabulation, leastCell } = this;
    const { rows, columns } = this.scroller;
    rows.resize(tabulation.rows.count, this.isEnlarged ? MOST_ENLARGED_ROWS : MOST_ROWS);
    columns.resize(tabulation.columns.count, columns.size || room / leastCell.width);
    const texts = this.visibleCells().flatMap((line) =>
      line.flatMap((cell) => (cell ? briefTextOf(cell) : [])),
    );
    const headingWidth = longest(namesIn(tabulation.columns, columns)) * HEADING_DIGIT + CELL_PADDING / 2;
    this.textWidth = Math.max(this.textWidth, longest(texts) * DIGIT + (asBars ? 0 : CELL_PADDING));
    const natural = Math.max(leastCell.width, this.textWidth, headingWidth);
    const rowMarkers = markers.filter(({ dimension }) => dimension === tabulation.rows.dimension);
    const sides = tabulation.rows.nameAt
      ? (longest(namesIn(tabulation.rows, rows)) + longest(rowMarkers.map(({ name }) => `◄ ${name}`))) *
          HEADING_DIGIT +
        CELL_PADDING
      : 0;
    const free = room - sides - (rows.excess > 0 ? SCROLL_BAR : 0);
    const share = free / tabulation.columns.count;
    // Cells give up their spare room if that saves scrolling.
    const tightest = Math.max(isTouch() ? leastCell.width : DENSE_CELL.width, this.textWidth, headingWidth);
    const width =
      (asBars && !this.isEnlarged) || share >= tightest ? clamp(share, NARROWEST_BAR, natural) : natural;
    columns.resize(tabulation.columns.count, free / width + ROUNDING);
    return width;
  }

  private visibleCells(): (Datum | undefined)[][] {
    const { rows, columns } = this.scroller;
    return rows.places.map((row) => columns.places.map((column) => this.tabulation.cellAt(row, column)));
  }

  private partsInShape(): SheetTable {
    const shape: TableShape = {
      rows: this.scroller.rows.size,
      columns: this.scroller.columns.size,
      hasRowNames: !!this.tabulation.rows.nameAt,
      hasColumnNames: !!this.tabulation.columns.nameAt,
    };
    const key = JSON.stringify(shape);
    if (key !== this.shape || !this.parts) this.parts = new SheetTable(this.table, shape);
    this.shape = key;
    return this.parts;
  }

  private fillCells(asBars: boolean, hasRoomForText: boolean): void {
    const { cells } = this.partsInShape();
    const { valueRange, cursor } = this;
    const { rows, columns } = this.scroller;
    const values = this.visibleCells();
    for (const { number = 0 } of asBars ? (values[0] as Datum[]) : []) {
      valueRange.least = Math.min(valueRange.least, number);
      valueRange.most = Math.max(valueRange.most, number);
    }
    cursor.row = clamp(cursor.row, rows.first, rows.first + rows.size - 1);
    cursor.column = clamp(cursor.column, columns.first, columns.first + columns.size - 1);
    values.forEach((line, row) =>
      line.forEach((datum, column) => {
        const cell = cells[row][column];
        const isCursor = rows.first + row === cursor.row && columns.first + column === cursor.column;
        setAttributes(cell.element, {
          tabindex: isCursor ? '0' : '-1',
          hidden: datum ? undefined : '',
          style: asBars
            ? this.barStyle(datum && !this.scene.isSecret(datum) ? (datum.number ?? 0) : 0)
            : undefined,
        });
        if (datum) cell.update(datum, this.scene, hasRoomForText ? briefTextOf(datum) : '');
      }),
    );
  }

  /** Where a bar starts and ends, as shares of the sheet's height. */
  private barStyle(value: number): string {
    const { least, most } = this.valueRange;
    const shareOf = (level: number): number => (level - least) / (most - least || 1);
    return `--from: ${shareOf(Math.min(value, 0))}; --to: ${shareOf(Math.max(value, 0))}`;
  }

  private fillEdges(markers: readonly Marker[], width: number): void {
    const { rowEdge, columnEdge } = this.parts!;
    const { rows, columns } = this.tabulation;
    const along = (axis: Axis): Marker[] => markers.filter(({ dimension }) => dimension === axis.dimension);
    const headingWidth = longest(namesIn(columns, this.scroller.columns)) * HEADING_DIGIT;
    const stride = HEADING_STRIDES.find((count) => count * width >= headingWidth);
    rowEdge.update(rows, this.scroller.rows, along(rows));
    columnEdge.update(columns, this.scroller.columns, along(columns), stride);
    const depths = columnEdge.markers.map((cell) => cell.firstElementChild?.childElementCount ?? 0);
    this.markerDepth = Math.max(this.markerDepth, ...depths);
    this.table.style.setProperty('--marker-depth', String(this.markerDepth));
  }

  private enlarge(point: MouseEvent | undefined): void {
    const { rows, columns } = this.scroller;
    const [row, column] = point ? this.parts!.placeAt(point) : [0, 0];
    const wanted = { row: rows.first + row, column: columns.first + column };
    this.isEnlarged = true;
    // The first drawing finds how many cells fit now.
    this.scene.redraw();
    rows.centre(wanted.row);
    columns.centre(wanted.column);
    this.scene.redraw();
    this.element.scrollIntoView({ block: 'nearest' });
  }

  private moveCursor(event: KeyboardEvent): void {
    if (!Object.hasOwn(STEPS, event.key) || event.altKey) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    const { cursor, tabulation } = this;
    const { rows, columns } = this.scroller;
    cursor.row = clamp(cursor.row + down, 0, tabulation.rows.count - 1);
    cursor.column = clamp(cursor.column + right, 0, tabulation.columns.count - 1);
    rows.reveal(cursor.row);
    columns.reveal(cursor.column);
    this.scene.redraw();
    this.table.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }
}
