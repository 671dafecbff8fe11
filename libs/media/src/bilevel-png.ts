import { encode } from 'fast-png';
import { concatBytes } from 'pc2005/base';
import { type Box, MAX_SURFACE_SIDE, type Surface } from 'pc2005/graphabc';

export interface PrintedSize {
  readonly width: number;
  readonly height: number;
  readonly pixelsPerMm: number;
}

/** The signature and the header chunk. */
const HEAD_BYTES = 33;
const CRC_POLYNOMIAL = 0xedb88320;
const METRES = 1;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc >>> 0;
}

/** Tells a word processor how large the picture is on paper. The encoder has no such chunk. */
function densityChunk(pixelsPerMm: number): Uint8Array {
  const bytesOf = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
  const density = bytesOf(Math.round(pixelsPerMm * 1000));
  const name = [...'pHYs'].map((letter) => letter.charCodeAt(0));
  const content = Uint8Array.of(...name, ...density, ...density, METRES);
  return Uint8Array.of(...bytesOf(content.length - name.length), ...content, ...bytesOf(crc32(content)));
}

/** Black on white, a bit for each pixel. `paint` is asked for a tile at a time, so the picture may be larger than any `Surface`. */
export function encodeBilevelPng(
  { width, height, pixelsPerMm }: PrintedSize,
  paint: (tile: Box) => Surface,
): Uint8Array {
  const rowBytes = Math.ceil(width / 8);
  const data = new Uint8Array(rowBytes * height).fill(0xff);
  for (let top = 0; top < height; top += MAX_SURFACE_SIDE)
    for (let left = 0; left < width; left += MAX_SURFACE_SIDE) {
      const right = Math.min(left + MAX_SURFACE_SIDE, width);
      const bottom = Math.min(top + MAX_SURFACE_SIDE, height);
      const { pixels } = paint({ left, top, right, bottom });
      for (let y = top, at = 0; y < bottom; y++)
        for (let x = left; x < right; x++)
          if ((pixels[at++] & 0xff) === 0) data[y * rowBytes + (x >> 3)] &= ~(0x80 >> (x & 7));
    }
  const png = encode({ width, height, data, channels: 1, depth: 1 });
  return concatBytes([png.subarray(0, HEAD_BYTES), densityChunk(pixelsPerMm), png.subarray(HEAD_BYTES)]);
}
