import type { Box } from 'pc2005/graphabc';

/** Eight rows of eight pixels, with the leftmost in the high bit. */
export type FillPattern = readonly number[];

export interface Brush {
  readonly pattern: FillPattern;
  readonly color: number;
}

const SOLID_ROW = 0xff;

/** A page for the length of one call. It takes the viewport's coordinates, clips, and counts the work. */
export class Canvas {
  /** Single pixels and the pixels of spans, for the cost in time. */
  dots = 0;
  spanned = 0;
  /** Collects the numbers of the pixels that `plot` sets. */
  trail?: number[];

  /** `clip` is in the screen's coordinates. */
  constructor(
    readonly pixels: Uint8Array,
    readonly width: number,
    readonly clip: Box,
    readonly originX = 0,
    readonly originY = 0,
  ) {}

  /** What can be drawn on, in the viewport's coordinates. */
  get visible(): Box {
    const { clip, originX, originY } = this;
    return {
      left: clip.left - originX,
      top: clip.top - originY,
      right: clip.right - originX,
      bottom: clip.bottom - originY,
    };
  }

  /** A pixel's number, or -1 where it is clipped. */
  indexOf(x: number, y: number): number {
    const { clip } = this;
    const screenX = x + this.originX;
    const screenY = y + this.originY;
    const isInside =
      screenX >= clip.left && screenX < clip.right && screenY >= clip.top && screenY < clip.bottom;
    return isInside ? screenY * this.width + screenX : -1;
  }

  plot(x: number, y: number, color: number, isXor = false): void {
    const at = this.indexOf(x, y);
    if (at < 0) return void this.spanned++;
    this.pixels[at] = isXor ? this.pixels[at] ^ color : color;
    this.trail?.push(at);
    this.dots++;
  }

  /** Both ends are included. The pattern is tied to the screen, and its gaps get the background. */
  span(firstX: number, lastX: number, y: number, { pattern, color }: Brush): void {
    const { clip, pixels } = this;
    const screenY = y + this.originY;
    const left = Math.max(firstX + this.originX, clip.left);
    const right = Math.min(lastX + this.originX + 1, clip.right);
    if (screenY < clip.top || screenY >= clip.bottom || left >= right) return;
    const start = screenY * this.width;
    const row = pattern[screenY & 7];
    this.spanned += right - left;
    if (row === SOLID_ROW || row === 0) pixels.fill(row && color, start + left, start + right);
    else for (let x = left; x < right; x++) pixels[start + x] = row & (0x80 >> (x & 7)) ? color : 0;
  }

  /** The corners are included, and may come in any order. */
  bar(x1: number, y1: number, x2: number, y2: number, brush: Brush): void {
    const { top, bottom } = this.visible;
    const last = Math.min(Math.max(y1, y2), bottom - 1);
    for (let y = Math.max(Math.min(y1, y2), top); y <= last; y++)
      this.span(Math.min(x1, x2), Math.max(x1, x2), y, brush);
  }
}
