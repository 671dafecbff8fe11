import { type Brush, Graph, type Pen, type Point, bsClear, bsSolid, psClear } from 'pc2005/graphabc';
import type { Native } from '../vm/image.ts';
import { shortRealText } from '../values/real-format.ts';
import type { Span } from '../vm/memory.ts';
import type { Vm } from '../vm/vm.ts';
import { type NativeRoutine, also, routine } from './definition.ts';
import { numbersIn } from './math.ts';

/** Virtual microseconds for a call, so that an animation without `Sleep` stays watchable. */
export const DRAWING_COST = { setting: 0, pixel: 1, shape: 100, window: 2000, flood: 5000 } as const;

type Draw = (graph: Graph, ...args: never[]) => unknown;

function draw(heading: string, about: string, run: Draw, cost: number = DRAWING_COST.shape): NativeRoutine {
  return routine(heading, about, (vm, ...args) => run(vm.spend(cost).machine.graph, ...args));
}

const setting = (heading: string, about: string, run: Draw): NativeRoutine =>
  draw(heading, about, run, DRAWING_COST.setting);

/** Draws with a changed pen or brush, and puts the old one back. */
function drawWith(
  graph: Graph,
  change: { pen?: Partial<Pen>; brush?: Partial<Brush> },
  action: () => void,
): void {
  const { pen, brush } = graph;
  Object.assign(graph, { pen: { ...pen, ...change.pen }, brush: { ...brush, ...change.brush } });
  action();
  Object.assign(graph, { pen, brush });
}

export function pointsIn(vm: Vm, span: Span, count = span.length): Point[] {
  const length = Math.max(Math.min(count, span.length), 0);
  const coordinates = numbersIn(vm.spend(DRAWING_COST.shape + length * 2), {
    address: span.address,
    length: length * 2,
  });
  return Array.from({ length }, (_, index) => ({ x: coordinates[index * 2], y: coordinates[index * 2 + 1] }));
}

/** `Circle`, and PascalABC.NET's `DrawCircle` and `FillCircle`. */
function threeWays(name: string, parameters: string, about: string, run: Native): NativeRoutine[] {
  const partly =
    (change: Parameters<typeof drawWith>[1]): Native =>
    (vm, ...args) =>
      drawWith(vm.machine.graph, change, () => run(vm, ...args));
  return [
    routine(`procedure ${name}(${parameters})`, about, run),
    routine(
      `procedure Draw${name}(${parameters})`,
      "The shape's outline alone.",
      partly({ brush: { style: bsClear } }),
    ),
    routine(
      `procedure Fill${name}(${parameters})`,
      "The shape's inside alone.",
      partly({ pen: { style: psClear } }),
    ),
  ];
}

function shape(
  name: 'Rectangle' | 'Ellipse' | 'Circle' | 'RoundRect' | 'Pie' | 'Chord',
  parameters: string,
  about: string,
): NativeRoutine[] {
  return threeWays(name, `${parameters}: integer`, about, (vm, ...args) =>
    Reflect.apply(Graph.prototype[name], vm.spend(DRAWING_COST.shape).machine.graph, args),
  );
}

function centredText(graph: Graph, x1: number, y1: number, x2: number, y2: number, text: string): void {
  drawWith(graph, { brush: { style: bsClear } }, () =>
    graph.TextOut((x1 + x2 - graph.TextWidth(text)) >> 1, (y1 + y2 - graph.TextHeight()) >> 1, text),
  );
}

function property<Part extends 'pen' | 'brush' | 'font'>(
  part: Part,
  field: keyof Graph[Part] & string,
  name: keyof Graph,
  type: string,
): NativeRoutine[] {
  const about = `The ${part}'s ${field}.`;
  return [
    setting(`procedure ${name}(value: ${type})`, about, (graph, value) =>
      Reflect.apply(graph[name] as Draw, graph, [value]),
    ),
    setting(`function ${name.slice('Set'.length)}: ${type}`, about, (graph) => graph[part][field]),
  ];
}

const TEXTS: readonly (readonly [string, (value: never) => string])[] = [
  ['string', String],
  ['integer', String],
  ['real', (x) => shortRealText(x, 15, true)],
];

