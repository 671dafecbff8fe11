import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { tags } from '@lezer/highlight';
import { KEYWORDS } from 'pc2005/pascal';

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

/** In the colours of Pascal ABC. */
export const pascalHighlighting: Extension = [
  StreamLanguage.define({
    token,
    startState: () => ({ closer: '' }),
    languageData: { commentTokens: { line: '//' } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, fontWeight: 'bold' },
      { tag: tags.comment, color: '#006b00' },
      { tag: tags.string, color: '#0000e0' },
      { tag: tags.number, color: '#7a2a00' },
    ]),
  ),
];
