// PascalABC.NET's arrows: `(x, y) -> …` as a value, and `(real, real) -> real` as a type.
import { expression } from './parse-expression.ts';
import { statement } from './parse-statement.ts';
import { typeNode } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { END_OF_FILE, NAME, type Token } from './token.ts';
import type { Expression, Statement, TypeNode } from './tree.ts';

const STATEMENT_WORDS = ['begin', 'if', 'case', 'for', 'while', 'repeat', 'try'];
const ASSIGNMENTS = [':=', '+=', '-=', '*=', '/='];

/** A name, or a flat list in brackets, with an arrow after it. */
export function atArrow(stream: TokenStream): boolean {
  if (!stream.at('(')) return stream.at(NAME) && stream.peek(1).kind === '->';
  let ahead = 1;
  while (!['(', ')', END_OF_FILE].includes(stream.peek(ahead).kind)) ahead++;
  return stream.peek(ahead).kind === ')' && stream.peek(ahead + 1).kind === '->';
}

function bracketed<Item>(stream: TokenStream, item: () => Item): Item[] {
  if (!stream.match('(')) return [item()];
  const items: Item[] = [];
  while (!stream.match(')')) {
    if (items.length > 0 && !stream.match(';')) stream.expect(',');
    items.push(item());
  }
  return items;
}

/** Its type comes from the place where the lambda is used. */
function parameter(stream: TokenStream): Token {
  const name = stream.expect(NAME);
  if (stream.match(':')) typeNode(stream);
  return name;
}

/** An expression stands as a call, which the checker takes for the result where one is wanted. */
function lambdaBody(stream: TokenStream): Statement {
  if (stream.at(...STATEMENT_WORDS) || stream.atWord('loop', 'foreach')) return statement(stream);
  const at = stream.next;
  const first = expression(stream);
  if (!stream.at(...ASSIGNMENTS)) return { kind: 'call', at, call: first, text: stream.textFrom(at) };
  const operator = stream.take();
  const value = expression(stream);
  return { kind: 'assign', at, target: first, operator, value, text: stream.textFrom(at) };
}

export function lambda(stream: TokenStream): Expression {
  const keyword = stream.match('procedure') ?? stream.match('function');
  const names = keyword && !stream.at('(') ? [] : bracketed(stream, () => parameter(stream));
  const at = stream.expect('->');
  stream.dotNetForms.push(at);
  return { kind: 'lambda', at, names, body: lambdaBody(stream), end: stream.peek(-1) };
}

export function arrowType(stream: TokenStream): TypeNode {
  const types = bracketed(stream, (): TypeNode => ({ kind: 'named', at: stream.expect(NAME) }));
  const at = stream.expect('->');
  stream.dotNetForms.push(at);
  const parameters = types.map((type) => ({ name: type.at, mode: 'value' as const, type }));
  const result = stream.match('(') && stream.expect(')') ? undefined : typeNode(stream);
  return { kind: 'procedure', at, heading: { parameters, result } };
}
