import { StreamLanguage, type StringStream, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { classHighlighter } from '@lezer/highlight';

function token(stream: StringStream, state: { isFenced: boolean }): string | null {
  if (stream.sol() && stream.match(/^```.*/)) {
    state.isFenced = !state.isFenced;
    return 'meta';
  }
  if (stream.match(/^\[(ru|en)\]/i)) return 'comment';
  if (
    !state.isFenced &&
    /^(\[\w\w\] ?)?$/.test(stream.string.slice(0, stream.pos)) &&
    stream.match(/^ ?#{1,6}\s.*/)
  )
    return 'heading';
  if (stream.match(/^\{\{.+?\}\}/)) return 'number';
  if (stream.match(/^`[^`]+`/)) return 'string';
  if (!stream.match(/^[^[{`]+/)) stream.next();
  return null;
}

/** Sets a lesson's headings, blocks, language tags and values apart from its words. */
export const lessonHighlighting: Extension = [
  StreamLanguage.define({ token, startState: () => ({ isFenced: false }) }),
  syntaxHighlighting(classHighlighter),
];
