import { type Color, type Point, arcPoints, bsClear, bsSolid, colorOfPixel, psClear } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Elements } from '../../vm/native.ts';
import { type TypedNative, pure, withShortcut } from '../definition.ts';
import { Canvas, onCanvas } from './canvas.ts';
import { type Corners, type PointRecord, boxBetween, cornersAt } from './drawing.ts';
import type { Change, Easel } from './easel.ts';
import { IDENTITY, mapped } from './matrix.ts';
import { curvePoints } from './outlines.ts';
import type { Stroke } from './painter.ts';
import { queued, queuedFigure } from './queued.ts';

type Sector = [x: number, y: number, radius: number, from: number, to: number];
/** Tells how a figure is drawn. */
type Shape<Args extends unknown[]> = (easel: Easel, ...args: Args) => Stroke['make'];

const OUTLINE: Change = { brush: { style: bsClear } };
const INSIDE: Change = { pen: { style: psClear } };
const FULL_TURN = 360;

type Move = (easel: Easel, x: number, y: number, ...color: Color[]) => void;

const moveTo: Move = ({ holder }, x, y) => holder.MoveTo(x, y);
const moveRel: Move = ({ holder }, dx, dy) => holder.MoveTo(holder.position.x + dx, holder.position.y + dy);

/** The pen's place outlasts a figure's look. */
const movingPen = (move: Move): TypedNative<PointRecord, void> =>
  queued({ target: Canvas, make: move, isKeepable: true, lasting: move });

const trailingPen = <Args extends [...PointRecord, ...Color[]]>(
  make: (easel: Easel, ...args: Args) => void,
  lasting: Move,
): TypedNative<Args, void> =>
  queued<Canvas, Args>({ target: Canvas, make, price: DRAWING_COST.shape, isKeepable: true, lasting });

const stroking = <Args extends number[]>(
  make: (easel: Easel, ...args: Args) => void,
  price: number = DRAWING_COST.shape,
): TypedNative<Args, void> => queued({ target: Canvas, make, price, isKeepable: true });

const drawn = <Args extends number[]>(shape: Shape<Args>, change?: Change): TypedNative<Args, void> =>
  stroking((easel, ...args: Args) => easel.lay(shape(easel, ...args), change));

function drawnThrough(
  shape: Figure,
  change?: Change,
): TypedNative<[points: Elements<PointRecord>, count: number], void> {
  const make = (easel: Easel, coordinates: number[]): void => easel.lay(shape(coordinates), change);
  return queuedFigure({ target: Canvas, make, isKeepable: true });
}

const roundRect: Shape<[...Corners, width: number, height: number]> =
  (_, x1, y1, x2, y2, width, height) => (painter) =>
    painter.roundBox(boxBetween(x1, y1, x2, y2), width, height);
const rectangle: Shape<Corners> = (easel, x1, y1, x2, y2) => roundRect(easel, x1, y1, x2, y2, 0, 0);
const ellipse: Shape<Corners> = (easel, x1, y1, x2, y2) =>
  roundRect(easel, x1, y1, x2, y2, Infinity, Infinity);

function circle(easel: Easel, x: number, y: number, radius: number): Stroke['make'] {
  const reach = Math.abs(radius);
  return ellipse(easel, x - reach, y - reach, x + reach + 1, y + reach + 1);
}

