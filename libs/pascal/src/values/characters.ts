/** How a dialect numbers its characters. Strings are Unicode in every dialect. */
export interface Characters {
  /** Of the text's first character; 0 if it has none. */
  code(text: string): number;
  codeOfUnit(unit: number): number;
  text(code: number): string;
  /** What `Chr` makes of a number. */
  fromNumber(number: number): number;
  /** Below zero if `a` comes first. Strings are in the order of their characters' codes. */
  compare(a: string, b: string): number;
  /** Whether a string has its length at index 0 and a #0 after its end. */
  readonly hasEdges: boolean;
}

const ASCII = 128;
const BYTE = 256;
const LAST_UNIT = 0xffff;
const UPPER_HALF = new TextDecoder('windows-1251').decode(
  Uint8Array.from({ length: BYTE - ASCII }, (_, index) => ASCII + index),
);
const CODES = new Map([...UPPER_HALF].map((character, index) => [character.charCodeAt(0), ASCII + index]));
const SINGLE_BYTES = Array.from({ length: BYTE }, (_, code) =>
  code < ASCII ? String.fromCharCode(code) : UPPER_HALF[code - ASCII],
);
/** Latin-1 letters, whose own numbers Cyrillic has taken, move into a private range. */
const DISPLACED = 0xf000;

function windowsCode(unit: number): number {
  return unit < ASCII ? unit : (CODES.get(unit) ?? (unit < BYTE ? DISPLACED + unit : unit));
}

/** The difference of the first codes that differ; 0 if one text starts with the other. */
export function firstDifference(a: string, b: string, codeOfUnit: Characters['codeOfUnit']): number {
  const common = Math.min(a.length, b.length);
  let at = 0;
  while (at < common && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return at < common ? codeOfUnit(a.charCodeAt(at)) - codeOfUnit(b.charCodeAt(at)) : 0;
}

/** As in 2005. A character that the code page lacks keeps a code above 255. */
export const WINDOWS_1251: Characters = {
  code: (text) => (text ? windowsCode(text.charCodeAt(0)) : 0),
  codeOfUnit: windowsCode,
  text(code) {
    const isDisplaced = code >= DISPLACED && code < DISPLACED + BYTE;
    return SINGLE_BYTES[code] ?? String.fromCharCode(isDisplaced ? code - DISPLACED : code);
  },
  // A Unicode number names its character too.
  fromNumber: (number) => (number < BYTE ? number & (BYTE - 1) : windowsCode(number & LAST_UNIT)),
  compare: (a, b) => firstDifference(a, b, windowsCode) || a.length - b.length,
  hasEdges: true,
};

export const UNICODE: Characters = {
  code: (text) => (text ? text.charCodeAt(0) : 0),
  codeOfUnit: (unit) => unit,
  text: (code) => String.fromCharCode(code),
  fromNumber: (number) => number & LAST_UNIT,
  compare: (a, b) => Number(a > b) - Number(a < b),
  hasEdges: false,
};

export function charactersOf({ hasUnicodeChars }: { readonly hasUnicodeChars: boolean }): Characters {
  return hasUnicodeChars ? UNICODE : WINDOWS_1251;
}
