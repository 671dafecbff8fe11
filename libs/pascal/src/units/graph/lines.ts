import type { Point } from 'pc2005/graphabc';
import type { Canvas } from './canvas.ts';

export interface Pen {
  readonly color: number;
  /** Sixteen pixels, from the high bit. */
  readonly pattern: number;
  readonly isThick: boolean;
  readonly isXor: boolean;
}

export const SOLID_LINE = 0xffff;

/** Bresenham's line, with both ends. A thick one has a pixel more on each side. */
export function drawLine(canvas: Canvas, pen: Pen, from: Point, to: Point): void {
  const { color, pattern, isThick, isXor } = pen;
  const width = Math.abs(to.x - from.x);
  const height = Math.abs(to.y - from.y);
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y);
  const isSteep = height > width;
  const [long, short] = isSteep ? [height, width] : [width, height];
  const [sideX, sideY] = isSteep ? [1, 0] : [0, 1];
  let { x, y } = from;
  let error = 2 * short - long;
  for (let step = 0; step <= long; step++) {
    // The dashes of a level or upright line are tied to the screen, so parallel lines match.
    const phase = short > 0 ? step : isSteep ? y + canvas.originY : x + canvas.originX;
    if (pattern & (0x8000 >> (phase & 15))) {
      canvas.plot(x, y, color, isXor);
      if (isThick) {
        canvas.plot(x - sideX, y - sideY, color, isXor);
        canvas.plot(x + sideX, y + sideY, color, isXor);
      }
    }
    if (error >= 0 || !isSteep) x += stepX;
    if (error >= 0 || isSteep) y += stepY;
    error += error >= 0 ? 2 * (short - long) : 2 * short;
  }
}

export function drawPolyline(canvas: Canvas, pen: Pen, corners: readonly Point[]): void {
  for (let index = 1; index < corners.length; index++)
    drawLine(canvas, pen, corners[index - 1], corners[index]);
}

/** A thin one's sides do not overlap, so XOR keeps its corners. */
export function drawRectangle(
  canvas: Canvas,
  pen: Pen,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): void {
  const top = Math.min(y1, y2);
  const bottom = Math.max(y1, y2);
  const inset = pen.isThick ? 0 : 1;
  for (const y of new Set([top, bottom])) drawLine(canvas, pen, { x: x1, y }, { x: x2, y });
  if (bottom - top < 2 * inset) return;
  for (const x of new Set([x1, x2])) drawLine(canvas, pen, { x, y: top + inset }, { x, y: bottom - inset });
}
