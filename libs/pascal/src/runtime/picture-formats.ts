import { convertIndexedToRgb, decode as decodePng } from 'fast-png';
import decodeJpeg from 'jpeg-js/lib/decoder.js';
import { phraseOf } from 'pc2005/base';
import { BmpError, type Color, RGB, Surface, decodeBmp } from 'pc2005/graphabc';
import { RuntimeFault, fault } from '../values/faults.ts';
import { checkSides } from './pictures.ts';

interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** A pixel that is mostly transparent gets this colour, which the picture then leaves out. */
export const SEE_THROUGH: Color = 0xfe01fd;

type Shading = (color: Color, alpha: number) => number;

const OPAQUE = 0xff000000;
const cutOut: Shading = (color, alpha) => (alpha < 128 ? SEE_THROUGH : color | OPAQUE);
const keyed: Shading = (color, alpha) => cutOut(color, alpha) | OPAQUE;
const translucent: Shading = (color, alpha) => color | (alpha << 24);

function toSurface({ width, height, data }: Pixels, shade: Shading, shift = 0): Surface {
  const surface = new Surface(width, height);
  const channels = data.length / (width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const part = (index: number): number => data[pixel * channels + index] >> shift;
    const color = channels < 3 ? RGB(part(0), part(0), part(0)) : RGB(part(0), part(1), part(2));
    surface.pixels[pixel] = shade(color, channels % 2 === 0 ? part(channels - 1) : 255);
  }
  return surface;
}

function fromPng(bytes: Uint8Array, shade: Shading): Surface {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkSides(header.getUint32(16), header.getUint32(20));
  const png = decodePng(bytes);
  if (!png.palette && png.depth < 8) throw new Error(`${png.depth}-bit grey`);
  return png.palette
    ? toSurface({ ...png, data: convertIndexedToRgb(png) }, shade)
    : toSurface(png, shade, png.depth - 8);
}

const decoded = new WeakMap<Uint8Array, Surface>();

/** Reads a BMP, PNG or JPEG file, whatever its name says. The result is shared, and must not be drawn on. */
export function decodePicture(name: string, bytes: Uint8Array): Surface {
  return decoded.get(bytes) ?? decoded.set(bytes, decode(name, bytes, keyed)).get(bytes)!;
}

/** The same, but each pixel keeps the opacity that the file gives it. */
export function decodeTranslucent(name: string, bytes: Uint8Array): Surface {
  return decode(name, bytes, translucent);
}

/** The same, but each pixel is either opaque or unseen, as the first release drew it. */
export function decodeCutOut(name: string, bytes: Uint8Array): Surface {
  return decode(name, bytes, cutOut);
}

function decode(name: string, bytes: Uint8Array, shade: Shading): Surface {
  try {
    if (bytes[0] === 0x89) return fromPng(bytes, shade);
    return bytes[0] === 0xff
      ? toSurface(decodeJpeg(bytes, { useTArray: true, maxResolutionInMP: 16 }), shade)
      : decodeBmp(bytes);
  } catch (error) {
    if (error instanceof BmpError)
      fault(
        'EInOutError',
        `${name}, байт ${error.offset}: ${error.words.ru}`,
        `${name}, byte ${error.offset}: ${error.words.en}`,
      );
    const { ru, en } = error instanceof RuntimeFault ? error.phrase : phraseOf(error);
    return fault('EInOutError', `${name} не читается: ${ru}`, `${name} cannot be read: ${en}`);
  }
}
