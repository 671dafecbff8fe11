// A translucent colour over many pixels, as when each frame dims the last.
import { type Color, OPAQUE, RGB, isOpaquePixel, paintedOver } from './color.ts';

const LEVELS = 256;

/** What a colour makes of each opaque grey. */
export const greysUnder = (color: Color): Int32Array =>
  Int32Array.from({ length: LEVELS }, (_, level) => paintedOver(RGB(level, level, level) | OPAQUE, color));

/** A shape comes row by row, so the last colour's are kept. */
let last: { readonly color: Color; readonly greys: Int32Array } | undefined;

/** Over an opaque pixel, each channel's result depends on that channel alone. */
export const overOpaque = (greys: Int32Array, pixel: number): number =>
  (greys[pixel & 0xff] & 0xff) |
  (greys[(pixel >> 8) & 0xff] & 0xff00) |
  (greys[(pixel >> 16) & 0xff] & ~0xffff);

/** Lays a colour over a run of pixels, most of which are like the one before. */
export function veil(pixels: Int32Array, start: number, end: number, color: Color): void {
  if (color !== last?.color && end - start >= LEVELS) last = { color, greys: greysUnder(color) };
  const greys = color === last?.color ? last.greys : undefined;
  for (let at = start; at < end;) {
    const under = pixels[at];
    const blend = greys && isOpaquePixel(under) ? overOpaque(greys, under) : paintedOver(under, color);
    do pixels[at++] = blend;
    while (at < end && pixels[at] === under);
  }
}
