import { type Color, bsSolid, clBlack, clWhite, psSolid } from 'pc2005/graphabc';
import { Control } from '../core/control.ts';
import { boxAt, inset, shifted } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';

/** As Delphi's `TShapeType` numbers them: each figure, and then the same within a square. */
const FIGURES = ['rectangle', 'rounded', 'ellipse'] as const;

export class Shape extends Control {
  shape = 0;
  penColor: Color = clBlack;
  penWidth = 1;
  penStyle = psSolid;
  brushColor: Color = clWhite;
  brushStyle = bsSolid;

  override get isGraphic(): boolean {
    return true;
  }

  override paint(painter: Painter): void {
    const { width, height } = this;
    const side = Math.min(width, height);
    const place = this.shape % 2 ? boxAt((width - side) >> 1, (height - side) >> 1, side, side) : this.area;
    const rounding = { rectangle: 0, rounded: side >> 2, ellipse: Infinity }[FIGURES[this.shape >> 1]] ?? 0;
    painter.withOwnTools((graph, origin) => {
      const { left, top, right, bottom } = shifted(inset(place, this.penWidth >> 1), origin);
      graph.pen = { color: this.penColor & clWhite, width: Math.max(this.penWidth, 1), style: this.penStyle };
      graph.brush = { color: this.brushColor & clWhite, style: this.brushStyle };
      graph.RoundRect(left, top, right, bottom, rounding, rounding);
    });
  }
}
