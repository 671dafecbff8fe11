import { type Box, type Graph, type Point, RGB, clBlack, clRed, clWhite } from 'pc2005/graphabc';
import { type Grid, gridIn, paintRuling, pixelOf, useTools } from '../executors/grid.ts';
import { between } from '../graphabc/outlines.ts';
import { type RobotField, keyOf } from './field.ts';

export interface RobotView {
  readonly field: RobotField;
  readonly place: Point;
  /** Where its latest move began. */
  readonly from: Point;
  readonly painted: ReadonlySet<string>;
  /** The wall that it ran into. */
  readonly struck?: Point;
}

const PAINT = RGB(150, 215, 140);
const MARK = RGB(40, 120, 50);
const WALL = RGB(45, 55, 90);
const BODY = RGB(255, 205, 60);
const HURT_BODY = RGB(255, 140, 120);

/** Draws within a cell, in shares of its side. */
class CellPen {
  constructor(
    private readonly graph: Graph,
    private readonly grid: Grid,
    private readonly cell: Point,
  ) {}

  box(left: number, top: number, right: number, bottom: number, rounding = 0): void {
    const from = this.at(left, top);
    const to = this.at(right, bottom);
    const corner = rounding * this.grid.cell;
    this.graph.RoundRect(from.x, from.y, to.x + 1, to.y + 1, corner, corner);
  }

  figure(...corners: (readonly [x: number, y: number])[]): void {
    this.graph.Polygon(corners.map(([x, y]) => this.at(x, y)));
  }

  private at(x: number, y: number): Point {
    return pixelOf(this.grid, { x: this.cell.x + x, y: this.cell.y + y });
  }
}

function cellsOf({ columns, rows }: RobotField): Point[] {
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: at % columns,
    y: Math.floor(at / columns),
  }));
}

/** A wall is known by the point midway between two cells' corners. */
function paintWall(graph: Graph, grid: Grid, { x, y }: Point): void {
  const start = { x: Math.ceil(x), y: Math.ceil(y) };
  const end = Number.isInteger(x) ? { ...start, x: x + 1 } : { ...start, y: y + 1 };
  graph.Polyline([start, end].map((corner) => pixelOf(grid, corner)));
}

function paintWalls(graph: Graph, grid: Grid, { field, struck }: RobotView): void {
  const width = Math.max(grid.cell >> 3, 2);
  const { columns, rows, walls } = field;
  useTools(graph, WALL, width);
  const rim = [
    [0, 0],
    [columns, 0],
    [columns, rows],
    [0, rows],
    [0, 0],
  ];
  graph.Polyline(rim.map(([x, y]) => pixelOf(grid, { x, y })));
  for (const { x, y } of cellsOf(field))
    for (const wall of [
      { x: x + 0.5, y },
      { x, y: y + 0.5 },
    ])
      if (walls.has(keyOf(wall))) paintWall(graph, grid, wall);
  useTools(graph, clRed, width + 2);
  if (struck) paintWall(graph, grid, struck);
}

function paintFlag(graph: Graph, pen: CellPen): void {
  useTools(graph, WALL);
  pen.box(0.12, 0.12, 0.14, 0.6);
  useTools(graph, clRed);
  pen.figure([0.16, 0.12], [0.5, 0.24], [0.16, 0.36]);
}

function paintBody(graph: Graph, pen: CellPen, isHurt: boolean): void {
  useTools(graph, WALL);
  pen.box(0.49, 0.16, 0.51, 0.3);
  pen.box(0.45, 0.12, 0.55, 0.22, 1);
  pen.box(0.22, 0.72, 0.78, 0.86, 0.14);
  useTools(graph, WALL, 1, isHurt ? HURT_BODY : BODY);
  pen.box(0.2, 0.28, 0.8, 0.74, 0.2);
  for (const eye of [0.37, 0.63]) {
    useTools(graph, WALL, 1, clWhite);
    pen.box(eye - 0.09, 0.37, eye + 0.09, 0.55, 1);
    useTools(graph, clBlack);
    pen.box(eye - 0.03, 0.43, eye + 0.03, 0.49, 1);
  }
  pen.box(0.4, 0.63, 0.6, isHurt ? 0.68 : 0.63);
}

export function paintRobot(graph: Graph, area: Box, view: RobotView, progress: number): void {
  const { field, painted } = view;
  const grid = gridIn(area, field);
  const penIn = (cell: Point): CellPen => new CellPen(graph, grid, cell);
  useTools(graph, PAINT);
  for (const cell of cellsOf(field)) if (painted.has(keyOf(cell))) penIn(cell).box(0, 0, 1, 1);
  paintRuling(graph, grid, field);
  useTools(graph, MARK);
  for (const cell of cellsOf(field))
    if (field.marked.has(keyOf(cell))) penIn(cell).box(0.43, 0.43, 0.57, 0.57, 1);
  paintWalls(graph, grid, view);
  if (field.finish) paintFlag(graph, penIn(field.finish));
  paintBody(graph, penIn(between(view.from, view.place, progress)), !!view.struck);
}
