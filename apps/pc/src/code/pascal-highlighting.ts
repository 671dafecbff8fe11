import { StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { KEYWORDS } from 'pc2005/pascal';
import { h } from '../kit/dom.ts';
import './pascal-highlighting.css';

function token(stream: StringStream, state: { closer: string }): string | null {
  state.closer ||= stream.match('{') ? '}' : stream.match('(*') ? '*)' : '';
  if (state.closer) {
    if (stream.skipTo(state.closer) && stream.match(state.closer)) state.closer = '';
    else stream.skipToEnd();
    return 'comment';
  }
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^('[^']*'?|#\$?[\da-f]+)/i)) return 'string';
  if (stream.match(/^(\$[\da-f]+|\d+(\.\d+)?(e[-+]?\d+)?)/i)) return 'number';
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
