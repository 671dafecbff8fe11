import { type Box, type Point, arcPoints } from 'pc2005/graphabc';

type Piece = [from: Point, to: Point];

/** By pen style: ink and gaps by turns, in widths of the pen. */
const DASHES = [undefined, [3, 1], [1, 1], [3, 1, 1, 1], [3, 1, 1, 1, 1, 1]];
const STEPS_IN_SPAN = 16;
const QUARTER = 90;

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const isDashed = (style: number): boolean => !!DASHES[style];

/** The shares of a line's length between which it is inside a box. */
function sharesWithin({ left, top, right, bottom }: Box, [from, to]: Piece): [number, number] {
  let first = 0;
  let last = 1;
  for (const [start, end, low, high] of [
    [from.x, to.x, left, right],
    [from.y, to.y, top, bottom],
  ]) {
    if (start === end) continue;
    const crossings = [(low - start) / (end - start), (high - start) / (end - start)];
    first = Math.max(first, Math.min(...crossings));
    last = Math.min(last, Math.max(...crossings));
  }
  return [first, last];
}

/** The inked pieces of a broken line. Only those near `view` are made, however long the line is. */
export function dashesOf(points: readonly Point[], style: number, width: number, view: Box): Piece[] {
  const lengths = DASHES[style]!.map((widths) => widths * width);
  const period = lengths.reduce((sum, length) => sum + length);
  const near = {
    left: view.left - width,
    top: view.top - width,
    right: view.right + width,
    bottom: view.bottom + width,
  };
  const pieces: Piece[] = [];
  let phase = 0;
  points.slice(1).forEach((to, index) => {
    const from = points[index];
    const whole = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    const [first, last] = sharesWithin(near, [from, to]).map((share) => share * whole);
    const lead = (phase + first) % period;
    for (let done = 0, turn = 0; done < last - first + lead; done += lengths[turn++ % lengths.length]) {
      const start = Math.max(first - lead + done, first);
      const end = Math.min(first - lead + done + lengths[turn % lengths.length], last);
      if (turn % 2 === 0 && start < end)
        pieces.push([between(from, to, start / whole), between(from, to, end / whole)]);
    }
    phase = (phase + whole) % period;
  });
  return pieces;
}

/** The edge of a box whose corners an ellipse of a size rounds. */
export function roundBoxPoints({ left, top, right, bottom }: Box, width: number, height: number): Point[] {
  const radiusX = Math.min(Math.abs(width), right - left) / 2;
  const radiusY = Math.min(Math.abs(height), bottom - top) / 2;
  const centres = [
    { x: right - radiusX, y: top + radiusY },
    { x: left + radiusX, y: top + radiusY },
    { x: left + radiusX, y: bottom - radiusY },
    { x: right - radiusX, y: bottom - radiusY },
  ];
  if (radiusX === 0 && radiusY === 0) return centres;
  return centres.flatMap((centre, index) =>
    arcPoints(centre, radiusX, radiusY, index * QUARTER, (index + 1) * QUARTER),
  );
}

/** A Catmull–Rom spline, which passes through each point. */
export function curvePoints(points: readonly Point[], isClosed: boolean): Point[] {
  const count = points.length;
  const at = (index: number): Point =>
    points[isClosed ? (index + count) % count : Math.min(Math.max(index, 0), count - 1)];
  const curve = points.slice(0, 1);
  for (let span = 0; span < (isClosed ? count : count - 1); span++) {
    const [before, from, to, after] = [-1, 0, 1, 2].map((offset) => at(span + offset));
    const leaving = { x: from.x + (to.x - before.x) / 6, y: from.y + (to.y - before.y) / 6 };
    const arriving = { x: to.x - (after.x - from.x) / 6, y: to.y - (after.y - from.y) / 6 };
    for (let step = 1; step <= STEPS_IN_SPAN; step++)
      curve.push(onBezier(from, leaving, arriving, to, step / STEPS_IN_SPAN));
  }
  return curve;
}

function onBezier(from: Point, leaving: Point, arriving: Point, to: Point, share: number): Point {
  const middle = between(leaving, arriving, share);
  const early = between(between(from, leaving, share), middle, share);
  const late = between(middle, between(arriving, to, share), share);
  return between(early, late, share);
}
