import { decode } from 'fast-png';
import { problem } from 'pc2005/base';
import { MAX_SURFACE_SIDE, type Point, Surface, clWhite } from 'pc2005/graphabc';

const RGBA = 4;
const RGB = 3;
const OPAQUE = 255;
/** Where a PNG states its width, and then its height. */
const SIZE_OFFSETS = [16, 20];

function decoded(bytes: Uint8Array): ReturnType<typeof decode> | undefined {
  try {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return SIZE_OFFSETS.every((offset) => header.getUint32(offset) <= MAX_SURFACE_SIDE)
      ? decode(bytes)
      : undefined;
  } catch {
    return undefined;
  }
}

/** A PNG in full colour, as the PC's own screenshots are. */
export function readPicture(name: string, bytes: Uint8Array): Surface {
  const png = decoded(bytes);
  if (!png || png.depth !== 8 || png.channels < RGB)
    throw problem(
      `${name} — не полноцветный PNG со сторонами до ${MAX_SURFACE_SIDE}`,
      `${name} is not a full-colour PNG with sides up to ${MAX_SURFACE_SIDE}`,
    );
  const surface = new Surface(png.width, png.height);
  const { rgba } = surface;
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    for (let channel = 0; channel < RGB; channel++)
      rgba[pixel * RGBA + channel] = png.data[pixel * png.channels + channel];
    rgba[pixel * RGBA + RGB] = OPAQUE;
  }
  return surface;
}

/** Of two pictures of one size: how many pixels differ, and the first of them in reading order. */
export function differingPixels(expected: Surface, actual: Surface): { count: number; first?: Point } {
  let count = 0;
  let first: Point | undefined;
  for (let y = 0; y < expected.height; y++)
    for (let x = 0; x < expected.width; x++) {
      if (expected.get(x, y) === actual.get(x, y)) continue;
      first ??= { x, y };
      count++;
    }
  return { count, first };
}

/** An executor's field, out of its window: without the banners above and below, and the white around it. */
export function croppedToField(window: Surface): Surface {
  const box = { left: window.width, top: window.height, right: 0, bottom: 0 };
  for (let y = 0; y < window.height; y++) {
    const isBanner = window.get(0, y) !== clWhite;
    for (let x = 0; x < window.width && !isBanner; x++) {
      if (window.get(x, y) === clWhite) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
  }
  if (box.right === 0) return window;
  const field = new Surface(box.right - box.left, box.bottom - box.top);
  field.blit(window, box, field.bounds);
  return field;
}
