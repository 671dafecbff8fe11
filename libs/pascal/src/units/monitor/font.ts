import { CONTROL_GLYPHS } from 'pc2005/machine';
import { frameRows } from './frames.ts';
import { letterRows } from './letters.ts';

export const GLYPH_SIDE = 8;
const DELETE = 0x7f;

const GLYPHS = new Map([...letterRows(), ...frameRows()]);
const BLANK = new Uint8Array(GLYPH_SIDE);

/** What the screen shows for each byte, in code page 866. */
export const SCREEN_CHARACTERS: string = [
  ...new TextDecoder('ibm866').decode(Uint8Array.from({ length: 256 }, (_, code) => code)),
]
  .map((character, code) => CONTROL_GLYPHS[code] ?? (code === DELETE ? '⌂' : character))
  .join('');

/** A character's rows, with the leftmost pixel in the high bit. One that the font lacks is a question mark. */
export function glyphOf(character: string): Uint8Array {
  return GLYPHS.get(character) ?? (character.trim() ? GLYPHS.get('?')! : BLANK);
}

/** Paints a character's cell of any height among indexed pixels, with its corner at `start`. */
export function paintCell(
  pixels: Uint8Array,
  start: number,
  stride: number,
  height: number,
  character: string,
  ink: number,
  paper: number,
): void {
  const glyph = glyphOf(character);
  for (let y = 0; y < height; y++) {
    const row = glyph[Math.floor((y * GLYPH_SIDE) / height)];
    for (let x = 0; x < GLYPH_SIDE; x++) pixels[start + y * stride + x] = row & (0x80 >> x) ? ink : paper;
  }
}
