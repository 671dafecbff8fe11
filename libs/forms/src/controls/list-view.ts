import { type Box, type Point, clBtnFace, clWhite } from 'pc2005/graphabc';
import { Control, type Look } from '../core/control.ts';
import { PADDING } from '../core/field.ts';
import { inset } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { SELECTION, SHADOW } from '../core/theme.ts';
import type { Stage } from '../core/stage.ts';
import { ListBox } from './list-box.ts';

const CELL_PADDING = 4;

export class ListColumn extends Control {
  override width = 50;
}

/** A list whose lines have cells, parted by tabs. Only a report has a heading and shows more than the first. */
export class ListView extends ListBox {
  isReport = false;
  gridLines = false;

  override get rowHeight(): number {
    return super.rowHeight + 1;
  }

  protected override get headingHeight(): number {
    return this.isReport ? this.rowHeight + PADDING : 0;
  }

  /** Each column, with its stretch of a row. A negative width asks Windows to choose one. */
  private cellsOf(row: Box): { column: Control; box: Box }[] {
    let right = row.left;
    return this.children.map((column) => {
      const left = right;
      right += column.width >= 0 ? column.width : Math.floor(this.width / this.children.length);
      return { column, box: { ...row, left, right } };
    });
  }

  override shows(): boolean {
    return false;
  }

  protected override pressInside(point: Point, stage: Stage): void {
    super.pressInside(point, stage);
    const column = this.cellsOf(this.interior).findIndex(({ box }) => point.x < box.right);
    if (point.y < this.headingHeight && column >= 0) stage.tell('goto', this, { x: column, y: 0 });
  }

  protected override paintInside(painter: Painter, look: Look): void {
    super.paintInside(painter, look);
    if (!this.isReport) return;
    const heading = { ...this.interior, bottom: this.headingHeight + 1 };
    painter.fill(heading, clBtnFace);
    for (const { column, box } of this.cellsOf({ ...heading, left: PADDING })) {
      painter.bevel(box, clWhite, SHADOW);
      this.paintCell(painter, box, column.caption, column.alignment);
    }
  }

  protected override paintItem(painter: Painter, row: Box, index: number): void {
    const color = this.isSelected(index) ? clWhite : undefined;
    const texts = this.items.at(index).split('\t');
    if (color) painter.fill(row, SELECTION);
    if (!this.isReport) return painter.caption(row, texts[0], undefined, color);
    this.cellsOf(row).forEach(({ column, box }, place) => {
      if (this.gridLines) painter.outline({ ...box, left: box.left - 1, top: box.top - 1 }, clBtnFace);
      this.paintCell(painter, box, texts[place] ?? '', column.alignment, color);
    });
  }

  private paintCell(painter: Painter, box: Box, text: string, alignment: number, color?: number): void {
    const inside = inset(box, CELL_PADDING, 0);
    painter.clipped(inside, () => painter.caption(inside, text, alignment, color));
  }
}
