import { encode } from 'fast-png';
import type { Surface } from 'pc2005/graphabc';

export interface Png {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly png: Uint8Array;
}

const MOST_COLOURS = 256;
const GREY = 0xff808080 | 0;

/** Screens seldom have many colours, and a palette makes the file a quarter of the work. */
function pngOf(width: number, height: number, pixels: Int32Array): Uint8Array {
  const colours = new Map<number, number>();
  const data = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (pixel === pixels[at - 1]) data[at] = data[at - 1];
    else {
      if (!colours.has(pixel)) colours.set(pixel, colours.size);
      if (colours.size > MOST_COLOURS)
        return encode({ width, height, data: new Uint8Array(pixels.buffer), channels: 4 });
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

/** The top `rows` of a screen in a thin frame, without which a white window has no edge on paper. */
export function framedPng(screen: Surface, rows: number): Png {
  const width = screen.width + 2;
  const height = rows + 2;
  const pixels = new Int32Array(width * height).fill(GREY);
  for (let y = 0; y < rows; y++)
    pixels.set(screen.pixels.subarray(y * screen.width, (y + 1) * screen.width), (y + 1) * width + 1);
  return { width, height, png: pngOf(width, height, pixels) };
}
