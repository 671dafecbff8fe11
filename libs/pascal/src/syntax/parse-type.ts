import { phrase } from 'pc2005/base';
import { unsupported } from './compile-error.ts';
import {
  atStaticRoutine,
  constant,
  parameterList,
  routine,
  routineHeading,
  variables,
} from './parse-declaration.ts';
import { expression, expressionOrRange, simpleExpression } from './parse-expression.ts';
import type { TokenStream } from './token-stream.ts';
import { NAME, NUMBER, TEXT, type Token } from './token.ts';
import type {
  Declaration,
  Expression,
  FieldList,
  Member,
  PropertyNode,
  TypeNode,
  Variables,
  Visibility,
} from './tree.ts';
import { matchDotNetPath } from './dot-net-paths.ts';
import { fieldAssignment, nameAt, routineOf } from './made-up.ts';
import { arrowType, atArrow } from './parse-lambda.ts';

const VISIBILITIES = ['private', 'protected', 'public', 'published'];
const OPERATORS_IN_BOUNDS = ['..', '+', '-', '*', '(', 'div', 'shl', 'shr', 'mod'];
const CONVENTIONS = ['far', 'near', 'stdcall', 'cdecl', 'register', 'pascal'];
/** They only forbid things, which a program that ran elsewhere does not do. */
const CLASS_KINDS = ['abstract', 'sealed', 'static'];
const METHOD_STARTS = ['procedure', 'function', 'constructor', 'destructor', 'class'];

export function namedType(stream: TokenStream): TypeNode {
  const renamed = matchDotNetPath(stream);
  if (renamed) return { kind: 'named', at: renamed };
  const first = stream.expect(NAME);
  // The one class of `System.IO` that we have is known by its last name.
  if (stream.peek(1).key === 'io' && stream.peek(3).key === 'ioexception') {
    stream.expect('.');
    stream.take();
  }
  const node: TypeNode = stream.match('.')
    ? { kind: 'named', unit: first, at: stream.expect(NAME) }
    : { kind: 'named', at: first };
  if (stream.at('.')) unsupported(first, 'типы .NET', '.NET types');
  if (stream.at('<')) unsupported(first, 'обобщённые типы', 'generic types');
  return node;
}

export function typeNode(stream: TokenStream): TypeNode {
  return stream.nested((): TypeNode => {
    stream.match('packed');
    stream.match('type');
    const at = stream.next;
    if (atArrow(stream)) return arrowType(stream);
    if (stream.peek(1).kind === 'class' && stream.matchWord('auto')) return autoClass(stream, stream.take());
    if (stream.peek(1).kind === 'class' && stream.atWord(...CLASS_KINDS)) stream.take();
    if (stream.match('array')) return arrayType(stream, at);
    if (stream.match('^'))
      return { kind: 'pointer', at, element: stream.at('file') ? typeNode(stream) : namedType(stream) };
    if (stream.match('set')) return { kind: 'set', at, element: elementType(stream) };
    if (stream.match('file'))
      return { kind: 'file', at, element: stream.at('of') ? elementType(stream) : { kind: 'untyped', at } };
    if (stream.match('record')) return recordType(stream, at);
    if (stream.match('class')) return classType(stream, at);
    if (stream.at('procedure', 'function')) return proceduralType(stream);
    if (atEnumeration(stream)) return enumeration(stream, stream.take());
    if (stream.atWord('object') && stream.peek(1).kind !== ';') return objectType(stream, stream.take());
    if (stream.at('interface') || (stream.atWord('sequence', 'auto') && stream.peek(1).kind !== ';'))
      unsupported(at, at.key);
    if (at.key === 'string' && stream.peek(1).kind === '[') return shortString(stream);
    if (stream.at(NAME) && !OPERATORS_IN_BOUNDS.includes(stream.peek(1).kind)) return namedType(stream);
    if (!stream.at(NAME, NUMBER, TEXT, '-', '+', '(')) stream.unexpected(phrase('тип', 'a type'));
    return subrange(stream, simpleExpression(stream));
  });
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
    stream.dotNetForms.push(stream.take());
    if (stream.at(',')) unsupported(at, 'array [,,]');
    stream.expect(']');
    return { kind: 'matrix', at, element: elementType(stream) };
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
  const fields = fieldList(stream);
  if (fields.variants.length > 0 || stream.at('end')) {
    stream.expect('end');
    return { kind: 'record', at, fields, packed };
  }
  if (!stream.at(...METHOD_STARTS, 'property', 'var') && !atVisibility(stream)) stream.expect('end');
  const members = fields.fixed.map((group): Member => ({ ...group, visibility: 'public' }));
  return { kind: 'object', at, members: [...members, ...memberList(stream)], isRecord: true };
}

/** A record's field may be called `public`. */
function atVisibility(stream: TokenStream): boolean {
  return stream.atWord(...VISIBILITIES) && ![':', ','].includes(stream.peek(1).kind);
}

