import {
  type Box,
  type Brush,
  type Color,
  type Pen,
  type Point,
  arcPoints,
  bsClear,
  bsSolid,
  psClear,
  psSolid,
} from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Elements } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { Canvas } from '../graphabc/canvas.ts';
import { type PointRecord, type RectangleRecord, boxOf } from '../graphabc/drawing.ts';
import { imageInFile } from '../graphabc/gallery.ts';
import { chained, magnification, mapped, mappedBox, shift, stretch } from '../graphabc/matrix.ts';
import { imageDrawing } from '../graphabc/pixels.ts';
import { isInvisible, payFor, withTools } from './strokes.ts';

/** `Look` in Figures.pas. The width is in the program's own units. */
type Look = [fill: Color, stroke: Color, width: number, hasRoundCap: boolean];

function penOf(vm: Vm, [, color, width, hasRoundCap]: Look): Pen {
  const pixels = Math.max(Math.round(width * magnification(vm.use(Canvas).matrix)), 1);
  const isSeen = width > 0 && Number.isFinite(pixels) && !isInvisible(color);
  return isSeen
    ? { color, width: pixels, style: psSolid, hasFlatEnds: pixels > 1 && !hasRoundCap }
    : { color, width: 1, style: psClear };
}

const brushOf = ([color]: Look): Brush => ({ color, style: isInvisible(color) ? bsClear : bsSolid });

/** The pen's middle runs along the figure's edge, so the outline takes in the pixels on both sides of the box. */
function drawBox(vm: Vm, rectangle: RectangleRecord, isRound: boolean, look: Look): void {
  const { left, top, right, bottom } = mappedBox(vm.use(Canvas).matrix, boxOf(rectangle));
  const pen = penOf(vm, look);
  const brush = brushOf(look);
  const middle = pen.style === psClear ? 0 : pen.width % 2;
  const rounding = isRound ? Infinity : 0;
  payFor(vm, { left, top, right, bottom });
  if (![left, top, right, bottom].every(Number.isFinite)) return;
  withTools(vm, { pen, brush }, (graph) =>
    graph.RoundRect(left, top, right + middle, bottom + middle, rounding, rounding),
  );
}

function boxAround(points: readonly Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** The corners are in pixels. */
function drawPath(vm: Vm, corners: Point[], isClosed: boolean, look: Look): void {
  const brush = brushOf(look);
  const isFilled = isClosed && brush.style === bsSolid;
  payFor(vm.spend(corners.length * DRAWING_COST.corner), isFilled ? boxAround(corners) : undefined);
  if (!corners.every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y))) return;
  withTools(vm, { pen: penOf(vm, look), brush }, (graph) =>
    isClosed ? graph.Polygon(corners) : graph.Polyline(corners),
  );
}

function drawCorners(vm: Vm, points: PointRecord[], isClosed: boolean, look: Look): void {
  const { matrix } = vm.use(Canvas);
  drawPath(
    vm,
    points.map(([x, y]) => mapped(matrix, { x, y })),
    isClosed,
    look,
  );
}

/** Angles go anticlockwise on the screen, whichever way the y axis points. */
function drawArc(
  vm: Vm,
  [x, y]: PointRecord,
  radius: number,
  from: number,
  to: number,
  isSector: boolean,
  look: Look,
): void {
  const { matrix } = vm.use(Canvas);
  const centre = mapped(matrix, { x, y });
  const reach = Math.abs(radius) * magnification(matrix);
  const arc = arcPoints(centre, reach, reach, from, to);
  drawPath(vm, isSector ? [centre, ...arc] : arc, isSector, look);
}

/** A pixel is a square with a side of one unit, at any scale. */
function fillPixel(vm: Vm, x: number, y: number, color: Color): void {
  const { left, top, right, bottom } = mappedBox(vm.use(Canvas).matrix, boxOf([x, y, 1, 1]));
  const box = { left, top, right: Math.max(right, left + 1), bottom: Math.max(bottom, top + 1) };
  payFor(vm, box, DRAWING_COST.pixel);
  vm.machine.graph.surface.fill(box.left, box.top, box.right, box.bottom, color);
}

/** The picture stands upright, whichever way the y axis points. */
function drawFile(vm: Vm, name: string, rectangle: RectangleRecord, flipsX: boolean, flipsY: boolean): void {
  const image = imageInFile(vm, name);
  const { width, height, bounds } = image.surface;
  const box = mappedBox(vm.use(Canvas).matrix, boxOf(rectangle));
  const { left, top, right, bottom } = box;
  payFor(vm, box, DRAWING_COST.picture);
  if (![left, top, right, bottom].every(Number.isFinite)) return;
  const [x1, x2] = flipsX ? [right, left] : [left, right];
  const [y1, y2] = flipsY ? [bottom, top] : [top, bottom];
  const placing = chained(stretch((x2 - x1) / width, (y2 - y1) / height), shift(x1, y1));
  vm.machine.graph.defer(imageDrawing(image, bounds, placing));
}

export const FIGURES_NATIVES = {
  PaintBox: native(drawBox),
  PaintArc: native(drawArc),
  PaintLine: native((vm, from: PointRecord, to: PointRecord, look: Look) =>
    drawCorners(vm, [from, to], false, look),
  ),
  PaintPath: native((vm, points: Elements<PointRecord>, isClosed: boolean, look: Look) =>
    drawCorners(vm, points.all(), isClosed, look),
  ),
  PaintPixel: native(fillPixel),
  PaintFile: native(drawFile),
  SizeOfFile: native((vm, name: string): PointRecord => {
    const { width, height } = imageInFile(vm, name).surface;
    return [width, height];
  }),
};
