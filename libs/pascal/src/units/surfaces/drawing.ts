import { type Box, type Color, type Graph, type Point, arcPoints } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Pictures } from '../../runtime/pictures.ts';
import { beat } from '../../runtime/rhythm.ts';
import { atan2 } from '../../values/elementary.ts';
import type { Elements, Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';
import { type Corners, type PointRecord, coordinatesOf, cornersAt } from '../graphabc/drawing.ts';
import { plainColor } from '../widgets/colors.ts';
import { Widgets } from '../widgets/widgets.ts';
import { PenMode, copyInMode, drawInMode } from './mixing.ts';
import { drawTextInBox } from './text-in-box.ts';

const BEZIER_STEPS = 24;

/** An ellipse's box, and a point on each of the two rays that cut the arc from it. */
type Arc = [...Corners, fromX: number, fromY: number, toX: number, toY: number];

/** Any form may be showing the surface. */
function graphOf(vm: Vm, surface: number): Graph {
  beat(vm).use(Widgets).invalidate();
  return vm.use(Pictures).at(surface).graph;
}

function onSurface<Args extends unknown[], Result>(
  cost: keyof typeof DRAWING_COST,
  run: (graph: Graph, ...args: Args) => Result,
): TypedNative<[surface: number, ...Args], Result> {
  return native((vm, surface: number, ...args: Args) =>
    run(graphOf(vm.spend(DRAWING_COST[cost]), surface), ...args),
  );
}

/** A figure that is drawn with the pen, and so in its mode. */
function withPen<Args extends unknown[]>(
  draw: (graph: Graph, ...args: Args) => void,
): TypedNative<[surface: number, ...Args], void> {
  return native((vm, surface: number, ...args: Args) =>
    drawInMode(graphOf(vm.spend(DRAWING_COST.shape), surface), vm.use(PenMode).mode, (graph) =>
      draw(graph, ...args),
    ),
  );
}

function throughCorners(
  draw: (graph: Graph, corners: Point[]) => void,
): TypedNative<[number, Elements<PointRecord>], void> {
  return native((vm, surface: number, points: Elements<PointRecord>) => {
    const corners = cornersAt(coordinatesOf(vm, points));
    drawInMode(graphOf(vm, surface), vm.use(PenMode).mode, (graph) => draw(graph, corners));
  });
}

/** Each three points after the first are two that pull the curve, and its next end. */
function bezierPoints(corners: readonly Point[]): Point[] {
  const between = (a: Point, b: Point, share: number): Point => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  });
  const pointAt = (points: readonly Point[], share: number): Point =>
    points.length === 1
      ? points[0]
      : pointAt(
          points.slice(1).map((next, index) => between(points[index], next, share)),
          share,
        );
  return Array.from({ length: Math.max(Math.floor((corners.length - 1) / 3), 0) }).flatMap((_, curve) =>
    Array.from({ length: BEZIER_STEPS + 1 }, (__, step) =>
      pointAt(corners.slice(3 * curve, 3 * curve + 4), step / BEZIER_STEPS),
    ),
  );
}

const boxOf = ([left, top, right, bottom]: Corners): Box => ({ left, top, right, bottom });

function copySurface(
  vm: Vm,
  surface: number,
  target: Corners,
  source: number,
  part: Corners,
  mode: number,
): void {
  const { surface: pixels } = graphOf(vm, surface);
  const [left, top, right, bottom] = target;
  vm.spend(DRAWING_COST.picture).spendOn(
    Math.min(Math.abs((right - left) * (bottom - top)), pixels.pixels.length),
  );
  copyInMode(pixels, boxOf(target), graphOf(vm, source).surface, boxOf(part), mode);
}

function drawTextWithin(graph: Graph, corners: Corners, x: number, y: number, text: string): void {
  graph.FillRect(...corners);
  const before = graph.surface.clipTo(boxOf(corners));
  graph.TextOut(x, y, text);
  graph.surface.clipTo(before);
}

const centreOf = ([x1, y1, x2, y2]: Arc): Point => ({ x: (x1 + x2 - 1) / 2, y: (y1 + y2 - 1) / 2 });

function pointsOf(arc: Arc): Point[] {
  const [x1, y1, x2, y2, fromX, fromY, toX, toY] = arc;
  const centre = centreOf(arc);
  const radiusX = Math.abs(x2 - x1) / 2;
  const radiusY = Math.abs(y2 - y1) / 2;
  const degreesTo = (x: number, y: number): number =>
    (atan2((centre.y - y) * radiusX, (x - centre.x) * radiusY) * 180) / Math.PI;
  const from = degreesTo(fromX, fromY);
  const to = degreesTo(toX, toY);
  return arcPoints(centre, radiusX, radiusY, from, to <= from ? to + 360 : to);
}

