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

let tables: Uint8Array[] | undefined;

/** A shortest solution, by IDA* over additive pattern databases; nothing for an unsolvable board. The tables are built on first use. */
export function solve(board: Board, onProgress?: (share: number) => void): Solution | undefined {
  if (!isSolvable(board)) return undefined;
  if (isSolved(board)) return { moves: [], nodes: 0 };
  const [block, bottom] = (tables ??= [buildPatternTable(BLOCK, onProgress), buildPatternTable(BOTTOM)]);
  const [cells, indices, costs, path] = [
    Uint8Array.from(board),
    new Int32Array(6),
    new Int32Array(6),
    new Uint8Array(100),
  ];
  let nodes = 0;
  board.forEach(
    (tile, cell) =>
      tile && [tile, 16 + tile].forEach((entry) => (indices[LOOKUP[entry]] |= BITS[entry * 16 + cell])),
  );
  indices.forEach((index, lookup) => (costs[lookup] = (lookup % 3 === 2 ? bottom : block)[index]));

  function search(blank: number, previous: number, left: number, direct: number, across: number): boolean {
    if (direct === 0) return true;
    for (let direction = 0; direction < 4; direction++) {
      const from = NEIGHBOURS[blank * 4 + direction];
      if (from < 0 || from === previous) continue;
      nodes++;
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

  const [direct, across] = [costs[0] + costs[1] + costs[2], costs[3] + costs[4] + costs[5]];
  // Every solution of a board has the same parity, so the bound grows by two.
  for (let bound = Math.max(direct, across); ; bound += 2) {
    if (search(board.indexOf(BLANK), -1, bound, direct, across))
      return { moves: Array.from({ length: bound }, (_, move) => DIRECTIONS[path[bound - move]]), nodes };
  }
}
