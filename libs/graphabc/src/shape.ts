import { fillBox } from './fill.ts';
import { drawPolyline, isInked } from './line.ts';
import { type Brush, type Pen, psClear } from './style.ts';
import type { Box, Point, Surface } from './surface.ts';

/** A box with elliptic corners: a rectangle when the radii are 0, an ellipse when they are half its sides. */
export interface RoundBox extends Box {
  readonly radiusX: number;
  readonly radiusY: number;
}

/** How far a row's span starts from each side; infinite on a row outside the shape. */
function inset({ top, bottom, radiusX, radiusY }: RoundBox, y: number): number {
  if (y < top || y >= bottom) return Infinity;
  const depth = Math.max(top + radiusY - (y + 0.5), y + 0.5 - (bottom - radiusY), 0);
  if (depth === 0) return 0;
  const share = depth / radiusY;
  return Math.round(radiusX * (1 - Math.sqrt(Math.max(1 - share * share, 0))));
}

function grown(box: RoundBox, by: number): RoundBox {
  const radius = (old: number): number => (old ? Math.max(old + by, 0) : 0);
  return {
    left: box.left - by,
    top: box.top - by,
    right: box.right + by,
    bottom: box.bottom + by,
    radiusX: radius(box.radiusX),
    radiusY: radius(box.radiusY),
  };
}

export function drawRoundBox(surface: Surface, pen: Pen, brush: Brush, box: RoundBox): void {
  const width = pen.style === psClear ? 0 : pen.width;
  const dashed = width === 1 && pen.style > 0;
  if (dashed && !box.radiusX) return drawDashedRectangle(surface, pen, brush, box);
  const outer = grown(box, width >> 1);
  const inner = grown(outer, -width);
  const stroke = (left: number, right: number, y: number): void => {
    if (!dashed) return surface.fill(left, y, right, y + 1, pen.color);
    for (let x = Math.max(left, 0); x < Math.min(right, surface.width); x++) {
      if (isInked(pen, right - left > 1 ? x : y)) surface.set(x, y, pen.color);
    }
  };
  for (let y = Math.max(outer.top, 0); y < Math.min(outer.bottom, surface.height); y++) {
    const edge = inset(outer, y);
    // Reaching to the neighbouring rows' edges keeps the outline closed, which FloodFill needs.
    const closed = width ? Math.max(edge + 1, inset(outer, y - 1), inset(outer, y + 1)) : edge;
    const hollow = width > 1 ? Math.max(closed, inset(inner, y) + width) : closed;
    const left = outer.left + hollow;
    const right = outer.right - hollow;
    if (left < right) {
      fillBox(surface, brush, left, y, right, y + 1);
      stroke(outer.left + edge, left, y);
      stroke(right, outer.right - edge, y);
    } else stroke(outer.left + edge, outer.right - edge, y);
  }
}

function drawDashedRectangle(
  surface: Surface,
  pen: Pen,
  brush: Brush,
  { left, top, right, bottom }: Box,
): void {
  fillBox(surface, brush, left, top, right, bottom);
  const corners: Point[] = [
    { x: left, y: top },
    { x: right - 1, y: top },
    { x: right - 1, y: bottom - 1 },
    { x: left, y: bottom - 1 },
  ];
  drawPolyline(surface, pen, [...corners, corners[0]]);
}
