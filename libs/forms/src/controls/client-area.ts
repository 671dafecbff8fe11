import type { Point } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import type { Painter } from '../core/painter.ts';
import { paintCanvas } from './paint-box.ts';

/** A form as a control: what its other controls lie on. */
export class ClientArea extends Control {
  /** The main menu, which lies above it in the window's picture. */
  bar?: Control;
  isResizable = true;

  constructor() {
    super('form');
  }

  /** Its `left` and `top` are its place on the screen, unless it lies on another form. */
  override get origin(): Point {
    return this.parent ? super.origin : { x: 0, y: this.barHeight };
  }

  get barHeight(): number {
    return this.bar?.height ?? 0;
  }

  override paint(painter: Painter): void {
    if (this.parent) painter.fill(this.area, this.shownColor);
    paintCanvas(painter, this);
  }
}
