import { printable } from 'pc2005/machine';
import type { TextStyle } from './paper.ts';

/** Text that XML can hold and a page can show, on one line. A control character becomes its visible symbol. */
export function plainText(text: string): string {
  return printable(text.normalize().replace(/[\t\n\r\u2028\u2029]/g, ' ')).replace(
    /[\p{Cs}\ufffe\uffff]/gu,
    '\ufffd',
  );
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

const MONO_WIDTH = 0.6001;
const BOLD_WIDENING = 1.12;
/** What Courier New has. Anything else comes from another font, and may take two columns. */
const IN_MONO = /[ -\u04ff\u2010-\u2026\u2116\u2190-\u2195\u2500-\u25ff]/;

/** The most that each kind of character takes in Times New Roman, in font sizes. */
const SERIF_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ .,]/, 0.25],
  [/[:;!|'()[\]/\-fijlrtI]/, 0.34],
  [/[acesz"?аеёсгзтэяьв]/, 0.475],
  [/[mwжшщюфым]/, 0.78],
  [/[\da-zа-я_«»–*#${}]/, 0.54],
  [/[MWЖШЩЮЫМФ]/, 1.03],
  [/[A-ZА-ЯЁ+=<>^~]/, 0.73],
];
const WIDEST = 1.2;
/** Some break a word that is too long here too, which may cost a line. */
const AFTER_INNER_BREAK = /(?<=[-/–—])(?=[^-/–— ])/;

export const columnsOf = (character: string): number => (IN_MONO.test(character) ? 1 : 2);

export function columnsIn(width: number, { size }: TextStyle): number {
  return Math.floor(width / (size * MONO_WIDTH));
}

/** No font is at hand, so this errs on the wide side. */
function widthOf(text: string, { size, isMono, isBold }: TextStyle): number {
  let width = 0;
  for (const character of text) {
    width += isMono
      ? columnsOf(character) * MONO_WIDTH
      : (SERIF_WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? WIDEST);
  }
  return width * size * (isBold && !isMono ? BOLD_WIDENING : 1);
}

/** Lines as a word processor would break them, or more. Joined, they give the text. */
export function wrappedLines(text: string, style: TextStyle, width: number): string[] {
  const room = width - (style.indent ?? 0);
  const lines = [''];
  let used = style.firstIndent ?? 0;
  function add(piece: string): void {
    if (lines.at(-1) && used + widthOf(piece.trimEnd(), style) > room) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += piece;
    used += widthOf(piece, style);
  }
  /** It starts a line of its own, and is cut where that ends. */
  function cut(part: string): void {
    if (lines.at(-1)) used = Infinity;
    for (const character of part) add(character);
  }
  for (const word of text.split(/(?<= )(?! )/)) {
    const fits = widthOf(word.trimEnd(), style) <= room - (lines.at(-1) ? 0 : used);
    if (fits) add(word);
    else for (const part of word.split(AFTER_INNER_BREAK)) cut(part);
  }
  return lines;
}
