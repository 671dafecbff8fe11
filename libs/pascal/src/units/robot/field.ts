import { excerpt } from 'pc2005/base';
import type { Point } from 'pc2005/graphabc';
import { MOST_CELLS, type Size, isFieldSide } from '../executors/grid.ts';
import { type Line, misread } from '../executors/task-file.ts';

/** Cells count from 0, from the top left, and a set holds them by `keyOf`. The rim is always a wall. */
export interface RobotField extends Size {
  readonly start: Point;
  readonly finish?: Point;
  readonly marked: ReadonlySet<string>;
  readonly painted: ReadonlySet<string>;
  /** Each by the point midway between the two cells that it parts. */
  readonly walls: ReadonlySet<string>;
}

/** An indented field is refused, rather than taken for a part of the statement. */
export const FIELD_OPENING = /^(\+|\s+\+-)/;
export const FIELD_SAMPLE = '+---+---+';
/** Characters from one corner to the next. */
const PITCH = 4;

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;

export function emptyField(size: Size): RobotField {
  const none = new Set<string>();
  return {
    ...size,
    start: { x: size.columns >> 1, y: size.rows >> 1 },
    marked: none,
    painted: none,
    walls: none,
  };
}

/** One of the texts that may stand at a place. */
function pieceAt(line: Line, column: number, allowed: readonly string[]): string {
  const piece = line.text.slice(column, column + allowed[0].length).padEnd(allowed[0].length);
  if (allowed.includes(piece)) return piece;
  const quoted = (open: string, close: string): string[] => allowed.map((text) => open + text + close);
  return misread(
    line,
    column,
    `здесь нужно ${quoted('«', '»').join(' или ')}, а не «${piece}»`,
    `expected ${quoted('"', '"').join(' or ')} here, not "${piece}"`,
  );
}

class FieldReader {
  readonly marked = new Set<string>();
  readonly painted = new Set<string>();
  readonly walls = new Set<string>();
  readonly places: { start?: Point; finish?: Point } = {};

  constructor(private readonly size: Size) {}

  /** The line above the row `y`. */
  readEdge(line: Line, y: number): void {
    const isRim = y === 0 || y === this.size.rows;
    for (let x = 0; x < this.size.columns; x++) {
      pieceAt(line, x * PITCH, ['+']);
      const piece = pieceAt(line, x * PITCH + 1, isRim ? ['---'] : ['---', '   ']);
      if (piece.trim() && !isRim) this.walls.add(keyOf({ x, y: y - 0.5 }));
    }
    this.readEnd(line, '+');
  }

  readRow(line: Line, y: number): void {
    for (let x = 0; x < this.size.columns; x++) {
      const piece = pieceAt(line, x * PITCH, x === 0 ? ['|'] : ['|', ' ']);
      if (piece.trim() && x > 0) this.walls.add(keyOf({ x: x - 0.5, y }));
      for (let column = x * PITCH + 1; column < (x + 1) * PITCH; column++)
        this.readSign(line, column, { x, y });
    }
    this.readEnd(line, '|');
  }

  private readSign(line: Line, column: number, cell: Point): void {
    const sign = pieceAt(line, column, ['R', 'F', '*', '#', ' ']);
    if (sign === '*') this.marked.add(keyOf(cell));
    if (sign === '#') this.painted.add(keyOf(cell));
    if (sign !== 'R' && sign !== 'F') return;
    const place = sign === 'R' ? 'start' : 'finish';
    if (this.places[place])
      misread(line, column, `на поле уже есть ${sign}`, `the field has its ${sign} already`);
    this.places[place] = cell;
  }

  private readEnd(line: Line, sign: string): void {
    const column = this.size.columns * PITCH;
    pieceAt(line, column, [sign]);
    const rest = excerpt(line.text.slice(column + 1));
    if (rest)
      misread(line, column + 1, `лишнее за краем поля: «${rest}»`, `"${rest}" lies beyond the field's edge`);
  }
}

export function parseField(lines: readonly Line[]): RobotField {
  const [first] = lines;
  const size = { columns: Math.round((first.text.length - 1) / PITCH), rows: lines.length >> 1 };
  if (!isFieldSide(size.columns) || !isFieldSide(size.rows))
    misread(
      first,
      0,
      `у поля бывает от 1 до ${MOST_CELLS} клеток в ряд`,
      `a field has 1 to ${MOST_CELLS} cells a side`,
    );
  const reader = new FieldReader(size);
  lines.forEach((line, index) =>
    index % 2 ? reader.readRow(line, index >> 1) : reader.readEdge(line, index >> 1),
  );
  if (lines.length % 2 === 0)
    misread(lines.at(-1)!, 0, 'у поля нет нижнего края', 'the field has no bottom edge');
  const { marked, painted, walls, places } = reader;
  const start =
    places.start ??
    misread(
      first,
      0,
      'на поле нет Робота: поставьте в клетку R',
      'the field has no Robot: put an R in a cell',
    );
  return { ...size, start, finish: places.finish, marked, painted, walls };
}
