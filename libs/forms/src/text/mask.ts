/** One character of a masked text: the mask's own, or a place for the user's. */
export interface MaskPlace {
  readonly literal?: string;
  /** The letter of the mask that says what may stand here. */
  readonly kind?: string;
  readonly letterCase?: '>' | '<';
}

export interface Mask {
  readonly places: readonly MaskPlace[];
  /** Whether the text that a program gets has the mask's own characters in it. */
  readonly savesLiterals: boolean;
  readonly blank: string;
}

const LETTER = /^\p{L}$/u;
const LETTER_OR_DIGIT = /^[\p{L}\d]$/u;
const ANYTHING = /^\S$/u;
const DIGIT = /^\d$/;
const KINDS: Readonly<Record<string, RegExp>> = {
  L: LETTER,
  l: LETTER,
  A: LETTER_OR_DIGIT,
  a: LETTER_OR_DIGIT,
  C: ANYTHING,
  c: ANYTHING,
  0: DIGIT,
  9: DIGIT,
  '#': /^[\d+-]$/,
};
/** A Russian Windows parts a date with dots. */
const SEPARATORS: Readonly<Record<string, string>> = { '/': '.', _: ' ' };

/** Reads Delphi's `EditMask`, such as `!90/90/00;1;_`. */
export function parseMask(source: string): Mask {
  const [, pattern, saves = '1', blank = '_'] = /^(.*?)(?:;(\d)(?:;(.))?)?$/s.exec(source)!;
  const places: MaskPlace[] = [];
  let letterCase: MaskPlace['letterCase'];
  for (const [piece] of pattern.matchAll(/\\.|<>|./gs)) {
    if (piece === '>' || piece === '<') letterCase = piece;
    else if (piece === '<>') letterCase = undefined;
    else if (KINDS[piece]) places.push({ kind: piece, letterCase });
    else if (piece !== '!') places.push({ literal: SEPARATORS[piece] ?? piece.at(-1) });
  }
  return { places, savesLiterals: saves !== '0', blank };
}

/** A character as a place takes it, if it does. */
export function accepted({ kind, letterCase }: MaskPlace, character: string): string | undefined {
  if (!KINDS[kind!].test(character)) return undefined;
  if (!letterCase) return character;
  return letterCase === '>' ? character.toUpperCase() : character.toLowerCase();
}
