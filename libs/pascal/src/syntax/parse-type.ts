import { phrase } from 'pc2005/base';
import { unsupported } from './compile-error.ts';
import { matchDotNetPath } from './dot-net-paths.ts';
import { nameAt } from './made-up.ts';
import {
  atMarkedMember,
  atVisibility,
  classType,
  interfaceType,
  objectType,
  recordWithMethods,
} from './parse-class.ts';
import { variables } from './parse-declaration.ts';
import { expression, simpleExpression } from './parse-expression.ts';
import { arrowFrom, arrowType, atArrow } from './parse-lambda.ts';
import { routineHeading } from './parse-routine.ts';
import type { TokenStream } from './token-stream.ts';
import { END_OF_FILE, NAME, NUMBER, TEXT, type Token } from './token.ts';
import type { Expression, FieldList, TypeNode, Variables } from './tree.ts';

const OPERATORS_IN_BOUNDS = ['..', '+', '-', '*', '(', 'div', 'shl', 'shr', 'mod'];
const CONVENTIONS = ['far', 'near', 'stdcall', 'cdecl', 'register', 'pascal'];
const CLASS_KINDS = ['abstract', 'sealed', 'static', 'auto', 'partial'];
/** After its first name, these show that a bracket holds types and no enumeration. */
const IN_TUPLES = ['<', 'of', '->', '.', '?'];

/** `<integer, string>`. */
export function typeArguments(stream: TokenStream): TypeNode[] {
  stream.takeModern();
  const types = stream.list(() => typeNode(stream));
  stream.closeAngle();
  return types;
}

/** `<T, U>`, if it is there. */
export function typeParameters(stream: TokenStream): Token[] | undefined {
  if (!stream.matchModern('<')) return undefined;
  const names = stream.list(() => stream.expect(NAME));
  stream.closeAngle();
  return names;
}

/** `where T: class, constructor;` only forbids things: a generic is checked with the types that it is given. */
export function skipConstraints(stream: TokenStream): void {
  while (stream.atWord('where') && stream.peek(1).kind === NAME)
    while (stream.take().kind !== ';' && !stream.at(END_OF_FILE));
}

export function namedType(stream: TokenStream): TypeNode {
  const first = matchDotNetPath(stream) ?? stream.expect(NAME);
  const named = stream.match('.') ? { unit: first, at: stream.expect(NAME) } : { at: first };
  if (stream.at('.')) unsupported(first, `${stream.textFrom(first)}.${stream.peek(1).text}`);
  return { kind: 'named', ...named, args: stream.at('<', '&<') ? typeArguments(stream) : undefined };
}

const libraryType = (at: Token, name: string, element: TypeNode): TypeNode => ({
  kind: 'named',
  at: nameAt(at, name),
  args: [element],
});

/** A name, and what may be made of it: `integer?` or `integer -> real`. */
function typeFromName(stream: TokenStream): TypeNode {
  const named = namedType(stream);
  const isNullable = stream.at('?') && stream.next.start === stream.peek(-1).end;
  const type = isNullable ? libraryType(stream.takeModern(), 'Nullable', named) : named;
  return stream.at('->') ? arrowFrom(stream, [type]) : type;
}

function classKinds(stream: TokenStream): string[] {
  let count = 0;
  while (stream.peek(count).kind === NAME && CLASS_KINDS.includes(stream.peek(count).key)) count++;
  if (stream.peek(count).kind !== 'class') return [];
  return Array.from({ length: count }, () => stream.take().key);
}

export function typeNode(stream: TokenStream): TypeNode {
  return stream.nested((): TypeNode => {
    stream.match('packed');
    stream.match('type');
    const at = stream.next;
    if (stream.at('(') && atArrow(stream)) return arrowType(stream);
    const kinds = classKinds(stream);
    if (stream.match('array')) return arrayType(stream, at);
    if (stream.match('^'))
      return {
        kind: 'pointer',
        at,
        element: stream.at('file', '^') || stream.peek(1).kind === '[' ? typeNode(stream) : namedType(stream),
      };
    if (stream.match('set')) return { kind: 'set', at, element: elementType(stream) };
    if (stream.match('file'))
      return { kind: 'file', at, element: stream.at('of') ? elementType(stream) : { kind: 'untyped', at } };
    if (stream.match('record')) return recordType(stream, at);
    if (stream.match('class'))
      return stream.at('of')
        ? { kind: 'metaclass', at, element: elementType(stream) }
        : classType(stream, at, kinds);
    if (stream.match('interface')) return interfaceType(stream, at);
    if (stream.at('procedure', 'function')) return proceduralType(stream);
    const tuple = stream.at('(') && stream.attempt(() => tupleType(stream));
    if (tuple) return tuple;
    if (atEnumeration(stream)) return enumeration(stream, stream.take());
    if (atObjectType(stream)) return objectType(stream, stream.take());
    if (stream.atWord('sequence') && stream.peek(1).kind === 'of')
      return libraryType(stream.takeModern(), 'IEnumerable', elementType(stream));
    if (at.key === 'string' && stream.peek(1).kind === '[') return shortString(stream);
    if (stream.at(NAME) && !OPERATORS_IN_BOUNDS.includes(stream.peek(1).kind)) return typeFromName(stream);
    if (!stream.at(NAME, NUMBER, TEXT, '-', '+', '(')) stream.unexpected(phrase('тип', 'a type'));
    return subrange(stream, simpleExpression(stream));
  });
}

