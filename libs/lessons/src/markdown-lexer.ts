import { Lexer, type Tokens, Tokenizer, getDefaults } from 'marked';

/** Far more than anyone puts in italics. */
const LONGEST_EMPHASIS = 1000;

/** Left alone, each `*` looks for its pair through the whole paragraph, and thousands of them take minutes. */
class NearsightedTokenizer extends Tokenizer {
  override emStrong(rest: string, masked: string, before?: string): Tokens.Em | Tokens.Strong | undefined {
    const start = masked.length - rest.length;
    const near = masked.slice(start, start + LONGEST_EMPHASIS);
    return super.emStrong(rest.slice(0, LONGEST_EMPHASIS), near, before);
  }
}

export function markdownLexer(): Lexer {
  return new Lexer({ ...getDefaults(), tokenizer: new NearsightedTokenizer() });
}
