import { clBtnFace, clGray } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { inset } from '../core/geometry.ts';
import { Alignment, type Painter } from '../core/painter.ts';
import { DEFAULT_FONT, SHADOW } from '../core/theme.ts';

/** It stands where a form has a control that we lack, and shows that control's class. */
export class Placeholder extends Control {
  standsFor = '';

  override paint(painter: Painter): void {
    painter.fill(this.area, clBtnFace);
    painter.dotted(this.area, SHADOW);
    painter.font = { ...DEFAULT_FONT, color: clGray };
    if (this.children.length === 0) painter.caption(inset(this.area, 2), this.standsFor, Alignment.centre);
  }
}
