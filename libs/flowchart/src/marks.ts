// The comments that speak to a flowchart: `@block text`, `@fold text` and `@end`.
import type { Place, Token } from 'pc2005/pascal';

export interface Mark extends Place {
  readonly kind: 'block' | 'fold' | 'end';
  /** As written, with its `@`. */
  readonly word: string;
  readonly text: string;
  readonly start: number;
  /** The index of the token after it. */
  readonly next: number;
  /** It ends a line of code, and speaks of that line. */
  readonly isTrailing: boolean;
  /** No code follows it on its line, so it is not set before one statement of several. */
  readonly isOfLine: boolean;
}

const KINDS: ReadonlyMap<string, Mark['kind']> = new Map([
  ['block', 'block'],
  ['блок', 'block'],
  ['fold', 'fold'],
  ['свернуть', 'fold'],
  ['end', 'end'],
  ['конец', 'end'],
]);
const ANY_MARK = new RegExp(`@(${[...KINDS.keys()].join('|')})`, 'i');
/** Between two tokens lie comments, and the code that an `{$IFDEF}` leaves out. */
const COMMENT_OR_CODE = /\{([^}]*)\}|\(\*([^]*?)\*\)|\/\/(.*)|'[^'\n]*'|\S/g;
/** `@end:` is a label of assembler that has been commented out. */
const FIRST_WORD = /^\s*@(?!end:)(\p{L}+):?(?=\s|$)/iu;
/** These have no block of their own, so a comment after one speaks of the branch that it opens. */
const BRANCH_OPENERS = ['else', ':'];

function marksBefore(source: string, tokens: readonly Token[], next: number): Mark[] {
  const before: Token | undefined = tokens[next - 1];
  const after = tokens[next];
  const from = before?.end ?? 0;
  const gap = source.slice(from, after.start);
  if (!ANY_MARK.test(gap)) return [];
  let marks: Mark[] = [];
  let line = before?.line ?? 1;
  let counted = 0;
  for (const { 1: braced, 2: starred, 3: slashed, index } of gap.matchAll(COMMENT_OR_CODE)) {
    const comment = braced ?? starred ?? slashed;
    line += gap.slice(counted, index).split('\n').length - 1;
    counted = index;
    const isOfLine = line !== after.line;
    const isTrailing = isOfLine && line === before?.line && !BRANCH_OPENERS.includes(before.kind);
    // What stands above code that is left out, or among it, speaks of that code.
    if (comment === undefined) marks = marks.filter((mark) => mark.line === before?.line);
    const [opening = '', word = ''] = FIRST_WORD.exec(comment ?? '') ?? [];
    const kind = KINDS.get(word.toLowerCase());
    if (!kind) continue;
    const start = from + index;
    const column = start - source.lastIndexOf('\n', start);
    const text = comment.slice(opening.length).trim().replace(/\s+/g, ' ');
    marks.push({
      kind,
      word: `@${word}`,
      text,
      file: after.file,
      line,
      column,
      start,
      next,
      isTrailing,
      isOfLine,
    });
  }
  return marks;
}

/** `tokens` are those of this one file. */
export function marksIn(source: string, tokens: readonly Token[]): Mark[] {
  return ANY_MARK.test(source) ? tokens.flatMap((_, next) => marksBefore(source, tokens, next)) : [];
}
