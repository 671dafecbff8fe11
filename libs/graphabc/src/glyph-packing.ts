// A strike is packed by a binary arithmetic coder that predicts each pixel from those before it, as JBIG does.
// That takes half the room that gzip needs. The coder's other half is in tools/fonts/pack.ts.

export interface Bitmap {
  /** The advance, the left and top bearings, the width and the number of rows. */
  readonly measures: readonly number[];
  /** One for ink, row after row. */
  readonly pixels: Uint8Array;
}

const MEASURE_COUNT = 5;
export const MEASURE_BITS = 6;
/** Added to a measure, since a bearing may be negative. */
export const MEASURE_BIAS = 8;
/** The coder takes in a byte whenever its range falls below this. */
export const LEAST_RANGE: number = 2 ** 22;

/** The pixels that predict the next one, as steps right and down from it. */
const NEIGHBOURS = [-1, 0, -2, 0, -1, -1, 0, -1, 1, -1, 2, -1, -1, -2, 0, -2, 1, -2];
const PIXEL_CONTEXTS = 2 << (NEIGHBOURS.length / 2);

export function pixelContext(pixels: Uint8Array, width: number, at: number): number {
  const x = at % width;
  let context = Number(at < width || at >= pixels.length - width);
  for (let index = 0; index < NEIGHBOURS.length; index += 2) {
    const column = x + NEIGHBOURS[index];
    const place = at + NEIGHBOURS[index] + NEIGHBOURS[index + 1] * width;
    context = context * 2 + (column >= 0 && column < width && place >= 0 ? pixels[place] : 0);
  }
  return context;
}

/** `prefix` is a one followed by the measure's bits so far. */
export function measureContext(measure: number, prefix: number): number {
  return PIXEL_CONTEXTS + (measure << MEASURE_BITS) + prefix;
}

/** Counts the bits seen in each context. */
export class Odds {
  private readonly counts = new Int32Array(2 * measureContext(MEASURE_COUNT, 0)).fill(1);

  /** The part of a range that stands for a zero. */
  zeroPart(context: number, range: number): number {
    const zeros = this.counts[2 * context];
    return Math.floor((range * zeros) / (zeros + this.counts[2 * context + 1]));
  }

  learn(context: number, bit: number): void {
    this.counts[2 * context + bit] += 4;
  }
}

export function* unpackBitmaps(base64: string): Generator<Bitmap, never> {
  const bytes = atob(base64);
  const odds = new Odds();
  let taken = 0;
  let range = 1;
  let value = 0;

  function readBit(context: number): number {
    for (; range < LEAST_RANGE; range *= 256) value = value * 256 + bytes.charCodeAt(taken++);
    const zeroPart = odds.zeroPart(context, range);
    const bit = Number(value >= zeroPart);
    value -= bit * zeroPart;
    range = bit ? range - zeroPart : zeroPart;
    odds.learn(context, bit);
    return bit;
  }

  function readMeasure(_: unknown, measure: number): number {
    let prefix = 1;
    while (prefix < 1 << MEASURE_BITS) prefix = prefix * 2 + readBit(measureContext(measure, prefix));
    return prefix - (1 << MEASURE_BITS) - MEASURE_BIAS;
  }

  for (;;) {
    const measures = Array.from({ length: MEASURE_COUNT }, readMeasure);
    const [, , , width, rows] = measures;
    const pixels = new Uint8Array(width * rows);
    for (let at = 0; at < pixels.length; at++) pixels[at] = readBit(pixelContext(pixels, width, at));
    yield { measures, pixels };
  }
}
