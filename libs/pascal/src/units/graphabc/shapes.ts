import { type Color, type Point, arcPoints, bsClear, bsSolid, colorOfPixel, psClear } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Elements } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native, pure, withShortcut } from '../definition.ts';
import { Canvas, type Change, onCanvas } from './canvas.ts';
import { type Corners, type PointRecord, boxBetween, coordinatesOf, cornersAt, onGraph } from './drawing.ts';
import { IDENTITY, mapped } from './matrix.ts';
import { curvePoints } from './outlines.ts';
import type { Painter, Stroke } from './painter.ts';

type Sector = [x: number, y: number, radius: number, from: number, to: number];
/** Pays for a figure, and tells how it is drawn. */
type Shape<Args extends unknown[]> = (vm: Vm, ...args: Args) => Stroke['make'];

const OUTLINE: Change = { brush: { style: bsClear } };
const INSIDE: Change = { pen: { style: psClear } };
const FULL_TURN = 360;

function drawn<Args extends unknown[]>(shape: Shape<Args>, change?: Change): TypedNative<Args, void> {
  return native((vm, ...args: Args) => vm.use(Canvas).draw(shape(vm, ...args), change));
}

function roundRect(
  vm: Vm,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  width: number,
  height: number,
): Stroke['make'] {
  vm.spend(DRAWING_COST.shape);
  return (painter) => painter.roundBox(boxBetween(x1, y1, x2, y2), width, height);
}

const rectangle: Shape<Corners> = (vm, x1, y1, x2, y2) => roundRect(vm, x1, y1, x2, y2, 0, 0);
const ellipse: Shape<Corners> = (vm, x1, y1, x2, y2) => roundRect(vm, x1, y1, x2, y2, Infinity, Infinity);

function circle(vm: Vm, x: number, y: number, radius: number): Stroke['make'] {
  const reach = Math.abs(radius);
  return ellipse(vm, x - reach, y - reach, x + reach + 1, y + reach + 1);
}

/** .NET goes from the smaller angle to the greater. Windows goes anticlockwise from the first to the second. */
function arcOf(vm: Vm, [x, y, radius, from, to]: Sector): () => Point[] {
  const onwards = (((to - from) % FULL_TURN) + FULL_TURN) % FULL_TURN || FULL_TURN;
  const end = vm.spend(DRAWING_COST.shape).traits.isDotNet ? to : from + onwards;
  return () => arcPoints({ x, y }, radius, radius, from, end);
}

const asPolygon =
  (points: Point[]): Stroke['make'] =>
  (painter) =>
    painter.polygon(points);
const asPolyline =
  (points: Point[]): Stroke['make'] =>
  (painter) =>
    painter.polyline(points);

/** A figure's look is often made anew before anybody has seen it, so its many points are found only to be painted. */
function through(find: () => Point[], as: (points: Point[]) => Stroke['make']): Stroke['make'] {
  let points: Point[] | undefined;
  return (painter) => as((points ??= find()))(painter);
}

const arc: Shape<Sector> = (vm, ...sector) => through(arcOf(vm, sector), asPolyline);
const chord: Shape<Sector> = (vm, ...sector) => through(arcOf(vm, sector), asPolygon);

function pie(vm: Vm, ...sector: Sector): Stroke['make'] {
  const rim = arcOf(vm, sector);
  return through(() => [{ x: sector[0], y: sector[1] }, ...rim()], asPolygon);
}

type Figure = Shape<[points: Elements<PointRecord>, count: number]>;

/** `paint` is given the corners only if somebody looks. */
function figure(paint: (painter: Painter, corners: Point[]) => void): Figure {
  return (vm, points, count) => {
    const coordinates = coordinatesOf(vm, points, count);
    return (painter) => paint(painter, cornersAt(coordinates));
  };
}

function curved(isClosed: boolean): Figure {
  return (vm, points, count) => {
    const coordinates = coordinatesOf(vm, points, count);
    return through(() => curvePoints(cornersAt(coordinates), isClosed), isClosed ? asPolygon : asPolyline);
  };
}

const polygon = figure((painter, corners) => painter.polygon(corners));
const polyline = figure((painter, corners) => painter.polyline(corners));
const curve = curved(false);
const closedCurve = curved(true);

function line(vm: Vm, [x1, y1, x2, y2]: Corners, color?: Color): void {
  const make: Stroke['make'] = (painter) =>
    painter.polyline([
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ]);
  vm.spend(DRAWING_COST.shape)
    .use(Canvas)
    .draw(make, color === undefined ? undefined : { pen: { color } });
}

