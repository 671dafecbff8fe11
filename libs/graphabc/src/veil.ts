// A translucent colour over many pixels, as when each frame dims the last.
import { type Color, OPAQUE, RGB, isOpaquePixel, paintedOver } from './color.ts';

const LEVELS = 256;

/** What a colour makes of each opaque grey. A shape comes row by row, so the last colour's are kept. */
const greys = new Int32Array(LEVELS);
let greysColor: Color | undefined;

/** Over an opaque pixel, each channel's result depends on that channel alone. */
const overOpaque = (pixel: number): number =>
  (greys[pixel & 0xff] & 0xff) |
  (greys[(pixel >> 8) & 0xff] & 0xff00) |
  (greys[(pixel >> 16) & 0xff] & ~0xffff);

/** Lays a colour over a run of pixels, most of which are like the one before. */
export function veil(pixels: Int32Array, start: number, end: number, color: Color): void {
  if (color !== greysColor && end - start >= LEVELS) {
    greysColor = color;
    for (let level = 0; level < LEVELS; level++)
      greys[level] = paintedOver(RGB(level, level, level) | OPAQUE, color);
  }
  const hasGreys = color === greysColor;
  for (let at = start; at < end;) {
    const under = pixels[at];
    const blend = hasGreys && isOpaquePixel(under) ? overOpaque(under) : paintedOver(under, color);
    do pixels[at++] = blend;
    while (at < end && pixels[at] === under);
  }
}
