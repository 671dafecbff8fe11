import {
  cyrillic,
  futural,
  futuram,
  gothiceng,
  scripts,
  timesib,
  timesr,
  timesrb,
} from 'hersheytext/hersheytext.min.json';
import type { Point } from 'pc2005/graphabc';
import { LOOKALIKES } from '../monitor/letters.ts';
import { type HersheyGlyph, PLAIN_CAPITALS, PLAIN_SMALL_LETTERS } from './stroke-cyrillic.ts';

/** In the pixels of size 4, with y upwards from the baseline. */
export interface StrokeGlyph {
  readonly advance: number;
  readonly strokes: readonly (readonly Point[])[];
}

export interface StrokeFont {
  readonly latin: { readonly chars: readonly HersheyGlyph[] };
  readonly hasSerifs: boolean;
  /** What `TextHeight` gives at size 4. */
  readonly height: number;
  readonly space: number;
  /** Taken off each letter's margins, which makes a line as long as Borland's. */
  readonly trim: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
}

/** From `TriplexFont`, which is 1. */
export const STROKE_FONTS: readonly StrokeFont[] = [
  { latin: timesrb, hasSerifs: true, height: 31, space: 16, trim: 2 },
  { latin: futural, hasSerifs: false, height: 9, space: 6, trim: -1, scaleX: 0.3, scaleY: 2 / 7 },
  { latin: futuram, hasSerifs: false, height: 32, space: 16, trim: 1 },
  { latin: gothiceng, hasSerifs: true, height: 32, space: 16, trim: 1 },
  { latin: scripts, hasSerifs: false, height: 37, space: 21, trim: 1 },
  { latin: futural, hasSerifs: false, height: 35, space: 12, trim: 2 },
  { latin: timesib, hasSerifs: true, height: 31, space: 16, trim: 2 },
  { latin: timesr, hasSerifs: true, height: 35, space: 18, trim: -1 },
  { latin: futural, hasSerifs: false, height: 55, space: 29, trim: 0, scaleX: 1.5, scaleY: 2 },
  { latin: futuram, hasSerifs: false, height: 60, space: 21, trim: 0, scaleX: 1.55, scaleY: 1.9 },
];

const BASELINE = 22;
const FIRST_CODE = '!'.charCodeAt(0);
const LAST_CODE = '~'.charCodeAt(0);
/** Hershey's Cyrillic letters, and under them the ASCII places that they have in his font. */
const SERIF_LETTERS = 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзиклмнопрстуфхцчшщъыьюя';
const SERIF_PLACES = 'ABVGD[HZIKLMNOPRSTYFX`JQW]$_CU^abvgd{hziklmnoprstyfx%jqw|&~u}';
const SMALL_WIDTH = 0.85;
const SMALL_HEIGHT = 2 / 3;
/** Borland's letters have nearly all of their margin on the right. */
const BOLD_SHIFTS = [
  { x: -2, y: 0 },
  { x: -1, y: 0 },
];
const BREVE = 'M-4,24 -2,22 2,22 4,24';
const DIAERESIS = 'M-3,24 -3,22 M3,24 3,22';
const MARKED: Readonly<Record<string, readonly [letter: string, mark: string]>> = {
  Й: ['И', BREVE],
  й: ['и', BREVE],
  Ё: ['Е', DIAERESIS],
  ё: ['е', DIAERESIS],
};
/** How high a mark stands over the baseline. */
const MARK_HEIGHTS = { capital: 26, small: 19 };
const STAND_INS = new Map([...LOOKALIKES, '«"', '»"', '—-', '№N'].map((pair) => [pair[0], pair[1]]));

function parsed({ d, o }: HersheyGlyph): StrokeGlyph {
  const pointsOf = (stroke: string): Point[] =>
    [...stroke.matchAll(/(-?\d+),(-?\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: BASELINE - Number(y) }));
  return { advance: 2 * o, strokes: d.split('M').slice(1).map(pointsOf) };
}

function placed(
  { advance, strokes }: StrokeGlyph,
  scaleX: number,
  scaleY: number,
  shift: Point = { x: 0, y: 0 },
): StrokeGlyph {
  const moved = ({ x, y }: Point): Point => ({ x: (x + shift.x) * scaleX, y: (y + shift.y) * scaleY });
  return { advance: advance * scaleX, strokes: strokes.map((stroke) => stroke.map(moved)) };
}

function marked(font: StrokeFont, [letter, mark]: readonly [string, string]): StrokeGlyph {
  const { advance, strokes } = shapeOf(font, letter);
  const y = letter === letter.toUpperCase() ? MARK_HEIGHTS.capital : MARK_HEIGHTS.small;
  const upright = placed(parsed({ d: mark, o: 0 }), 1, -1, { x: advance / 2, y: 2 - y });
  return { advance, strokes: [...strokes, ...upright.strokes] };
}

function shapeOf(font: StrokeFont, character: string): StrokeGlyph {
  const code = character.charCodeAt(0);
  if (code >= FIRST_CODE && code <= LAST_CODE) return parsed(font.latin.chars[code - FIRST_CODE]);
  if (MARKED[character]) return marked(font, MARKED[character]);
  const place = font.hasSerifs ? SERIF_PLACES[SERIF_LETTERS.indexOf(character)] : undefined;
  if (place) return parsed(cyrillic.chars[place.charCodeAt(0) - FIRST_CODE]);
  const plain = PLAIN_CAPITALS[character] ?? PLAIN_SMALL_LETTERS[character];
  if (plain) return parsed(plain);
  // Russian words must not mix a script's joined letters with upright ones.
  const upright = font.latin === scripts || font.latin === futuram ? { ...font, latin: futural } : font;
  if (STAND_INS.has(character)) return shapeOf(upright, STAND_INS.get(character)!);
  if (/[а-я]/.test(character))
    return placed(shapeOf(font, character.toUpperCase()), SMALL_WIDTH, SMALL_HEIGHT);
  return shapeOf(font, '?');
}

/** Borland had no Russian letters, so ours keep their margins. In a bold font they are drawn twice. */
function fitted(font: StrokeFont, character: string): StrokeGlyph {
  if (character <= ' ' || !character.trim()) return { advance: font.space, strokes: [] };
  const { scaleX = 1, scaleY = 1 } = font;
  const isRussian = /[а-яё]/i.test(character);
  const shape = shapeOf(font, character);
  const advance = Math.round((shape.advance - (isRussian ? Math.min(font.trim, 0) : font.trim)) * scaleX);
  const shifts = isRussian && font.latin === futuram ? BOLD_SHIFTS : BOLD_SHIFTS.slice(0, 1);
  return { advance, strokes: shifts.flatMap((shift) => placed(shape, scaleX, scaleY, shift).strokes) };
}

const glyphs = new Map<StrokeFont, Map<string, StrokeGlyph>>(STROKE_FONTS.map((font) => [font, new Map()]));

export function strokeGlyph(font: StrokeFont, character: string): StrokeGlyph {
  const known = glyphs.get(font)!;
  if (!known.has(character)) known.set(character, fitted(font, character));
  return known.get(character)!;
}
