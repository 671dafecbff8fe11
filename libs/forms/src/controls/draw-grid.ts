import { type Box, type Color, type Point, clBtnFace, clSilver, clWhite, mix } from 'pc2005/graphabc';
import type { Look } from '../core/control.ts';
import { type Axis, Field, SCROLL_BAR } from '../core/field.ts';
import { boxAt, clamp, cornerOf, heightOf, widthOf } from '../core/geometry.ts';
import { type Band, GridAxis } from '../core/grid-axis.ts';
import type { Painter } from '../core/painter.ts';
import { BAR_THICKNESS, type Range } from '../core/scrolling.ts';
import type { Key, Stage } from '../core/stage.ts';
import { SELECTION, SHADOW } from '../core/theme.ts';

/** In the order of Delphi's `TGridOption`, whose members are the bits of `options`. */
const OPTIONS = [
  'fixedVertLine',
  'fixedHorzLine',
  'vertLine',
  'horzLine',
  'rangeSelect',
  'drawFocusSelected',
  'rowSizing',
  'colSizing',
  'rowMoving',
  'colMoving',
  'editing',
  'tabs',
  'rowSelect',
  'alwaysShowEditor',
] as const;
type Option = (typeof OPTIONS)[number];

/** What the program has not painted on the grid's canvas has this colour. */
export const UNPAINTED: Color = 0xfd01fe;
/** How near to a column's line a press takes hold of it. */
const REACH = 3;
const LEAST_WIDTH = 6;

/** A table whose cells the program paints. It proposes each cell that the user goes to. */
export class DrawGrid extends Field {
  readonly columns = new GridAxis(64);
  readonly rows = new GridAxis(24);
  options = 0;
  fixedColor: Color = clBtnFace;
  gridLineWidth = 1;
  scrollBars = SCROLL_BAR.across | SCROLL_BAR.down;
  defaultDrawing = true;
  /** Until the user next goes to a cell. */
  hidesSelection = false;
  /** The cell that has been proposed is to be added to the selection. */
  private extendsSelection = false;
  private isPressOnCell = false;
  /** The column whose line the mouse holds. */
  private sized?: Band;

  /** In the grid's own coordinates, which start within its border, as its canvas does. */
  get bands(): [columns: Band[], rows: Band[]] {
    const { interior } = this;
    return [this.columns.bands(widthOf(interior)), this.rows.bands(heightOf(interior))];
  }

  override get mouseOrigin(): Point {
    return cornerOf(this.withinBorder);
  }

  has(option: Option): boolean {
    return (this.options & (1 << OPTIONS.indexOf(option))) !== 0;
  }

  override settle(): void {
    const width = Math.max(this.gridLineWidth, 0);
    this.columns.lineWidth = this.has('vertLine') || this.has('fixedVertLine') ? width : 0;
    this.rows.lineWidth = this.has('horzLine') || this.has('fixedHorzLine') ? width : 0;
    this.columns.settle();
    this.rows.settle();
  }

  /** Nothing for a cell that is out of view. */
  cellBox({ x, y }: Point): Box | undefined {
    const [columns, rows] = this.bands;
    const column = columns.find(({ index }) => index === x);
    const row = rows.find(({ index }) => index === y);
    return column && row && boxAt(column.start, row.start, column.size, row.size);
  }

  cellAt({ x, y }: Point): Point | undefined {
    const { interior } = this;
    const column = this.columns.bandAt(x, widthOf(interior));
    const row = this.rows.bandAt(y, heightOf(interior));
    return column && row && { x: column.index, y: row.index };
  }

  isFixed({ x, y }: Point): boolean {
    return x < this.columns.fixed || y < this.rows.fixed;
  }

  isCurrent({ x, y }: Point): boolean {
    return x === this.columns.current && y === this.rows.current;
  }

  isSelected(cell: Point): boolean {
    const within = (index: number, [first, last]: [number, number]): boolean =>
      index >= first && index <= last;
    const isInColumns = this.has('rowSelect') || within(cell.x, this.columns.selection);
    return !this.hidesSelection && !this.isFixed(cell) && isInColumns && within(cell.y, this.rows.selection);
  }

  /** The cell with the focus has a dotted frame in place of the selection's colour. */
  isHighlighted(cell: Point, isFocused: boolean): boolean {
    const isFramed =
      isFocused && this.isCurrent(cell) && !this.has('drawFocusSelected') && !this.has('rowSelect');
    return this.isSelected(cell) && !isFramed;
  }

  moveTo({ x, y }: Point): void {
    const { interior, extendsSelection } = this;
    this.columns.moveTo(x, widthOf(interior), extendsSelection);
    this.rows.moveTo(y, heightOf(interior), extendsSelection);
    this.extendsSelection = this.hidesSelection = false;
  }

  override release(stage: Stage): void {
    if (this.isPressOnCell) super.release(stage);
  }

  override key(key: Key, stage: Stage): boolean {
    const cell = this.destination(key);
    if (!cell) return false;
    if (!this.isCurrent(cell)) this.propose(cell, key.shift && key.code !== 'Tab', stage, 'goto');
    return true;
  }

  protected override pressInside(point: Point, stage: Stage): void {
    const inside = this.inside(point);
    const cell = this.cellAt(inside);
    this.sized = this.columnLineAt(inside);
    this.isPressOnCell = !!cell && !this.isFixed(cell);
    if (this.isPressOnCell) this.propose(cell!, stage.modifiers.shift, stage, 'select');
  }

