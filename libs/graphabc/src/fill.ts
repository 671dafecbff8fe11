import { isOpaqueColor } from './color.ts';
import { type Brush, bsClear, bsSolid } from './style.ts';
import type { Point, Surface } from './surface.ts';

const onStripe = (position: number): boolean => (position & 7) === 0;

/** By brush style, from `bsHorizontal` on. */
const HATCHES: readonly ((x: number, y: number) => boolean)[] = [
  (_, y) => onStripe(y),
  (x) => onStripe(x),
  (x, y) => onStripe(x - y),
  (x, y) => onStripe(x + y),
  (x, y) => onStripe(x) || onStripe(y),
  (x, y) => onStripe(x - y) || onStripe(x + y),
];

export function isOpaqueBrush({ style, colorAt, color }: Brush): boolean {
  return style === bsSolid && !colorAt && isOpaqueColor(color);
}

export function fillBox(
  surface: Surface,
  brush: Brush,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  if (brush.style === bsClear) return;
  const hatch = brush.style === bsSolid ? undefined : HATCHES[brush.style - 2];
  const { colorAt } = brush;
  if (!hatch && !colorAt) return surface.fill(left, top, right, bottom, brush.color);
  for (let y = Math.max(top, 0); y < Math.min(bottom, surface.height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(right, surface.width); x++) {
      if (colorAt) surface.set(x, y, colorAt(x, y));
      else if (hatch!(x, y)) surface.set(x, y, brush.color);
    }
  }
}

/** Fills by the even-odd rule. */
export function fillPolygon(surface: Surface, brush: Brush, points: readonly Point[]): void {
  const top = points.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = points.reduce((most, { y }) => Math.max(most, y), -Infinity);
  for (let y = Math.max(top, 0); y < Math.min(bottom, surface.height); y++) {
    const crossings = crossingsOfRow(points, y);
    for (let at = 0; at < crossings.length; at += 2)
      fillBox(surface, brush, crossings[at], y, crossings[at + 1], y + 1);
  }
}

/** From left to right. */
function crossingsOfRow(points: readonly Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = points[points.length - 1];
  for (const to of points) {
    if (from.y <= y !== to.y <= y)
      crossings.push(Math.ceil(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)));
    from = to;
  }
  // Most rows have two, and `sort` takes longer than all the rest.
  if (crossings.length !== 2) return crossings.sort((a, b) => a - b);
  return crossings[0] > crossings[1] ? crossings.reverse() : crossings;
}

/** Fills the four-connected area around a point whose colours `belongs` accepts. */
export function floodFill(
  surface: Surface,
  brush: Brush,
  start: Point,
  belongs: (color: number) => boolean,
): void {
  const visited = new Uint8Array(surface.width * surface.height);
  const open = (x: number, y: number): boolean =>
    surface.contains(x, y) && !visited[y * surface.width + x] && belongs(surface.get(x, y));
  const seeds = [start];
  for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
    const { x, y } = seed;
    if (!open(x, y)) continue;
    let left = x;
    let right = x + 1;
    while (open(left - 1, y)) left--;
    while (open(right, y)) right++;
    visited.fill(1, y * surface.width + left, y * surface.width + right);
    fillBox(surface, brush, left, y, right, y + 1);
    for (const row of [y - 1, y + 1]) {
      for (let at = left; at < right; at++) {
        if (open(at, row) && (at === left || !open(at - 1, row))) seeds.push({ x: at, y: row });
      }
    }
  }
}
