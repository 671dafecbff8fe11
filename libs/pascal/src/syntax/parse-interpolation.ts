// PascalABC.NET's `$'x = {x,5:f2}'`.
import { phrase } from 'pc2005/base';
import { tokenize } from './lexer.ts';
import { nameAt } from './made-up.ts';
import { expression } from './parse-expression.ts';
import { TokenStream } from './token-stream.ts';
import { BRACKET_DEPTHS, END_OF_FILE, TEXT, type Token, textToken } from './token.ts';
import type { Expression } from './tree.ts';

/** A doubled brace, which stands for one, or an expression in braces. */
const BRACES = /(\{\{|\}\}|\{[^{}]*\})/;
const PUNCTUATION = /'[^']*'|\?(?![.[?])|[()[\],:|]/g;

/** Where the width or the format begins: at a comma or a colon that is no part of the expression. */
function endOfExpression(text: string): number {
  let depth = 0;
  let choices = 0;
  let isInBars = false;
  for (const { 0: mark, index } of text.matchAll(PUNCTUATION)) {
    depth += BRACKET_DEPTHS[mark] ?? 0;
    if (mark === '|') isInBars = !isInBars;
    if (depth > 0 || isInBars) continue;
    if (mark === '?') choices++;
    else if (mark === ',' || (mark === ':' && choices-- === 0)) return index;
  }
  return text.length;
}

/** `{x,5:f2}` is `string.Format('{0,5:f2}', x)`. */
function hole(text: string, at: Token): Expression {
  const end = endOfExpression(text);
  const source = text.slice(0, end);
  // Its tokens are placed from the string's start, so that a lambda among them lies where the string does.
  const tokens = tokenize(source, at.file, at).map((token) => ({
    ...token,
    start: at.start + token.start,
    end: at.start + token.end,
  }));
  const stream = new TokenStream(tokens, ' '.repeat(at.start) + source);
  const value = expression(stream);
  if (!stream.at(END_OF_FILE)) stream.unexpected(phrase('«}»', '"}"'));
  if (end === text.length) return value;
  const pattern: Expression = { kind: 'text', at: textToken(at, `{0${text.slice(end)}}`) };
  const type: Expression = { kind: 'name', at: nameAt(at, 'string') };
  const base: Expression = { kind: 'member', at: nameAt(at, 'Format'), base: type };
  return { kind: 'call', at, base, args: [pattern, value] };
}

export function interpolated(stream: TokenStream): Expression {
  const at = stream.expect(TEXT);
  stream.dotNetForms.push(stream.peek(-2));
  const literal = (text: string): Expression => ({ kind: 'text', at: textToken(at, text) });
  const parts = at.text.split(BRACES).map((piece, index): Expression => {
    if (index % 2 === 0) return literal(piece);
    return piece === '{{' || piece === '}}' ? literal(piece[0]) : hole(piece.slice(1, -1), at);
  });
  return { kind: 'interpolated', at, parts };
}