export const drawingRoutines = (): NativeRoutine[] => [
  ...also(
    'PutPixel',
    draw(
      'procedure SetPixel(x, y: integer; c: Color)',
      'Colours a pixel.',
      (graph, x, y, color) => graph.SetPixel(x, y, color),
      DRAWING_COST.pixel,
    ),
  ),
  draw(
    'function GetPixel(x, y: integer): Color',
    "A pixel's colour.",
    (graph, x, y) => graph.GetPixel(x, y),
    DRAWING_COST.pixel,
  ),
  setting('procedure MoveTo(x, y: integer)', 'Moves the pen.', (graph, x, y) => graph.MoveTo(x, y)),
  setting('procedure MoveRel(dx, dy: integer)', 'Moves the pen by a distance.', (graph, dx, dy) =>
    graph.MoveTo(graph.position.x + dx, graph.position.y + dy),
  ),
  draw('procedure LineTo(x, y: integer)', 'A line from the pen.', (graph, x, y) => graph.LineTo(x, y)),
  draw(
    'procedure LineTo(x, y: integer; c: Color)',
    'A line from the pen, in a colour.',
    (graph, x, y, color) => drawWith(graph, { pen: { color } }, () => graph.LineTo(x, y)),
  ),
  draw('procedure LineRel(dx, dy: integer)', 'A line by a distance.', (graph, dx, dy) =>
    graph.LineTo(graph.position.x + dx, graph.position.y + dy),
  ),
  draw('procedure Line(x1, y1, x2, y2: integer)', 'A line.', (graph, x1, y1, x2, y2) =>
    graph.Line(x1, y1, x2, y2),
  ),
  draw(
    'procedure Line(x1, y1, x2, y2: integer; c: Color)',
    'A line in a colour.',
    (graph, x1, y1, x2, y2, color) => drawWith(graph, { pen: { color } }, () => graph.Line(x1, y1, x2, y2)),
  ),
  ...shape('Rectangle', 'x1, y1, x2, y2', 'A rectangle.'),
  draw(
    'procedure FillRect(x1, y1, x2, y2: integer)',
    'A rectangle without an outline.',
    (graph, x1, y1, x2, y2) => graph.FillRect(x1, y1, x2, y2),
  ),
  ...shape('RoundRect', 'x1, y1, x2, y2, w, h', 'A rectangle with round corners.'),
  ...shape('Ellipse', 'x1, y1, x2, y2', 'An ellipse in a box.'),
  ...shape('Circle', 'x, y, r', 'A circle.'),
  ...shape('Pie', 'x, y, r, a1, a2', 'A sector between two angles in degrees.'),
  ...shape('Chord', 'x, y, r, a1, a2', 'A segment.'),
  draw('procedure Arc(x, y, r, a1, a2: integer)', 'An arc, anticlockwise.', (graph, x, y, r, from, to) =>
    graph.Arc(x, y, r, from, to),
  ),
  ...threeWays(
    'Polygon',
    'const points: array of Point; n: integer = MaxInt',
    'A polygon.',
    (vm, span, count) => vm.machine.graph.Polygon(pointsIn(vm, span, count)),
  ),
  routine(
    'procedure Polyline(const points: array of Point; n: integer = MaxInt)',
    'Joined lines.',
    (vm, span, count) => vm.machine.graph.Polyline(pointsIn(vm, span, count)),
  ),
  draw(
    'procedure FloodFill(x, y: integer; c: Color)',
    'Fills the area of one colour around a point.',
    (graph, x, y, color) =>
      drawWith(graph, { brush: { style: graph.brush.style === bsClear ? bsSolid : graph.brush.style } }, () =>
        graph.FloodFill(x, y, color),
      ),
    DRAWING_COST.flood,
  ),
  ...TEXTS.flatMap(([type, toText]) => [
    draw(
      `procedure TextOut(x, y: integer; value: ${type})`,
      'Writes from a top left corner.',
      (graph, x, y, value) => graph.TextOut(x, y, toText(value)),
    ),
    draw(
      `procedure DrawTextCentered(x1, y1, x2, y2: integer; value: ${type})`,
      'Writes in the middle of a box.',
      (graph, x1, y1, x2, y2, value) => centredText(graph, x1, y1, x2, y2, toText(value)),
    ),
    draw(
      `procedure DrawTextCentered(x, y: integer; value: ${type})`,
      'Writes around a point.',
      (graph, x, y, value) => centredText(graph, x, y, x, y, toText(value)),
    ),
  ]),
  setting('function TextWidth(s: string): integer', "A text's width in pixels.", (graph, text) =>
    graph.TextWidth(text),
  ),
  setting('function TextHeight(s: string): integer', "A text's height in pixels.", (graph) =>
    graph.TextHeight(),
  ),
  setting('function PenX: integer', "The pen's column.", (graph) => graph.position.x),
  setting('function PenY: integer', "The pen's row.", (graph) => graph.position.y),
  ...property('pen', 'color', 'SetPenColor', 'Color'),
  ...property('pen', 'width', 'SetPenWidth', 'integer'),
  ...property('pen', 'style', 'SetPenStyle', 'integer'),
  ...property('brush', 'color', 'SetBrushColor', 'Color'),
  ...property('brush', 'style', 'SetBrushStyle', 'integer'),
  ...property('font', 'color', 'SetFontColor', 'Color'),
  ...property('font', 'size', 'SetFontSize', 'integer'),
  ...property('font', 'style', 'SetFontStyle', 'integer'),
  ...property('font', 'name', 'SetFontName', 'string'),
];
