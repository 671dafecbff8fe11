import { type Phrase, phrase } from 'pc2005/base';
import { type Box, type Graph, type Point, RGB, bsClear, clGray, fsNormal } from 'pc2005/graphabc';
import {
  type Grid,
  MOST_CELLS,
  type Size,
  USUAL_SIZE,
  gridIn,
  isFieldSide,
  paintRuling,
  pixelOf,
  useTools,
} from '../executors/grid.ts';
import { type Segment, Sketch, parseSketch } from '../executors/sketch.ts';
import type { Executor } from '../executors/stage.ts';
import { type Line, misread } from '../executors/task-file.ts';
import { between } from '../graphabc/outlines.ts';

const ORIGIN: Point = { x: 0, y: 0 };
/** In cells. */
const TOLERANCE = 0.01;
const WANTED = RGB(255, 190, 190);
const INK = RGB(20, 50, 170);
const WOOD = RGB(255, 205, 60);
/** A pencil whose tip is at (0, 0), in pixels. */
const PENCIL = [
  [0, 0],
  [3, -11],
  [20, -28],
  [28, -20],
  [11, -3],
];
const LIFT = 8;
/** The least room for a number on an axis, in pixels. */
const LABEL_ROOM = 18;

/** Its y axis points up, from the bottom left corner of the field. */
export class Drawman implements Executor {
  place: Point;
  isPenDown = false;
  width = 3;
  private readonly sketch = new Sketch();
  /** The latest move, which joins the sketch when the next begins. */
  private move?: { readonly segment: Segment; readonly draws: boolean };

  constructor(
    private readonly size: Size,
    private readonly target: readonly Segment[] = [],
    private readonly start = ORIGIN,
  ) {
    this.place = start;
  }

  setPen(isDown: boolean): void {
    this.settle();
    this.isPenDown = isDown;
  }

  /** Tells whether the point is on the field. */
  goTo(point: Point): boolean {
    this.settle();
    if (!isOn(this.size, point)) return false;
    this.move = { segment: [this.place, point], draws: this.isPenDown };
    this.place = point;
    return true;
  }

  shortfall(): Phrase | undefined {
    this.settle();
    const { x, y } = this.start;
    const difference = this.sketch.differenceFrom(this.target, TOLERANCE);
    if (difference) return difference;
    if (this.isPenDown) return phrase('перо не поднято', 'the pen is still down');
    const isBack = this.place.x === x && this.place.y === y;
    return isBack
      ? undefined
      : phrase(`Чертёжник не вернулся в точку (${x}, ${y})`, `the Drawman is not back at (${x}, ${y})`);
  }

  paint(graph: Graph, area: Box, progress: number): void {
    const { size, move } = this;
    const grid = gridIn(area, size);
    const onScreen = ({ x, y }: Point): Point => pixelOf(grid, { x, y: size.rows - y });
    const tip = move ? between(...move.segment, progress) : this.place;
    paintRuling(graph, grid, size);
    this.paintNumbers(graph, grid);
    useTools(graph, WANTED, this.width + 2);
    for (const segment of this.target) graph.Polyline(segment.map(onScreen));
    useTools(graph, INK, this.width);
    for (const segment of this.sketch.drawn) graph.Polyline(segment.map(onScreen));
    if (move?.draws) graph.Polyline([move.segment[0], tip].map(onScreen));
    const { x, y } = onScreen(tip);
    graph.Circle(x, y, 1);
    useTools(graph, INK, 1, WOOD);
    graph.Polygon(
      PENCIL.map(([right, down]) => ({ x: x + right, y: y + down - (this.isPenDown ? 0 : LIFT) })),
    );
  }

  private paintNumbers(graph: Graph, grid: Grid): void {
    const { columns, rows } = this.size;
    const every = Math.ceil(LABEL_ROOM / grid.cell);
    const origin = pixelOf(grid, { x: 0, y: rows });
    graph.font = { color: clGray, size: 8, style: fsNormal, name: 'Arial' };
    graph.SetBrushStyle(bsClear);
    for (let x = 0; x <= columns; x += every)
      graph.TextOut(origin.x + x * grid.cell - graph.TextWidth(String(x)) / 2, origin.y + 4, String(x));
    for (let y = every; y <= rows; y += every)
      graph.TextOut(
        origin.x - graph.TextWidth(`${y}  `),
        origin.y - y * grid.cell - graph.TextHeight() / 2,
        String(y),
      );
  }

  private settle(): void {
    if (this.move?.draws) this.sketch.add(this.move.segment);
    this.move = undefined;
  }
}

const isOn = ({ columns, rows }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x <= columns && y <= rows;

export function drawmanFor(lines: readonly Line[]): Drawman {
  const { size: given, start, target } = parseSketch(lines);
  const size = given ? { columns: given.point.x, rows: given.point.y } : USUAL_SIZE;
  if (given && !(isFieldSide(size.columns) && isFieldSide(size.rows)))
    misread(
      given.line,
      0,
      `у поля бывает от 1 до ${MOST_CELLS} клеток в ряд`,
      `a field has 1 to ${MOST_CELLS} cells a side`,
    );
  const astray = [start ?? ORIGIN, ...target.flat()].find(
    (point) => !isOn(size, point) || !Number.isInteger(point.x) || !Number.isInteger(point.y),
  );
  if (astray) {
    const written = `${astray.x},${astray.y}`;
    const line = lines.find(({ text }) => text.split(/\s+/).includes(written)) ?? lines[0];
    misread(
      line,
      Math.max(line.text.indexOf(written), 0),
      `точка ${written} — не узел этого поля`,
      `the point ${written} is not a corner of a cell of this field`,
    );
  }
  return new Drawman(size, target, start);
}
