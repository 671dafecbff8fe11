/* eslint-disable @nx/enforce-module-boundaries -- the packing is no part of the library's interface */
import { unpackBitmaps } from '../../libs/graphabc/src/glyph-packing.ts';
import type { PackedFace } from '../../libs/graphabc/src/typeface.ts';
import { packBitmaps } from './pack.ts';

const ANY = /./;
const WORDS = /[ A-Za-zА-яЁё\d.,:;!?'()«»—…×-]/;
const TILES_AND_TITLE = /[\d?Крестики\-нолTictaoe]/;
/** It stands for a glyph that is missing. */
const QUESTION_MARK = /\?/;

/** What the two games draw, by the height in pixels. The user types only at 13. */
const DRAWN: Readonly<Record<number, RegExp>> = {
  13: ANY,
  16: WORDS,
  19: WORDS,
  21: WORDS,
  27: TILES_AND_TITLE,
  32: TILES_AND_TITLE,
};

/** The proportional face, cut down to the glyphs that the games draw. */
export function gameSubset({ characters, strikes }: PackedFace): PackedFace {
  return {
    characters,
    strikes: strikes.map(({ pixels, data }) => {
      const bitmaps = unpackBitmaps(data);
      const kept = [...characters]
        .map((character) => ({ character, bitmap: bitmaps.next().value }))
        .filter(({ character }) => (DRAWN[pixels] ?? QUESTION_MARK).test(character));
      return {
        pixels,
        data: packBitmaps(kept.map(({ bitmap }) => bitmap)),
        characters: kept.map(({ character }) => character).join(''),
      };
    }),
  };
}
