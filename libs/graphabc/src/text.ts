import { type Font, fsBold, fsItalic, fsUnderline } from './style.ts';
import type { Surface } from './surface.ts';
import { type Glyph, type Strike, strikeOf } from './typeface.ts';

export interface PlacedText {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly font: Font;
}

type RunVisitor = (left: number, top: number, right: number, bottom: number, glyphLeft: number) => void;

/** Latin letters that Unicode does not take apart into a base and an accent. */
const STROKED = { letters: 'łŁđĐ', bases: 'lLdD' };

/** A letter with an accent that the font lacks is drawn without it. */
function baseOf(character: string): string {
  return STROKED.bases[STROKED.letters.indexOf(character)] ?? character.normalize('NFD')[0];
}

/** The monospaced face is the text screen's, whose recordings have a `?` there. */
function glyphOf({ glyphs, isMonospaced }: Strike, character: string): Glyph {
  return glyphs.get(character) ?? glyphs.get(isMonospaced ? '?' : baseOf(character)) ?? glyphs.get('?')!;
}

/** Bold repeats the ink to the right, as Windows did for bitmap fonts. */
function extraWeight(font: Font, strike: Strike): number {
  return font.style & fsBold ? Math.ceil(strike.height / 30) : 0;
}

export function textWidth(font: Font, text: string): number {
  const strike = strikeOf(font);
  const weight = extraWeight(font, strike);
  let width = 0;
  for (const character of text) width += glyphOf(strike, character).advance + weight;
  return width * strike.scale;
}

export function textHeight(font: Font): number {
  const { height, scale } = strikeOf(font);
  return height * scale;
}

/** Visits the ink of the glyphs that can reach the surface. */
export function visitInk(surface: Surface, { x, y, text, font }: PlacedText, visit: RunVisitor): void {
  const strike = strikeOf(font);
  const { scale, ascent } = strike;
  const weight = extraWeight(font, strike);
  const margin = strike.height * scale * 2;
  if (y < -margin || y > surface.height + margin) return;
  for (const character of text) {
    if (x > surface.width + margin) return;
    const { advance, runs } = glyphOf(strike, character);
    for (let at = 0; x > -margin && at < runs.length; at += 3) {
      const slant = font.style & fsItalic ? (ascent - 1 - runs[at + 1]) >> 2 : 0;
      const left = x + (runs[at] + slant) * scale;
      const top = y + runs[at + 1] * scale;
      visit(left, top, left + (runs[at + 2] + weight) * scale, top + scale, x);
    }
    x += (advance + weight) * scale;
  }
}

export function drawText(surface: Surface, placed: PlacedText): void {
  const { x, y, text, font } = placed;
  visitInk(surface, placed, (left, top, right, bottom) => surface.fill(left, top, right, bottom, font.color));
  if (font.style & fsUnderline) {
    const { ascent, scale } = strikeOf(font);
    surface.fill(
      x,
      y + (ascent + 1) * scale,
      x + textWidth(font, text),
      y + (ascent + 2) * scale,
      font.color,
    );
  }
}
