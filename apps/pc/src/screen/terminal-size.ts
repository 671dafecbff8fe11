import { COLUMNS, ROWS } from 'pc2005/machine';

export const FONT_FAMILY = '"Lucida Console", "DejaVu Sans Mono", Menlo, monospace';
export const FONT_SIZE = 14;
const LEAST_FONT_SIZE = 5;
const LARGEST_ZOOMED_SIZE = 24;
const FONT_STEP = 0.25;
const LEAST_COLUMNS = 10;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Grid {
  readonly fontSize: number;
  readonly columns: number;
  readonly rows: number;
}

const ruler = document.createElement('canvas').getContext('2d')!;

/** A cell's size, worked out as xterm.js does. It cannot be asked, since it measures only after a change. */
export function cellAt(fontSize: number): Size {
  ruler.font = `${fontSize}px ${FONT_FAMILY}`;
  const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = ruler.measureText('W');
  const deviceHeight = Math.ceil((fontBoundingBoxAscent + fontBoundingBoxDescent) * devicePixelRatio);
  return { width, height: deviceHeight / devicePixelRatio };
}

/** The largest type in which a whole page fits. */
function sizeToFit({ width, height }: Size): number {
  let size = Math.ceil(((width / COLUMNS) * FONT_SIZE) / cellAt(FONT_SIZE).width);
  const fits = (cell: Size): boolean => cell.width * COLUMNS <= width && cell.height * ROWS <= height;
  while (size > LEAST_FONT_SIZE && !fits(cellAt(size))) size -= FONT_STEP;
  return size;
}

/** Plain lines keep legible type and wrap at the edge. Only a room larger than a page makes it grow. */
export function gridOfLines(room: Size): Grid {
  const fontSize = Math.max(Math.floor(sizeToFit(room)), FONT_SIZE);
  const cell = cellAt(fontSize);
  return {
    fontSize,
    columns: Math.min(Math.max(Math.floor(room.width / cell.width), LEAST_COLUMNS), COLUMNS),
    rows: Math.max(Math.floor(room.height / cell.height), 1),
  };
}

/** A page fits the width, and is panned if it is too tall or has been zoomed to a `wanted` size. */
export function gridOfPage(room: Size, wanted?: number): Grid {
  const whole = sizeToFit(room);
  const acrossOnly = Math.min(sizeToFit({ ...room, height: Infinity }), FONT_SIZE);
  const fontSize = Math.max(whole, Math.min(wanted ?? acrossOnly, LARGEST_ZOOMED_SIZE));
  return { fontSize, columns: COLUMNS, rows: ROWS };
}
