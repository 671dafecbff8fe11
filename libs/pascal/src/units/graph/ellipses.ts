import type { Point } from 'pc2005/graphabc';
import { cos, sin } from '../../values/elementary.ts';
import type { Brush, Canvas } from './canvas.ts';
import type { Pen } from './lines.ts';

export interface Ellipse extends Point {
  readonly radiusX: number;
  readonly radiusY: number;
}

/** In degrees, anticlockwise from three o'clock, as if the ellipse were a circle. */
export interface Sweep {
  readonly from: number;
  readonly to: number;
}

export const FULL_TURN = 360;
export const WHOLE: Sweep = { from: 0, to: FULL_TURN };
/** Lets a pixel that lies on a sweep's edge count as inside. */
const SLACK = 1e-6;

const radians = (degrees: number): number => (degrees * 2 * Math.PI) / FULL_TURN;
const roundedAway = (value: number): number => Math.sign(value) * Math.round(Math.abs(value) + SLACK);

export function pointOn({ x, y, radiusX, radiusY }: Ellipse, degrees: number): Point {
  const angle = radians(degrees);
  return { x: x + roundedAway(radiusX * cos(angle)), y: y - roundedAway(radiusY * sin(angle)) };
}

/** Tells whether an offset from the centre, with y downwards, lies within a sweep. */
function sweepTest({ radiusX, radiusY }: Ellipse, { from, to }: Sweep): (dx: number, dy: number) => boolean {
  const extent = (((to - from) % FULL_TURN) + FULL_TURN) % FULL_TURN;
  if (extent === 0) return () => to !== from;
  const [startX, startY, endX, endY] = [from, to].flatMap((angle) => [
    cos(radians(angle)),
    sin(radians(angle)),
  ]);
  return (dx, dy) => {
    const x = dx * Math.max(radiusY, 1);
    const y = -dy * Math.max(radiusX, 1);
    const isAfterStart = startX * y - startY * x >= -SLACK;
    const isBeforeEnd = x * endY - y * endX >= -SLACK;
    return extent <= FULL_TURN / 2 ? isAfterStart && isBeforeEnd : isAfterStart || isBeforeEnd;
  };
}

/** How far a row reaches from the centre: to the nearest pixel where the curve is steep, and to the last where it is flat. */
function reachAt({ radiusX, radiusY }: Ellipse, row: number): number {
  if (row > radiusY) return -1;
  const exact = (y: number): number =>
    y <= 0 ? radiusX : (radiusX * Math.sqrt(radiusY * radiusY - y * y)) / radiusY;
  return Math.max(Math.round(exact(row)), Math.floor(exact(row - 1 / 2)));
}

function forVisibleRows(canvas: Canvas, ellipse: Ellipse, visit: (dy: number, reach: number) => void): void {
  const { top, bottom } = canvas.visible;
  const last = Math.min(ellipse.radiusY, bottom - ellipse.y);
  for (let dy = Math.max(-ellipse.radiusY, top - 1 - ellipse.y); dy <= last; dy++)
    visit(dy, reachAt(ellipse, Math.abs(dy)));
}

/** The outline has no gaps, so it holds a flood fill. As in Turbo Pascal, it is never dashed and never XORed. */
export function drawArc(canvas: Canvas, { color, isThick }: Pen, ellipse: Ellipse, sweep: Sweep): void {
  const isSwept = sweepTest(ellipse, sweep);
  function dot(x: number, y: number): void {
    canvas.plot(x, y, color);
    for (let side = -1; isThick && side <= 1; side += 2) {
      canvas.plot(x + side, y, color);
      canvas.plot(x, y + side, color);
    }
  }
  forVisibleRows(canvas, ellipse, (dy, reach) => {
    const inner = Math.min(reachAt(ellipse, Math.abs(dy) + 1) + 1, reach);
    for (let dx = inner; dx <= reach; dx++) {
      if (isSwept(dx, dy)) dot(ellipse.x + dx, ellipse.y + dy);
      if (isSwept(-dx, dy)) dot(ellipse.x - dx, ellipse.y + dy);
    }
  });
  if (sweep.from % FULL_TURN === sweep.to % FULL_TURN && sweep.from !== sweep.to) return;
  // A line that starts where `GetArcCoords` says must meet the arc.
  for (const { x, y } of [pointOn(ellipse, sweep.from), pointOn(ellipse, sweep.to)]) dot(x, y);
}

export function fillSector(canvas: Canvas, brush: Brush, ellipse: Ellipse, sweep: Sweep): void {
  const { x, y } = ellipse;
  const isSwept = sweepTest(ellipse, sweep);
  const { left, right } = canvas.visible;
  forVisibleRows(canvas, ellipse, (dy, reach) => {
    if (sweep === WHOLE) return canvas.span(x - reach, x + reach, y + dy, brush);
    const last = Math.min(reach, right - x);
    for (let dx = Math.max(-reach, left - x); dx <= last; dx++, canvas.spanned++) {
      const first = dx;
      while (dx <= last && isSwept(dx, dy)) dx++;
      canvas.span(x + first, x + dx - 1, y + dy, brush);
    }
  });
}
