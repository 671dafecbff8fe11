import { phrase } from 'pc2005/base';
import { type Rows, WALL, gridScene, readRows } from './grid.ts';
import { type Box, type Scene, type Tone, stepping } from './scene.ts';
import { type Body, fail } from './source.ts';

const START = '*';

/** As the lesson's `Fill` calls itself: right, down, left, up. */
const NEIGHBOURS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** For each cell in the order of painting, the calls that are open then, its own last. */
function stacksFrom(rows: Rows, start: number): number[][] {
  const width = rows[0].length;
  const stacks: number[][] = [];
  const painted = new Set<number>();
  function fill(row: number, column: number, callers: readonly number[]): void {
    const cell = row * width + column;
    if ((rows[row]?.[column] ?? WALL) === WALL || painted.has(cell)) return;
    const stack = [...callers, cell];
    painted.add(cell);
    stacks.push(stack);
    for (const [down, across] of NEIGHBOURS) fill(row + down, column + across, stack);
  }
  fill(Math.floor(start / width), start % width, []);
  return stacks;
}

function flooding(rows: Rows, start: number): Scene {
  const width = rows[0].length;
  const stacks = stacksFrom(rows, start);
  const order = stacks.map((stack) => stack.at(-1)!);
  const touchOf = (cell: number): Box['touch'] => {
    const place = `${Math.floor(cell / width) + 1}, ${(cell % width) + 1}`;
    const name = phrase(`Залить из клетки ${place}`, `Fill from cell ${place}`);
    return rows.flat()[cell] === WALL ? undefined : { name, next: () => flooding(rows, cell) };
  };
  return stepping(stacks.length, (step) => {
    const stack = stacks[step];
    const painted = order.slice(0, step + 1);
    const tones = new Map(
      painted.map((cell): [number, Tone] => [cell, stack.includes(cell) ? 'yellow' : 'blue']),
    );
    const numbered = rows.map((cells, row) =>
      cells.map((text, column) => String(painted.indexOf(row * width + column) + 1 || text)),
    );
    const arrows = stack.slice(1).map((cell, depth) => [stack[depth], cell] as const);
    return {
      ...gridScene({ rows: numbered, tones, arrows }, touchOf),
      caption: phrase(
        `Закрашено клеток: ${painted.length}. Открытых вызовов: ${stack.length}.`,
        `Cells painted: ${painted.length}. Calls still open: ${stack.length}.`,
      ),
    };
  });
}

/** A recursive flood fill, cell by cell. Touching a cell starts it there. */
export function floodFigure(body: Body): Scene {
  const rows = readRows(body, body.lines);
  const start = rows.flat().indexOf(START);
  if (start < 0) fail(body, `отметьте первую клетку знаком ${START}`, `mark the first cell with ${START}`);
  return flooding(
    rows.map((cells) => cells.map((text) => (text === WALL ? WALL : '.'))),
    start,
  );
}
