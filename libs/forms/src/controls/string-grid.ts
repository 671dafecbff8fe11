import { type Box, type Point, clWhite } from 'pc2005/graphabc';
import { isEnter } from 'pc2005/machine';
import type { Look } from '../core/control.ts';
import { cornerOf, heightOf, isInside, shifted, widthOf } from '../core/geometry.ts';
import { withMovedKey } from '../core/grid-axis.ts';
import type { Painter } from '../core/painter.ts';
import type { Key, Stage } from '../core/stage.ts';
import { DrawGrid } from './draw-grid.ts';
import { Edit } from './edit.ts';

const TEXT_INDENT = 2;

/** The field in which a cell is typed. Every change goes straight into the cell. */
class CellEditor extends Edit {
  override hasBorder = false;

  constructor(private readonly grid: StringGrid) {
    super();
  }

  protected override get textArea(): Box {
    return { left: TEXT_INDENT, top: TEXT_INDENT - 1, right: this.width - TEXT_INDENT, bottom: this.height };
  }

  protected override changed(stage: Stage): void {
    const { grid } = this;
    grid.setCell(grid.currentCell, this.caption);
    stage.tell('change', grid, grid.currentCell);
  }
}

/** A grid with a text in each cell. As in Delphi, cells beyond its last row or column keep theirs. */
export class StringGrid extends DrawGrid {
  private cells = new Map<number, Map<number, string>>();
  private editor?: CellEditor;

  get currentCell(): Point {
    return { x: this.columns.current, y: this.rows.current };
  }

  get editorMode(): boolean {
    return !!this.editor;
  }

  set editorMode(isOn: boolean) {
    this.editor = isOn && this.has('editing') ? new CellEditor(this) : undefined;
    if (!this.editor) return;
    this.editor.text = this.cell(this.currentCell);
    this.editor.gainFocus();
  }

  override get typing(): 'line' | undefined {
    return this.has('editing') ? 'line' : undefined;
  }

  cell({ x, y }: Point): string {
    return this.cells.get(y)?.get(x) ?? '';
  }

  setCell(cell: Point, text: string): void {
    if (!this.cells.has(cell.y)) this.cells.set(cell.y, new Map());
    this.cells.get(cell.y)!.set(cell.x, text);
    if (this.editor && this.isCurrent(cell) && this.editor.text !== text) this.editor.text = text;
  }

  /** Moves the texts of a row or a column, and tells how many rows it went through. */
  moveCells(isRow: boolean, from: number, to: number): number {
    if (isRow) this.cells = withMovedKey(this.cells, from, to);
    else for (const [y, row] of this.cells) this.cells.set(y, withMovedKey(row, from, to));
    this.editor = undefined;
    return this.cells.size;
  }

  override settle(): void {
    super.settle();
    if (!this.has('editing')) this.editor = undefined;
  }

  override moveTo(cell: Point): void {
    const isSame = this.isCurrent(cell);
    super.moveTo(cell);
    if (!isSame) this.editorMode = this.has('alwaysShowEditor');
  }

  override loseFocus(): void {
    this.editor = undefined;
  }

  override key(key: Key, stage: Stage): boolean {
    const { code, text } = key;
    if (this.has('editing') && (isEnter(code) || code === 'F2')) {
      this.editorMode = !this.editor || code === 'F2';
      return true;
    }
    if (text >= ' ' || text === '\b' || code === 'Delete' || (key.control && code === 'KeyV'))
      this.editorMode ||= true;
    const editor = this.placedEditor();
    return (!!editor && !this.leavesEditor(key, editor) && editor.key(key, stage)) || super.key(key, stage);
  }

  protected override pressInside(point: Point, stage: Stage): void {
    const cell = this.cellAt(this.inside(point));
    const editor = this.placedEditor();
    if (editor && isInside(point, this.boxOfEditor()!)) editor.press(this.withinEditor(point), stage);
    else if (cell && this.isCurrent(cell)) this.editorMode = true;
    super.pressInside(point, stage);
  }

  protected override dragInside(point: Point, stage: Stage): void {
    const editor = this.placedEditor();
    if (editor) editor.drag(this.withinEditor(point), stage);
    else super.dragInside(point, stage);
  }

  protected override paintInside(outer: Painter, look: Look): void {
    super.paintInside(outer, look);
    const editor = this.placedEditor();
    if (!editor) return;
    const painter = outer.from(cornerOf(this.boxOfEditor()!));
    painter.font = outer.font;
    editor.paint(painter, look);
  }

  protected override paintCell(painter: Painter, box: Box, cell: Point, isHighlighted: boolean): void {
    const text = this.cell(cell);
    super.paintCell(painter, box, cell, isHighlighted);
    if (!text) return;
    const color = isHighlighted ? clWhite : undefined;
    painter.clipped(box, () => painter.text(box.left + TEXT_INDENT, box.top + TEXT_INDENT, text, color));
  }

  /** An arrow goes on to the next cell from the end of the text. */
  private leavesEditor({ code, shift }: Key, { caret, caption, allSelected }: CellEditor): boolean {
    if (code === 'ArrowLeft') return !shift && (caret === 0 || !!allSelected);
    if (code === 'ArrowRight') return !shift && caret === caption.length;
    return code === 'ArrowUp' || code === 'ArrowDown';
  }

  private boxOfEditor(): Box | undefined {
    const box = this.cellBox(this.currentCell);
    return box && shifted(box, this.mouseOrigin);
  }

  private withinEditor({ x, y }: Point): Point {
    const { left, top } = this.boxOfEditor()!;
    return { x: x - left, y: y - top };
  }

  /** Its size and look always follow from the grid's, so it is no matter when they are brought up to date. */
  private placedEditor(): CellEditor | undefined {
    const box = this.editor && this.boxOfEditor();
    const look = { font: this.shownFont, color: this.shownColor };
    return box && Object.assign(this.editor!, { width: widthOf(box), height: heightOf(box), ...look });
  }
}
