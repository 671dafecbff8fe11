import { type Token, walkTokens } from 'marked';
import { LANGUAGES, type Language } from 'pc2005/base';
import { type Passage, linesOf, passageOf } from './lesson.ts';
import { markdownLexer } from './markdown-lexer.ts';
import { ownLines, plainSpaces, straightQuotes } from './own-lines.ts';

export type Markdown = readonly Token[];

/** Gives the text for the `{{expression}}` on a line of the lesson. */
export type Filler = (expression: string, line: number) => string;

const FIGURE = /\{\{(.+?)\}\}/g;
/** Characters for private use, which no markup can take for its own. */
const STAND_IN = /\ue000(\d+)\ue001/g;

/** A passage with each `{{expression}}` replaced. */
export function filledText(passage: Passage, fill: Filler): string {
  return linesOf(passage)
    .map(({ text, number }) =>
      text.replace(FIGURE, (_, source: string) => fill(straightQuotes(plainSpaces(source)), number)),
    )
    .join('\n');
}

/** Neither an expression nor its value is read as markup: `{{a*b*c}}` has no italics in it. */
export function filledMarkdown(
  passage: Passage,
  fill: Filler,
  level: 'block' | 'inline' = 'block',
): Markdown {
  const values: string[] = [];
  const text = filledText(passage, (source, line) => `\ue000${values.push(fill(source, line)) - 1}\ue001`);
  const restore = (words: string): string =>
    words.replace(STAND_IN, (whole, index: string) => values[Number(index)] ?? whole);
  const lexer = markdownLexer();
  const tokens =
    level === 'inline' ? lexer.inlineTokens(text) : lexer.lex(text).filter(({ type }) => type !== 'space');
  return restored(tokens, restore);
}

function restored(tokens: Token[], restore: (words: string) => string): Markdown {
  void walkTokens(tokens, (token) => {
    token.raw = restore(token.raw);
    if ('text' in token) token.text = restore(token.text);
  });
  return tokens;
}

/** The files that a passage shows as pictures. */
export function picturesIn(passage: Passage): { path: string; line: number }[] {
  const pictures: { path: string; line: number }[] = [];
  void walkTokens(markdownLexer().lex(passage.text), (token) => {
    if (token.type !== 'image') return;
    const line = linesOf(passage).find(({ text }) => text.includes(token.raw))?.number ?? passage.lines[0];
    pictures.push({ path: picturePath(token.href), line });
  });
  return pictures;
}

/** Other editors write a space in a picture's name as `%20`. */
export const picturePath = (href: string): string => href.replaceAll('%20', ' ');

/** The sign of a product, as in `2*pi*R`. */
const TIMES = /(?<=[\p{L}\p{N})\]])\*(?=[\p{L}\p{N}(])/gu;
const TIMES_STAND_IN = '\ue002';

/** A text's lines in one language, as Markdown in which a product starts no italics. */
export function markdownIn(text: string, language: Language): Markdown {
  const own = passageOf(ownLines(text, language)).text.replace(TIMES, TIMES_STAND_IN);
  const tokens = markdownLexer()
    .lex(own)
    .filter(({ type }) => type !== 'space');
  return restored(tokens, (words) => words.replaceAll(TIMES_STAND_IN, '*'));
}

/** The files that a text shows as pictures, in either language. */
export function picturesOf(text: string): string[] {
  const pictures = LANGUAGES.flatMap((language) => picturesIn(passageOf(ownLines(text, language))));
  return [...new Set(pictures.map(({ path }) => path))];
}
