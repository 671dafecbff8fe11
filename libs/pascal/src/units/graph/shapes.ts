import type { Point } from 'pc2005/graphabc';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { Bgi, COST } from './bgi.ts';
import { type Ellipse, FULL_TURN, type Sweep, WHOLE, drawArc, fillSector, pointOn } from './ellipses.ts';
import { fillPolygon, floodFill } from './fills.ts';
import { drawLine, drawPolyline, drawRectangle } from './lines.ts';
import { routine } from './routine.ts';

type Corners = [x1: number, y1: number, x2: number, y2: number];
type ArcRecord = [x: number, y: number, startX: number, startY: number, endX: number, endY: number];

const POINT_BYTES = 4;
/** How far a bar's depth rises for each pixel that it goes to the right. */
const DEPTH_SLOPE = 3 / 4;
const CURVE = { dotCost: COST.curveDot };

function line(bgi: Bgi, from: Point, to: Point): void {
  bgi.draw((canvas, { pen }) => drawLine(canvas, pen, from, to));
}

function lineTo(bgi: Bgi, x: number, y: number): void {
  line(bgi, bgi.settings.position, { x, y });
  moveTo(bgi, x, y);
}

/** Coordinates have sixteen bits. */
function moveTo({ settings }: Bgi, x: number, y: number): void {
  settings.position = { x: (x << 16) >> 16, y: (y << 16) >> 16 };
}

function bar3D(
  bgi: Bgi,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  depth: number,
  hasTop: boolean,
): void {
  const left = Math.min(x1, x2);
  const right = Math.max(x1, x2);
  const top = Math.min(y1, y2);
  const bottom = Math.max(y1, y2);
  const behind = ({ x, y }: Point): Point => ({ x: x + depth, y: y - Math.floor(depth * DEPTH_SLOPE) });
  const topLeft = { x: left, y: top };
  const topRight = { x: right, y: top };
  const bottomRight = { x: right, y: bottom };
  bgi.draw((canvas, settings) => {
    const pen = { ...settings.pen, isXor: false };
    canvas.bar(left, top, right, bottom, settings.brush);
    drawRectangle(canvas, pen, left, top, right, bottom);
    if (depth === 0) return;
    drawPolyline(canvas, pen, [bottomRight, behind(bottomRight), behind(topRight)]);
    if (hasTop) drawPolyline(canvas, pen, [topLeft, behind(topLeft), behind(topRight), topRight]);
  });
}

function cornersAt({ ram }: Vm, count: number, { address }: Reference<unknown>): Point[] {
  return Array.from({ length: count }, (_, index) => ({
    x: ram.view.getInt16(address + index * POINT_BYTES, true),
    y: ram.view.getInt16(address + index * POINT_BYTES + POINT_BYTES / 2, true),
  }));
}

function circleOf({ settings: { aspect } }: Bgi, x: number, y: number, radius: number): Ellipse {
  return { x, y, radiusX: radius, radiusY: Math.floor((radius * aspect.x) / aspect.y) };
}

function arc(bgi: Bgi, ellipse: Ellipse, sweep: Sweep): void {
  bgi.draw((canvas, { pen }) => drawArc(canvas, pen, ellipse, sweep), CURVE);
  bgi.lastArc = [ellipse, pointOn(ellipse, sweep.from), pointOn(ellipse, sweep.to)];
}

/** Unlike an arc, a sector always goes from the smaller angle to the larger. */
function sector(bgi: Bgi, ellipse: Ellipse, first: number, second: number): void {
  const [from, to] = [first, second]
    .map((angle) => (angle > FULL_TURN ? angle % FULL_TURN : angle))
    .sort((a, b) => a - b);
  bgi.draw((canvas, { brush, pen }) => {
    fillSector(canvas, brush, ellipse, { from, to });
    drawPolyline(canvas, { ...pen, isXor: false }, [pointOn(ellipse, from), ellipse, pointOn(ellipse, to)]);
  });
  arc(bgi, ellipse, { from, to });
}

