import { type Color, isOpaqueColor } from './color.ts';
import { Drawing } from './drawing.ts';
import { fillBox, isOpaqueBrush } from './fill.ts';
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

export function roundBoxDrawing(pen: Pen, brush: Brush, box: RoundBox): Drawing {
  const width = pen.style === psClear ? 0 : pen.width;
  const dashed = width === 1 && pen.style > 0;
  if (dashed && !box.radiusX) return new Drawing((surface) => drawDashedRectangle(surface, pen, brush, box));
  const outer = width > 1 ? grown(box, width >> 1) : box;
  const isSolid =
    !dashed && box.radiusX + box.radiusY >= 0 && isOpaqueBrush(brush) && (!width || isOpaqueColor(pen.color));
  const color = isSolid && (!width || pen.color === brush.color) ? brush.color : undefined;
  return new Drawing(
    (surface) => drawRoundBox(surface, pen, brush, outer, isSolid),
    outer,
    isSolid,
    color,
    brush,
  );
}

function strokeRow(surface: Surface, pen: Pen, left: number, right: number, y: number): void {
  if (pen.width !== 1 || pen.style <= 0 || pen.style === psClear)
    return surface.fill(left, y, right, y + 1, pen.color);
  for (let x = Math.max(left, 0); x < Math.min(right, surface.width); x++) {
    if (isInked(pen, right - left > 1 ? x : y)) surface.set(x, y, pen.color);
  }
}

/** For a claimed box. An animation rubs its balls out by the million, so each row is found once for both halves. */
function fillRoundBox(surface: Surface, box: RoundBox, color: Color): void {
  for (let upper = box.top, lower = box.bottom - 1; upper <= lower; upper++, lower--) {
    const edge = inset(box, upper);
    surface.span(box.left + edge, box.right - edge, upper, color);
    surface.span(box.left + edge, box.right - edge, lower, color);
  }
}

function drawRoundBox(surface: Surface, pen: Pen, brush: Brush, outer: RoundBox, isSolid: boolean): void {
  const width = pen.style === psClear ? 0 : pen.width;
  if (!width && !outer.radiusX)
    return fillBox(surface, brush, outer.left, outer.top, outer.right, outer.bottom);
  const inner = width > 1 ? grown(outer, -width) : outer;
  const isPlain = isSolid && surface.claim(outer);
  if (isPlain && (!width || pen.color === brush.color)) return fillRoundBox(surface, outer, brush.color);
  const top = Math.max(outer.top, 0);
  const bottom = Math.min(outer.bottom, surface.height);
  let above = inset(outer, top - 1);
  let edge = inset(outer, top);
  for (let y = top; y < bottom; y++) {
    const below = inset(outer, y + 1);
    // Reaching to the neighbouring rows' edges keeps the outline closed, which FloodFill needs.
    const closed = width ? Math.max(edge + 1, above, below) : edge;
    const hollow = width > 1 ? Math.max(closed, inset(inner, y) + width) : closed;
    const start = outer.left + edge;
    const end = outer.right - edge;
    const left = outer.left + hollow;
    const right = outer.right - hollow;
    if (!(left < right)) strokeRow(surface, pen, start, end, y);
    else if (isPlain) {
      surface.span(start, left, y, pen.color);
      surface.span(left, right, y, brush.color);
      surface.span(right, end, y, pen.color);
    } else {
      fillBox(surface, brush, left, y, right, y + 1);
      strokeRow(surface, pen, start, left, y);
      strokeRow(surface, pen, right, end, y);
    }
    above = edge;
    edge = below;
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
