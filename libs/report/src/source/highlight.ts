import { KEYWORDS } from 'pc2005/pascal';
import type { Ink, Span } from '../document/model.ts';

export interface Lexeme extends Span {
  readonly start: number;
}

/** The compiler's lexer drops comments and stops at a fault, and a listing needs all of the text. */
const LEXEME = new RegExp(
  [
    /(?<comment>\{[^}]*\}?|\(\*[^]*?(?:\*\)|$)|\/\/[^\n]*)/,
    /(?<string>\$?'[^'\n]*'?|#\d+|#\$[\da-f]+)/,
    /(?<number>\$[\da-f]+|\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?)/,
    /(?<word>&?[\p{L}_][\p{L}\p{N}_]*|###?)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);
const PLAIN_INKS = ['comment', 'string', 'number'] as const;
/** Ordinary names in older programs. */
const MODERN_WORDS = new Set(
  '## ### foreach loop yield match new params sequence extensionmethod'.split(' '),
);

/** The pieces that have a colour. `modernAt` has the offsets where the parser met a form of PascalABC.NET. */
export function lexemesOf(source: string, modernAt: ReadonlySet<number> = new Set()): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (const { 0: text, index: start, groups } of source.matchAll(LEXEME)) {
    const word = groups!.word?.toLowerCase() ?? '';
    const isKeyword = KEYWORDS.has(word) || (MODERN_WORDS.has(word) && modernAt.has(start));
    const ink: Ink | undefined = isKeyword ? 'keyword' : PLAIN_INKS.find((name) => groups![name]);
    if (ink) lexemes.push({ text, start, ink });
  }
  return lexemes;
}

export function highlightedLines(source: string, lexemes: readonly Lexeme[]): Span[][] {
  const lines: Span[][] = [[]];
  function add(text: string, ink?: Ink): void {
    for (const [index, part] of text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      if (part) lines.at(-1)!.push(ink ? { text: part, ink } : { text: part });
    }
  }
  let offset = 0;
  for (const { text, start, ink } of lexemes) {
    add(source.slice(offset, start));
    add(text, ink);
    offset = start + text.length;
  }
  add(source.slice(offset));
  while (lines.at(-1)?.every(({ text }) => !text.trim())) lines.pop();
  return lines;
}
