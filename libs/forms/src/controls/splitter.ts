import type { Point } from 'pc2005/graphabc';
import { Align, Control } from '../core/control.ts';
import type { Stage } from '../core/stage.ts';

/** A strip between aligned controls. It proposes how far its neighbour's edge should move. */
export class Splitter extends Control {
  private grip: Point = { x: 0, y: 0 };

  override get isGraphic(): boolean {
    return true;
  }

  override get isDraggable(): boolean {
    return true;
  }

  private get isUpright(): boolean {
    return this.align === Align.left || this.align === Align.right;
  }

  override settle(): void {
    this.cursor = this.isUpright ? 'col-resize' : 'row-resize';
  }

  override press(point: Point): boolean {
    this.grip = point;
    return true;
  }

  override drag({ x, y }: Point, stage: Stage): void {
    stage.tell('scroll', this, { x: this.isUpright ? x - this.grip.x : y - this.grip.y, y: 0 });
  }
}