function fieldList(stream: TokenStream): FieldList {
  const fixed: Variables[] = [];
  const variants: FieldList[] = [];
  while (stream.at(NAME) && !atVisibility(stream)) {
    fixed.push(variables(stream));
    if (!stream.match(';')) break;
  }
  if (!stream.match('case')) return { fixed, variants };
  if (stream.peek(1).kind === ':') fixed.push(variables(stream));
  else namedType(stream);
  stream.expect('of');
  while (!stream.at('end', ')')) {
    stream.list(() => expressionOrRange(stream));
    stream.expect(':');
    stream.expect('(');
    variants.push(stream.nested(() => fieldList(stream)));
    stream.expect(')');
    stream.match(';');
  }
  return { fixed, variants };
}

function classType(stream: TokenStream, at: Token): TypeNode {
  if (stream.at('of')) return { kind: 'metaclass', at, element: elementType(stream) };
  const parent = stream.match('(') && namedType(stream);
  if (parent && stream.at(',')) unsupported(stream.next, 'интерфейсы', 'interfaces');
  if (parent) stream.expect(')');
  if (stream.at(';')) return { kind: 'class', at, parent, members: parent && [] };
  const shared: Declaration[] = [];
  return { kind: 'class', at, parent, members: memberList(stream, shared), shared };
}

/** It gets a constructor with a parameter for each field. */
function autoClass(stream: TokenStream, at: Token): TypeNode {
  stream.dotNetForms.push(at);
  const shared: Declaration[] = [];
  const members = memberList(stream, shared);
  const parameters = members.flatMap((member) =>
    member.kind === 'variables' && member.type
      ? member.names.map((name) => ({ name, mode: 'value' as const, type: member.type! }))
      : [],
  );
  const statements = parameters.map(({ name }) => fieldAssignment(name, { kind: 'name', at: name }));
  const create = routineOf('constructor', nameAt(at, 'Create'), parameters, statements);
  return { kind: 'class', at, members: [{ ...create, visibility: 'public' }, ...members], shared };
}

function objectType(stream: TokenStream, at: Token): TypeNode {
  stream.turboForms.push(at);
  const parent = stream.match('(') && namedType(stream);
  if (parent) stream.expect(')');
  return { kind: 'object', at, parent, members: memberList(stream) };
}

/** `class` or `static` before a field, which all the objects then share. */
function matchSharing(stream: TokenStream): boolean {
  const isMarked = stream.at('class') || stream.atWord('static');
  return isMarked && [NAME, 'var'].includes(stream.peek(1).kind) && !!stream.take();
}

/** Only a class has a list for its `shared` constants and fields. */
function memberList(stream: TokenStream, shared?: Declaration[]): Member[] {
  const members: Member[] = [];
  let visibility: Visibility = 'published';
  while (!stream.match('end')) {
    if (stream.matchWord('strict') || stream.match('var') || stream.match(';')) continue;
    if (stream.atWord(...VISIBILITIES)) visibility = stream.take().key as Visibility;
    else if (stream.match('property')) members.push({ ...property(stream), visibility });
    else if (shared && stream.match('const')) shared.push(...constantsOfClass(stream));
    else if (shared && matchSharing(stream)) shared.push(...sharedFields(stream));
    else if (stream.at('const', 'type'))
      unsupported(stream.next, `${stream.next.key} внутри типа`, `${stream.next.key} inside a type`);
    else if (stream.at(...METHOD_STARTS) || atStaticRoutine(stream))
      members.push({ ...routine(stream, 'optional'), visibility });
    else members.push({ ...fields(stream), visibility });
  }
  return members;
}

function fields(stream: TokenStream): Variables {
  const group = variables(stream);
  if (!stream.at('end')) stream.expect(';');
  return group;
}

function constantsOfClass(stream: TokenStream): Declaration[] {
  const found: Declaration[] = [];
  do {
    found.push(constant(stream));
    stream.expect(';');
  } while (stream.at(NAME) && stream.peek(1).kind === '=');
  return found;
}

/** Delphi's `class var` opens a section; PascalABC.NET marks each group. */
function sharedFields(stream: TokenStream): Variables[] {
  const isSection = !!stream.match('var');
  const groups = [fields(stream)];
  while (isSection && stream.at(NAME) && [':', ',', ':='].includes(stream.peek(1).kind))
    groups.push(fields(stream));
  return groups;
}

export function property(stream: TokenStream): PropertyNode {
  const name = stream.expect(NAME);
  const parameters = stream.match('[') && parameterList(stream, ']');
  const result = stream.match(':') && namedType(stream);
  const index = stream.matchWord('index') && expression(stream);
  const [read, write] = ['read', 'write'].map((word) => stream.matchWord(word) && stream.expect(NAME));
  while (stream.matchWord('default') ?? stream.matchWord('stored')) expression(stream);
  stream.matchWord('nodefault');
  stream.expect(';');
  const isDefault = !!(stream.peek(1).kind === ';' && stream.matchWord('default') && stream.take());
  return { kind: 'property', name, parameters, result, index, read, write, isDefault };
}
