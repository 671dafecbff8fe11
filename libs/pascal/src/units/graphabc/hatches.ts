/** Whether a pixel of an 8×8 tile takes the brush's colour. */
type Hatch = (x: number, y: number) => boolean;

const SIDE = 8;

/** Stripes of a thickness, every `period` pixels. */
const stripe = (position: number, period: number, thickness = 1): boolean =>
  (position & (period - 1)) < thickness;

/** A pixel's turn in ordered dithering, from 0 to 63. */
function ditherRank(x: number, y: number): number {
  let rank = 0;
  for (let bit = 1; bit < SIDE; bit *= 2) rank = rank * 4 + ((x ^ y) & bit ? 2 : 0) + (y & bit ? 1 : 0);
  return rank;
}

function shade(percent: number): Hatch {
  return (x, y) => ditherRank(x, y) < (percent * SIDE * SIDE) / 100;
}

/** Rows apart by spaces. A smaller tile repeats. */
function tile(picture: string): Hatch {
  const rows = picture.split(' ');
  return (x, y) => rows[y % rows.length][x % rows[0].length] === '#';
}

const HATCHES: Readonly<Record<string, Hatch>> = {
  horizontal: (_, y) => y === 0,
  vertical: (x) => x === 0,
  forwardDiagonal: (x, y) => x === y,
  backwardDiagonal: (x, y) => stripe(x + y, SIDE),
  cross: (x, y) => x === 0 || y === 0,
  diagonalCross: (x, y) => x === y || stripe(x + y, SIDE),
  ...Object.fromEntries(
    [5, 10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90].map((percent) => [`percent${percent}`, shade(percent)]),
  ),
  lightDownwardDiagonal: (x, y) => stripe(x - y, 4),
  lightUpwardDiagonal: (x, y) => stripe(x + y, 4),
  darkDownwardDiagonal: (x, y) => stripe(x - y, 4, 2),
  darkUpwardDiagonal: (x, y) => stripe(x + y, 4, 2),
  wideDownwardDiagonal: (x, y) => stripe(x - y, SIDE, 3),
  wideUpwardDiagonal: (x, y) => stripe(x + y, SIDE, 3),
  lightVertical: (x) => stripe(x, 4),
  lightHorizontal: (_, y) => stripe(y, 4),
  narrowVertical: (x) => stripe(x, 2),
  narrowHorizontal: (_, y) => stripe(y, 2),
  darkVertical: (x) => stripe(x, 4, 2),
  darkHorizontal: (_, y) => stripe(y, 4, 2),
  dashedDownwardDiagonal: (x, y) => y < 4 && stripe(x - y, 4),
  dashedUpwardDiagonal: (x, y) => y < 4 && stripe(x + y + 1, 4),
  dashedHorizontal: (x, y) => stripe(y, 4) && stripe(x + y, SIDE, 4),
  dashedVertical: (x, y) => stripe(x, 4) && stripe(x + y, SIDE, 4),
  smallConfetti: (x, y) => stripe(x + 3 * y, SIDE),
  largeConfetti: tile('##...##. ##...##. ........ ...##... ...##... .......# .##....# .##.....'),
  zigZag: tile('#......# .#....#. ..#..#.. ...##...'),
  wave: tile('........ ...##... ..#..#.. ##....##'),
  diagonalBrick: (x, y) => stripe(x + y, SIDE) || (x === y && x > 4),
  horizontalBrick: (x, y) => stripe(y, 4) || x === (y < 4 ? 0 : 4),
  weave: (x, y) => (x < 4 === y < 4 ? stripe(x, 2) : stripe(y, 2)),
  plaid: (x, y) => (y < 4 ? stripe(x + y, 2) : x < 4),
  divot: tile('........ ..#..... ...#.... ..#..... ........ .......# ......#. .......#'),
  dottedGrid: (x, y) => (x === 0 || y === 0) && stripe(x + y, 2),
  dottedDiamond: (x, y) => stripe(x, 2) && (x === y || stripe(x + y, SIDE)),
  shingle: tile('#......# .#....#. ..####.. ........ ...##... ..#..#.. ##....## ........'),
  trellis: tile('#### .##. #### #..#'),
  sphere: tile('..####.. .#..###. ##.##### ######## ######## .######. ..####.. ........'),
  smallGrid: (x, y) => stripe(x, 4) || stripe(y, 4),
  smallCheckerBoard: (x, y) => stripe(x, 4, 2) === stripe(y, 4, 2),
  largeCheckerBoard: (x, y) => x < 4 === y < 4,
  outlinedDiamond: (x, y) => Math.abs(x - 4) + Math.abs(y - 4) === 4,
  solidDiamond: (x, y) => Math.abs(x - 4) + Math.abs(y - 4) < 4,
};
/** As the `bh…` constants number them. */
const IN_ORDER = Object.values(HATCHES);

export function isHatched(hatch: number, x: number, y: number): boolean {
  return (IN_ORDER[hatch] ?? HATCHES.cross)(x % SIDE, y % SIDE);
}
