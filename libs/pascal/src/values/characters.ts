/** A Char is its Windows-1251 code, as in 2005, while strings are Unicode. Other characters keep codes above 255. */
const UPPER_HALF = new TextDecoder('windows-1251').decode(
  Uint8Array.from({ length: 128 }, (_, index) => 128 + index),
);
const CODES = new Map([...UPPER_HALF].map((character, index) => [character.charCodeAt(0), 128 + index]));
const SINGLE_BYTES = Array.from({ length: 256 }, (_, code) =>
  code < 128 ? String.fromCharCode(code) : UPPER_HALF[code - 128],
);
/** Latin-1 letters, whose own numbers Cyrillic has taken, move into a private range. */
const DISPLACED = 0xf000;

export function codeOfUnit(unit: number): number {
  return unit < 128 ? unit : (CODES.get(unit) ?? (unit < 256 ? DISPLACED + unit : unit));
}

/** What `Chr` makes of a number: a Unicode number names its character too. */
export function charCode(number: number): number {
  return number < 256 ? number & 255 : codeOfUnit(number & 0xffff);
}

export function charText(code: number): string {
  return SINGLE_BYTES[code] ?? String.fromCharCode(code >> 8 === DISPLACED >> 8 ? code & 255 : code);
}

/** How a program's chars stand to the characters of its strings. */
export interface Characters {
  text(code: number): string;
  /** Of the first character of a text. */
  code(text: string): number;
}

export const WINDOWS_1251: Characters = { text: charText, code: (text) => codeOfUnit(text.charCodeAt(0)) };
