import type { Encoding } from 'pc2005/base';

/** How a dialect numbers its characters. Strings are Unicode in every dialect. */
export interface Characters {
  /** Of the text's first character; 0 if it has none. */
  code(text: string): number;
  codeOfUnit(unit: number): number;
  unitOfCode(code: number): number;
  text(code: number): string;
  /** What `Chr` makes of a number. */
  fromNumber(number: number): number;
  /** Below zero if `a` comes first. Strings are in the order of their characters' codes. */
  compare(a: string, b: string): number;
  /** Whether a string has its length at index 0 and a #0 after its end. */
  readonly hasEdges: boolean;
}

/** Every dialect numbers so many characters alike. */
export const ASCII = 128;
const BYTE = 256;
const LAST_UNIT = 0xffff;

/** Latin-1 letters, whose own numbers Cyrillic has taken, move into a private range. */
const DISPLACED = 0xf000;

/** The difference of the first codes that differ; 0 if one text starts with the other. */
export function firstDifference(a: string, b: string, codeOfUnit: Characters['codeOfUnit']): number {
  const common = Math.min(a.length, b.length);
  let at = 0;
  while (at < common && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return at < common ? codeOfUnit(a.charCodeAt(at)) - codeOfUnit(b.charCodeAt(at)) : 0;
}

/** A character that the code page lacks keeps a code above 255. */
function codePage(encoding: Encoding): Characters {
  const upperHalf = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: BYTE - ASCII }, (_, index) => ASCII + index),
  );
  const codes = new Uint8Array(LAST_UNIT + 1);
  [...upperHalf].forEach((character, index) => (codes[character.charCodeAt(0)] = ASCII + index));
  const codeOfUnit = (unit: number): number =>
    unit < ASCII ? unit : codes[unit] || (unit < BYTE ? DISPLACED + unit : unit);
  function unitOfCode(code: number): number {
    if (code >= ASCII && code < BYTE) return upperHalf.charCodeAt(code - ASCII);
    return code >= DISPLACED && code < DISPLACED + BYTE ? code - DISPLACED : code;
  }
  return {
    code: (text) => (text ? codeOfUnit(text.charCodeAt(0)) : 0),
    codeOfUnit,
    unitOfCode,
    text: (code) => String.fromCharCode(unitOfCode(code)),
    // A Unicode number names its character too.
    fromNumber: (number) => (number < BYTE ? number & (BYTE - 1) : codeOfUnit(number & LAST_UNIT)),
    compare: (a, b) => firstDifference(a, b, codeOfUnit) || a.length - b.length,
    hasEdges: true,
  };
}

export const WINDOWS_1251: Characters = codePage('windows-1251');
export const CP866: Characters = codePage('ibm866');

export const UNICODE: Characters = {
  code: (text) => (text ? text.charCodeAt(0) : 0),
  codeOfUnit: (unit) => unit,
  unitOfCode: (code) => code,
  text: (code) => String.fromCharCode(code),
  fromNumber: (number) => number & LAST_UNIT,
  compare: (a, b) => Number(a > b) - Number(a < b),
  hasEdges: false,
};

interface CharacterTraits {
  readonly hasUnicodeChars: boolean;
  readonly hasDosChars: boolean;
}

/** The characters of a typed file, which has one byte for each. */
export function codePageOf({ hasDosChars }: CharacterTraits): Characters {
  return hasDosChars ? CP866 : WINDOWS_1251;
}

export function charactersOf(traits: CharacterTraits): Characters {
  return traits.hasUnicodeChars ? UNICODE : codePageOf(traits);
}
