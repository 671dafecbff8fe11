// The 8×8 font's pieces of frames, which are drawn by rule so that they always join.

/** Each piece, then how many lines leave it upwards, to the right, downwards and to the left. */
const PIECES = `
  │1010 ─0101 ┌0110 ┐0011 └1100 ┘1001 ├1110 ┤1011 ┬0111 ┴1101 ┼1111
  ║2020 ═0202 ╔0220 ╗0022 ╚2200 ╝2002 ╠2220 ╣2022 ╦0222 ╩2202 ╬2222
  ╒0210 ╕0012 ╘1200 ╛1002 ╞1210 ╡1012 ╤0212 ╧1202 ╪1212
  ╓0120 ╖0021 ╙2100 ╜2001 ╟2120 ╢2021 ╥0121 ╨2101 ╫2121`;

const LAST = 7;
/** The first and the last column that a vertical line takes, and the rows of a horizontal one, by its number of lines. */
const COLUMNS: readonly Span[] = [
  [3, 4],
  [3, 4],
  [1, 6],
];
const ROWS: readonly Span[] = [
  [3, 3],
  [3, 3],
  [2, 4],
];

type Span = readonly [first: number, last: number];

function paint(rows: Uint8Array, [left, right]: Span, [top, bottom]: Span, isInk: boolean): void {
  const mask = (0xff >> left) & ~(0x7f >> right);
  for (let y = top; y <= bottom; y++) rows[y] = isInk ? rows[y] | mask : rows[y] & ~mask;
}

/** From the cell's edge where a line leaves that way, and otherwise from the edge of `middle`. */
const reach = (before: number, middle: Span, after: number): Span => [
  before ? 0 : middle[0],
  after ? LAST : middle[1],
];

/** A groove ends short of a single line that crosses its end. */
const grooveEnd = ([first, last]: Span, crossing: number): Span =>
  crossing === 1 ? [last + 1, first - 1] : [first, last];

/** A double line is a broad one with a groove along it. */
function piece([up, right, down, left]: number[]): Uint8Array {
  const rows = new Uint8Array(LAST + 1);
  const vertical = Math.max(up, down);
  const horizontal = Math.max(left, right);
  const across = COLUMNS[vertical];
  const along = ROWS[horizontal];
  if (vertical) paint(rows, across, reach(up, along, down), true);
  if (horizontal) paint(rows, reach(left, across, right), along, true);
  if (vertical === 2) paint(rows, COLUMNS[1], reach(up, grooveEnd(ROWS[1], horizontal), down), false);
  if (horizontal === 2) paint(rows, reach(left, grooveEnd(COLUMNS[1], vertical), right), ROWS[1], false);
  return rows;
}

export function frameRows(): [string, Uint8Array][] {
  return PIECES.trim()
    .split(/\s+/)
    .map(([character, ...arms]) => [character, piece(arms.map(Number))]);
}
