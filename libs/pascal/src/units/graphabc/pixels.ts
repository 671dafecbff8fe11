import {
  type Box,
  type Color,
  Drawing,
  Graph,
  type Surface,
  clWhite,
  colorOfPixel,
  intersection,
  paintedOver,
} from 'pc2005/graphabc';
import { type Matrix, inverse, isUpright, mappedBox } from './matrix.ts';

/** Pixels to be drawn. */
export interface Image {
  readonly surface: Surface;
  /** Some may let the background through. */
  readonly isTranslucent: boolean;
  /** The colour that is left out. */
  readonly skipped?: Color;
}

/** White with no opacity. */
export const EMPTY_PIXEL: number = clWhite;
const FULL_OPACITY = 255;

export const isOpaque = (pixel: number): boolean => pixel >>> 24 === FULL_OPACITY;
export const isInvisible = (pixel: number): boolean => pixel >>> 24 === 0;

export function emptyGraph(width: number, height: number): Graph {
  const graph = new Graph(width, height);
  graph.surface.pixels.fill(EMPTY_PIXEL);
  return graph;
}

export function layPixel(pixels: Int32Array, at: number, pixel: number): void {
  if (isOpaque(pixel)) pixels[at] = pixel;
  else if (pixel >>> 24) pixels[at] = paintedOver(pixels[at], colorOfPixel(pixel));
}

const keepsOrder = (matrix: Matrix): boolean => isUpright(matrix) && matrix.across.x > 0 && matrix.down.y > 0;

/** `layImage` for later. The image's pixels must never change. */
export function imageDrawing(image: Image, part: Box, matrix: Matrix): Drawing {
  const { surface, isTranslucent, skipped } = image;
  const isWithin =
    part.left >= 0 && part.top >= 0 && part.right <= surface.width && part.bottom <= surface.height;
  const isSolid = isWithin && keepsOrder(matrix) && !isTranslucent && skipped === undefined;
  return new Drawing((target) => layImage(target, image, part, matrix), mappedBox(matrix, part), isSolid);
}

/** Draws a part of an image where a matrix takes it: moved, stretched, mirrored or turned. */
export function layImage(target: Surface, image: Image, part: Box, matrix: Matrix): void {
  const { surface, isTranslucent, skipped } = image;
  const box = mappedBox(matrix, part);
  if (keepsOrder(matrix) && !isTranslucent) return target.blit(surface, part, box, skipped);
  const { left, top, right, bottom } = intersection(box, target.bounds);
  if (!(left < right && top < bottom)) return;
  const within = intersection(part, surface.bounds);
  const source = surface === target ? surface.pixels.slice() : surface.pixels;
  const { across, down, origin } = inverse(matrix);
  target.touch(left, top, right, bottom);
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const column = Math.floor(origin.x + (x + 0.5) * across.x + (y + 0.5) * down.x);
      const row = Math.floor(origin.y + (x + 0.5) * across.y + (y + 0.5) * down.y);
      if (!(column >= within.left && column < within.right && row >= within.top && row < within.bottom))
        continue;
      const pixel = source[row * surface.width + column];
      if ((pixel & clWhite) !== skipped) layPixel(target.pixels, y * target.width + x, pixel);
    }
  }
}
