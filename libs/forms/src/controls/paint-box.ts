import { Control } from '../core/control.ts';
import type { Painter } from '../core/painter.ts';

/** What was drawn on a canvas shows over the background; the untouched parts let it through. */
export function paintCanvas(painter: Painter, { picture, area, seeThrough, shownColor }: Control): void {
  if (picture) painter.picture(picture.surface, area, area, seeThrough ?? shownColor);
}

export class PaintBox extends Control {
  constructor() {
    super('paintbox');
  }

  override get isGraphic(): boolean {
    return true;
  }

  override paint(painter: Painter): void {
    paintCanvas(painter, this);
  }
}
