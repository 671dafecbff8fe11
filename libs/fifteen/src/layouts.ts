/** Where some tiles stand and which free cells the blank reaches, without telling the tiles apart. */
export interface Layout {
  readonly number: number;
  /** The number of the first layout with the same cells. */
  readonly family: number;
  /** The tiles' cells in reading order. A tile's place in this list is its rank. */
  readonly cells: number[];
  /** For each step of a tile: the number of the next layout, then the tile's rank before and after, four bits each. */
  readonly moves: number[];
}

interface Found extends Layout {
  readonly occupied: number;
  readonly region: number;
  /** The one before it with the same cells. */
  readonly earlier?: Found;
}

const LAST_CELL = 15;

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A set of cells is a mask, with a bit for each. */
const around = (cells: number): number =>
  ((cells << 4) | (cells >> 4) | ((cells & 0x7777) << 1) | ((cells & 0xeeee) >> 1)) & 0xffff;

function cellsIn(mask: number): number[] {
  const cells = [];
  for (; mask; mask &= mask - 1) cells.push(lowestBit(mask));
  return cells;
}

/** The cells that the blank reaches without moving a pattern tile. */
function regionOf(blank: number, occupied: number): number {
  for (let region = 1 << blank; ;) {
    const grown = region | (around(region) & ~occupied);
    if (grown === region) return region;
    region = grown;
  }
}

/** Every layout that moves lead to, beginning with the tiles at home and the blank in the last cell. */
export function layoutsFrom(homes: readonly number[]): Layout[] {
  const layouts: Found[] = [];
  const latestOn = new Map<number, Found>();

  function layoutOf(occupied: number, blank: number): Layout {
    const latest = latestOn.get(occupied);
    for (let known = latest; known; known = known.earlier) if (known.region & (1 << blank)) return known;
    const number = layouts.length;
    layouts.push({
      number,
      family: latest?.family ?? number,
      cells: latest?.cells ?? cellsIn(occupied),
      moves: [],
      occupied,
      region: regionOf(blank, occupied),
      earlier: latest,
    });
    latestOn.set(occupied, layouts[number]);
    return layouts[number];
  }

  layoutOf(
    homes.reduce((cells, cell) => cells | (1 << cell), 0),
    LAST_CELL,
  );
  for (const { occupied, region, cells, moves } of layouts)
    cells.forEach((from, rank) => {
      for (let free = around(1 << from) & region; free; free &= free - 1) {
        const to = lowestBit(free);
        const target = layoutOf(occupied ^ (1 << from) ^ (1 << to), from);
        moves.push((target.number << 8) | (rank << 4) | target.cells.indexOf(to));
      }
    });
  return layouts;
}
