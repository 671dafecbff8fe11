export type Cell = readonly [column: number, row: number];

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** A phone fills its rows first; a monitor, its columns. */
  readonly byRows: boolean;
}

const distance = (a: Cell, b: Cell): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function cellsOf({ columns, rows, byRows }: Grid): Cell[] {
  return Array.from({ length: columns * rows }, (_, index) =>
    byRows ? [index % columns, Math.floor(index / columns)] : [Math.floor(index / rows), index % rows],
  );
}

/**
 * A cell of its own for each icon. Those that were put somewhere come first, in the order of `wishes`,
 * and get the free cell nearest to that; the others fill the grid in order.
 */
export function arrangeIcons(
  ids: readonly string[],
  wishes: ReadonlyMap<string, Cell>,
  grid: Grid,
): Map<string, Cell> {
  const free = cellsOf({ ...grid, rows: Math.max(grid.rows, Math.ceil(ids.length / grid.columns)) });
  const places = new Map<string, Cell>();
  for (const id of new Set([...wishes.keys(), ...ids])) {
    if (!ids.includes(id)) continue;
    const wish = wishes.get(id) ?? free[0];
    const nearest = free.reduce((best, cell) => (distance(cell, wish) < distance(best, wish) ? cell : best));
    free.splice(free.indexOf(nearest), 1);
    places.set(id, nearest);
  }
  return places;
}

/** The nearest icon in the direction of an arrow key. Straight ahead counts for more than aside. */
export function neighbourOf(places: ReadonlyMap<string, Cell>, id: string, [right, down]: Cell): string {
  const [column, row] = places.get(id)!;
  const ahead = ([x, y]: Cell): number => (x - column) * right + (y - row) * down;
  const aside = ([x, y]: Cell): number => Math.abs((x - column) * down + (y - row) * right);
  const cost = (cell: Cell): number => ahead(cell) + 2 * aside(cell);
  const [nearest] = [...places]
    .filter(([, cell]) => ahead(cell) > 0)
    .sort(([, a], [, b]) => cost(a) - cost(b));
  return nearest?.[0] ?? id;
}

/** A setting that cannot be read counts as none. */
export function parseWishes(text = ''): Map<string, Cell> {
  return new Map(
    [...text.matchAll(/(\w+) (\d+) (\d+)/g)].map(([, id, column, row]) => [
      id,
      [Number(column), Number(row)],
    ]),
  );
}

export function printWishes(wishes: ReadonlyMap<string, Cell>): string {
  return [...wishes].map(([id, [column, row]]) => `${id} ${column} ${row}`).join(',');
}
