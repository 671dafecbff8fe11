import { DIRECTIONS, source } from './board.ts';
import { type Layout, layoutsFrom, lowestBit } from './layouts.ts';

/** For each cell and direction, the cell that the blank goes to; -1 at an edge. */
export const NEIGHBOURS: Int8Array = Int8Array.from(
  { length: 64 },
  (_, at) => source(at >> 2, DIRECTIONS[at & 3]) ?? -1,
);

/** Every order of the items, beginning with the given one. */
const ordersOf = (items: number[]): number[][] =>
  items.length > 1
    ? items.flatMap((item, at) => ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]))
    : [items];

/** For a tile's rank before and after a move, the number of the order that each order turns into. */
function reorderingsOf(orders: number[][]): number[][][] {
  const keyOf = (order: number[]): number => order.reduce((key, shift) => key * 32 + shift);
  const numbers = new Map(orders.map((order, number) => [keyOf(order), number]));
  return orders[0].map((_, from) =>
    orders[0].map((_, to) =>
      orders.map((order) => numbers.get(keyOf(order.toSpliced(from, 1).toSpliced(to, 0, order[from])))!),
    ),
  );
}

/**
 * The fewest moves of some tiles alone that bring them home, found by breadth-first search from the goal.
 * The homes are in reading order, and the index is the tiles' cells, four bits each.
 * Counts for disjoint sets of tiles add up to a lower bound. It yields its progress after each depth.
 *
 * A position is a layout and an order of the tiles on its cells, and takes one bit. So the search fits the
 * processor's cache, and a move is made for all of a layout's orders at once.
 */
export function* buildPatternTable(homes: readonly number[]): Generator<number, Uint8Array> {
  const size = homes.length;
  const table = new Uint8Array(1 << (size * 4));
  const layouts = layoutsFrom(homes);
  // An order names each tile by where its four bits go in the index.
  const orders = ordersOf(homes.map((_, tile) => tile * 4));
  const shifts = new Uint8Array(orders.flat());
  const reorderings = reorderingsOf(orders);
  const words = Math.ceil(orders.length / 32);
  const reached = new Int32Array(layouts.length * words);
  const expanded = reached.slice();
  const entered = reached.slice();
  // Moves go from `frontier`, so that what a depth reaches waits for the next.
  const frontier = reached.slice();
  const listed = new Int32Array(orders.length);

  /** Lists the layout's orders at the frontier that are not yet in `done`, and adds them to it. */
  function listNew(layout: number, done: Int32Array, doneLayout: number): number {
    let count = 0;
    for (let word = 0; word < words; word++) {
      let bits = frontier[layout * words + word] & ~done[doneLayout * words + word];
      done[doneLayout * words + word] |= bits;
      for (; bits; bits &= bits - 1) listed[count++] = word * 32 + lowestBit(bits);
    }
    return count;
  }

  function enter({ number, family, cells }: Layout, depth: number): void {
    for (let at = listNew(number, entered, family); at-- > 0;) {
      const first = listed[at] * size;
      let index = 0;
      for (let rank = 0; rank < size; rank++) index |= cells[rank] << shifts[first + rank];
      table[index] = depth;
    }
  }

  function move({ number, moves }: Layout, count: number): void {
    for (const packed of moves) {
      const start = (packed >> 8) * words;
      const fromRank = (packed >> 4) & 15;
      const toRank = packed & 15;
      const reordering = reorderings[fromRank][toRank];
      // A tile that keeps its rank, as in any step sideways, changes no order.
      if (fromRank === toRank)
        for (let word = 0; word < words; word++) reached[start + word] |= frontier[number * words + word];
      else
        for (let at = 0; at < count; at++) {
          const order = reordering[listed[at]];
          reached[start + (order >> 5)] |= 1 << (order & 31);
        }
    }
  }

  reached[0] = 1;
  for (let depth = 0, done = 0, doneBefore = -1; done > doneBefore; depth++) {
    // A share of 1 would mean that the solver has begun its search.
    yield done / (layouts.length * orders.length + 1);
    doneBefore = done;
    frontier.set(reached);
    for (const layout of layouts) {
      const count = listNew(layout.number, expanded, layout.number);
      if (count === 0) continue;
      done += count;
      move(layout, count);
      enter(layout, depth);
    }
  }
  return table;
}
