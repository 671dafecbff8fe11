import type { Box, Point } from 'pc2005/graphabc';
import { PADDING } from '../core/field.ts';
import type { Painter } from '../core/painter.ts';
import { MARK_SIDE, paintCheckMark } from '../core/parts.ts';
import type { Key, Stage } from '../core/stage.ts';
import { ListBox } from './list-box.ts';

const INDENT = MARK_SIDE + 3;

/** A list with a tick before each line. */
export class CheckListBox extends ListBox {
  override get rowHeight(): number {
    return Math.max(super.rowHeight, MARK_SIDE + 1);
  }

  override key(key: Key, stage: Stage): boolean {
    if (key.code !== 'Space') return super.key(key, stage);
    this.toggle(this.position, stage);
    return true;
  }

  protected override pressInside(point: Point, stage: Stage): void {
    const index = this.itemAt(point);
    super.pressInside(point, stage);
    if (point.x < PADDING + INDENT) this.toggle(index, stage);
  }

  protected override paintItem(painter: Painter, row: Box, index: number): void {
    const corner = { x: row.left, y: (row.top + row.bottom - MARK_SIDE) >> 1 };
    paintCheckMark(painter, corner, !!this.items.all[index].isChecked);
    super.paintItem(painter, { ...row, left: row.left + INDENT }, index);
  }

  private toggle(index: number, stage: Stage): void {
    const item = this.items.all[index];
    if (!item || item.isDisabled) return;
    item.isChecked = !item.isChecked;
    stage.tell('tick', this);
  }
}
