import { type Phrase, excerpt, phrase, withSuggestion } from 'pc2005/base';
import { CompileError, fail } from './compile-error.ts';
import { END_OF_FILE, NAME, NUMBER, TEXT, type Token } from './token.ts';

const MAX_NESTING = 400;
const DESCRIPTIONS = new Map<string, Phrase>([
  [NAME, phrase('имя', 'a name')],
  [TEXT, phrase('строка', 'a string')],
  [NUMBER, phrase('число', 'a number')],
  [END_OF_FILE, phrase('конец файла', 'the end of the file')],
]);

const quoted = (text: string): Phrase => phrase(`«${excerpt(text)}»`, `"${excerpt(text)}"`);

export class TokenStream {
  /** Where the forms of PascalABC.NET were met. */
  readonly dotNetForms: Token[] = [];
  /** Where those of Turbo Pascal were. */
  readonly turboForms: Token[] = [];
  /** How many `yield`s the routine being read has so far. */
  yields = 0;
  /** The token at the position, or the `=` that is left of a `>=` whose `>` has closed a list of types. */
  next: Token;
  private position = 0;
  private depth = 0;

  constructor(
    readonly tokens: readonly Token[],
    private readonly source: string,
    /** The library's units may have `external` routines and descriptions. */
    readonly isLibrary = false,
    /** The texts of included files. */
    private readonly included?: ReadonlyMap<string, string>,
  ) {
    this.next = tokens[0];
  }

  peek(ahead: number): Token {
    return this.tokens[Math.min(Math.max(this.position + ahead, 0), this.tokens.length - 1)];
  }

  at(...kinds: string[]): boolean {
    return kinds.includes(this.next.kind);
  }

  /** For words that are keywords only in some places. */
  atWord(...words: string[]): boolean {
    return this.next.kind === NAME && words.includes(this.next.key);
  }

  take(): Token {
    const token = this.next;
    if (token.kind !== END_OF_FILE) this.next = this.tokens[++this.position];
    return token;
  }

  match(kind: string): Token | undefined {
    return this.next.kind === kind ? this.take() : undefined;
  }

  matchWord(word: string): Token | undefined {
    return this.next.key === word && this.next.kind === NAME ? this.take() : undefined;
  }

  expect(kind: string): Token {
    return this.match(kind) ?? this.unexpected(DESCRIPTIONS.get(kind) ?? quoted(kind), [kind]);
  }

  /** The end of a list of types, which may touch a `=`. */
  closeAngle(): void {
    if (this.at('>=')) this.next = { ...this.next, kind: '=', text: '=' };
    else this.expect('>');
  }

  /** Whether the next two tokens are these, with no space between. */
  atJoined(first: string, second: string): boolean {
    return this.next.kind === first && this.peek(1).kind === second && this.peek(1).start === this.next.end;
  }

  /** Takes a token that only PascalABC.NET has there. */
  takeModern(): Token {
    this.dotNetForms.push(this.next);
    return this.take();
  }

  matchModern(kind: string): Token | undefined {
    return this.next.kind === kind ? this.takeModern() : undefined;
  }

  /** Reads something if it is there, and else nothing. */
  attempt<Result>(parse: () => Result | undefined): Result | undefined {
    const { position, depth, next } = this;
    const forms = this.dotNetForms.length;
    try {
      const result = parse();
      if (result) return result;
    } catch (error) {
      if (!(error instanceof CompileError) || this.depth > MAX_NESTING) throw error;
    }
    Object.assign(this, { position, depth, next });
    this.dotNetForms.length = forms;
    return undefined;
  }

  unexpected(wanted: Phrase, keywords: Iterable<string> = []): never {
    const { next } = this;
    const before = this.peek(-1);
    const doubled = before.end === next.start && before.kind + next.kind;
    if (doubled === '==' || doubled === '=>') {
      const ours = doubled === '==' ? '=' : '->';
      fail(before, `вместо «${doubled}» пишут «${ours}»`, `write "${ours}" in place of "${doubled}"`);
    }
    const found =
      next.kind === NAME || next.kind === NUMBER
        ? quoted(next.text)
        : (DESCRIPTIONS.get(next.kind) ?? quoted(next.text));
    const cause = phrase(
      `ожидалось: ${wanted.ru}, а встретилось: ${found.ru}`,
      `expected ${wanted.en}, but found ${found.en}`,
    );
    throw new CompileError(
      next,
      next.kind === NAME && next.text.length > 2 ? withSuggestion(cause, next.text, keywords) : cause,
    );
  }

  list<Item>(item: () => Item, separator = ','): Item[] {
    const items = [item()];
    while (this.match(separator)) items.push(item());
    return items;
  }

  /** The two `///` lines before the next token: English, and then Russian. */
  description(): Phrase | undefined {
    const before = this.source.slice(this.peek(-1).end, this.next.start);
    const [, en, ru] = /\/\/\/ (.+)\s+\/\/\/ (.+)\s+$/.exec(before) ?? [];
    return en ? phrase(ru, en) : undefined;
  }

  /** The source from a token up to the last one taken. */
  textFrom(first: Token): string {
    const source = (first.includedIn && this.included?.get(first.file)) || this.source;
    const last = this.peek(-1);
    return source.slice(first.start, last.file === first.file ? Math.max(last.end, first.start) : first.end);
  }

  /** Every later pass recurses over the tree, so its depth is bounded here. */
  nested<Result>(parse: () => Result): Result {
    const { depth } = this;
    this.deepen(1);
    const result = parse();
    this.depth = depth;
    return result;
  }

  /** Counts towards the depth until the enclosing `nested` ends. */
  deepen(levels: number): void {
    if ((this.depth += levels) <= MAX_NESTING) return;
    fail(
      this.next,
      `вложенность глубже ${MAX_NESTING} уровней`,
      `nested deeper than the limit of ${MAX_NESTING} levels`,
    );
  }
}
