import { RGB } from 'pc2005/graphabc';

const DAC_SIZE = 256;
export const CHANNELS = 3;
/** A channel has six bits. */
export const BRIGHTEST = 63;
/** The numbers of the sixteen usual colours among the EGA's sixty-four. */
export const EGA_COLORS: readonly number[] = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
/** Mode 13h has nine wheels of 24 hues. Each row is a wheel's five levels. */
const WHEELS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];
/** Red's level round a wheel, from blue. Green comes a third of a turn after it, and blue two thirds. */
const HUE_LEVELS = [0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0];

/** From the high bit down: a third of red, green and blue, then two thirds of each. */
function egaColor(number: number): number[] {
  return [2, 1, 0].map((bit) => (((number >> bit) & 1) * 2 + ((number >> (bit + 3)) & 1)) * (BRIGHTEST / 3));
}

function wheel(levels: readonly number[]): number[] {
  const { length } = HUE_LEVELS;
  return HUE_LEVELS.flatMap((_, hue) =>
    [0, 2, 1].map((thirds) => levels[HUE_LEVELS[(hue + (thirds * length) / 3) % length]]),
  );
}

/** The VGA's two tables of colour. A pixel of a mode with few colours goes through both. */
export class Palette {
  /** Red, green and blue for each of 256 entries. */
  readonly dac = new Uint8Array(DAC_SIZE * CHANNELS);
  /** The entry of `dac` for each pixel value. Empty in a mode of 256 colours, where the value is the entry. */
  readonly entries: number[];

  /** `inks` are the usual colours that a mode's pixel values stand for. */
  constructor(inks?: readonly number[]) {
    this.entries = inks?.map((ink) => EGA_COLORS[ink]) ?? [];
    this.dac.set(
      inks
        ? Array.from({ length: BRIGHTEST + 1 }, (_, number) => egaColor(number)).flat()
        : [
            ...EGA_COLORS.flatMap(egaColor),
            ...GREYS.flatMap((grey) => [grey, grey, grey]),
            ...WHEELS.flatMap(wheel),
          ],
    );
  }

  setColor(entry: number, red: number, green: number, blue: number): void {
    this.dac.set([red & BRIGHTEST, green & BRIGHTEST, blue & BRIGHTEST], (entry & (DAC_SIZE - 1)) * CHANNELS);
  }

  colorOf(entry: number): Uint8Array {
    const at = (entry & (DAC_SIZE - 1)) * CHANNELS;
    return this.dac.slice(at, at + CHANNELS);
  }

  setEntry(value: number, entry: number): void {
    if (value < this.entries.length) this.entries[value] = entry & BRIGHTEST;
  }

  /** The colour of each pixel value. */
  colors(): Int32Array {
    const level = (at: number): number => Math.round((this.dac[at] * 255) / BRIGHTEST);
    return new Int32Array(DAC_SIZE).map((_, value) => {
      const at = (this.entries[value] ?? value) * CHANNELS;
      return RGB(level(at), level(at + 1), level(at + 2));
    });
  }
}
