import { type Box, type Point, RGB, clBlack, textHeight } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { clamp, widthOf } from '../core/geometry.ts';
import { widest, wrap } from '../core/measure.ts';
import type { Painter } from '../core/painter.ts';
import { DEFAULT_FONT } from '../core/theme.ts';

const PADDING = 3;
const POINTER_HEIGHT = 20;

/** The short part of the nearest `Hint`, if that control shows hints. */
export function hintOf(control: Control | undefined): string {
  if (!control?.showsHint) return '';
  return control.hint ? control.hint.split('|')[0] : hintOf(control.parent);
}

/** A yellow note under the mouse. */
export class Hint extends Control {
  private readonly rows: string[];

  constructor(text: string, { x, y }: Point, room: Box) {
    super();
    this.rows = wrap(DEFAULT_FONT, text, widthOf(room) - 2 * PADDING);
    this.width = widest(DEFAULT_FONT, this.rows) + 2 * PADDING;
    this.height = this.rows.length * textHeight(DEFAULT_FONT) + 2 * PADDING;
    this.left = clamp(x, 0, room.right - this.width);
    this.top =
      y + POINTER_HEIGHT + this.height > room.bottom
        ? Math.max(y - this.height - PADDING, 0)
        : y + POINTER_HEIGHT;
  }

  override paint(painter: Painter): void {
    painter.shape(this.area, clBlack, RGB(255, 255, 225), 0);
    painter.lines(PADDING, PADDING, this.rows);
  }
}