function lineTo(vm: Vm, x: number, y: number, color?: Color): void {
  const { graph } = vm.machine;
  line(vm, [graph.position.x, graph.position.y, x, y], color);
  graph.MoveTo(x, y);
}

function lineRel(vm: Vm, dx: number, dy: number, color?: Color): void {
  const { x, y } = vm.machine.graph.position;
  lineTo(vm, x + dx, y + dy, color);
}

function setPixel(canvas: Canvas, x: number, y: number, color: Color): void {
  if (canvas.isPlain) canvas.graph.SetPixel(x, y, color);
  else canvas.draw((painter) => painter.pixel({ x, y }, color));
}

function getPixel({ graph: { surface } }: Canvas, x: number, y: number): Color {
  return surface.contains(x, y) ? colorOfPixel(surface.pixels[y * surface.width + x]) : surface.get(x, y);
}

/** It fills even while the brush is clear. It reads the pixels, so it is made at once and in one place. */
function floodFill(canvas: Canvas, x: number, y: number, color: Color): void {
  const { graph } = canvas;
  const { brush } = graph;
  const start = mapped(canvas.target ? IDENTITY : canvas.matrix, { x, y });
  const filling = canvas.tools({ brush: { color } }).brush;
  graph.brush = filling.style === bsClear ? { color, style: bsSolid } : filling;
  graph.FloodFill(start.x, start.y, color);
  graph.brush = brush;
}

export const SHAPES_NATIVES = {
  SetPixel: onCanvas('pixel', setPixel),
  GetPixel: onCanvas('pixel', getPixel),
  MoveTo: onGraph((graph, x: number, y: number) => graph.MoveTo(x, y)),
  MoveRel: onGraph((graph, dx: number, dy: number) =>
    graph.MoveTo(graph.position.x + dx, graph.position.y + dy),
  ),
  LineTo: native((vm, x: number, y: number) => lineTo(vm, x, y)),
  LineToInColor: native((vm, x: number, y: number, color: Color) => lineTo(vm, x, y, color)),
  LineRel: native((vm, dx: number, dy: number) => lineRel(vm, dx, dy)),
  LineRelInColor: native((vm, dx: number, dy: number, color: Color) => lineRel(vm, dx, dy, color)),
  Line: native((vm, ...ends: Corners) => line(vm, ends)),
  LineInColor: native((vm, x1: number, y1: number, x2: number, y2: number, color: Color) =>
    line(vm, [x1, y1, x2, y2], color),
  ),
  Rectangle: drawn(rectangle),
  DrawRectangle: drawn(rectangle, OUTLINE),
  FillRectangle: drawn(rectangle, INSIDE),
  RoundRect: drawn(roundRect),
  DrawRoundRect: drawn(roundRect, OUTLINE),
  FillRoundRect: drawn(roundRect, INSIDE),
  Ellipse: drawn(ellipse),
  DrawEllipse: drawn(ellipse, OUTLINE),
  FillEllipse: drawn(ellipse, INSIDE),
  Circle: drawn(circle),
  DrawCircle: drawn(circle, OUTLINE),
  FillCircle: drawn(circle, INSIDE),
  Pie: drawn(pie),
  DrawPie: drawn(pie, OUTLINE),
  FillPie: drawn(pie, INSIDE),
  Chord: drawn(chord),
  DrawChord: drawn(chord, OUTLINE),
  FillChord: drawn(chord, INSIDE),
  Polygon: drawn(polygon),
  DrawPolygon: drawn(polygon, OUTLINE),
  FillPolygon: drawn(polygon, INSIDE),
  ClosedCurve: drawn(closedCurve),
  DrawClosedCurve: drawn(closedCurve, OUTLINE),
  FillClosedCurve: drawn(closedCurve, INSIDE),
  Arc: drawn(arc),
  Polyline: drawn(polyline),
  Curve: drawn(curve),
  FloodFill: onCanvas('flood', floodFill),
  Pnt: withShortcut(
    'recordOfIntegers',
    pure((x: number, y: number): PointRecord => [x, y]),
  ),
  SetMatrix: onCanvas('setting', (canvas, ...[xx, xy, yx, yy, x, y]: [...Corners, ...PointRecord]) => {
    canvas.matrix = { across: { x: xx, y: xy }, down: { x: yx, y: yy }, origin: { x, y } };
  }),
};
