import { type Color, type Graph, bsClear, bsSolid, psClear } from 'pc2005/graphabc';
import type { Elements } from '../../vm/native.ts';
import { type TypedNative, native, pure } from '../definition.ts';
import { type PointRecord, cornersOf, drawWith, onGraph } from './drawing.ts';

export type Corners = [x1: number, y1: number, x2: number, y2: number];
type Sector = [x: number, y: number, radius: number, from: number, to: number];
type Shape<Args extends unknown[]> = TypedNative<Args, void>;

function outlineOf<Args extends unknown[]>({ run }: Shape<Args>): Shape<Args> {
  return native((vm, ...args: Args) =>
    drawWith(vm.machine.graph, { brush: { style: bsClear } }, () => run(vm, ...args)),
  );
}

function insideOf<Args extends unknown[]>({ run }: Shape<Args>): Shape<Args> {
  return native((vm, ...args: Args) =>
    drawWith(vm.machine.graph, { pen: { style: psClear } }, () => run(vm, ...args)),
  );
}

/** It fills even while the brush is clear. */
function floodFill(graph: Graph, x: number, y: number, color: Color): void {
  const style = graph.brush.style === bsClear ? bsSolid : graph.brush.style;
  drawWith(graph, { brush: { style } }, () => graph.FloodFill(x, y, color));
}

const rectangle = onGraph('shape', (graph, ...corners: Corners) => graph.Rectangle(...corners));
const roundRect = onGraph('shape', (graph, ...sizes: [...Corners, width: number, height: number]) =>
  graph.RoundRect(...sizes),
);
const ellipse = onGraph('shape', (graph, ...corners: Corners) => graph.Ellipse(...corners));
const circle = onGraph('shape', (graph, x: number, y: number, radius: number) => graph.Circle(x, y, radius));
const pie = onGraph('shape', (graph, ...sector: Sector) => graph.Pie(...sector));
const chord = onGraph('shape', (graph, ...sector: Sector) => graph.Chord(...sector));
const polygon = native((vm, points: Elements<PointRecord>, count: number) =>
  vm.machine.graph.Polygon(cornersOf(vm, points, count)),
);

export const SHAPES_NATIVES = {
  SetPixel: onGraph('pixel', (graph, x: number, y: number, color: Color) => graph.SetPixel(x, y, color)),
  GetPixel: onGraph('pixel', (graph, x: number, y: number) => graph.GetPixel(x, y)),
  MoveTo: onGraph('setting', (graph, x: number, y: number) => graph.MoveTo(x, y)),
  MoveRel: onGraph('setting', (graph, dx: number, dy: number) =>
    graph.MoveTo(graph.position.x + dx, graph.position.y + dy),
  ),
  LineTo: onGraph('shape', (graph, x: number, y: number) => graph.LineTo(x, y)),
  LineToInColor: onGraph('shape', (graph, x: number, y: number, color: Color) =>
    drawWith(graph, { pen: { color } }, () => graph.LineTo(x, y)),
  ),
  LineRel: onGraph('shape', (graph, dx: number, dy: number) =>
    graph.LineTo(graph.position.x + dx, graph.position.y + dy),
  ),
  Line: onGraph('shape', (graph, ...ends: Corners) => graph.Line(...ends)),
  LineInColor: onGraph('shape', (graph, x1: number, y1: number, x2: number, y2: number, color: Color) =>
    drawWith(graph, { pen: { color } }, () => graph.Line(x1, y1, x2, y2)),
  ),
  Rectangle: rectangle,
  DrawRectangle: outlineOf(rectangle),
  FillRectangle: insideOf(rectangle),
  RoundRect: roundRect,
  DrawRoundRect: outlineOf(roundRect),
  FillRoundRect: insideOf(roundRect),
  Ellipse: ellipse,
  DrawEllipse: outlineOf(ellipse),
  FillEllipse: insideOf(ellipse),
  Circle: circle,
  DrawCircle: outlineOf(circle),
  FillCircle: insideOf(circle),
  Pie: pie,
  DrawPie: outlineOf(pie),
  FillPie: insideOf(pie),
  Chord: chord,
  DrawChord: outlineOf(chord),
  FillChord: insideOf(chord),
  Polygon: polygon,
  DrawPolygon: outlineOf(polygon),
  FillPolygon: insideOf(polygon),
  FillRect: onGraph('shape', (graph, ...corners: Corners) => graph.FillRect(...corners)),
  Arc: onGraph('shape', (graph, ...sector: Sector) => graph.Arc(...sector)),
  Polyline: native((vm, points: Elements<PointRecord>, count: number) =>
    vm.machine.graph.Polyline(cornersOf(vm, points, count)),
  ),
  FloodFill: onGraph('flood', floodFill),
  Pnt: pure((x: number, y: number): PointRecord => [x, y]),
};
