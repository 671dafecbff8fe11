import { quantize } from 'gifenc/dist/gifenc.esm.js';
import { firstAbove } from 'pc2005/base';
import { type Color, RGB, clWhite } from 'pc2005/graphabc';

/** Work that pauses often, but does not know how far the whole export has come. */
export type Steps<Result> = Generator<void, Result, void>;

export interface Paletted {
  readonly palette: readonly Color[];
  /** For each pixel, its place in the palette. */
  readonly indices: Uint8Array;
}

/** The quantiser's time grows with the square of the colours that it is given. */
const SAMPLE_SIZE = 2000;
/** Steps of this share of a picture spread evenly, and fall in with no pattern of rows or columns. */
const GOLDEN_SHARE = 0.618033988749895;
/** Places kept from the quantiser, for the colours that it serves worst. */
const SPARE_PLACES = 24;
/** Pixels or colours between two pauses. */
const ITEMS_PER_STEP = 32_768;
const BYTE = 0xff;

export const redOf = (colour: Color): number => colour & BYTE;
export const greenOf = (colour: Color): number => (colour >> 8) & BYTE;
export const blueOf = (colour: Color): number => (colour >> 16) & BYTE;

function squaredDistance(first: Color, second: Color): number {
  const red = redOf(first) - redOf(second);
  const green = greenOf(first) - greenOf(second);
  const blue = blueOf(first) - blueOf(second);
  return red * red + green * green + blue * blue;
}

/** The pixels as they are, unless they have more than `size` colours. */
export function exactPalette(pixels: Int32Array, size: number): Paletted | undefined {
  const places = new Map<Color, number>();
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at] & clWhite;
    let place = places.get(colour);
    if (place === undefined) {
      if (places.size === size) return undefined;
      place = places.size;
      places.set(colour, place);
    }
    indices[at] = place;
  }
  return { palette: [...places.keys()], indices };
}

/**
 * The pixels in `size` colours, of which `kept` is one. The quantiser sees only a sample, and only five or
 * six bits of a channel. The places that it leaves make up for that: they go to flat areas, thin lines
 * and the fine steps of a gradient.
 */
export function* approximatePalette(pixels: Int32Array, size: number, kept: Color): Steps<Paletted> {
  const histogram = yield* histogramOf(pixels);
  yield;
  const chosen = quantize(sampleOf(pixels), size - SPARE_PLACES).map((channels) => RGB(...channels));
  const matching = new Matching(histogram);
  yield* matching.begin([kept, ...chosen]);
  while (matching.palette.length < size) {
    yield;
    matching.add(matching.worstServed());
  }
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) indices[at] = matching.nearest[histogram.entries[at]];
  return { palette: matching.palette, indices };
}

/** RGBA bytes, as the quantiser takes them. */
function sampleOf(pixels: Int32Array): Uint8Array {
  const sample = Int32Array.from(
    { length: SAMPLE_SIZE },
    (_, step) => pixels[Math.floor(((step * GOLDEN_SHARE) % 1) * pixels.length)],
  );
  return new Uint8Array(sample.buffer);
}

interface Histogram {
  readonly colours: Int32Array;
  readonly counts: readonly number[];
  /** For each pixel, its place in `colours` and `counts`. */
  readonly entries: Int32Array;
}

function* histogramOf(pixels: Int32Array): Steps<Histogram> {
  const known = new Map<Color, number>();
  const counts: number[] = [];
  const entries = new Int32Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    if (at % ITEMS_PER_STEP === 0) yield;
    const colour = pixels[at] & clWhite;
    let entry = known.get(colour);
    if (entry === undefined) {
      entry = known.size;
      known.set(colour, entry);
      counts.push(0);
    }
    counts[entry]++;
    entries[at] = entry;
  }
  return { colours: new Int32Array([...known.keys()]), counts, entries };
}

/** A growing palette, and the nearest place in it for each colour of a histogram. */
class Matching {
  readonly palette: Color[] = [];
  readonly nearest: Uint8Array;
  private readonly errors: Float64Array;

  constructor(private readonly histogram: Histogram) {
    this.nearest = new Uint8Array(histogram.colours.length);
    this.errors = new Float64Array(histogram.colours.length).fill(Infinity);
  }

  /** Matches the first palette. In order of green, a search can stop once green alone is too far off. */
  *begin(first: readonly Color[]): Steps<void> {
    const { palette, nearest, errors } = this;
    const { colours } = this.histogram;
    palette.push(...first.toSorted((one, other) => greenOf(one) - greenOf(other)));
    const greens = palette.map(greenOf);

    function search(entry: number, from: number, direction: 1 | -1): void {
      const colour = colours[entry];
      for (let place = from; place >= 0 && place < palette.length; place += direction) {
        const gap = greens[place] - greenOf(colour);
        if (gap * gap >= errors[entry]) return;
        const error = squaredDistance(colour, palette[place]);
        if (error >= errors[entry]) continue;
        errors[entry] = error;
        nearest[entry] = place;
      }
    }

    for (let entry = 0; entry < colours.length; entry++) {
      if (entry % ITEMS_PER_STEP === 0) yield;
      const above = firstAbove(greens, greenOf(colours[entry]));
      search(entry, above - 1, -1);
      search(entry, above, 1);
    }
  }

  add(colour: Color): void {
    const { palette, nearest, errors } = this;
    const { colours } = this.histogram;
    for (let entry = 0; entry < colours.length; entry++) {
      const error = squaredDistance(colour, colours[entry]);
      if (error >= errors[entry]) continue;
      errors[entry] = error;
      nearest[entry] = palette.length;
    }
    palette.push(colour);
  }

  /** The colour whose pixels add the most to the picture's error. */
  worstServed(): Color {
    const { errors } = this;
    const { colours, counts } = this.histogram;
    let worst = 0;
    for (let entry = 1; entry < colours.length; entry++) {
      if (errors[entry] * counts[entry] > errors[worst] * counts[worst]) worst = entry;
    }
    return colours[worst];
  }
}
