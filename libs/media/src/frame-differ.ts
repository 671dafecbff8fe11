import { type Box, type Color, Surface, clWhite } from 'pc2005/graphabc';
import { type Paletted, type Steps, approximatePalette, exactPalette } from './palette.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Patch extends Paletted, Size {
  readonly left: number;
  readonly top: number;
}

/** What lies under the first frame, and around one that is smaller than the largest. */
export const BACKDROP: Color = clWhite;
/** The palette index of a pixel that stays as it was. Its colour is the backdrop's. */
export const UNCHANGED = 0;
const FIRST_COLOUR = UNCHANGED + 1;
const MAX_COLOURS = 256 - FIRST_COLOUR;
/** Equal to no pixel of a surface, since those are opaque. */
const UNKNOWN = 0;

/** Draws a frame in the top left corner of a canvas, and the backdrop around it. */
function place(frame: Surface, canvas: Surface): Surface {
  canvas.fill(0, 0, canvas.width, canvas.height, BACKDROP);
  canvas.blit(frame, frame.bounds, frame.bounds);
  return canvas;
}

/** Turns a series of frames into paletted patches, on a canvas that grows to hold each of them. */
export class FrameDiffer {
  /** The last frame in its true colours, so that an approximated one is not sent again and again. */
  private previous = new Surface(1, 1);
  private fitted = new Surface(1, 1);
  private approximated = false;

  /** The greatest width and the greatest height so far. */
  get size(): Size {
    const { width, height } = this.previous;
    return { width, height };
  }

  *patch(frame: Surface): Steps<Patch | undefined> {
    const picture = this.fit(frame);
    let box = this.changedBox(picture);
    if (!box) return undefined;
    if (this.approximated && exactPalette(picture.pixels, MAX_COLOURS)) {
      // Pixels that did not change may still show an approximate colour, and now they need not.
      this.previous.pixels.fill(UNKNOWN);
      this.approximated = false;
      box = picture.bounds;
    }
    const { pixels, offsets } = this.changesIn(picture, box);
    this.previous.pixels.set(picture.pixels);
    const paletted = yield* this.reduce(pixels);
    const width = box.right - box.left;
    const height = box.bottom - box.top;
    const indices = new Uint8Array(width * height).fill(UNCHANGED);
    for (let at = 0; at < offsets.length; at++) indices[offsets[at]] = FIRST_COLOUR + paletted.indices[at];
    return { left: box.left, top: box.top, width, height, indices, palette: [BACKDROP, ...paletted.palette] };
  }

  /** A program may resize its window; a GIF cannot. */
  private fit(frame: Surface): Surface {
    const width = Math.max(frame.width, this.previous.width);
    const height = Math.max(frame.height, this.previous.height);
    if (width > this.previous.width || height > this.previous.height) {
      this.previous = place(this.previous, new Surface(width, height));
      this.fitted = new Surface(width, height);
    }
    return frame.width === width && frame.height === height ? frame : place(frame, this.fitted);
  }

  private changedBox({ pixels, width, height }: Surface): Box | undefined {
    const previous = this.previous.pixels;
    const box: Box = { left: width, top: height, right: 0, bottom: 0 };
    for (let y = 0; y < height; y++) {
      const row = y * width;
      let left = 0;
      while (left < width && pixels[row + left] === previous[row + left]) left++;
      if (left === width) continue;
      let right = width;
      while (pixels[row + right - 1] === previous[row + right - 1]) right--;
      box.left = Math.min(box.left, left);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, right);
      box.bottom = y + 1;
    }
    return box.top < box.bottom ? box : undefined;
  }

  /** The pixels that changed, and where each lies in the box. */
  private changesIn(
    picture: Surface,
    { left, top, right, bottom }: Box,
  ): { pixels: Int32Array; offsets: Int32Array } {
    const previous = this.previous.pixels;
    const width = right - left;
    const pixels = new Int32Array(width * (bottom - top));
    const offsets = new Int32Array(pixels.length);
    let count = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const at = y * picture.width + x;
        if (picture.pixels[at] === previous[at]) continue;
        pixels[count] = picture.pixels[at];
        offsets[count] = (y - top) * width + x - left;
        count++;
      }
    }
    return { pixels: pixels.subarray(0, count), offsets: offsets.subarray(0, count) };
  }

  private *reduce(pixels: Int32Array): Steps<Paletted> {
    const exact = exactPalette(pixels, MAX_COLOURS);
    if (exact) return exact;
    this.approximated = true;
    // A backdrop that was only nearly right would show where a larger frame had been.
    return yield* approximatePalette(pixels, MAX_COLOURS, BACKDROP);
  }
}
