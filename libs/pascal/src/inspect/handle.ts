/** A run of memory cells. */
export interface Cells {
  readonly address: number;
  readonly cells: number;
}

/** Where a value lies at one moment, for asking who changed it. */
export interface Handle {
  readonly parts: readonly Cells[];
  /** For one character of a string: its place, from 0. */
  readonly character?: number;
}

export function overlaps(a: Cells, b: Cells): boolean {
  return a.address < b.address + b.cells && b.address < a.address + a.cells;
}
