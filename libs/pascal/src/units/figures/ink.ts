import { type Box, type Graph, type Surface, intersection } from 'pc2005/graphabc';
import { EMPTY_PIXEL, emptyGraph, isOpaque, layPixel } from '../graphabc/pixels.ts';

/** In pixels. */
const TILE = 16;

/** Visits the tiles that a box touches. */
function forEachTile(
  box: Box,
  across: number,
  visit: (number: number, column: number, row: number) => void,
): void {
  for (let row = Math.floor(box.top / TILE); row * TILE < box.bottom; row++)
    for (let column = Math.floor(box.left / TILE); column * TILE < box.right; column++)
      visit(row * across + column, column, row);
}

/** Most of a sheet is clear, and each move of a figure wipes it twice, so it knows which tiles may have ink. */
class Sheet {
  readonly graph: Graph;
  private readonly across: number;
  private readonly isInked: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.graph = emptyGraph(width, height);
    this.graph.surface.takeChanges();
    this.across = Math.ceil(width / TILE);
    this.isInked = new Uint8Array(this.across * Math.ceil(height / TILE));
  }

  wipe(box?: Box): void {
    const { isInked, across } = this;
    const { surface } = this.graph;
    const drawn = surface.takeChanges();
    if (drawn) forEachTile(drawn, across, (number) => (isInked[number] = 1));
    const wiped = box ? intersection(box, surface.bounds) : surface.bounds;
    forEachTile(wiped, across, (number, column, row) => {
      if (isInked[number]) isInked[number] = Number(this.wipeTile(surface, column * TILE, row * TILE, wiped));
    });
  }

  /** Tells whether any ink is left on it. */
  private wipeTile({ pixels, width, height }: Surface, left: number, top: number, wiped: Box): boolean {
    let hasInk = false;
    for (let y = top; y < Math.min(top + TILE, height); y++) {
      const isRowWiped = y >= wiped.top && y < wiped.bottom;
      for (let x = left; x < Math.min(left + TILE, width); x++) {
        if (pixels[y * width + x] === EMPTY_PIXEL) continue;
        if (isRowWiped && x >= wiped.left && x < wiped.right) pixels[y * width + x] = EMPTY_PIXEL;
        else hasInk = true;
      }
    }
    return hasInk;
  }
}

/** What GraphABC has drawn over the figures, on a clear sheet the size of the window. */
export class Ink {
  private sheet?: Sheet;

  graphLike(window: Graph): Graph {
    const width = window.WindowWidth();
    const height = window.WindowHeight();
    if (this.sheet?.width !== width || this.sheet.height !== height) this.sheet = new Sheet(width, height);
    return this.sheet.graph;
  }

  /** Without a box, all of it. */
  wipe(box?: Box): void {
    this.sheet?.wipe(box);
  }

  /** Where it is opaque, the drawing itself shows, with whatever was filled or written there since. */
  layOn(screen: Surface, drawing: Surface): void {
    const ink = this.sheet?.graph.surface;
    if (ink?.width !== screen.width || ink.height !== screen.height) return;
    for (let at = 0; at < ink.pixels.length; at++) {
      const pixel = ink.pixels[at];
      if (pixel !== EMPTY_PIXEL) layPixel(screen.pixels, at, isOpaque(pixel) ? drawing.pixels[at] : pixel);
    }
  }
}
