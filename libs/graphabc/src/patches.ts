import { type Color, OPAQUE } from './color.ts';
import { type Box, type Surface, intersection } from './surface.ts';

const SIDE_BITS = 4;
const SIDE = 1 << SIDE_BITS;
/** No opaque pixel is this. */
const UNKNOWN = 0;

/** Looking at patches costs more than painting a smaller box. */
export const PATCH_AREA: number = SIDE * SIDE;

/** Remembers which squares of a surface are all of one colour. It borrows the surface's changes until `end`. */
export class Patches {
  private readonly columns: number;
  private readonly pixelOfPatch: Int32Array;
  private readonly changes: Box[] = [];

  constructor(private readonly surface: Surface) {
    this.columns = Math.ceil(surface.width / SIDE);
    this.pixelOfPatch = new Int32Array(this.columns * Math.ceil(surface.height / SIDE));
  }

  /** Whether the squares that a box touches have only one opaque colour. */
  haveOnly(color: Color, box: Box): boolean {
    const { pixelOfPatch, columns, surface } = this;
    const { left, top, right, bottom } = intersection(box, surface.bounds);
    if (!(left < right && top < bottom)) return false;
    const pixel = color | OPAQUE;
    for (let row = top >> SIDE_BITS; row * SIDE < bottom; row++) {
      for (let column = left >> SIDE_BITS; column * SIDE < right; column++) {
        const patch = row * columns + column;
        if (pixelOfPatch[patch] !== pixel && !this.isFilledWith(pixel, column * SIDE, row * SIDE))
          return false;
        pixelOfPatch[patch] = pixel;
      }
    }
    return true;
  }

  /** To be called after anything is painted. */
  forgetChanged(): void {
    const box = this.surface.takeChanges();
    if (!box) return;
    this.changes.push(box);
    for (let row = box.top >> SIDE_BITS; row * SIDE < box.bottom; row++)
      for (let column = box.left >> SIDE_BITS; column * SIDE < box.right; column++)
        this.pixelOfPatch[row * this.columns + column] = UNKNOWN;
  }

  end(): void {
    for (const { left, top, right, bottom } of this.changes) this.surface.touch(left, top, right, bottom);
  }

  private isFilledWith(pixel: number, left: number, top: number): boolean {
    const { pixels, width, height } = this.surface;
    const length = Math.min(SIDE, width - left);
    for (let y = top; y < Math.min(top + SIDE, height); y++) {
      const start = y * width + left;
      for (let at = start; at < start + length; at++) if (pixels[at] !== pixel) return false;
    }
    return true;
  }
}
