import { Lexer, type Token as MarkdownToken } from 'marked';
import { type Language, PhrasedError, phrase } from 'pc2005/machine';
import { type Script, ScriptError, parseScript } from 'pc2005/session';

/** A fenced block, whose first word says what it does. */
export interface FencedBlock {
  readonly kind: string;
  readonly argument: string;
  readonly text: string;
  readonly line: number;
  readonly token?: undefined;
}

export type Piece = { readonly kind: 'prose'; readonly token: MarkdownToken } | FencedBlock;

export interface Page {
  readonly title: string;
  readonly pieces: Piece[];
}

export interface Lesson {
  readonly title: string;
  /** The header of the first `keys` block. */
  readonly script?: Script;
  readonly pages: readonly Page[];
}

const BLOCKS = ['keys', 'debug', 'predict', 'histogram', 'exercise', 'answer', 'search', 'tree'];

/** Gives a script's error the line that it has in the lesson. */
export function atLessonLine<Result>(firstLine: number, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof PhrasedError
      ? new ScriptError(firstLine + (error instanceof ScriptError ? error.line : 1), error.phrase)
      : error;
  }
}

/** A line that starts with `[ru]` or `[en]`, after any `#` or `-`, belongs to that language alone. */
export function parseLesson(text: string, language: Language): Lesson {
  const own = text.replace(
    /^([#\- ]*)\[(ru|en)\] ?(.*)$/gim,
    (_, start: string, tag: string, rest: string) => (tag.toLowerCase() === language ? start + rest : ''),
  );
  const pages: Page[] = [];
  let [title, line]: [string, number] = ['', 1];
  let script: Script | undefined;
  for (const token of new Lexer().lex(own)) {
    const [kind, argument] = token.type === 'code' ? /^(\S*)\s*(.*)/.exec(token.lang ?? '')!.slice(1) : [];
    if (token.type === 'heading' && token.depth === 1) title = token.text;
    else if (token.type === 'heading' && token.depth === 2) pages.push({ title: token.text, pieces: [] });
    else if (token.type === 'code' && kind === 'keys')
      script = atLessonLine(line, () => parseScript(token.text));
    else if (token.type !== 'space') {
      if (pages.length === 0) pages.push({ title, pieces: [] });
      pages
        .at(-1)!
        .pieces.push(
          token.type === 'code' && BLOCKS.includes(kind)
            ? { kind, argument, text: token.text, line }
            : { kind: 'prose', token },
        );
    }
    line += token.raw.split('\n').length - 1;
  }
  if (!title || pages.length === 0)
    throw new ScriptError(
      1,
      phrase('уроку нужны заголовок «# …» и страницы «## …»', 'a lesson needs a "# title" and "## pages"'),
    );
  return { title, script, pages };
}
