import { DIRECTIONS, source } from './board.ts';

/** For each cell and direction, the cell that the blank goes to; -1 at an edge. */
export const NEIGHBOURS: Int8Array = Int8Array.from(
  { length: 64 },
  (_, at) => source(at >> 2, DIRECTIONS[at & 3]) ?? -1,
);

const ENTRIES_PER_SLICE = 20_000;

const spread = (cells: number): number =>
  ((cells << 4) | (cells >> 4) | ((cells & 0x7777) << 1) | ((cells & 0xeeee) >> 1)) & 0xffff;
const ADJACENT = Uint16Array.from({ length: 16 }, (_, cell) => spread(1 << cell));

/** The cells that the blank reaches without moving a pattern tile. */
function regionOf(blank: number, occupied: number): number {
  for (let region = 1 << blank; ;) {
    const grown = region | (spread(region) & ~occupied);
    if (grown === region) return region;
    region = grown;
  }
}

/**
 * The fewest moves of some tiles alone that bring them home, found by breadth-first search from the goal.
 * The index is their cells, four bits each. Counts for disjoint sets of tiles add up to a lower bound.
 * It yields its progress often.
 */
export function* buildPatternTable(homes: readonly number[]): Generator<number, Uint8Array> {
  const bits = homes.length * 4;
  const table = new Uint8Array(1 << bits);
  const seenBlanks = new Uint16Array(1 << bits);
  const regions = new Uint16Array(1 << 20);
  // A ring that holds two levels of the search: each entry is an index and the blank's cell.
  const queue = new Int32Array(Math.max(1 << (bits - 2), 4096));
  const wrap = queue.length - 1;
  const goal = homes.reduce((index, cell, slot) => index | (cell << (slot * 4)), 0);
  queue[0] = (goal << 4) | 15;
  seenBlanks[goal] = regionOf(
    15,
    homes.reduce((cells, cell) => cells | (1 << cell), 0),
  );
  let head = 0;
  let tail = 1;

  function expand(end: number, depth: number): void {
    for (; head < end; head++) {
      const index = queue[head & wrap] >> 4;
      let occupied = 0;
      for (let shift = 0; shift < bits; shift += 4) occupied |= 1 << ((index >> shift) & 15);
      const region = (regions[(occupied << 4) | (queue[head & wrap] & 15)] ||= regionOf(
        queue[head & wrap] & 15,
        occupied,
      ));
      for (let shift = 0; shift < bits; shift += 4) {
        const from = (index >> shift) & 15;
        for (let targets = ADJACENT[from] & region; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const next = index ^ ((from ^ to) << shift);
          const seen = seenBlanks[next];
          if (seen & (1 << from)) continue;
          const after = occupied ^ (1 << from) ^ (1 << to);
          seenBlanks[next] = seen | (regions[(after << 4) | from] ||= regionOf(from, after));
          if (seen === 0) table[next] = depth;
          queue[tail++ & wrap] = (next << 4) | from;
        }
      }
    }
  }

  for (let depth = 1; head < tail; depth++) {
    for (const levelEnd = tail; head < levelEnd;) {
      yield Math.min(head / (table.length * 0.7), 0.99);
      expand(Math.min(levelEnd, head + ENTRIES_PER_SLICE), depth);
    }
  }
  return table;
}
