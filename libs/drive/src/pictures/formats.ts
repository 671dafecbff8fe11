import { checksum } from '../zip/checksum.ts';

/** What a walk through a file has learnt so far. */
export interface Findings {
  width?: number;
  height?: number;
  /** The offset of a part that is damaged. */
  damagedAt?: number;
}

export interface PictureFormat {
  readonly name: string;
  readonly signature: string;
  /** Goes through the file's parts without decoding them. A file that is cut short makes the view throw. */
  walk(view: DataView, found: Findings): void;
}

const LITTLE_ENDIAN = true;

const PNG = {
  firstChunk: 8,
  width: 16,
  height: 20,
  fieldSize: 4,
  headerChunk: 0x49484452,
  endChunk: 0x49454e44,
  optionalBit: 0x20,
};

function walkPng(view: DataView, found: Findings): void {
  // So it is after a transfer as text, which changes the line ends in the signature.
  if (view.getUint32(PNG.firstChunk + PNG.fieldSize) !== PNG.headerChunk) {
    found.damagedAt = 0;
    return;
  }
  found.width = view.getUint32(PNG.width);
  found.height = view.getUint32(PNG.height);
  for (let at = PNG.firstChunk; ;) {
    const typeAt = at + PNG.fieldSize;
    const sumAt = typeAt + PNG.fieldSize + view.getUint32(at);
    const sum = view.getUint32(sumAt);
    const isOptional = view.getUint8(typeAt) & PNG.optionalBit;
    if (
      !isOptional &&
      sum !== checksum(new Uint8Array(view.buffer, view.byteOffset + typeAt, sumAt - typeAt))
    )
      found.damagedAt ??= at;
    if (view.getUint32(typeAt) === PNG.endChunk) return;
    at = sumAt + PNG.fieldSize;
  }
}

const JPEG = {
  firstSegment: 2,
  mark: 0xff,
  end: 0xd9,
  firstWithLength: 0xc0,
  markSize: 2,
  height: 5,
  width: 7,
};
/** Restart marks, and the start of the image. */
const isBareMarker = (marker: number): boolean => marker >= 0xd0 && marker <= 0xd8;
/** Three of the sixteen codes are tables instead. */
const isFrameMarker = (marker: number): boolean =>
  marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

/** Segments are stepped over whole, since one of them may hold a small picture with an end of its own. */
function walkJpeg(view: DataView, found: Findings): void {
  for (let at = JPEG.firstSegment; ;) {
    const marker = view.getUint8(at) === JPEG.mark ? view.getUint8(at + 1) : 0;
    if (marker === JPEG.end) return;
    if (isFrameMarker(marker)) {
      found.height ??= view.getUint16(at + JPEG.height);
      found.width ??= view.getUint16(at + JPEG.width);
    }
    const hasLength = marker >= JPEG.firstWithLength && marker !== JPEG.mark && !isBareMarker(marker);
    at += hasLength ? JPEG.markSize + view.getUint16(at + JPEG.markSize) : 1;
  }
}

const GIF = { width: 6, height: 8, flags: 10, headerSize: 13, extension: 0x21, image: 0x2c, imageFlags: 9 };

function paletteSize(flags: number): number {
  const hasPalette = flags & 0x80;
  const bits = (flags & 0x07) + 1;
  return hasPalette ? 3 * 2 ** bits : 0;
}

function walkGif(view: DataView, found: Findings): void {
  found.width = view.getUint16(GIF.width, LITTLE_ENDIAN);
  found.height = view.getUint16(GIF.height, LITTLE_ENDIAN);
  let at = GIF.headerSize + paletteSize(view.getUint8(GIF.flags));
  for (
    let kind = view.getUint8(at);
    kind === GIF.extension || kind === GIF.image;
    kind = view.getUint8(++at)
  ) {
    if (kind === GIF.image) at += GIF.imageFlags + paletteSize(view.getUint8(at + GIF.imageFlags));
    // Past this byte, and an extension's label or an image's code size. Blocks follow, up to an empty one.
    at += 2;
    while (view.getUint8(at) > 0) at += view.getUint8(at) + 1;
  }
}

const BMP = { pixels: 10, headerSize: 14, width: 18, height: 22, bits: 28, compression: 30, packedSize: 34 };
/** OS/2's header, with narrower fields and no compression. */
const OLD_BMP = { headerSize: 12, height: 20, bits: 24 };
const PLAIN_COMPRESSIONS = [0, 3];
const ROW_ALIGNMENT = 4;

function walkBmp(view: DataView, found: Findings): void {
  const short = (at: number): number => view.getUint16(at, LITTLE_ENDIAN);
  // A negative height means that the rows go downwards.
  const long = (at: number): number => Math.abs(view.getInt32(at, LITTLE_ENDIAN));
  const isOld = long(BMP.headerSize) === OLD_BMP.headerSize;
  const width = (found.width = isOld ? short(BMP.width) : long(BMP.width));
  const height = (found.height = isOld ? short(OLD_BMP.height) : long(BMP.height));
  const rowBytes = (width * short(isOld ? OLD_BMP.bits : BMP.bits)) / 8;
  const isPlain = isOld || PLAIN_COMPRESSIONS.includes(long(BMP.compression));
  const size = isPlain ? Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT * height : long(BMP.packedSize);
  view.getUint8(long(BMP.pixels) + size - 1);
}

export const PICTURE_FORMATS: readonly PictureFormat[] = [
  { name: 'PNG', signature: '\x89PNG', walk: walkPng },
  { name: 'JPEG', signature: '\xff\xd8\xff', walk: walkJpeg },
  { name: 'GIF', signature: 'GIF8', walk: walkGif },
  { name: 'BMP', signature: 'BM', walk: walkBmp },
];
