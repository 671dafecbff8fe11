import type { Token } from 'pc2005/pascal';
import type { Comments } from './comments.ts';
import { type SourceFile, placeKey } from './project.ts';

const OPENERS = ['(', '[', 'record'];
const CLOSERS = [')', ']', 'end'];
/** These may stand before a declaration's name on its line. */
const SECTION_WORDS = ['var', 'const', 'type', 'for', 'foreach', '(', 'static', 'class', 'public', 'private'];

/** The tree keeps no text of types and no comments, so they are read from the tokens around a name. */
export class ModuleText {
  private readonly indices: ReadonlyMap<string, number>;
  private readonly comments: ReadonlyMap<string, Comments>;

  constructor(
    private readonly tokens: readonly Token[],
    files: readonly SourceFile[],
  ) {
    this.indices = new Map(tokens.map((token, index) => [placeKey(token), index]));
    this.comments = new Map(files.map(({ file, comments }) => [file.toLowerCase(), comments]));
  }

  commentsAt({ file }: Token): Comments {
    return this.comments.get(file.toLowerCase())!;
  }

  /** The token so many places further on, or back. */
  near(token: Token, places: number): Token {
    const index = this.indices.get(placeKey(token))! + places;
    return this.tokens[Math.min(Math.max(index, 0), this.tokens.length - 1)];
  }

  /** The last token before one of the `stops` that is outside brackets. */
  lastBefore(first: Token, stops: readonly string[]): Token {
    const start = this.indices.get(placeKey(first))!;
    let index = start;
    for (let depth = 0; index < this.tokens.length - 1; index++) {
      const { kind, key, file } = this.tokens[index];
      if (file !== first.file || (depth === 0 && (stops.includes(key) || CLOSERS.includes(kind)))) break;
      depth += Number(OPENERS.includes(kind)) - Number(CLOSERS.includes(kind));
    }
    return this.tokens[Math.max(index - 1, start)];
  }

  /** The source from a token up to one of the `stops`. */
  textFrom(first: Token, stops: readonly string[]): string {
    return this.commentsAt(first).code(first.start, this.lastBefore(first, stops).end);
  }

  /** The comment on one of the `names` that are declared together: beside it, beside their type, or above them. */
  purposeOf(name: Token, names: readonly Token[] = [name]): string {
    const comments = this.commentsAt(name);
    // The names of `var (w, h) := …` are in brackets, and the declaration goes on after them.
    const isUnpacked = this.near(names.at(-1)!, 1).kind === ')';
    const last = this.lastBefore(this.near(names.at(-1)!, isUnpacked ? 2 : 0), [';', 'do']);
    const following = this.near(last, 2);
    // In `a: byte; b: word; { … }` the comment is about `b`.
    const limit = following.file === name.file && following.start > last.end ? following.start : Infinity;
    const beside = comments.beside(name.start, limit);
    if (beside || names.slice(0, -1).some((other) => this.hasOwnComment(other))) return beside;
    return (
      comments.beside(last.start, limit) || (this.opensLine(names[0]) ? comments.above(names[0].start) : '')
    );
  }

  /** As in `width, { in pixels }`. */
  private hasOwnComment(name: Token): boolean {
    return !!this.commentsAt(name).beside(name.start, this.near(name, 2).start);
  }

  private opensLine(name: Token): boolean {
    for (let token = name; ;) {
      const before = this.near(token, -1);
      if (before.start === token.start || before.line !== name.line) return true;
      if (!SECTION_WORDS.includes(before.key)) return false;
      token = before;
    }
  }
}
