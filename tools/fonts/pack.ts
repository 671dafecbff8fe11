// eslint-disable-next-line @nx/enforce-module-boundaries -- the packing is no part of the library's interface
import {
  type Bitmap,
  LEAST_RANGE,
  MEASURE_BIAS,
  MEASURE_BITS,
  Odds,
  measureContext,
  pixelContext,
} from '../../libs/graphabc/src/glyph-packing.ts';

/** What `unpackBitmaps` reads. */
export function packBitmaps(bitmaps: readonly Bitmap[]): string {
  const odds = new Odds();
  const bytes: number[] = [];
  let range = 1;

  function add(amount: number): void {
    for (let at = bytes.length - 1, carry = amount; carry > 0; at--) {
      carry += bytes[at];
      bytes[at] = carry % 256;
      carry = Math.floor(carry / 256);
    }
  }

  function writeBit(context: number, bit: number): void {
    for (; range < LEAST_RANGE; range *= 256) bytes.push(0);
    const zeroPart = odds.zeroPart(context, range);
    add(bit * zeroPart);
    range = bit ? range - zeroPart : zeroPart;
    odds.learn(context, bit);
  }

  function writeMeasure(value: number, measure: number): void {
    const marked = (1 << MEASURE_BITS) + value + MEASURE_BIAS;
    if (marked >> MEASURE_BITS !== 1) throw new RangeError(`a glyph's measure of ${value} does not fit`);
    for (let shift = MEASURE_BITS - 1; shift >= 0; shift--)
      writeBit(measureContext(measure, marked >> (shift + 1)), (marked >> shift) & 1);
  }

  for (const { measures, pixels } of bitmaps) {
    const [, , , width] = measures;
    measures.forEach(writeMeasure);
    pixels.forEach((pixel, at) => writeBit(pixelContext(pixels, width, at), pixel));
  }
  return Buffer.from(bytes).toString('base64');
}