function useTools(
  vm: Vm,
  surface: number,
  penColor: Color,
  penWidth: number,
  penStyle: number,
  penMode: number,
  brushColor: Color,
  brushStyle: number,
): void {
  const { graph } = vm.use(Pictures).at(surface);
  graph.pen = { color: plainColor(penColor), width: Math.max(penWidth, 1), style: penStyle };
  graph.brush = { color: plainColor(brushColor), style: brushStyle };
  vm.use(PenMode).mode = penMode;
}

/** `color` is that of the border, or of the area to fill. */
function flood(graph: Graph, x: number, y: number, color: Color, toBorder: boolean): void {
  if (toBorder) graph.FloodFill(x, y, graph.brush.color, color);
  else if (graph.GetPixel(x, y) === color) graph.FloodFill(x, y, graph.brush.color);
}

export const DRAWING_NATIVES = {
  SurfaceWidth: onSurface('setting', (graph) => graph.WindowWidth()),
  SurfaceHeight: onSurface('setting', (graph) => graph.WindowHeight()),
  UseTools: native(useTools),
  UseFont: native((vm, surface: number, color: Color, size: number, style: number, name: string) => {
    const font = { color: plainColor(color), size, style, name, isEven: vm.hasSecondRules };
    graphOf(vm.spend(DRAWING_COST.setting), surface).font = font;
  }),
  Wipe: onSurface('window', (graph, color: Color) => graph.ClearWindow(color)),
  PixelAt: onSurface('pixel', (graph, x: number, y: number) => graph.GetPixel(x, y)),
  DrawPixel: onSurface('pixel', (graph, x: number, y: number, color: Color) =>
    graph.SetPixel(x, y, plainColor(color)),
  ),
  MovePen: onSurface('setting', (graph, x: number, y: number) => graph.MoveTo(x, y)),
  PenPlace: onSurface('setting', ({ position }): PointRecord => [position.x, position.y]),
  DrawLineTo: withPen((graph, x: number, y: number) => graph.LineTo(x, y)),
  DrawRectangle: withPen((graph, ...corners: Corners) => graph.Rectangle(...corners)),
  FillRectangle: onSurface('shape', (graph, ...corners: Corners) => graph.FillRect(...corners)),
  DrawRoundRect: withPen((graph, ...sizes: [...Corners, width: number, height: number]) =>
    graph.RoundRect(...sizes),
  ),
  DrawEllipse: withPen((graph, ...corners: Corners) => graph.Ellipse(...corners)),
  DrawArc: withPen((graph, ...arc: Arc) => graph.Polyline(pointsOf(arc))),
  DrawChord: withPen((graph, ...arc: Arc) => graph.Polygon(pointsOf(arc))),
  DrawPie: withPen((graph, ...arc: Arc) => graph.Polygon([centreOf(arc), ...pointsOf(arc)])),
  DrawPolygon: throughCorners((graph, corners) => graph.Polygon(corners)),
  DrawPolyline: throughCorners((graph, corners) => graph.Polyline(corners)),
  DrawBezier: throughCorners((graph, corners) => graph.Polyline(bezierPoints(corners))),
  Flood: onSurface('flood', flood),
  DrawSurface: native(
    (vm, surface: number, source: number, x: number, y: number, width: number, height: number) =>
      vm.use(Pictures).draw(source, graphOf(vm, surface), x, y, width, height),
  ),
  CopySurface: native(copySurface),
  DrawTextWithin: onSurface('shape', drawTextWithin),
  DrawTextAt: onSurface('shape', (graph, x: number, y: number, text: string) => graph.TextOut(x, y, text)),
  DrawTextInBox: native((vm, surface: number, text: string, corners: Reference<Corners>, flags: number) => {
    const graph = graphOf(vm.spend(DRAWING_COST.shape).spendOn(text.length), surface);
    const { box, height } = drawTextInBox(graph, text, boxOf(corners.get()), flags);
    corners.set([box.left, box.top, box.right, box.bottom]);
    return height;
  }),
  WidthOfText: onSurface('setting', (graph, text: string) => graph.TextWidth(text)),
  HeightOfText: onSurface('setting', (graph, text: string) => graph.TextHeight(text)),
};
