import { StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { KEYWORDS } from 'pc2005/pascal';
import { h } from '../kit/dom.ts';
import './pascal-highlighting.css';

/** Words that are ordinary names in older programs, each with what must follow where it is PascalABC.NET's. */
const MODERN_WORD =
  /^(?:(?:foreach|loop|yield|match|when|step|index|new|params|static|auto|sequence)(?=\s+(?!(?:and|or|xor|div|mod|shl|shr|in|is|as|then|do|to|downto|else|end|until|read|write)\b|(?<!sequence\s+)of\b)[\p{L}\d_'|$])|yield(?=\s+[-([])|extensionmethod\b)/iu;

function token(stream: StringStream, state: { closer: string }): string | null {
  state.closer ||= stream.match('{') ? '}' : stream.match('(*') ? '*)' : '';
  if (state.closer) {
    if (stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = '';
    else stream.skipToEnd();
    return 'comment';
  }
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^###?(?=\s|$)/) || stream.match(MODERN_WORD)) return 'keyword';
  if (stream.match(/^(\$?'[^']*'?|#\$?[\da-f]+)/i)) return 'string';
  if (stream.match(/^(\$[\da-f]+|\d[\d_]*(\.\d+)?(e[-+]?\d+)?)/i)) return 'number';
  if (stream.match(/^[\p{L}_][\p{L}\p{N}_]*/u))
    return KEYWORDS.has(stream.current().toLowerCase()) ? 'keyword' : null;
  stream.next();
  return null;
}

const PASCAL = StreamLanguage.define({
  token,
  startState: () => ({ closer: '' }),
  languageData: { commentTokens: { line: '//' } },
});

/** The colours are in the style sheet, where a skin may change them. */
export const pascalHighlighting: Extension = [PASCAL, syntaxHighlighting(classHighlighter)];

/** A whole text in the same colours, line by line, outside any editor. */
export function highlightedLines(text: string): (Node | string)[][] {
  const lines: (Node | string)[][] = [[]];
  highlightCode(
    text,
    PASCAL.parser.parse(text),
    classHighlighter,
    (code, classes) => lines.at(-1)!.push(classes ? h('span', { class: classes }, code) : code),
    () => lines.push([]),
  );
  return lines;
}
