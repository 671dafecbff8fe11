import type { Form } from 'pc2005/forms';
import { type Color, type Graph, type Point, arcPoints } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Pictures } from '../../runtime/pictures.ts';
import { atan2 } from '../../values/elementary.ts';
import type { Elements } from '../../vm/native.ts';
import { type TypedNative, native } from '../definition.ts';
import { type Corners, type PointRecord, cornersOf } from '../graphabc/drawing.ts';

/** An ellipse's box, and a point on each of the two rays that cut the arc from it. */
type Arc = [...Corners, fromX: number, fromY: number, toX: number, toY: number];

function onSurface<Args extends unknown[], Result>(
  cost: keyof typeof DRAWING_COST,
  run: (graph: Graph, ...args: Args) => Result,
): TypedNative<[surface: number, ...Args], Result> {
  return native((vm, surface: number, ...args: Args) => {
    const shownForm = vm.spend(DRAWING_COST[cost]).machine.view as Form | undefined;
    shownForm?.invalidate();
    return run(vm.use(Pictures).at(surface).graph, ...args);
  });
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
  graph: Graph,
  penColor: Color,
  penWidth: number,
  penStyle: number,
  brushColor: Color,
  brushStyle: number,
): void {
  graph.pen = { color: penColor, width: Math.max(penWidth, 1), style: penStyle };
  graph.brush = { color: brushColor, style: brushStyle };
}

/** `color` is that of the border, or of the area to fill. */
function flood(graph: Graph, x: number, y: number, color: Color, toBorder: boolean): void {
  if (toBorder) graph.FloodFill(x, y, graph.brush.color, color);
  else if (graph.GetPixel(x, y) === color) graph.FloodFill(x, y, graph.brush.color);
}

export const DRAWING_NATIVES = {
  SurfaceWidth: onSurface('setting', (graph) => graph.WindowWidth()),
  SurfaceHeight: onSurface('setting', (graph) => graph.WindowHeight()),
  UseTools: onSurface('setting', useTools),
  UseFont: onSurface('setting', (graph, color: Color, size: number, style: number, name: string) => {
    graph.font = { color, size, style, name };
  }),
  Wipe: onSurface('window', (graph, color: Color) => graph.ClearWindow(color)),
  PixelAt: onSurface('pixel', (graph, x: number, y: number) => graph.GetPixel(x, y)),
  DrawPixel: onSurface('pixel', (graph, x: number, y: number, color: Color) => graph.SetPixel(x, y, color)),
  MovePen: onSurface('setting', (graph, x: number, y: number) => graph.MoveTo(x, y)),
  DrawLineTo: onSurface('shape', (graph, x: number, y: number) => graph.LineTo(x, y)),
  DrawRectangle: onSurface('shape', (graph, ...corners: Corners) => graph.Rectangle(...corners)),
  FillRectangle: onSurface('shape', (graph, ...corners: Corners) => graph.FillRect(...corners)),
  DrawRoundRect: onSurface('shape', (graph, ...sizes: [...Corners, width: number, height: number]) =>
    graph.RoundRect(...sizes),
  ),
  DrawEllipse: onSurface('shape', (graph, ...corners: Corners) => graph.Ellipse(...corners)),
  DrawArc: onSurface('shape', (graph, ...arc: Arc) => graph.Polyline(pointsOf(arc))),
  DrawChord: onSurface('shape', (graph, ...arc: Arc) => graph.Polygon(pointsOf(arc))),
  DrawPie: onSurface('shape', (graph, ...arc: Arc) => graph.Polygon([centreOf(arc), ...pointsOf(arc)])),
  DrawPolygon: native((vm, surface: number, points: Elements<PointRecord>) =>
    vm.use(Pictures).at(surface).graph.Polygon(cornersOf(vm, points)),
  ),
  DrawPolyline: native((vm, surface: number, points: Elements<PointRecord>) =>
    vm.use(Pictures).at(surface).graph.Polyline(cornersOf(vm, points)),
  ),
  Flood: onSurface('flood', flood),
  DrawSurface: native(
    (
      vm,
      surface: number,
      source: number,
      x: number,
      y: number,
      width: number,
      height: number,
      transparent: boolean,
    ) => {
      const pictures = vm.use(Pictures);
      pictures.at(source).transparent = transparent;
      pictures.draw(source, pictures.at(surface).graph, x, y, width, height);
    },
  ),
  DrawText: onSurface('shape', (graph, x: number, y: number, text: string) => graph.TextOut(x, y, text)),
  WidthOfText: onSurface('setting', (graph, text: string) => graph.TextWidth(text)),
  HeightOfText: onSurface('setting', (graph, text: string) => graph.TextHeight(text)),
};
