import type { Phrase } from 'pc2005/base';
import { type Box, type Graph, type Pen, type Point, RGB, clBlack, psSolid } from 'pc2005/graphabc';
import { useTools } from '../executors/grid.ts';
import { type Segment, Sketch, parseSketch } from '../executors/sketch.ts';
import type { Executor } from '../executors/stage.ts';
import { type Line, misread } from '../executors/task-file.ts';
import { chained, mapped, shift, turn } from '../graphabc/matrix.ts';
import { between } from '../graphabc/outlines.ts';

const MIDDLE: Point = { x: 400, y: 300 };
/** In pixels. */
const TOLERANCE = 2;
/** Translucent, since it lies over what is drawn. */
const WANTED = RGB(255, 60, 60) | (190 << 24);
const SKIN = RGB(150, 200, 90);
const SHELL = RGB(60, 130, 60);
const OUTLINE = RGB(25, 70, 30);
/** The head, the legs and the tail of a turtle that faces right: x, y and a radius. */
const LIMBS = [
  [12, 0, 4],
  [6, -8, 3],
  [6, 8, 3],
  [-6, -8, 3],
  [-6, 8, 3],
  [-11, 0, 2],
];
const SHELL_RADIUS = 9;

/** It walks the window's pixels. At 0° it faces right, and it turns clockwise. */
export class Turtle implements Executor {
  heading = 0;
  isPenDown = false;
  isShown = true;
  pen: Pen = { color: clBlack, width: 1, style: psSolid };
  moves = 0;
  private readonly sketch = new Sketch();
  /** The move that is being shown. */
  private move?: { readonly from: Point; readonly heading: number; readonly draws: boolean };

  constructor(
    public place = MIDDLE,
    private readonly target: readonly Segment[] = [],
  ) {}

  ahead(distance: number): Point {
    return mapped(chained(turn(this.heading), shift(this.place.x, this.place.y)), { x: distance, y: 0 });
  }

  begin(place: Point, heading: number, draws: boolean): void {
    this.move = { from: this.place, heading: this.heading, draws };
    this.place = place;
    this.heading = heading;
    this.moves++;
  }

  /** Leaves the move's line in the drawing. */
  arrive(drawing: Graph): void {
    const { move, place } = this;
    this.move = undefined;
    if (!move?.draws) return;
    const { pen } = drawing;
    drawing.pen = this.pen;
    drawing.Polyline([move.from, place]);
    drawing.pen = pen;
    if (this.target.length > 0) this.sketch.add([move.from, place]);
  }

  shortfall(): Phrase | undefined {
    return this.sketch.differenceFrom(this.target, TOLERANCE);
  }

  paint(graph: Graph, _: Box, progress: number): void {
    const { from, heading, draws } = this.move ?? { from: this.place, heading: this.heading, draws: false };
    const place = between(from, this.place, progress);
    useTools(graph, WANTED, 5);
    for (const segment of this.target) graph.Polyline(segment);
    graph.pen = this.pen;
    if (draws) graph.Polyline([from, place]);
    if (!this.isShown) return;
    const pose = chained(turn(heading + (this.heading - heading) * progress), shift(place.x, place.y));
    useTools(graph, OUTLINE, 1, SKIN);
    for (const [x, y, radius] of LIMBS) {
      const limb = mapped(pose, { x, y });
      graph.Circle(limb.x, limb.y, radius);
    }
    useTools(graph, OUTLINE, 1, SHELL);
    graph.Circle(place.x, place.y, SHELL_RADIUS);
  }
}

export function turtleFor(lines: readonly Line[]): Turtle {
  const { size, start, target } = parseSketch(lines);
  if (size)
    misread(
      size.line,
      0,
      'поле Черепахи — всё окно, size ей не нужен',
      "the Turtle's field is the whole window, so it takes no size",
    );
  return new Turtle(start, target);
}
