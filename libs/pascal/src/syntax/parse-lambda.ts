// PascalABC.NET's arrows: `(x, y) -> …` as a value, and `(real, real) -> real` as a type.
import { nameAt } from './made-up.ts';
import { expression } from './parse-expression.ts';
import { statement } from './parse-statement.ts';
import { namedType, typeNode } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { NAME, type Token } from './token.ts';
import type { Expression, Statement, TypeNode } from './tree.ts';

const STATEMENT_WORDS = ['begin', 'if', 'case', 'for', 'while', 'repeat', 'try', 'raise'];
const ASSIGNMENTS = [':=', '+=', '-=', '*=', '/='];
/** All that a list of parameters or of types is made of. */
const IN_HEADINGS = new Set([NAME, ...', ; : ( ) < > . [ ] -> \\ ^ ? array of set var'.split(' ')]);
const DEPTHS: Readonly<Record<string, number>> = { '(': 1, ')': -1 };

/** A name, or a list in brackets, with an arrow after it. */
export function atArrow(stream: TokenStream): boolean {
  if (stream.at('\\')) return true;
  if (!stream.at('(')) return stream.at(NAME) && stream.peek(1).kind === '->';
  let ahead = 1;
  let isTyped = false;
  for (let depth = 1; depth > 0; ahead++) {
    const { kind } = stream.peek(ahead);
    if (!IN_HEADINGS.has(kind)) return false;
    depth += DEPTHS[kind] ?? 0;
    isTyped ||= kind === ':';
  }
  const namesResult = (isTyped || ahead === 2) && stream.peek(ahead).kind === ':';
  return stream.peek(namesResult ? ahead + 2 : ahead).kind === '->';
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

/** `\(a, b)` is a parameter of a hidden name, which a declaration takes apart. */
function parameterName(stream: TokenStream, unpacking: Statement[]): Token {
  const at = stream.match('\\');
  if (!at) return stream.expect(NAME);
  const whole = nameAt(at, `(${at.start})`);
  const inner: Statement[] = [];
  const names = stream.nested(() => bracketed(stream, () => parameterName(stream, inner)));
  const variables = { kind: 'variables', names, value: { kind: 'name', at: whole } } as const;
  unpacking.push({ kind: 'var', at, variables, text: stream.textFrom(at) }, ...inner);
  return whole;
}

/** An expression stands as a call, which the checker takes for the result where one is wanted. */
function lambdaBody(stream: TokenStream): Statement {
  const at = stream.next;
  const isStatement = stream.at(...STATEMENT_WORDS) || stream.atWord('loop', 'foreach');
  const choice = (): Expression | undefined => {
    const found = expression(stream);
    return stream.at(...ASSIGNMENTS) ? undefined : found;
  };
  const first = isStatement ? stream.at('if') && stream.attempt(choice) : expression(stream);
  if (!first) return statement(stream);
  if (!stream.at(...ASSIGNMENTS)) return { kind: 'call', at, call: first, text: stream.textFrom(at) };
  const operator = stream.take();
  const value = expression(stream);
  return { kind: 'assign', at, target: first, operator, value, text: stream.textFrom(at) };
}

export function lambda(stream: TokenStream): Expression {
  const keyword = (stream.match('procedure') ?? stream.match('function'))?.kind;
  const unpacking: Statement[] = [];
  const isBracketed = stream.at('(');
  const parameter = (): { name: Token; type?: TypeNode } => {
    stream.match('var');
    const name = parameterName(stream, unpacking);
    return { name, type: isBracketed ? stream.match(':') && typeNode(stream) : undefined };
  };
  const parameters = keyword && !isBracketed ? [] : bracketed(stream, parameter);
  // In `(a, b: integer)` the type is that of both.
  const types = parameters.map((_, index) => parameters.slice(index).find(({ type }) => type)?.type);
  const result = stream.match(':') && namedType(stream);
  const at = stream.expect('->');
  stream.dotNetForms.push(at);
  const names = parameters.map(({ name }) => name);
  const body = lambdaBody(stream);
  return { kind: 'lambda', at, names, types, result, keyword, unpacking, body, end: stream.peek(-1) };
}

/** The rest of an arrow type, after those of its parameters. */
export function arrowFrom(stream: TokenStream, types: readonly TypeNode[]): TypeNode {
  const at = stream.expect('->');
  stream.dotNetForms.push(at);
  const parameters = types.map((type) => ({ name: type.at, mode: 'value' as const, type }));
  const givesNothing = stream.at('(') && stream.peek(1).kind === ')' && stream.peek(2).kind !== '->';
  const result = givesNothing && stream.take() && stream.take() ? undefined : typeNode(stream);
  return { kind: 'procedure', at, heading: { parameters, result } };
}

export function arrowType(stream: TokenStream): TypeNode {
  return arrowFrom(
    stream,
    bracketed(stream, () => typeNode(stream)),
  );
}
