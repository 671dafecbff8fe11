// `npm run build` writes the fonts. For the browser, `tools/build/game-fonts.ts` gives this file only the games' glyphs.
import { PACKED_MONO, PACKED_SANS } from './fonts.generated.ts';
import { type Bitmap, unpackBitmaps } from './glyph-packing.ts';
import type { Font } from './style.ts';

export interface Glyph {
  readonly advance: number;
  /** Horizontal runs of ink as (x, y, length), from the top left of the line. */
  readonly runs: readonly number[];
}

interface Glyphs {
  get(character: string): Glyph | undefined;
}

/** A bitmap size, and the whole number that enlarges it to the size asked for. */
export interface Strike {
  readonly glyphs: Glyphs;
  readonly ascent: number;
  readonly height: number;
  readonly scale: number;
  readonly isMonospaced: boolean;
}

export interface PackedFace {
  readonly characters: string;
  /** A strike that names its own characters has only those. */
  readonly strikes: readonly {
    readonly pixels: number;
    readonly data: string;
    readonly characters?: string;
  }[];
}

const MAX_SCALE = 16;
/** Larger letters keep the spacing of their outlines. */
const LARGEST_RESPACED = 16;
const SPACES = ['\u00a0', '\t'];
const decoded = new Map<string, Glyphs>();
const chosen = new Map<number, Strike>();
let sans: PackedFace = PACKED_SANS;

function toGlyph({ measures, pixels }: Bitmap, ascent: number): Glyph {
  const [advance, left, top, width] = measures;
  const runs: number[] = [];
  for (let at = 0; at < pixels.length; at++) {
    if (!pixels[at]) continue;
    if (at % width && pixels[at - 1]) runs[runs.length - 1]++;
    else runs.push(left + (at % width), ascent - top + Math.floor(at / width), 1);
  }
  return { advance, runs };
}

/** Unpacks no further than the characters asked for, so large digits cost little. */
function decode(characters: string, data: string, ascent: number): Glyphs {
  const bitmaps = unpackBitmaps(data);
  const glyphs = new Map<string, Glyph>();
  function unpackTo(character: string): Glyph | undefined {
    while (!glyphs.has(character) && glyphs.size < characters.length)
      glyphs.set(characters[glyphs.size], toGlyph(bitmaps.next().value, ascent));
    return glyphs.get(character);
  }
  return {
    get: (character) => glyphs.get(character) ?? unpackTo(SPACES.includes(character) ? ' ' : character),
  };
}

/** A letter without the blank columns that hinting left at its sides, and with one after it. */
function evened({ runs }: Glyph): Glyph {
  const starts = runs.filter((_, at) => at % 3 === 0);
  const left = Math.min(...starts);
  const right = Math.max(...starts.map((start, run) => start + runs[run * 3 + 2]));
  return { advance: right - left + 1, runs: runs.map((value, at) => (at % 3 ? value : value - left)) };
}

function withEvenLetters(glyphs: Glyphs): Glyphs {
  const made = new Map<string, Glyph | undefined>();
  return {
    get(character) {
      if (!made.has(character)) {
        const glyph = glyphs.get(character);
        made.set(character, glyph && /\p{L}/u.test(character) ? evened(glyph) : glyph);
      }
      return made.get(character);
    },
  };
}

function chooseStrike(pixels: number, mono: boolean, isEven: boolean): Strike {
  const { characters, strikes }: PackedFace = mono ? PACKED_MONO : sans;
  const candidates = strikes.map((strike) => {
    const scale = Math.min(Math.max(Math.round(pixels / strike.pixels), 1), MAX_SCALE);
    // Enlarged pixels look coarse, so a near miss at a smaller scale wins.
    return { ...strike, scale, miss: Math.abs(strike.pixels * scale - pixels) + scale * 4 };
  });
  const best = candidates.reduce((a, b) => (b.miss < a.miss ? b : a));
  const ascent = Math.ceil(best.pixels * 0.92);
  if (!decoded.has(best.data))
    decoded.set(best.data, decode(best.characters ?? characters, best.data, ascent));
  const height = ascent + Math.ceil(best.pixels * (mono ? 0.25 : 0.18));
  const own = decoded.get(best.data)!;
  const glyphs = isEven && best.pixels <= LARGEST_RESPACED ? withEvenLetters(own) : own;
  return { glyphs, ascent, height, scale: best.scale, isMonospaced: mono };
}

export function replaceSans(face: PackedFace): void {
  if (face !== sans) chosen.clear();
  sans = face;
}

export function strikeOf({ size, name, isEven = false }: Font): Strike {
  const pixels = Math.min(Math.max(Math.round((Math.abs(size) * 4) / 3), 1), 512);
  const mono = /courier|consol|mono|fixed|terminal/i.test(name);
  const key = mono ? -pixels : 2 * pixels + Number(isEven);
  if (!chosen.has(key)) chosen.set(key, chooseStrike(pixels, mono, isEven && !mono));
  return chosen.get(key)!;
}
