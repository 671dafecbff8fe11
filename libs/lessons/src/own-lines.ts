import type { Language } from 'pc2005/base';

export interface SourceLine {
  readonly text: string;
  /** Its place in the file, from 1. */
  readonly number: number;
}

/** The spaces that word processors and web pages put in place of a plain one. */
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\ufeff\u200b]/g;
/** What may stand before a line's words: the marks of headings, lists, quotes and tables, and a language. */
const LINE_START = /^(?:[\s#>|*+-]|\d+[.)])*(?:\[(?:ru|en)\](?:[\s#>|*+-]|\d+[.)])*)?/i;
const TAG = /\[(ru|en)\] ?/i;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
/** A line of a table, a list or a quotation, which a blank line would cut in two. */
const CONTINUING = /^(?:\s|[|>]|[-+*] |\d+[.)] )|\s\|\s/;
const MARKDOWN_BLOCKS = ['predict', 'hint', 'teacher'];

export const plainSpaces = (text: string): string => text.replace(ODD_SPACES, ' ');

/** Pascal as it was before a word processor curled its quotes. */
export function straightQuotes(code: string): string {
  return code.includes("'") ? code : code.replace(/[‘’]/g, "'");
}

/** A line without its tag, or nothing if it is in another language. */
function inLanguage(line: string, language: Language): string | undefined {
  const [start] = LINE_START.exec(line)!;
  const marks = plainSpaces(start);
  const tag = TAG.exec(marks)?.[1].toLowerCase() ?? language;
  return tag === language ? marks.replace(TAG, '') + line.slice(start.length) : undefined;
}

interface Fence {
  readonly marks: string;
  readonly isMarkdown: boolean;
}

/** The fenced block that is open after a line. */
function fenceAfter(line: string, open: Fence | undefined): Fence | undefined {
  const [, marks, kind] = FENCE.exec(line) ?? [];
  if (!marks) return open;
  if (!open) return { marks, isMarkdown: MARKDOWN_BLOCKS.includes(kind.toLowerCase()) };
  return !kind && marks.startsWith(open.marks) ? undefined : open;
}

/**
 * A lesson's lines in one language, cleaned of what editors add.
 * The other language's lines part paragraphs, but not the lines of a table, a list or code.
 */
export function ownLines(source: string, language: Language): SourceLine[] {
  const lines: SourceLine[] = [];
  let fence: Fence | undefined;
  let hasSkipped = false;
  for (const [index, line] of source
    .replace(INVISIBLE, '')
    .split(/\r\r\n|\r\n?|\n/)
    .entries()) {
    const text = inLanguage(line, language)?.trimEnd();
    if (text === undefined) {
      hasSkipped = true;
      continue;
    }
    const isInCode = fence && !fence.isMarkdown;
    const continues = CONTINUING.test(text) && CONTINUING.test(lines.at(-1)?.text ?? '');
    if (hasSkipped && !isInCode && !continues) lines.push({ text: '', number: index });
    hasSkipped = false;
    lines.push({ text: isInCode || FENCE.test(text) ? plainSpaces(text) : text, number: index + 1 });
    fence = fenceAfter(text, fence);
  }
  return lines;
}