/** .NET goes from the smaller angle to the greater. Windows goes anticlockwise from the first to the second. */
function arcOf({ isDotNet }: Easel, [x, y, radius, from, to]: Sector): () => Point[] {
  const onwards = (((to - from) % FULL_TURN) + FULL_TURN) % FULL_TURN || FULL_TURN;
  const end = isDotNet ? to : from + onwards;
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

/** Most frames and looks are made anew before anybody has seen them, so the many points are found only to be painted. */
function through(find: () => Point[], as: (points: Point[]) => Stroke['make']): Stroke['make'] {
  let points: Point[] | undefined;
  const make: Stroke['make'] = (painter) => as((points ??= find()))(painter);
  return (painter) => painter.later(make);
}

const arc: Shape<Sector> = (easel, ...sector) => through(arcOf(easel, sector), asPolyline);
const chord: Shape<Sector> = (easel, ...sector) => through(arcOf(easel, sector), asPolygon);

function pie(easel: Easel, ...sector: Sector): Stroke['make'] {
  const rim = arcOf(easel, sector);
  return through(() => [{ x: sector[0], y: sector[1] }, ...rim()], asPolygon);
}

/** Its corners come as x and y by turns, and are made into points only if somebody looks. */
type Figure = (coordinates: number[]) => Stroke['make'];

const curved =
  (isClosed: boolean): Figure =>
  (coordinates) =>
    through(() => curvePoints(cornersAt(coordinates), isClosed), isClosed ? asPolygon : asPolyline);

const polygon: Figure = (coordinates) => (painter) => painter.polygon(cornersAt(coordinates));
const polyline: Figure = (coordinates) => (painter) => painter.polyline(cornersAt(coordinates));
const curve = curved(false);
const closedCurve = curved(true);

function line(easel: Easel, x1: number, y1: number, x2: number, y2: number, color?: Color): void {
  const make: Stroke['make'] = (painter) =>
    painter.polyline([
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ]);
  easel.lay(make, color === undefined ? undefined : { pen: { color } });
}

function lineTo(easel: Easel, x: number, y: number, color?: Color): void {
  const { holder } = easel;
  line(easel, holder.position.x, holder.position.y, x, y, color);
  holder.MoveTo(x, y);
}

function lineRel(easel: Easel, dx: number, dy: number, color?: Color): void {
  const { x, y } = easel.holder.position;
  lineTo(easel, x + dx, y + dy, color);
}

function getPixel({ graph: { surface } }: Canvas, x: number, y: number): Color {
  return surface.contains(x, y) ? colorOfPixel(surface.pixels[y * surface.width + x]) : surface.get(x, y);
}

/** It fills even while the brush is clear. It reads the pixels, so it is made in one place, and is no part of a look. */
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
  SetPixel: stroking(
    (easel, x: number, y: number, color: Color) => easel.setPixel(x, y, color),
    DRAWING_COST.pixel,
  ),
  GetPixel: onCanvas('pixel', getPixel),
  MoveTo: movingPen(moveTo),
  MoveRel: movingPen(moveRel),
  LineTo: trailingPen<PointRecord>(lineTo, moveTo),
  LineToInColor: trailingPen<[...PointRecord, color: Color]>(lineTo, moveTo),
  LineRel: trailingPen<PointRecord>(lineRel, moveRel),
  LineRelInColor: trailingPen<[...PointRecord, color: Color]>(lineRel, moveRel),
  Line: stroking<Corners>(line),
  LineInColor: stroking<[...Corners, color: Color]>(line),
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
  Polygon: drawnThrough(polygon),
  DrawPolygon: drawnThrough(polygon, OUTLINE),
  FillPolygon: drawnThrough(polygon, INSIDE),
  ClosedCurve: drawnThrough(closedCurve),
  DrawClosedCurve: drawnThrough(closedCurve, OUTLINE),
  FillClosedCurve: drawnThrough(closedCurve, INSIDE),
  Arc: drawn(arc),
  Polyline: drawnThrough(polyline),
  Curve: drawnThrough(curve),
  FloodFill: onCanvas('flood', floodFill),
  Pnt: withShortcut(
    'pairOfIntegers',
    pure((x: number, y: number): PointRecord => [x, y]),
  ),
  SetMatrix: onCanvas('setting', (canvas, ...[xx, xy, yx, yy, x, y]: [...Corners, ...PointRecord]) => {
    canvas.matrix = { across: { x: xx, y: xy }, down: { x: yx, y: yy }, origin: { x, y } };
  }),
};
