import { type Box, type Graph, type Surface, intersection } from 'pc2005/graphabc';
import { EMPTY_PIXEL, emptyGraph, isOpaque, layPixel } from '../graphabc/pixels.ts';

/** What GraphABC has drawn over the figures, on a clear sheet the size of the window. */
export class Ink {
  private sheet?: Graph;

  graphLike(window: Graph): Graph {
    const width = window.WindowWidth();
    const height = window.WindowHeight();
    if (this.sheet?.WindowWidth() !== width || this.sheet.WindowHeight() !== height)
      this.sheet = emptyGraph(width, height);
    return this.sheet;
  }

  /** Without a box, all of it. */
  wipe(box?: Box): void {
    if (!this.sheet) return;
    const { pixels, width, bounds } = this.sheet.surface;
    const { left, top, right, bottom } = intersection(box ?? bounds, bounds);
    for (let y = top; y < bottom && left < right; y++)
      pixels.fill(EMPTY_PIXEL, y * width + left, y * width + right);
  }

  /** Where it is opaque, the drawing itself shows, with whatever was filled or written there since. */
  layOn(screen: Surface, drawing: Surface): void {
    const ink = this.sheet?.surface;
    if (ink?.width !== screen.width || ink.height !== screen.height) return;
    for (let at = 0; at < ink.pixels.length; at++) {
      const pixel = ink.pixels[at];
      if (pixel !== EMPTY_PIXEL) layPixel(screen.pixels, at, isOpaque(pixel) ? drawing.pixels[at] : pixel);
    }
  }
}
