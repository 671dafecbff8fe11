// How PascalABC.NET's `Print` writes a value, made anew for each type. The library calls these from its generics.
import { baseName } from 'pc2005/base';
import { constant, retyped } from '../check/build.ts';
import { call } from '../check/calls.ts';
import type { Context } from '../check/context.ts';
import { read } from '../check/designators.ts';
import { EXCEPTIONS } from '../check/dot-net-names.ts';
import { callDotNet, isDotNetType } from '../check/dot-net.ts';
import { chosen, valueOf } from '../check/expressions.ts';
import type { Intrinsic } from '../check/library.ts';
import { cellOf, isMatrix } from '../check/matrices.ts';
import { fieldValue } from '../check/names.ts';
import { compare, concatenate } from '../check/operators.ts';
import { elementOf } from '../check/sequences.ts';
import { textOf } from '../check/show.ts';
import { fieldValues, isTuple } from '../check/tuples.ts';
import { allMembers } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { NIL, STRING, type Type, dynamicOf, isArray, libraryNameOf } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import { callOnObject, ownMethod } from './any-object.ts';
import { typeOrValue, unaryIntrinsic } from './ordinals.ts';

/** An `auto property` has a hidden field, whose name is no name. */
const NAMED = /^[\p{L}_&]/u;
/** `Print` writes a `Complex` otherwise than its `ToString` does, and System's `DateTime` has no methods. */
const SHOWN_BY_ROUTINE = ['Complex', 'DateTime'];
const IN_BRACES = ['HashSet', 'SortedSet', 'Dictionary', 'SortedDictionary', 'SortedList'];
const DOT_NET_NAMES: Readonly<Record<string, string>> = {
  integer: 'Int32',
  int64: 'Int64',
  smallint: 'Int16',
  shortint: 'SByte',
  byte: 'Byte',
  word: 'UInt16',
  cardinal: 'UInt32',
  uint64: 'UInt64',
  real: 'Double',
  single: 'Single',
  boolean: 'Boolean',
  char: 'Char',
  string: 'String',
  TObject: 'Object',
};

const EXCEPTION_NAMES = new Map(Object.entries(EXCEPTIONS).map(([theirs, ours]) => [ours, theirs]));

const text = (value: string): Value => constant(STRING, value);

function enclosed(context: Context, parts: readonly Value[], separator: string): Value {
  const pieces = parts.flatMap((part, index) => (index > 0 ? [text(separator), part] : [part]));
  return [...pieces, text(')')].reduce((all, piece) => concatenate(context, all, piece), text('('));
}

/** The public fields, and then the public properties. */
function membersText(context: Context, value: Value, at: Token): Value {
  // A class's members are not public until it says so.
  const shown = value.type.kind === 'class' ? ['public'] : ['public', 'published', undefined];
  const members = allMembers(value.type).filter(
    ({ name, visibility }) => NAMED.test(name) && shown.includes(visibility),
  );
  const fields = members.flatMap((member) =>
    member.kind === 'field' ? [{ name: member.name, part: fieldValue(value, member) }] : [],
  );
  const properties = members.flatMap((property) =>
    property.kind === 'property' && property.read && property.indexCount === 0 && !property.isStatic
      ? [
          {
            name: property.name,
            part: read(context, { kind: 'property', property, self: value, indices: [] }, at),
          },
        ]
      : [],
  );
  const parts = [...fields, ...properties].map(({ name, part }) =>
    concatenate(context, text(`${name}=`), textOf(context, part, at)),
  );
  return enclosed(context, parts, '; ');
}

function itemsText(context: Context, items: Value, at: Token): Value {
  const [opening, closing] = IN_BRACES.includes(libraryNameOf(items.type) ?? '') ? '{}' : '[]';
  return callDotNet(context, 'ShownItems', [items, text(opening), text(closing)], at);
}

function ownText(context: Context, value: Value, at: Token): Value | undefined {
  if (SHOWN_BY_ROUTINE.some((name) => isDotNetType(context, value.type, name, at)))
    return callDotNet(context, `Shown${value.type.name}`, [value], at);
  const own = ownMethod(context, value, 'ToString', 0, at);
  return own && call(context, own, [], at);
}

/** Of a value that is neither simple nor a set. */
function wholeText(context: Context, value: Value, at: Token): Value {
  const { type } = value;
  if (isArray(type))
    return itemsText(context, isMatrix(type) ? retyped(value, dynamicOf(type.element)) : value, at);
  if (type.kind === 'class') {
    const exists = compare(context, '<>', value, constant(NIL, 0));
    return chosen(context, exists, callOnObject(context, value, 'DescribeInstance', [], at), text('nil'));
  }
  if (isTuple(type))
    return enclosed(
      context,
      fieldValues(value).map((item) => textOf(context, item, at)),
      ', ',
    );
  return ownText(context, value, at) ?? membersText(context, value, at);
}

/** Of an object whose class is known exactly. */
function instanceText(context: Context, object: Value, at: Token): Value {
  return (
    ownText(context, object, at) ?? (elementOf(object.type) ? itemsText : membersText)(context, object, at)
  );
}

/** With its namespace, which for the program's own types is the program's name. */
function dotNetName(context: Context, type: Type): string {
  if (type.kind === 'dynamic')
    return `${dotNetName(context, cellOf(type))}[${','.repeat((type.rank ?? 1) - 1)}]`;
  if (Object.hasOwn(DOT_NET_NAMES, type.name)) return `System.${DOT_NET_NAMES[type.name]}`;
  const count = type.origin?.args.length;
  const name = count
    ? `${type.origin!.generic.name}\`${count}`
    : (EXCEPTION_NAMES.get(type.name) ?? type.name);
  const inLibrary = type.origin?.generic.inLibrary ?? (type.kind === 'class' && type.inLibrary);
  return `${inLibrary ? 'System' : baseName(context.compilation.mainFile).replace(/\.\w+$/, '')}.${name}`;
}

const onValue = (make: (context: Context, value: Value, at: Token) => Value): Intrinsic =>
  unaryIntrinsic((context, node, at) => make(context, valueOf(context, node), at));

/** The name of a value's type, which for an object is that of its own class. */
function typeName(context: Context, value: Value, at: Token): Value {
  return value.type.kind === 'class'
    ? callOnObject(context, value, 'NameOfOwnType', [], at)
    : text(dotNetName(context, value.type));
}

export function describingIntrinsics(): [string, Intrinsic][] {
  return [
    ['Shown', onValue(textOf)],
    ['WholeText', onValue(wholeText)],
    ['InstanceText', onValue(instanceText)],
    ['TypeNameOf', onValue(typeName)],
    [
      'StaticTypeName',
      unaryIntrinsic((context, node) => text(dotNetName(context, typeOrValue(context, node)[0]))),
    ],
    ['PascalTypeName', unaryIntrinsic((context, node) => text(typeOrValue(context, node)[0].name))],
  ];
}
