import { phrase } from 'pc2005/base';
import {
  type Box,
  CELL,
  FULL_WIDTH,
  LINE_HEIGHT,
  type Point,
  type Scene,
  type Shape,
  type Tone,
  arrow,
  range,
  stepping,
} from './scene.ts';
import { type Body, type Line, atMost, fail, notEmpty, span, toneOf, wholeNumber } from './source.ts';

export const EMPTY = '.';
export const WALL = '#';

const MOST_CELLS = 20;
const NUMBERS_MARGIN = 22;
const LARGEST_NUMBER = 999;
const COMMANDS = ['numbers', 'mark', 'arrow'];

export type Rows = readonly (readonly string[])[];

export interface Grid {
  readonly rows: Rows;
  /** The numbers of the first row and column, if they are shown. */
  readonly first?: readonly [number, number];
  /** By a cell's place in reading order. */
  readonly tones: ReadonlyMap<number, Tone>;
  readonly arrows: readonly (readonly [number, number])[];
}

export function readRows(body: Body, lines: readonly Line[]): Rows {
  const width = notEmpty(body, lines)[0].words.length;
  atMost(lines[0], Math.max(width, lines.length), MOST_CELLS);
  const ragged = lines.find(({ words }) => words.length !== width);
  if (ragged)
    fail(
      ragged,
      `клеток в этой строке: ${ragged.words.length}, а в первой: ${width}`,
      `this row has ${ragged.words.length} cells, and the first has ${width}`,
    );
  return lines.map(({ words }) => words);
}

/** `2,3` is a row and a column, and either may be a range. */
function cellsNamed(line: Line, word: string, { rows, first = [1, 1] }: Grid): number[] {
  const [down, across] = word.split(',');
  if (across === undefined)
    fail(line, `клетку пишут как «строка,столбец», а не «${word}»`, `a cell is "row,column", not "${word}"`);
  const [top, left] = first;
  const width = rows[0].length;
  return span(line, down, top, top + rows.length - 1).flatMap((row) =>
    span(line, across, left, left + width - 1).map((column) => (row - top) * width + column - left),
  );
}

/** A step without rows or numbers of its own has those of the step before. */
function readGrid(body: Body, before: Grid | undefined): Grid {
  const rowLines = body.lines.filter(({ words }) => !COMMANDS.includes(words[0]));
  const numbers = body.lines.find(({ words }) => words[0] === 'numbers');
  const numberAt = (place: number): number =>
    wholeNumber(numbers!, numbers!.words[place] ?? '1', 0, LARGEST_NUMBER);
  const tones = new Map<number, Tone>();
  const arrows: [number, number][] = [];
  const grid: Grid = {
    rows: before && rowLines.length === 0 ? before.rows : readRows(body, rowLines),
    first: numbers ? [numberAt(1), numberAt(2)] : before?.first,
    tones,
    arrows,
  };
  for (const line of body.lines) {
    const [command, first = '', ...rest] = line.words;
    if (command === 'arrow')
      arrows.push([cellsNamed(line, first, grid)[0], cellsNamed(line, rest[0] ?? '', grid)[0]]);
    if (command !== 'mark') continue;
    const tone = toneOf(line, first);
    for (const cell of rest.flatMap((word) => cellsNamed(line, word, grid))) tones.set(cell, tone);
  }
  return grid;
}

export function gridScene(
  { rows, first, tones, arrows }: Grid,
  touchOf?: (cell: number) => Box['touch'],
): Scene {
  const width = rows[0].length;
  const margin = first ? NUMBERS_MARGIN : 0;
  const side = Math.min(CELL, Math.floor((FULL_WIDTH - margin) / Math.max(width, rows.length)));
  const middle = (place: number): number => margin + place * side + side / 2;
  const centre = (cell: number): Point => ({ x: middle(cell % width), y: middle(Math.floor(cell / width)) });
  const number = (x: number, y: number, value: number): Shape => {
    return { kind: 'label', x, y, text: String(value), isSmall: true };
  };
  const boxes = rows.flat().map((text, cell): Shape => ({
    kind: 'box',
    x: centre(cell).x - side / 2,
    y: centre(cell).y - side / 2,
    width: side,
    height: side,
    text: text === EMPTY || text === WALL ? '' : text,
    tone: tones.get(cell) ?? (text === WALL ? 'black' : undefined),
    touch: touchOf?.(cell),
  }));
  const numbers = first && [
    ...range(rows.length).map((row) => number(LINE_HEIGHT / 2, middle(row), first[0] + row)),
    ...range(width).map((column) => number(middle(column), LINE_HEIGHT / 2 + 2, first[1] + column)),
  ];
  const strokes = arrows.flatMap(([from, to]) => arrow(centre(from), centre(to), 'red', side / 4));
  const told = rows.map((row) => row.join(' ')).join('; ');
  return {
    width: margin + width * side,
    height: margin + rows.length * side,
    shapes: [...boxes, ...(numbers ?? []), ...strokes],
    description: phrase(`Таблица, строка за строкой: ${told}`, `A grid, row by row: ${told}`),
  };
}

export function gridFigure(steps: readonly Body[]): Scene {
  const grids: Grid[] = [];
  for (const step of steps) grids.push(readGrid(step, grids.at(-1)));
  return stepping(steps.length, (step) => ({ ...gridScene(grids[step]), caption: steps[step].caption }));
}
