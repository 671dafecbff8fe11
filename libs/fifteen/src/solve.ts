import { BLANK, type Board, DIRECTIONS, type Direction, isSolved } from './board.ts';
import { isSolvable } from './parity.ts';
import { NEIGHBOURS, buildPatternTable } from './pattern-table.ts';

export interface Solution {
  readonly moves: Direction[];
  readonly nodes: number;
}

/** The left 2×3 block. The right one is its mirror image, so one table serves both; the bottom row has its own. */
const BLOCK = [0, 1, 4, 5, 8, 9];
const BOTTOM = [12, 13, 14];
const mirrored = (cell: number): number => cell ^ 3;
const transposed = (cell: number): number => ((cell & 3) << 2) | (cell >> 2);

/** Six lookups: three patterns on the board, and three on its transposition. For each tile: which two, and its bits at each cell. */
const LOOKUP = new Uint8Array(32);
const BITS = new Int32Array(32 * 16);
for (let tile = 1; tile < 16; tile++) {
  [(cell: number): number => cell, transposed].forEach((view, side) => {
    const home = view(tile - 1);
    const pattern = BOTTOM.includes(home) ? 2 : BLOCK.includes(home) ? 0 : 1;
    const seen = pattern === 1 ? mirrored : (cell: number): number => cell;
    LOOKUP[side * 16 + tile] = side * 3 + pattern;
    for (let cell = 0; cell < 16; cell++)
      BITS[(side * 16 + tile) * 16 + cell] =
        seen(view(cell)) << ((pattern === 2 ? BOTTOM : BLOCK).indexOf(seen(home)) * 4);
  });
}

const NODES_PER_SLICE = 300_000;
/** More moves than any board needs. */
const BEYOND = 100;

const tables: Uint8Array[] = [];
/** Shared, so that a search which is given up leaves its work on the tables to the next. */
const builders = [BLOCK, BOTTOM].map((homes) => buildPatternTable(homes));

function* buildTables(): Generator<number, void> {
  while (tables.length < builders.length) {
    const step = builders[tables.length].next();
    if (step.done) tables.push(step.value);
    else yield tables.length === 0 ? step.value : 1;
  }
}

/** A shortest solution, by IDA* over additive pattern databases; nothing for an unsolvable board. The tables are built on first use. */
export function solve(board: Board, onProgress?: (share: number) => void): Solution | undefined {
  for (const work = solving(board); ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (step.value < 1) onProgress?.(step.value);
  }
}

/** The same in short slices, so that it can be given up. It yields the share of the tables that is built, and 1 while it searches. */
export function* solving(board: Board): Generator<number, Solution | undefined, void> {
  if (!isSolvable(board)) return undefined;
  if (isSolved(board)) return { moves: [], nodes: 0 };
  yield* buildTables();
  const [block, bottom] = tables;
  const cells = new Uint8Array(board.length);
  const indices = new Int32Array(6);
  const costs = new Int32Array(6);
  const path = new Uint8Array(BEYOND);
  let nodes = 0;
  let nodesInSlice = 0;
  /** How many moves were left where the last slice ended. The next one goes down `path` to there. */
  let pausedAt = BEYOND;

  function setUp(): void {
    cells.set(board);
    indices.fill(0);
    board.forEach(
      (tile, cell) =>
        tile && [tile, 16 + tile].forEach((entry) => (indices[LOOKUP[entry]] |= BITS[entry * 16 + cell])),
    );
    indices.forEach((index, lookup) => (costs[lookup] = (lookup % 3 === 2 ? bottom : block)[index]));
  }

  /** True when it has solved the board, or has paused. */
  function search(blank: number, previous: number, left: number, direct: number, across: number): boolean {
    if (direct === 0) return true;
    let direction = 0;
    if (left > pausedAt) {
      direction = path[left];
      nodesInSlice--;
    } else if (nodesInSlice >= NODES_PER_SLICE) {
      pausedAt = left;
      return true;
    } else pausedAt = BEYOND;
    for (; direction < 4; direction++) {
      const from = NEIGHBOURS[blank * 4 + direction];
      if (from < 0 || from === previous) continue;
      nodesInSlice++;
      const tile = cells[from];
      const first = LOOKUP[tile];
      const firstChange = BITS[tile * 16 + from] ^ BITS[tile * 16 + blank];
      const firstOld = costs[first];
      const firstCost = (first === 2 ? bottom : block)[indices[first] ^ firstChange];
      if (direct + firstCost - firstOld >= left) continue;
      const second = LOOKUP[16 + tile];
      const secondChange = BITS[256 + tile * 16 + from] ^ BITS[256 + tile * 16 + blank];
      const secondOld = costs[second];
      const secondCost = (second === 5 ? bottom : block)[indices[second] ^ secondChange];
      if (across + secondCost - secondOld >= left) continue;
      indices[first] ^= firstChange;
      indices[second] ^= secondChange;
      costs[first] = firstCost;
      costs[second] = secondCost;
      cells[blank] = tile;
      path[left] = direction;
      if (search(from, blank, left - 1, direct + firstCost - firstOld, across + secondCost - secondOld))
        return true;
      cells[from] = tile;
      indices[first] ^= firstChange;
      indices[second] ^= secondChange;
      costs[first] = firstOld;
      costs[second] = secondOld;
    }
    return false;
  }

  setUp();
  const direct = costs[0] + costs[1] + costs[2];
  const across = costs[3] + costs[4] + costs[5];
  // Every solution of a board has the same parity, so the bound grows by two.
  for (let bound = Math.max(direct, across); ;) {
    const hasStopped = search(board.indexOf(BLANK), -1, bound, direct, across);
    nodes += nodesInSlice;
    nodesInSlice = 0;
    if (!hasStopped) bound += 2;
    else if (pausedAt === BEYOND)
      return { moves: Array.from({ length: bound }, (_, move) => DIRECTIONS[path[bound - move]]), nodes };
    yield 1;
    setUp();
  }
}
