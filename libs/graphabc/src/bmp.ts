import { type Color, RGB } from './color.ts';
import { MAX_SURFACE_SIDE, Surface } from './surface.ts';

/** A damaged picture, and the byte where that shows. */
export class BmpError extends Error {
  constructor(
    readonly offset: number,
    readonly words: { readonly ru: string; readonly en: string },
  ) {
    super(`byte ${offset}: ${words.en}`);
  }
}

const FILE_HEADER = 14;
const PLAIN = 0;
const RLE8 = 1;
const RLE4 = 2;
const MASKS = 3;

const rowBytes = (width: number, bits: number): number => Math.ceil((width * bits) / 32) * 4;
const cutShort = (bytes: Uint8Array): BmpError =>
  new BmpError(bytes.length, { ru: 'файл обрывается', en: 'the file is cut short' });

function channel(pixel: number, mask: number): number {
  const lowest = (mask & -mask) >>> 0;
  return mask && Math.round(((((pixel & mask) >>> 0) / lowest) * 255) / ((mask >>> 0) / lowest));
}

function unpackRuns(
  bytes: Uint8Array,
  start: number,
  bits: number,
  put: (x: number, row: number, index: number) => void,
): void {
  const nibble = (byte: number, position: number): number =>
    bits === 8 ? byte : position & 1 ? byte & 15 : byte >> 4;
  let at = start;
  let x = 0;
  let row = 0;
  for (;;) {
    if (at + 2 > bytes.length) throw cutShort(bytes);
    const count = bytes[at++];
    const value = bytes[at++];
    if (count) for (let run = 0; run < count; run++) put(x++, row, nibble(value, run));
    else if (value === 0) {
      x = 0;
      row = row + 1;
    } else if (value === 1) return;
    else if (value === 2) {
      x = x + bytes[at++];
      row = row + bytes[at++];
    } else {
      for (let run = 0; run < value; run++) put(x++, row, nibble(bytes[at + ((run * bits) >> 3)], run));
      at += Math.ceil((value * bits) / 16) * 2;
    }
  }
}

/** Every size is checked against the limit and the file's length before any memory is taken. */
export function decodeBmp(bytes: Uint8Array): Surface {
  if (bytes[0] !== 0x42 || bytes[1] !== 0x4d)
    throw new BmpError(0, { ru: 'это не BMP', en: 'this is not a BMP file' });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const number = (at: number, size: 2 | 4): number => {
    if (at + size > bytes.length) throw cutShort(bytes);
    return size === 2 ? view.getUint16(at, true) : view.getInt32(at, true);
  };
  const start = number(10, 4) >>> 0;
  const headerSize = number(14, 4) >>> 0;
  const old = headerSize === 12;
  const [width, signedHeight, bits, packing] = old
    ? [number(18, 2), number(20, 2), number(24, 2), PLAIN]
    : [number(18, 4), number(22, 4), number(28, 2), number(30, 4)];
  const height = Math.abs(signedHeight);
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SURFACE_SIDE) {
    throw new BmpError(18, {
      ru: `размер ${width}×${height}, а стороны бывают от 1 до ${MAX_SURFACE_SIDE}`,
      en: `the size is ${width}×${height}, but each side must be 1 to ${MAX_SURFACE_SIDE}`,
    });
  }
  const packings = {
    1: [PLAIN],
    4: [PLAIN, RLE4],
    8: [PLAIN, RLE8],
    16: [PLAIN, MASKS],
    24: [PLAIN],
    32: [PLAIN, MASKS],
  }[bits];
  if (!packings?.includes(packing))
    throw new BmpError(28, {
      ru: `неизвестный формат: ${bits} бит, сжатие ${packing}`,
      en: `unknown format: ${bits} bits, compression ${packing}`,
    });
  const inRuns = packing === RLE8 || packing === RLE4;
  if (start + (inRuns ? 2 : rowBytes(width, bits) * (height - 1) + (width * bits) / 8) > bytes.length)
    throw cutShort(bytes);

  const bgr = (at: number): Color => RGB(bytes[at + 2], bytes[at + 1], bytes[at]);
  const fromPalette = (index: number): Color => bgr(FILE_HEADER + headerSize + index * (old ? 3 : 4));
  const masks = packing === MASKS ? [54, 58, 62].map((at) => number(at, 4)) : [0x7c00, 0x3e0, 0x1f];
  const surface = new Surface(width, height);
  const put = (x: number, row: number, color: Color): void =>
    surface.set(x, signedHeight > 0 ? height - 1 - row : row, color);
  if (inRuns) unpackRuns(bytes, start, bits, (x, row, index) => put(x, row, fromPalette(index)));
  for (let row = 0; row < height && !inRuns; row++) {
    for (let x = 0; x < width; x++) {
      const at = start + row * rowBytes(width, bits) + ((x * bits) >> 3);
      if (bits <= 8)
        put(x, row, fromPalette((bytes[at] >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1)));
      else if (bits === 16 || packing === MASKS) {
        const pixel = number(at, bits === 16 ? 2 : 4);
        put(x, row, RGB(channel(pixel, masks[0]), channel(pixel, masks[1]), channel(pixel, masks[2])));
      } else put(x, row, bgr(at));
    }
  }
  return surface;
}

/** Writes 24 bits a pixel. */
export function encodeBmp({ width, height, rgba }: Surface): Uint8Array {
  const start = FILE_HEADER + 40;
  const stride = rowBytes(width, 24);
  const bytes = new Uint8Array(start + stride * height);
  bytes.set([0x42, 0x4d]);
  bytes.set(
    new Uint8Array(Int32Array.of(bytes.length, 0, start, 40, width, height, 1 | (24 << 16)).buffer),
    2,
  );
  for (let pixel = 0; pixel < width * height; pixel++) {
    const at = start + (height - 1 - Math.floor(pixel / width)) * stride + (pixel % width) * 3;
    for (let part = 0; part < 3; part++) bytes[at + part] = rgba[pixel * 4 + 2 - part];
  }
  return bytes;
}
