// The members of classes, interfaces, `object` types and records with methods.
import { unsupported } from './compile-error.ts';
import { constant, variables } from './parse-declaration.ts';
import { propertyMembers } from './parse-property.ts';
import { atRoutine, routine, readAttributes } from './parse-routine.ts';
import { namedType, skipConstraints } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { NAME, type Token } from './token.ts';
import type { Declaration, Member, TypeNode, Variables, Visibility } from './tree.ts';

const VISIBILITIES = ['private', 'protected', 'public', 'published', 'internal'];
const AFTER_FIELD_NAME = [':', ',', ':='];

/** A field may be called `public`. */
export function atVisibility(stream: TokenStream): boolean {
  return stream.atWord(...VISIBILITIES) && !AFTER_FIELD_NAME.includes(stream.peek(1).kind);
}

/** `static x`, `auto property` or `event Changed`, and not a field with such a name. */
export function atMarkedMember(stream: TokenStream): boolean {
  return stream.atWord('static', 'auto', 'event') && !AFTER_FIELD_NAME.includes(stream.peek(1).kind);
}

function bases(stream: TokenStream): TypeNode[] {
  const named = stream.match('(') ? stream.list(() => namedType(stream)) : [];
  if (named.length > 0) stream.expect(')');
  skipConstraints(stream);
  return named;
}

/** `kinds` are the words before `class`. All but two only forbid things, which a program that ran elsewhere does not do. */
export function classType(stream: TokenStream, at: Token, kinds: readonly string[]): TypeNode {
  if (kinds.includes('partial')) unsupported(at, 'partial class');
  const isAuto = kinds.includes('auto');
  if (isAuto) stream.dotNetForms.push(at);
  const [parent, ...interfaces] = bases(stream);
  const heading = {
    kind: 'class',
    at,
    parent,
    interfaces,
    isAuto,
    isAbstract: kinds.includes('abstract'),
  } as const;
  if (stream.at(';')) return { ...heading, members: parent && [] };
  const shared: Declaration[] = [];
  return { ...heading, members: memberList(stream, shared), shared };
}

export function interfaceType(stream: TokenStream, at: Token): TypeNode {
  stream.dotNetForms.push(at);
  const heading = { kind: 'class', at, interfaces: bases(stream), isInterface: true } as const;
  return stream.at(';') ? heading : { ...heading, members: memberList(stream) };
}

export function objectType(stream: TokenStream, at: Token): TypeNode {
  stream.turboForms.push(at);
  const [parent] = bases(stream);
  return { kind: 'object', at, parent, members: memberList(stream) };
}

/** The rest of a record, after its first `fields`. */
export function recordWithMethods(
  stream: TokenStream,
  at: Token,
  fields: readonly Variables[],
  interfaces?: readonly TypeNode[],
): TypeNode {
  const goesOn = stream.at('end', 'property', 'var', 'const', '[') || atRoutine(stream);
  if (!goesOn && !atVisibility(stream) && !atMarkedMember(stream)) stream.expect('end');
  const shared: Declaration[] = [];
  const first = fields.map((group): Member => ({ ...group, visibility: 'public' }));
  const members = [...first, ...memberList(stream, shared)];
  return { kind: 'object', at, members, isRecord: true, interfaces, shared };
}

/** `class` or `static` before a field or a property, which all the objects then share. */
function matchSharing(stream: TokenStream): boolean {
  const isMarked = stream.at('class') || stream.atWord('static');
  return isMarked && [NAME, 'var', 'property'].includes(stream.peek(1).kind) && !!stream.take();
}

const atProperty = (stream: TokenStream): boolean =>
  stream.at('property') || (stream.atWord('auto') && stream.peek(1).kind === 'property');

/** Constants and static fields go to `shared`, in the types that may have them. */
function memberList(stream: TokenStream, shared?: Declaration[]): Member[] {
  const members: Member[] = [];
  let visibility: Visibility = 'published';
  const add = (member: Omit<Member, 'visibility'>): unknown =>
    members.push({ visibility, ...member } as Member);
  while (!stream.match('end')) {
    if (stream.matchWord('strict') || stream.match('var') || stream.match(';')) continue;
    const attributes = readAttributes(stream);
    const isStatic = !!shared && matchSharing(stream);
    // An event is a field that holds its handlers.
    if (stream.atWord('event') && stream.peek(1).kind === NAME) stream.takeModern();
    if (atProperty(stream)) {
      for (const member of propertyMembers(stream, isStatic))
        if (isStatic && member.kind === 'variables') shared!.push(member);
        else add(member);
    } else if (isStatic) shared!.push(...sharedFields(stream));
    else if (atVisibility(stream)) visibility = stream.take().key.replace('internal', 'public') as Visibility;
    else if (shared && stream.match('const')) shared.push(...constantsOfClass(stream));
    else if (stream.at('const', 'type'))
      unsupported(stream.next, `${stream.next.key} внутри типа`, `${stream.next.key} inside a type`);
    else add(atRoutine(stream) ? routine(stream, 'optional', attributes) : fields(stream));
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
  while (isSection && stream.at(NAME) && AFTER_FIELD_NAME.includes(stream.peek(1).kind))
    groups.push(fields(stream));
  return groups;
}
