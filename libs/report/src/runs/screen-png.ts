import { encode } from 'fast-png';
import type { Surface } from 'pc2005/graphabc';

const MOST_COLOURS = 256;

/** Screens seldom have many colours, and a palette makes the file a quarter of the work. */
export function screenPng({ width, height, pixels, rgba }: Surface): Uint8Array {
  const colours = new Map<number, number>();
  const data = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (pixel === pixels[at - 1]) data[at] = data[at - 1];
    else {
      if (!colours.has(pixel)) colours.set(pixel, colours.size);
      if (colours.size > MOST_COLOURS) return encode({ width, height, data: rgba, channels: 4 });
      data[at] = colours.get(pixel)!;
    }
  }
  const palette = [...colours.keys()].map((pixel) => [
    pixel & 0xff,
    (pixel >> 8) & 0xff,
    (pixel >> 16) & 0xff,
  ]);
  return encode({ width, height, data, channels: 1, palette });
}