export const SHAPE_NATIVES = {
  PutPixel: native((vm, x: number, y: number, color: number) => {
    const bgi = vm.spend(COST.pixel).use(Bgi);
    bgi.canvas()?.plot(x, y, color & bgi.maxColor);
  }),
  GetPixel: native((vm, x: number, y: number) => {
    const canvas = vm.spend(COST.pixel).use(Bgi).canvas(false);
    return canvas?.pixels[canvas.indexOf(x, y)] ?? 0;
  }),
  GetX: routine(({ settings }) => settings.position.x),
  GetY: routine(({ settings }) => settings.position.y),
  MoveTo: routine(moveTo),
  LineTo: routine(lineTo),
  MoveRel: routine((bgi, dx: number, dy: number) =>
    moveTo(bgi, bgi.settings.position.x + dx, bgi.settings.position.y + dy),
  ),
  LineRel: routine((bgi, dx: number, dy: number) =>
    lineTo(bgi, bgi.settings.position.x + dx, bgi.settings.position.y + dy),
  ),
  Line: routine((bgi, ...[x1, y1, x2, y2]: Corners) => line(bgi, { x: x1, y: y1 }, { x: x2, y: y2 })),
  Rectangle: routine((bgi, ...corners: Corners) =>
    bgi.draw((canvas, { pen }) => drawRectangle(canvas, pen, ...corners)),
  ),
  Bar: routine((bgi, ...corners: Corners) => bgi.draw((canvas, { brush }) => canvas.bar(...corners, brush))),
  Bar3D: routine(bar3D),
  DrawPoly: native((vm, count: number, points: Reference<unknown>) =>
    vm.use(Bgi).draw((canvas, { pen }) => drawPolyline(canvas, pen, cornersAt(vm, count, points))),
  ),
  FillPoly: native((vm, count: number, points: Reference<unknown>) =>
    vm.use(Bgi).draw((canvas, { pen, brush }) => {
      const corners = cornersAt(vm, count, points);
      fillPolygon(canvas, brush, corners);
      drawPolyline(canvas, { ...pen, isXor: false }, [...corners, ...corners.slice(0, 1)]);
    }),
  ),
  FloodFill: routine((bgi, x: number, y: number, border: number) =>
    bgi.draw((canvas, { brush }) => {
      floodFill(canvas, brush, { x, y }, border & bgi.maxColor);
      // Each pixel is looked at from three rows.
      canvas.spanned *= 3;
    }),
  ),
  Circle: routine((bgi, x: number, y: number, radius: number) =>
    arc(bgi, circleOf(bgi, x, y, radius), WHOLE),
  ),
  Arc: routine((bgi, x: number, y: number, from: number, to: number, radius: number) =>
    arc(bgi, circleOf(bgi, x, y, radius), { from, to }),
  ),
  Ellipse: routine((bgi, x: number, y: number, from: number, to: number, radiusX: number, radiusY: number) =>
    arc(bgi, { x, y, radiusX, radiusY }, { from, to }),
  ),
  FillEllipse: routine((bgi, x: number, y: number, radiusX: number, radiusY: number) => {
    const ellipse = { x, y, radiusX, radiusY };
    bgi.draw((canvas, { brush }) => fillSector(canvas, brush, ellipse, WHOLE));
    arc(bgi, ellipse, WHOLE);
  }),
  PieSlice: routine((bgi, x: number, y: number, from: number, to: number, radius: number) =>
    sector(bgi, circleOf(bgi, x, y, radius), from, to),
  ),
  Sector: routine((bgi, x: number, y: number, from: number, to: number, radiusX: number, radiusY: number) =>
    sector(bgi, { x, y, radiusX, radiusY }, from, to),
  ),
  GetArcCoords: routine(({ lastArc }, into: Reference<ArcRecord>) => {
    if (lastArc.length > 0) into.set(lastArc.flatMap(({ x, y }) => [x, y]) as ArcRecord);
  }),
};
