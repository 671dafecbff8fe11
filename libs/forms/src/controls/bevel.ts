import { type Box, clWhite } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { boxAt, inset } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';
import { SHADOW } from '../core/theme.ts';

/** As Delphi's `TBevelShape` numbers them. */
const SHAPES = ['box', 'frame', 'top', 'bottom', 'left', 'right', 'spacer'] as const;

/** A sunken or raised box or line. */
export class Bevel extends Control {
  shape = 0;
  isRaised = false;

  override get isGraphic(): boolean {
    return true;
  }

  override paint(painter: Painter): void {
    const { width, height, area } = this;
    const shape = SHAPES[this.shape];
    const [first, second] = this.isRaised ? [clWhite, SHADOW] : [SHADOW, clWhite];
    if (shape === 'box' || shape === 'frame') painter.bevel(area, first, second);
    if (shape === 'frame') painter.bevel(inset(area, 1), second, first);
    const lines: Partial<Record<typeof shape, (step: number) => Box>> = {
      top: (step) => boxAt(0, step, width, 1),
      bottom: (step) => boxAt(0, height - 2 + step, width, 1),
      left: (step) => boxAt(step, 0, 1, height),
      right: (step) => boxAt(width - 2 + step, 0, 1, height),
    };
    const line = lines[shape];
    if (line) [first, second].forEach((color, step) => painter.fill(line(step), color));
  }
}
