import { type Box, Surface, clWhite } from 'pc2005/graphabc';

export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly indices: Uint8Array;
  /** `0xRRGGBB`, as many as a power of two. */
  readonly palette: number[];
}

/** The palette index of a pixel that stays as it was. */
export const UNCHANGED = 0;
const PALETTE_SIZE = 256;

const toRgb = (pixel: number): number => ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);

/** The nearest of 6×7×6 colours, for a picture that has more than a GIF can hold. */
function toCube(pixel: number): number {
  const level = (shift: number, steps: number): number =>
    Math.round((Math.round((((pixel >> shift) & 0xff) * steps) / 255) * 255) / steps) << shift;
  return level(0, 5) | level(8, 6) | level(16, 5);
}

/** Turns a series of frames into paletted patches. */
export class FrameDiffer {
  private readonly shown: Int32Array;
  private readonly fitted: Surface;

  constructor(width: number, height: number) {
    this.shown = new Int32Array(width * height);
    this.fitted = new Surface(width, height);
  }

  patch(frame: Surface): Patch | undefined {
    const { pixels, width } = this.fit(frame);
    const { shown } = this;
    const box: Box = { left: width, top: -1, right: 0, bottom: 0 };
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === shown[at]) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      if (box.top < 0) box.top = y;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
    if (box.top < 0) return undefined;
    const patch = this.index(pixels, box, (pixel) => pixel) ?? this.index(pixels, box, toCube);
    shown.set(pixels);
    return patch;
  }

  /** A program may resize its window; a GIF cannot. */
  private fit(frame: Surface): Surface {
    const { fitted } = this;
    if (frame.width === fitted.width && frame.height === fitted.height) return frame;
    fitted.fill(0, 0, fitted.width, fitted.height, clWhite);
    fitted.blit(frame, frame.bounds, frame.bounds);
    return fitted;
  }

  private index(
    pixels: Int32Array,
    { left, top, right, bottom }: Box,
    reduce: (pixel: number) => number,
  ): Patch | undefined {
    const [width, height] = [right - left, bottom - top];
    const indices = new Uint8Array(width * height);
    const colours = new Map<number, number>();
    for (let y = 0; y < height; y++) {
      for (let x = 0, at = (top + y) * this.fitted.width + left; x < width; x++, at++) {
        if (pixels[at] === this.shown[at]) continue;
        const colour = reduce(pixels[at]);
        if (!colours.has(colour) && colours.set(colour, colours.size + 1).size === PALETTE_SIZE)
          return undefined;
        indices[y * width + x] = colours.get(colour)!;
      }
    }
    const palette = [0, ...[...colours.keys()].map(toRgb)];
    while (palette.length & (palette.length - 1)) palette.push(0);
    return { left, top, width, height, indices, palette };
  }
}
