import { CompileError, type Token, tokenize } from 'pc2005/pascal';

const DEPTHS: Readonly<Record<string, number>> = { '(': 1, '[': 1, ')': -1, ']': -1 };

/** A stretch of a statement's source, to be taken apart without losing how it was written. */
export class Snippet {
  private constructor(
    private readonly source: string,
    readonly tokens: readonly Token[],
  ) {}

  /** Nothing if the text cannot be read alone, as when it holds half of an `{$IFDEF}`. */
  static of(source: string): Snippet | undefined {
    try {
      return new Snippet(source, tokenize(source, '').slice(0, -1));
    } catch (error) {
      if (error instanceof CompileError) return undefined;
      throw error;
    }
  }

  get text(): string {
    const { source, tokens } = this;
    return tokens.length > 0 ? source.slice(tokens[0].start, tokens.at(-1)!.end) : '';
  }

  /** In lower case, if it is one word and no more. */
  get word(): string | undefined {
    return this.tokens.length === 1 ? this.tokens[0].key : undefined;
  }

  slice(from: number, to?: number): Snippet {
    return new Snippet(this.source, this.tokens.slice(from, to));
  }

  /** The indices of the tokens outside all brackets, with the outermost opening brackets. */
  outerIndices(): number[] {
    let depth = 0;
    return this.tokens.flatMap(({ kind }, index) => {
      const isOuter = depth === 0;
      depth += DEPTHS[kind] ?? 0;
      return isOuter ? [index] : [];
    });
  }

  /** Its parts between these words or signs, where they stand outside all brackets. */
  split(...separators: string[]): Snippet[] {
    const cuts = this.outerIndices().filter((index) => separators.includes(this.tokens[index].key));
    return [-1, ...cuts].map((cut, at) => this.slice(cut + 1, cuts[at]));
  }

  /** What stands before its last round brackets, and the list in them. Without brackets the list is empty. */
  asCall(): { callee: Snippet; args: Snippet[] } {
    const last = this.outerIndices().at(-1) ?? 0;
    if (this.tokens[last]?.kind !== '(') return { callee: this, args: [] };
    const inner = this.slice(last + 1, -1);
    return { callee: this.slice(0, last), args: inner.tokens.length > 0 ? inner.split(',') : [] };
  }
}
