import { type Surface, clWhite } from 'pc2005/graphabc';
import { SEE_THROUGH, decodePicture } from '../../runtime/picture-formats.ts';
import { fault } from '../../values/faults.ts';

/** Windows' own header: `IL`, a version, the number of images, and further on their size. */
const HEADER = { count: 4, width: 10, height: 12, bytes: 28 };
/** In a BMP file. The length that it states for itself is wrong here, so the length is worked out. */
const BMP = { pixelsAt: 10, bits: 28, bytes: 30 };

export interface ImageSheet {
  /** The images, row by row. What their mask hides has the colour `SEE_THROUGH`. */
  readonly surface: Surface;
  readonly count: number;
  readonly width: number;
  readonly height: number;
}

/** Reads an image list as Delphi stores it in a form: a header, the images as a BMP, and their mask as another. */
export function decodeImageList(name: string, bytes: Uint8Array): ImageSheet {
  if (bytes.length < HEADER.bytes + BMP.bytes || String.fromCharCode(bytes[0], bytes[1]) !== 'IL')
    fault('EInOutError', `${name}: список картинок повреждён`, `${name}: this image list is damaged`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const surface = decodePicture(name, bytes.subarray(HEADER.bytes));
  const rowBytes = Math.ceil((surface.width * view.getUint16(HEADER.bytes + BMP.bits, true)) / 32) * 4;
  const maskAt = HEADER.bytes + view.getUint32(HEADER.bytes + BMP.pixelsAt, true) + rowBytes * surface.height;
  const mask = maskAt < bytes.length ? decodePicture(name, bytes.subarray(maskAt)) : undefined;
  for (let y = 0; mask && y < surface.height; y++)
    for (let x = 0; x < surface.width; x++) if (mask.get(x, y) === clWhite) surface.set(x, y, SEE_THROUGH);
  const [count, width, height] = [HEADER.count, HEADER.width, HEADER.height].map((at) =>
    view.getUint16(at, true),
  );
  return { surface, count, width: Math.max(width, 1), height: Math.max(height, 1) };
}
