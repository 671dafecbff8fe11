import { type Pen, psClear } from './style.ts';
import type { Point, Surface } from './surface.ts';

/** One character a pixel, by pen style. */
const DASHES = ['#', '############    ', '##  ', '#########   ###   ', '#########   ###   ###   '];

export function isInked(pen: Pen, distance: number): boolean {
  const pattern = DASHES[pen.style] ?? DASHES[0];
  return pattern[Math.abs(distance) % pattern.length] === '#';
}

/** Draws both ends. As in Windows, a pen wider than one pixel is solid. */
export function drawLine(surface: Surface, pen: Pen, from: Point, to: Point, dashPhase = 0): void {
  if (pen.style === psClear) return;
  if (pen.width > 1) drawWideLine(surface, pen, from, to);
  else drawThinLine(surface, pen, from, to, dashPhase);
}

function isClosed(points: readonly Point[]): boolean {
  const last = points.at(-1)!;
  return points.length > 2 && points[0].x === last.x && points[0].y === last.y;
}

export function drawPolyline(surface: Surface, pen: Pen, points: readonly Point[]): void {
  let dashPhase = 0;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    drawLine(surface, pen, from, to, dashPhase);
    const isJoint = index > 1 || isClosed(points);
    if (pen.hasFlatEnds && isJoint) drawLine(surface, { ...pen, hasFlatEnds: false }, from, from);
    dashPhase += Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  }
}

/** Each pixel has a closed formula, so the walk covers the visible part alone. */
function drawThinLine(surface: Surface, pen: Pen, from: Point, to: Point, dashPhase: number): void {
  const steep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const [start, end, side, rise] = steep
    ? [from.y, to.y, from.x, to.x - from.x]
    : [from.x, to.x, from.y, to.y - from.y];
  if (rise === 0 && !pen.style) {
    const { x: left, y: top } = start < end ? from : to;
    const { x: right, y: bottom } = start < end ? to : from;
    return surface.fill(left, top, right + 1, bottom + 1, pen.color);
  }
  const last = Math.min(Math.max(start, end), (steep ? surface.height : surface.width) - 1);
  for (let along = Math.max(Math.min(start, end), 0); along <= last; along++) {
    if (pen.style && !isInked(pen, Math.abs(along - start) + dashPhase)) continue;
    const across = rise ? side + Math.round(((along - start) * rise) / (end - start)) : side;
    if (steep) surface.set(across, along, pen.color);
    else surface.set(along, across, pen.color);
  }
}

function drawWideLine(surface: Surface, pen: Pen, from: Point, to: Point): void {
  const radius = pen.width / 2;
  // An even pen is centred between pixels, so that it is exactly as wide as asked.
  const shift = pen.width % 2 ? 0 : 0.5;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  const normalX = (-dy / length) * radius;
  const normalY = (dx / length) * radius;
  const bottom = Math.min(Math.max(from.y, to.y) + radius, surface.height - 1);
  for (let row = Math.max(Math.floor(Math.min(from.y, to.y) - radius), 0); row <= bottom; row++) {
    const y = row + shift;
    let left = Infinity;
    let right = -Infinity;
    for (const end of pen.hasFlatEnds ? [from, to] : []) {
      const share = (y - end.y) / normalY;
      if (!(Math.abs(share) <= 1)) continue;
      left = Math.min(left, end.x + share * normalX);
      right = Math.max(right, end.x + share * normalX);
    }
    for (const end of pen.hasFlatEnds ? [] : [from, to]) {
      const squared = radius * radius - (y - end.y) * (y - end.y);
      if (squared < 0) continue;
      left = Math.min(left, end.x - Math.sqrt(squared));
      right = Math.max(right, end.x + Math.sqrt(squared));
    }
    for (const side of [-1, 1]) {
      const share = (y - from.y - side * normalY) / dy;
      if (!(share >= 0 && share <= 1)) continue;
      const x = from.x + side * normalX + share * dx;
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    surface.fill(Math.ceil(left - shift), row, Math.floor(right - shift) + 1, row + 1, pen.color);
  }
}
