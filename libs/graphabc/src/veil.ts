// A translucent colour over many pixels, as when each frame dims the last.
import { type Color, paintedOver } from './color.ts';

/** Lays a colour over a run of pixels, most of which are like the one before. */
export function veil(pixels: Int32Array, start: number, end: number, color: Color): void {
  for (let at = start; at < end;) {
    const under = pixels[at];
    const blend = paintedOver(under, color);
    do pixels[at++] = blend;
    while (at < end && pixels[at] === under);
  }
}
