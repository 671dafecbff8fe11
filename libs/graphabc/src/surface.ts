import { type Color, INVERSE, OPAQUE, clBlack, clWhite } from './color.ts';
import { veil } from './veil.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `right` and `bottom` lie just outside, as in Windows. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const MAX_SURFACE_SIDE = 4096;
/** Below this many pixels a loop beats the call into `fill`. */
const SHORT_SPAN = 64;

/** Where two boxes overlap. If they do not, it is inside out, and holds no pixel. */
export function intersection(first: Box, second: Box): Box {
  return {
    left: Math.max(first.left, second.left),
    top: Math.max(first.top, second.top),
    right: Math.min(first.right, second.right),
    bottom: Math.min(first.bottom, second.bottom),
  };
}

/** The same pixels, counted from the other side. A box has its first side's pixels, and lacks its second's. */
function turnedAcross(box: Box): Box {
  const step = Math.sign(box.right - box.left);
  return { ...box, left: box.right - step, right: box.left - step };
}

function turnedOver(box: Box): Box {
  const step = Math.sign(box.bottom - box.top);
  return { ...box, top: box.bottom - step, bottom: box.top - step };
}

/** A framebuffer. It clips every write and remembers the rectangle that changed. */
export class Surface {
  readonly pixels: Int32Array<ArrayBuffer>;
  /** Nothing is written outside it. */
  protected clip: Box;
  private changed: Box;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SURFACE_SIDE)) {
      throw new RangeError(
        `a picture of ${width}×${height}: each side must be 1 to ${MAX_SURFACE_SIDE} pixels`,
      );
    }
    this.pixels = new Int32Array(width * height).fill(clWhite | OPAQUE);
    this.clip = this.bounds;
    this.changed = this.bounds;
  }

  /** The same memory as RGBA bytes, ready for `ImageData` or a PNG encoder. */
  get rgba(): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.pixels.buffer);
  }

  /** Keeps all writing within a box, or within the whole surface again. Returns the box that held before. */
  clipTo(box: Box = this.bounds): Box {
    const before = this.clip;
    this.clip = intersection(box, this.bounds);
    return before;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Black outside the surface. */
  get(x: number, y: number): Color {
    return this.contains(x, y) ? this.pixels[y * this.width + x] & clWhite : clBlack;
  }

  set(x: number, y: number, color: Color): void {
    this.fill(x, y, x + 1, y + 1, color);
  }

  fill(left: number, top: number, right: number, bottom: number, color: Color): void {
    const { pixels, width, clip } = this;
    left = Math.max(left, clip.left);
    top = Math.max(top, clip.top);
    right = Math.min(right, clip.right);
    bottom = Math.min(bottom, clip.bottom);
    if (!(left < right && top < bottom)) return;
    this.touch(left, top, right, bottom);
    const length = right - left;
    const transparency = color >>> 24;
    for (let start = top * width + left; start < bottom * width; start += width) {
      const end = start + length;
      if (transparency) veil(pixels, start, end, color);
      else if (color === INVERSE) {
        for (let at = start; at < end; at++) pixels[at] ^= clWhite;
      } else if (length < SHORT_SPAN) {
        for (let at = start; at < end; at++) pixels[at] = color | OPAQUE;
      } else pixels.fill(color | OPAQUE, start, end);
    }
  }

  /** Tells whether all of a box may be written, and if so counts it as changed. */
  claim({ left, top, right, bottom }: Box): boolean {
    const { clip } = this;
    const isInside = left >= clip.left && top >= clip.top && right <= clip.right && bottom <= clip.bottom;
    if (isInside) this.touch(left, top, right, bottom);
    return isInside;
  }

  /** Paints a part of a row in an opaque colour, within a box that was claimed. */
  span(left: number, right: number, y: number, color: Color): void {
    const { pixels } = this;
    const row = y * this.width;
    const end = (row + right) | 0;
    if (right - left >= SHORT_SPAN) pixels.fill(color | OPAQUE, row + left, end);
    else for (let at = (row + left) | 0; at < end; at++) pixels[at] = color | OPAQUE;
  }

  /** Copies a part of `source` into a box, stretching it by whole pixels and leaving out one colour if asked. */
  blit(source: Surface, from: Box, to: Box, skipped?: Color): void {
    // As in Windows, a target whose sides have changed places gets a mirror image.
    if (to.right < to.left) return this.blit(source, turnedAcross(from), turnedAcross(to), skipped);
    if (to.bottom < to.top) return this.blit(source, turnedOver(from), turnedOver(to), skipped);
    const { left, top, right, bottom } = intersection(to, this.clip);
    if (!(left < right && top < bottom)) return;
    this.touch(left, top, right, bottom);
    const pixels = source === this ? source.pixels.slice() : source.pixels;
    const stepX = (from.right - from.left) / (to.right - to.left);
    const stepY = (from.bottom - from.top) / (to.bottom - to.top);
    const plain = stepX === 1 && skipped === undefined && from.left >= 0 && from.right <= source.width;
    for (let y = top; y < bottom; y++) {
      const sourceY = from.top + Math.trunc((y - to.top) * stepY);
      if (sourceY < 0 || sourceY >= source.height) continue;
      const row = sourceY * source.width;
      if (plain) {
        const start = row + from.left + left - to.left;
        this.pixels.set(pixels.subarray(start, start + right - left), y * this.width + left);
        continue;
      }
      for (let x = left; x < right; x++) {
        const sourceX = from.left + Math.trunc((x - to.left) * stepX);
        if (sourceX < 0 || sourceX >= source.width) continue;
        const pixel = pixels[row + sourceX];
        if ((pixel & clWhite) !== skipped) this.pixels[y * this.width + x] = pixel;
      }
    }
  }

  get bounds(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  /** The rectangle written since the last call, if any. */
  takeChanges(): Box | undefined {
    const box = this.changed;
    this.changed = { left: this.width, top: this.height, right: 0, bottom: 0 };
    return box.left < box.right ? box : undefined;
  }

  /** Sixteen hexadecimal digits that identify the size and the pixels. Not cryptographic. */
  hash(): string {
    const { pixels } = this;
    let first = 0x811c9dc5 ^ this.width;
    let second = 0x2005 ^ this.height;
    for (let at = 0; at < pixels.length; at++) {
      first = Math.imul(first ^ pixels[at], 0x9e3779b1);
      first ^= first >>> 15;
      second = Math.imul(second + pixels[at], 0x85ebca6b);
      second ^= second >>> 13;
    }
    return [first, second].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
  }

  /** For one who is about to write `pixels` directly. */
  touch(left: number, top: number, right: number, bottom: number): void {
    const { changed } = this;
    if (left < changed.left) changed.left = left;
    if (top < changed.top) changed.top = top;
    if (right > changed.right) changed.right = right;
    if (bottom > changed.bottom) changed.bottom = bottom;
  }
}