/** Turbo Pascal's `object … end` follows a `=`. Elsewhere the word is PascalABC.NET's name for any value. */
function atObjectType(stream: TokenStream): boolean {
  return (
    stream.atWord('object') && ['=', 'packed'].includes(stream.peek(-1).kind) && stream.peek(1).kind !== ';'
  );
}

/** One of plain names is left to be read as an enumeration. */
function tupleType(stream: TokenStream): TypeNode | undefined {
  const at = stream.takeModern();
  let isPlain = true;
  const items = stream.list(() => {
    isPlain &&= stream.at(NAME) && !IN_TUPLES.includes(stream.peek(1).kind);
    return typeNode(stream);
  });
  stream.expect(')');
  if (isPlain) return undefined;
  return items.length === 1 ? items[0] : { kind: 'tuple', at, items };
}

function subrange(stream: TokenStream, low: Expression): TypeNode {
  stream.expect('..');
  return { kind: 'subrange', at: low.at, low, high: simpleExpression(stream) };
}

function elementType(stream: TokenStream): TypeNode {
  stream.expect('of');
  const at = stream.match('const');
  return at
    ? { kind: 'named', at: { ...at, kind: NAME, text: 'TVarRec', key: 'tvarrec' } }
    : typeNode(stream);
}

function shortString(stream: TokenStream): TypeNode {
  const at = stream.take();
  stream.take();
  const capacity = expression(stream);
  stream.expect(']');
  return { kind: 'shortstring', at, capacity };
}

function arrayType(stream: TokenStream, at: Token): TypeNode {
  if (!stream.match('[')) return { kind: 'array', at, element: elementType(stream) };
  if (stream.at(',')) {
    let rank = 1;
    while (stream.matchModern(',')) rank++;
    stream.expect(']');
    return { kind: 'matrix', at, rank, element: elementType(stream) };
  }
  const indices = stream.list(() => {
    stream.deepen(1);
    return typeNode(stream);
  });
  stream.expect(']');
  return indices.reduceRight(
    (element: TypeNode, index) => ({ kind: 'array', at, index, element }),
    elementType(stream),
  );
}

/** A subrange may start with a bracket too: `(n - 1)..n`. */
function atEnumeration(stream: TokenStream): boolean {
  if (!stream.at('(') || stream.peek(1).kind !== NAME) return false;
  const { kind } = stream.peek(2);
  return kind === ')' ? stream.peek(3).kind !== '..' : !OPERATORS_IN_BOUNDS.includes(kind);
}

function enumeration(stream: TokenStream, at: Token): TypeNode {
  const members = stream.list(() => ({
    name: stream.expect(NAME),
    value: (stream.match('=') ?? stream.match(':=')) && expression(stream),
  }));
  stream.expect(')');
  return {
    kind: 'enum',
    at,
    names: members.map(({ name }) => name),
    values: members.map(({ value }) => value),
  };
}

function proceduralType(stream: TokenStream): TypeNode {
  const at = stream.take();
  const heading = routineHeading(stream);
  if (stream.match('of') && !stream.matchWord('object')) stream.expect('object');
  if (stream.at(';') && CONVENTIONS.includes(stream.peek(1).key) && stream.peek(2).kind === ';')
    stream.take();
  if (stream.atWord(...CONVENTIONS)) stream.take();
  return { kind: 'procedure', at, heading };
}

function recordType(stream: TokenStream, at: Token): TypeNode {
  const packed = stream.peek(-2).kind === 'packed';
  const interfaces = stream.matchModern('(') && stream.list(() => namedType(stream));
  if (interfaces) stream.expect(')');
  skipConstraints(stream);
  const fields = fieldList(stream);
  const isPlain = stream.at('end') && !interfaces && !fields.fixed.some(({ value }) => value);
  if (!isPlain && fields.variants.length === 0)
    return recordWithMethods(stream, at, fields.fixed, interfaces);
  stream.expect('end');
  return { kind: 'record', at, fields, packed };
}

function fieldList(stream: TokenStream): FieldList {
  const fixed: Variables[] = [];
  const variants: FieldList[] = [];
  while (stream.at(NAME) && !atVisibility(stream) && !atMarkedMember(stream)) {
    fixed.push(variables(stream));
    if (!stream.match(';')) break;
  }
  if (!stream.match('case')) return { fixed, variants };
  if (stream.peek(1).kind === ':') fixed.push(variables(stream));
  else namedType(stream);
  stream.expect('of');
  while (!stream.at('end', ')')) {
    stream.list(() => expression(stream));
    stream.expect(':');
    stream.expect('(');
    variants.push(stream.nested(() => fieldList(stream)));
    stream.expect(')');
    stream.match(';');
  }
  return { fixed, variants };
}
