import { MONO, SANS } from './fonts.generated.ts';
import type { Font } from './style.ts';

export interface Glyph {
  readonly advance: number;
  /** Horizontal runs of ink as (x, y, length), from the top left of the line. */
  readonly runs: readonly number[];
}

/** A bitmap size, and the whole number that enlarges it to the size asked for. */
export interface Strike {
  readonly glyphs: ReadonlyMap<string, Glyph>;
  readonly ascent: number;
  readonly height: number;
  readonly scale: number;
}

const MAX_SCALE = 16;
const decoded = new Map<string, ReadonlyMap<string, Glyph>>();
const chosen = new Map<number, Strike>();

/** Each glyph is five bytes (advance, left, top, width, rows) and then its bits, row after row. */
function decode(characters: string, data: string, ascent: number): Map<string, Glyph> {
  const bytes = Int8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  const glyphs = new Map<string, Glyph>();
  let at = 0;
  for (const character of characters) {
    const [advance, left, top, width, rows] = bytes.subarray(at, (at += 5));
    const inked = (bit: number): number => bytes[at + (bit >> 3)] & (1 << (bit & 7));
    const runs: number[] = [];
    for (let bit = 0; bit < width * rows; bit++) {
      if (!inked(bit)) continue;
      if (bit % width && inked(bit - 1)) runs[runs.length - 1]++;
      else runs.push(left + (bit % width), ascent - top + Math.floor(bit / width), 1);
    }
    at += Math.ceil((width * rows) / 8);
    glyphs.set(character, { advance, runs });
  }
  return glyphs.set('\u00a0', glyphs.get(' ')!).set('\t', glyphs.get(' ')!);
}

function chooseStrike(pixels: number, mono: boolean): Strike {
  const { characters, strikes } = mono ? MONO : SANS;
  const candidates = strikes.map((strike) => {
    const scale = Math.min(Math.max(Math.round(pixels / strike.pixels), 1), MAX_SCALE);
    // Enlarged pixels look coarse, so a near miss at a smaller scale wins.
    return { ...strike, scale, miss: Math.abs(strike.pixels * scale - pixels) + scale * 4 };
  });
  const best = candidates.reduce((a, b) => (b.miss < a.miss ? b : a));
  const ascent = Math.ceil(best.pixels * 0.92);
  if (!decoded.has(best.data)) decoded.set(best.data, decode(characters, best.data, ascent));
  const height = ascent + Math.ceil(best.pixels * (mono ? 0.25 : 0.18));
  return { glyphs: decoded.get(best.data)!, ascent, height, scale: best.scale };
}

export function strikeOf({ size, name }: Font): Strike {
  const pixels = Math.min(Math.max(Math.round((Math.abs(size) * 4) / 3), 1), 512);
  const mono = /courier|consol|mono|fixed|terminal/i.test(name);
  const key = mono ? -pixels : pixels;
  if (!chosen.has(key)) chosen.set(key, chooseStrike(pixels, mono));
  return chosen.get(key)!;
}