  protected override dragInside(point: Point, stage: Stage): void {
    const inside = this.inside(point);
    const cell = this.cellAt(inside);
    if (this.sized) this.columns.resize(this.sized.index, Math.max(inside.x - this.sized.start, LEAST_WIDTH));
    else if (this.isPressOnCell && cell && !this.isFixed(cell) && !this.isCurrent(cell))
      this.propose(cell, true, stage, 'select');
  }

  protected override hasBar(axis: Axis): boolean {
    const { withinBorder, scrollBars } = this;
    const overflows = (along: Axis, taken: number): boolean => {
      const { length, lineWidth, count, fixed } = this.axis(along);
      const room = (along === 'down' ? heightOf : widthOf)(withinBorder) - taken;
      return (scrollBars & SCROLL_BAR[along]) !== 0 && count - fixed > 1 && length - lineWidth > room;
    };
    return overflows(axis, overflows(axis === 'down' ? 'across' : 'down', 0) ? BAR_THICKNESS : 0);
  }

  protected override range(axis: Axis): Range {
    return this.axis(axis).range((axis === 'down' ? heightOf : widthOf)(this.interior));
  }

  protected override scrollTo(axis: Axis, position: number): void {
    this.axis(axis).first = this.axis(axis).fixed + position;
  }

  protected paintInside(outer: Painter, { isFocused }: Look): void {
    const painter = outer.from(this.mouseOrigin);
    const [columns, rows] = this.bands;
    painter.font = outer.font;
    for (const row of rows)
      for (const column of columns) {
        const box = boxAt(column.start, row.start, column.size, row.size);
        const cell = { x: column.index, y: row.index };
        this.paintLines(painter, box, this.isFixed(cell));
        if (this.defaultDrawing) this.paintCell(painter, box, cell, this.isHighlighted(cell, isFocused));
      }
    const canvas = this.picture?.surface;
    if (canvas) painter.picture(canvas, canvas.bounds, canvas.bounds, UNPAINTED);
    const current = this.cellBox({ x: this.columns.current, y: this.rows.current });
    if (current && isFocused && this.defaultDrawing && !this.has('rowSelect'))
      painter.dotted(current, SELECTION);
  }

  protected paintCell(painter: Painter, box: Box, cell: Point, isHighlighted: boolean): void {
    if (isHighlighted) painter.fill(box, SELECTION);
    if (!this.isFixed(cell)) return;
    const color = this.fixedColor & clWhite;
    painter.fill(box, color);
    if (this.has('fixedVertLine') && this.has('fixedHorzLine'))
      painter.bevel(box, mix(color, clWhite, 0.7), color);
  }

  protected destination({ code, control, shift }: Key): Point | undefined {
    const { columns, rows } = this;
    const [x, y] = [columns, rows].map(({ current }) => current);
    if (code === 'Tab') return this.has('tabs') ? this.afterTab(shift ? -1 : 1) : undefined;
    const { page } = this.range('down');
    const goesFar = control || this.has('rowSelect');
    const wanted: Point | undefined = {
      ArrowLeft: { x: x - 1, y },
      ArrowRight: { x: x + 1, y },
      ArrowUp: { x, y: y - 1 },
      ArrowDown: { x, y: y + 1 },
      PageUp: { x, y: y - page },
      PageDown: { x, y: y + page },
      Home: { x: 0, y: goesFar ? 0 : y },
      End: { x: Infinity, y: goesFar ? Infinity : y },
    }[code];
    return (
      wanted && {
        x: clamp(wanted.x, columns.fixed, columns.count - 1),
        y: clamp(wanted.y, rows.fixed, rows.count - 1),
      }
    );
  }

  protected inside({ x, y }: Point): Point {
    return { x: x - this.mouseOrigin.x, y: y - this.mouseOrigin.y };
  }

  /** A `goto` is a `select` and a click in one; with the mouse, the click comes only at the release. */
  private propose(cell: Point, extendsSelection: boolean, stage: Stage, kind: 'select' | 'goto'): void {
    this.extendsSelection = extendsSelection && this.has('rangeSelect') && !this.has('editing');
    stage.tell(kind, this, cell);
  }

  /** The line between two headings, by which a column is widened. */
  private columnLineAt({ x, y }: Point): Band | undefined {
    const row = this.rows.bandAt(y, heightOf(this.interior));
    if (!this.has('colSizing') || !row || row.index >= this.rows.fixed) return undefined;
    return this.bands[0].find(({ start, size }) => Math.abs(start + size - x) <= REACH);
  }

  /** Along the rows, and round. */
  private afterTab(step: number): Point {
    const { columns, rows } = this;
    const width = columns.count - columns.fixed;
    const cells = width * (rows.count - rows.fixed);
    const number = (rows.current - rows.fixed) * width + columns.current - columns.fixed;
    const next = (Math.max(number, 0) + step + cells) % cells;
    return { x: columns.fixed + (next % width), y: rows.fixed + Math.floor(next / width) };
  }

  private axis(axis: Axis): GridAxis {
    return axis === 'down' ? this.rows : this.columns;
  }

  private paintLines(painter: Painter, box: Box, isFixed: boolean): void {
    const color = isFixed ? SHADOW : clSilver;
    const whole = {
      ...box,
      right: box.right + this.columns.lineWidth,
      bottom: box.bottom + this.rows.lineWidth,
    };
    if (this.has(isFixed ? 'fixedVertLine' : 'vertLine')) painter.fill({ ...whole, left: box.right }, color);
    if (this.has(isFixed ? 'fixedHorzLine' : 'horzLine')) painter.fill({ ...whole, top: box.bottom }, color);
  }
}
