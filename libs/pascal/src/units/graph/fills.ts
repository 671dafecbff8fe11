import type { Point } from 'pc2005/graphabc';
import type { Brush, Canvas, FillPattern } from './canvas.ts';

export const EMPTY_FILL = 0;
export const SOLID_FILL = 1;
export const USER_FILL = 12;

/** By the numbers of the fill styles. */
export const FILL_PATTERNS: readonly FillPattern[] = [
  [0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00],
  [0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff],
  [0xff, 0xff, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00],
  [0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80],
  [0x07, 0x0e, 0x1c, 0x38, 0x70, 0xe0, 0xc1, 0x83],
  [0x07, 0x83, 0xc1, 0xe0, 0x70, 0x38, 0x1c, 0x0e],
  [0x5a, 0x2d, 0x96, 0x4b, 0xa5, 0xd2, 0x69, 0xb4],
  [0xff, 0x88, 0x88, 0x88, 0xff, 0x88, 0x88, 0x88],
  [0x18, 0x24, 0x42, 0x81, 0x81, 0x42, 0x24, 0x18],
  [0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33, 0xcc, 0x33],
  [0x80, 0x00, 0x08, 0x00, 0x80, 0x00, 0x08, 0x00],
  [0x88, 0x00, 0x22, 0x00, 0x88, 0x00, 0x22, 0x00],
];

/** A pixel is inside if a ray from it crosses the outline an odd number of times. */
export function fillPolygon(canvas: Canvas, brush: Brush, corners: readonly Point[]): void {
  const { top, bottom } = canvas.visible;
  const crossings: number[][] = [];
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const end = Math.min(Math.max(from.y, to.y), bottom);
    for (let y = Math.max(Math.min(from.y, to.y), top); y < end; y++, canvas.spanned++)
      (crossings[y - top] ??= []).push(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
  });
  crossings.forEach((row, y) => {
    row.sort((a, b) => a - b);
    for (let at = 0; at < row.length; at += 2)
      canvas.span(Math.ceil(row[at]), Math.floor(row[at + 1]), y + top, brush);
  });
}

/** Fills all that can be reached from a point, by the four sides of pixels, without crossing the border's colour. */
export function floodFill(canvas: Canvas, brush: Brush, seed: Point, border: number): void {
  const { pixels, width, clip, originX, originY } = canvas;
  const isFilled = new Uint8Array(pixels.length);
  const isOpen = (at: number): boolean => !isFilled[at] && pixels[at] !== border;
  const waiting = [canvas.indexOf(seed.x, seed.y)].filter((at) => at >= 0);
  for (let at; (at = waiting.pop()) !== undefined;) {
    if (!isOpen(at)) continue;
    const y = Math.floor(at / width);
    const start = y * width;
    let first = at;
    let last = at;
    while (first > start + clip.left && isOpen(first - 1)) first--;
    while (last < start + clip.right - 1 && isOpen(last + 1)) last++;
    isFilled.fill(1, first, last + 1);
    canvas.span(first - start - originX, last - start - originX, y - originY, brush);
    for (const step of [-1, 1]) {
      if (y + step < clip.top || y + step >= clip.bottom) continue;
      const shift = step * width;
      for (let next = first + shift; next <= last + shift; next++)
        if (isOpen(next) && (next === first + shift || !isOpen(next - 1))) waiting.push(next);
    }
  }
}
