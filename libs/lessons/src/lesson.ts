import type { Token as MarkdownToken } from 'marked';
import { type Language, PhrasedError, phrase } from 'pc2005/base';
import { parseScript } from 'pc2005/programs';
import { type Script, ScriptError } from 'pc2005/session';
import { markdownLexer } from './markdown-lexer.ts';
import { type SourceLine, ownLines, plainSpaces, straightQuotes } from './own-lines.ts';

/** A stretch of a lesson. The other language's lines are left out, so each line has its number beside it. */
export interface Passage {
  readonly text: string;
  readonly lines: readonly number[];
}

/** A fenced block, whose first word says what it does. */
export interface FencedBlock extends Passage {
  readonly kind: string;
  readonly argument: string;
  /** Where it opens. */
  readonly line: number;
  readonly token?: undefined;
}

interface Prose extends Passage {
  readonly kind: 'prose';
  readonly token: MarkdownToken;
  readonly line: number;
}

export type Piece = Prose | FencedBlock;

export interface Page {
  readonly title: string;
  readonly line: number;
  readonly pieces: Piece[];
}

/** What can be read of a lesson without running anything. */
export interface Outline {
  readonly title: string;
  /** A line about the lesson, for the list. */
  readonly blurb: string;
  readonly keys?: FencedBlock;
  readonly pages: readonly Page[];
  /** Whether it has a `##` page or a lesson's block, as other Markdown files need not. */
  readonly isLesson: boolean;
}

export interface Lesson extends Outline {
  /** What the `keys` block says. */
  readonly script?: Script;
}

export const BLOCKS: readonly string[] = [
  ...['keys', 'debug', 'predict', 'quiz', 'listing', 'value', 'figure', 'exercise', 'hint', 'answer'],
  ...['teacher', 'histogram', 'search', 'tree'],
];

/** Gives an error the line that it has in the lesson. A `ScriptError` counts the lines of the block's body. */
export function inBlock<Result>(block: Passage & { readonly line: number }, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof PhrasedError)) throw error;
    const line = error instanceof ScriptError ? block.lines[error.line - 1] : undefined;
    throw new ScriptError(line ?? block.line, error.phrase);
  }
}

export function linesOf({ text, lines }: Passage): SourceLine[] {
  return text.split('\n').map((line, index) => ({ text: line, number: lines[index] }));
}

export function passageOf(lines: readonly SourceLine[]): Passage {
  return { text: lines.map(({ text }) => text).join('\n'), lines: lines.map(({ number }) => number) };
}

function pieceOf(token: MarkdownToken, source: readonly SourceLine[]): Piece {
  const line = source[0].number;
  const [, name = '', argument = ''] = token.type === 'code' ? /^(\S*)\s*(.*)/s.exec(token.lang ?? '')! : [];
  const kind = name.toLowerCase();
  if (token.type !== 'code' || !BLOCKS.includes(kind))
    return { kind: 'prose', token, line, ...passageOf(source) };
  const text: string = token.text;
  const lines = text.split('\n').map((_, index) => source[index + 1]?.number ?? line);
  return { kind, argument: straightQuotes(argument), text, line, lines };
}

/** `blocks` leaves the marks inside paragraphs unread, which is far quicker. */
type Depth = 'blocks' | 'whole';

function lex(text: string, depth: Depth): MarkdownToken[] {
  try {
    return depth === 'whole' ? markdownLexer().lex(text) : markdownLexer().blockTokens(text);
  } catch {
    // The lexer takes any text, unless it runs out of stack.
    throw new ScriptError(1, phrase('слишком глубокая вложенность', 'nested too deeply'));
  }
}

export function* piecesOf(text: string, language: Language, depth: Depth = 'blocks'): Generator<Piece> {
  const source = ownLines(text, language);
  let at = 0;
  for (const token of lex(passageOf(source).text, depth)) {
    const raw = token.raw.trim().split('\n');
    if (!raw[0]) continue;
    // The lexer drops a repeated link definition, so lines are found, not counted.
    const wanted = raw[0].trim();
    let start = at;
    while (start < source.length && !source[start].text.includes(wanted)) start++;
    if (start === source.length) start = Math.min(at, source.length - 1);
    at = start + raw.length;
    yield pieceOf(token, source.slice(start, at));
  }
}

function outlineFrom(pieces: Iterable<Piece>): Outline {
  const pages: Page[] = [];
  let title = '';
  let blurb = '';
  let keys: FencedBlock | undefined;
  let isLesson = false;
  for (const piece of pieces) {
    const { token, line } = piece;
    const depth = token?.type === 'heading' ? token.depth : 0;
    const words = token && 'text' in token ? plainSpaces(token.text) : '';
    isLesson ||= depth === 2 || !token;
    if (depth === 1) title = words;
    else if (depth === 2) pages.push({ title: words, line, pieces: [] });
    else if (!token && piece.kind === 'keys') keys = piece;
    else if (token?.type === 'blockquote' && title && !blurb && pages.length === 0) blurb = words;
    else {
      if (pages.length === 0) pages.push({ title, line, pieces: [] });
      pages.at(-1)!.pieces.push(piece);
    }
  }
  return { title, blurb, keys, pages, isLesson: isLesson && !!title && pages.length > 0 };
}

export const outlineOf = (text: string, language: Language): Outline => outlineFrom(piecesOf(text, language));

/** Reads a lesson in one language. Throws a `ScriptError` if it cannot be opened at all. */
export function parseLesson(text: string, language: Language): Lesson {
  const outline = outlineFrom(piecesOf(text, language, 'whole'));
  const { title, keys, pages } = outline;
  const script = keys && inBlock(keys, () => parseScript(keys.text));
  if (!title || pages.length === 0)
    throw new ScriptError(
      1,
      phrase('уроку нужны заголовок «# …» и страницы «## …»', 'a lesson needs a "# title" and "## pages"'),
    );
  return { ...outline, script };
}
