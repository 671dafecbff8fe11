import type { Point } from 'pc2005/graphabc';
import type { Painter } from '../core/painter.ts';
import { BAR_THICKNESS, Bar, type BarPart } from '../core/scrolling.ts';
import { Slider, positionAfterKey } from '../core/slider.ts';
import type { Key, Stage } from '../core/stage.ts';

/** As Delphi's `TScrollCode` numbers them. */
const CODES: Readonly<Record<BarPart, number>> = { back: 0, on: 1, pageBack: 2, pageOn: 3, thumb: 5 };

/** It proposes a position, with the code of the part that was used. */
export class ScrollBar extends Slider {
  override tabStop = true;
  smallChange = 1;
  largeChange = 1;
  private grip?: number;

  override get isDraggable(): boolean {
    return true;
  }

  private get bar(): Bar {
    const range = { position: this.position - this.min, page: 1, total: this.max - this.min + 1 };
    return new Bar(this.area, this.isVertical, range, BAR_THICKNESS);
  }

  override press(point: Point, stage: Stage): boolean {
    const { bar } = this;
    const part = bar.partAt(point);
    this.grip = part === 'thumb' ? bar.gripAt(point) : undefined;
    if (part !== 'thumb') stage.repeatPress();
    return this.propose(this.min + bar.stepped(part, this.smallChange, this.largeChange), part, stage);
  }

  override drag(point: Point, stage: Stage): void {
    if (this.grip !== undefined) this.propose(this.min + this.bar.dragged(point, this.grip), 'thumb', stage);
  }

  override wheel(notches: number, stage: Stage): boolean {
    const part = notches > 0 ? 'on' : 'back';
    return this.propose(this.min + this.bar.stepped(part, Math.abs(notches) * this.smallChange), part, stage);
  }

  override key({ code }: Key, stage: Stage): boolean {
    const position = positionAfterKey(this, code, this.smallChange, this.largeChange);
    return position !== undefined && this.propose(position, position < this.position ? 'back' : 'on', stage);
  }

  override paint(painter: Painter): void {
    this.bar.paint(painter, this.holds('enabled'));
  }

  private propose(position: number, part: BarPart, stage: Stage): true {
    if (position !== this.position) stage.tell('scroll', this, { x: position, y: CODES[part] });
    return true;
  }
}
