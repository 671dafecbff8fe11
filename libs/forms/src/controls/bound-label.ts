import type { Point } from 'pc2005/graphabc';
import type { Control } from '../core/control.ts';
import { Label } from './label.ts';

/** The label of a `TLabeledEdit`, which goes wherever its edit does. */
export class BoundLabel extends Label {
  override autoSize? = true;
  edit?: Control;
  /** As Delphi numbers them: above, below, left, right. */
  side = 0;
  spacing = 3;

  override get origin(): Point {
    if (!this.edit) return super.origin;
    const { left, top, right, bottom } = this.edit.box;
    const { spacing, width, height } = this;
    const middle = (top + bottom - height) >> 1;
    const places = [
      { x: left, y: top - height - spacing },
      { x: left, y: bottom + spacing },
      { x: left - width - spacing, y: middle },
      { x: right + spacing, y: middle },
    ];
    return places[this.side] ?? places[0];
  }
}
