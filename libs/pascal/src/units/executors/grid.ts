import { type Box, type Color, type Graph, type Point, RGB, bsSolid, psSolid } from 'pc2005/graphabc';
import { fault } from '../../values/faults.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Where a field lies on the screen. */
export interface Grid {
  readonly corner: Point;
  readonly cell: number;
}

export const MOST_CELLS = 50;
export const USUAL_SIZE: Size = { columns: 9, rows: 7 };
const LARGEST_CELL = 52;
const MARGIN = 24;
const RULING = RGB(200, 208, 220);

export const isFieldSide = (cells: number): boolean =>
  Number.isInteger(cells) && cells >= 1 && cells <= MOST_CELLS;

export function checkedSize(columns: number, rows: number): Size {
  if (isFieldSide(columns) && isFieldSide(rows)) return { columns, rows };
  return fault(
    'ERangeError',
    `поле ${columns}×${rows}, а клеток в ряд бывает от 1 до ${MOST_CELLS}`,
    `the field is ${columns}×${rows}, but each side must be 1 to ${MOST_CELLS} cells`,
  );
}

export function gridIn({ left, top, right, bottom }: Box, { columns, rows }: Size): Grid {
  const fitting = Math.min((right - left - 2 * MARGIN) / columns, (bottom - top - MARGIN) / rows);
  const cell = Math.min(Math.max(Math.floor(fitting), 2), LARGEST_CELL);
  return { cell, corner: { x: (left + right - cell * columns) >> 1, y: (top + bottom - cell * rows) >> 1 } };
}

/** The pixel of a place that is given in cells from the top left corner. */
export const pixelOf = ({ corner, cell }: Grid, { x, y }: Point): Point => ({
  x: corner.x + x * cell,
  y: corner.y + y * cell,
});

export function useTools(graph: Graph, line: Color, width = 1, inside = line): void {
  graph.pen = { color: line, width, style: psSolid };
  graph.brush = { color: inside, style: bsSolid };
}

export function paintRuling(graph: Graph, grid: Grid, { columns, rows }: Size): void {
  useTools(graph, RULING);
  for (let x = 0; x <= columns; x++) graph.Polyline([0, rows].map((y) => pixelOf(grid, { x, y })));
  for (let y = 0; y <= rows; y++) graph.Polyline([0, columns].map((x) => pixelOf(grid, { x, y })));
}
