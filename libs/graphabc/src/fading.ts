// An animation with trails dims the whole of each frame, so no frame hides the last.
// Its veils are only counted, and a pixel gets all that it is owed at once, when it is needed.
import { type Color, OPAQUE, RGB, isOpaqueColor, isOpaquePixel, paintedOver } from './color.ts';
import { type Drawing, type Outline, type Painting, areaOf, paintChanging } from './drawing.ts';
import { type Brush, bsSolid } from './style.ts';
import { type Box, Surface } from './surface.ts';

/** Counting pays from so many veils on, each over such a share of the picture. */
const LEAST_VEILS = 3;
const LEAST_AREA_SHARE = 1 / 16;
const LEAST_WIDTH_SHARE = 1 / 8;
/** A transparency that only makes a shape hollow. */
const INVISIBLE = 255;

const LEVELS = 256;
const GREYS = Int32Array.from({ length: LEVELS }, (_, level) => RGB(level, level, level) | OPAQUE);

/** A translucent colour over some columns, which may be laid many times. */
class Veil {
  /** By a count of layers: what they make of each grey. It ends where one more changes none. */
  private readonly layers = [GREYS];

  constructor(
    readonly color: Color,
    readonly left: number,
    readonly right: number,
  ) {
    for (;;) {
      const last = this.layers.at(-1)!;
      const next = last.map((pixel) => paintedOver(pixel, color));
      if (next.every((pixel, level) => pixel === last[level])) break;
      this.layers.push(next);
    }
  }

  over(pixel: number, times: number): number {
    const { layers } = this;
    if (isOpaquePixel(pixel)) {
      // Each channel's result depends on that channel alone.
      const greys = layers[Math.min(times, layers.length - 1)];
      return (
        (greys[pixel & 0xff] & 0xff) |
        (greys[(pixel >> 8) & 0xff] & 0xff00) |
        (greys[(pixel >> 16) & 0xff] & ~0xffff)
      );
    }
    let blend = pixel;
    for (let time = 0; time < times; time++) blend = paintedOver(blend, this.color);
    return blend;
  }
}

/** It counts the first wide veil that it is given. Meanwhile its pixels may be read only through `get`. */
class FadingSurface extends Surface {
  private veil?: Veil;
  /** By row: how many times the veil has been laid. */
  private readonly laid = new Uint32Array(this.height);
  /** By pixel: how many of those it has had, or was painted after. */
  private readonly paid = new Uint32Array(this.pixels.length);
  /** While it is set, what is touched is about to be hidden, and need not be settled. */
  private isHiding = false;

  /** Paints on a copy of a surface of its own size, and gives the result back. */
  paintFor(surface: Surface, drawings: readonly Drawing[]): void {
    const { bounds } = this;
    const clip = surface.clipTo();
    this.pixels.set(surface.pixels);
    this.laid.fill(0);
    this.paid.fill(0);
    this.veil = undefined;
    this.clipTo(clip);
    for (const { paint } of drawings) paint(this);
    this.settle(bounds);
    surface.blit(this, bounds, bounds);
    surface.clipTo(clip);
  }

  override get(x: number, y: number): Color {
    if (this.contains(x, y)) this.settle({ left: x, top: y, right: x + 1, bottom: y + 1 });
    return super.get(x, y);
  }

  override fill(left: number, top: number, right: number, bottom: number, color: Color): void {
    const { clip } = this;
    const start = Math.max(left, clip.left);
    const end = Math.min(right, clip.right);
    if (!(start < end)) return;
    const isOpaque = isOpaqueColor(color);
    if (!isOpaque && !this.isVeil(start, end, color)) return super.fill(left, top, right, bottom, color);
    for (let y = Math.max(top, clip.top); y < Math.min(bottom, clip.bottom); y++)
      if (isOpaque) this.span(start, end, y, color);
      else this.laid[y]++;
  }

  override claim(box: Box): boolean {
    this.isHiding = true;
    const isInside = super.claim(box);
    this.isHiding = false;
    return isInside;
  }

  override span(left: number, right: number, y: number, color: Color): void {
    const { pixels, paid } = this;
    const laid = this.laid[y];
    const end = (y * this.width + right) | 0;
    for (let at = (y * this.width + left) | 0; at < end; at++) {
      pixels[at] = color | OPAQUE;
      paid[at] = laid;
    }
  }

  override touch(left: number, top: number, right: number, bottom: number): void {
    if (!this.isHiding) this.settle({ left, top, right, bottom });
  }

  private settle(box: Box): void {
    const { veil, pixels, paid, width } = this;
    if (!veil) return;
    const left = Math.max(box.left, veil.left);
    const right = Math.min(box.right, veil.right);
    for (let y = box.top; y < box.bottom; y++) {
      const laid = this.laid[y];
      const end = (y * width + right) | 0;
      for (let at = (y * width + left) | 0; at < end;) {
        const under = pixels[at];
        const had = paid[at];
        const blend = veil.over(under, laid - had);
        do {
          pixels[at] = blend;
          paid[at++] = laid;
        } while (at < end && pixels[at] === under && paid[at] === had);
      }
    }
  }

  private isVeil(left: number, right: number, color: Color): boolean {
    if (!this.veil && color >>> 24 && right - left >= this.width * LEAST_WIDTH_SHARE)
      this.veil = new Veil(color, left, right);
    const { veil } = this;
    return color === veil?.color && left === veil.left && right === veil.right;
  }
}

const isTranslucent = ({ style, color }: Brush): boolean =>
  style === bsSolid && color >>> 24 > 0 && color >>> 24 < INVISIBLE;

function hasManyVeils({ pixels }: Surface, drawings: readonly Drawing[]): boolean {
  const isWide = (outline: Outline): boolean =>
    !outline.radiusX && areaOf(outline) >= pixels.length * LEAST_AREA_SHARE;
  const veils = drawings.filter(({ outline, brush }) => brush && isTranslucent(brush) && isWide(outline!));
  return veils.length >= LEAST_VEILS;
}

/** New memory would take as long as the painting. */
let spare: FadingSurface | undefined;

/** For a graph whose colours may be translucent. */
export const paintFading: Painting = (surface, drawings) => {
  // A drawing may be made of others.
  if (surface instanceof FadingSurface) return drawings.forEach(({ paint }) => paint(surface));
  if (!hasManyVeils(surface, drawings)) return paintChanging(surface, drawings);
  const { width, height } = surface;
  if (spare?.width !== width || spare.height !== height) spare = new FadingSurface(width, height);
  spare.paintFor(surface, drawings);
};
