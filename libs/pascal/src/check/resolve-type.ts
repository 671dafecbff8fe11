import { phrase } from 'pc2005/base';
import { type ClassMember, type Parameter, type Signature, fieldsOf } from '../ir/symbols.ts';
import {
  BYTE,
  CARDINAL,
  type ClassType,
  INT64,
  INTEGER,
  LONGEST_SHORT_STRING,
  type Ordinal,
  REAL,
  type RecordType,
  SHORTINT,
  SMALLINT,
  type Structure,
  TURBO_REAL,
  type Type,
  type TypeOf,
  UNTYPED,
  WORD,
  arrayOf,
  dynamicOf,
  isOrdinal,
  metaclassOf,
  nominalOf,
  openOf,
  procedureOf,
  sameFamily,
  setOf,
  shortStringOf,
  simple,
} from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { fail, unsupported } from '../syntax/compile-error.ts';
import { partsOfType } from '../syntax/spelling.ts';
import type { Token } from '../syntax/token.ts';
import type { FieldList, Heading, ParameterNode, TypeNode, Variables } from '../syntax/tree.ts';
import { constant } from './build.ts';
import { type Context, checkSize, declare, followsLaterDotNet, isSixteenBit } from './context.ts';
import { mismatch } from './convert.ts';
import { ordinalOf, requireConstant, valueAs } from './expressions.ts';
import { typedFileOf } from './file-types.ts';
import { genericNamed, instanceOf, plainType } from './generic-types.ts';
import { LackedName, lackedType, refuseLackedType } from './lacked-names.ts';
import { matrixOf } from './matrices.ts';
import { type Meaning, findMeaning, lookUp, ownModule, unitMember } from './names.ts';
import { isObjectType } from './objects.ts';
import { tupleOf } from './tuples.ts';
import { needsWideSet, wideSetOf } from './wide-sets.ts';

/** Pointers and class references may name a type that comes later in their `type` section. */
export type Postponed = (() => void)[];

function ordinalType(context: Context, node: TypeNode): Ordinal {
  const type = resolveType(context, node);
  refuseLackedType(node.at, type);
  return isOrdinal(type) ? type : mismatch(type, phrase('порядковый тип', 'an ordinal type'), node.at);
}

/** GraphABC has routines of these names, so it declares the type under another. */
const RECTANGLE_NAMES = ['rect', 'rectangle'];

function findType(context: Context, at: Token): Meaning | undefined {
  const found = findMeaning(context, at, ({ kind }) => kind === 'type');
  return found || !RECTANGLE_NAMES.includes(at.key) ? found : findType(context, { ...at, key: 'grectangle' });
}

function namedMeaning(context: Context, { at, unit, args }: TypeNode & { kind: 'named' }): Type {
  if (args) {
    const types = args.map((node) => resolveType(context, node));
    return instanceOf(context, genericNamed(context, at, args.length), types, at);
  }
  const owner = unit && (ownModule(context, unit) ?? lookUp(context, unit));
  const meaning =
    owner?.kind === 'unit' ? unitMember(context, owner, at) : (findType(context, at) ?? lookUp(context, at));
  if (meaning.kind !== 'type' && unit?.key === 'system') unsupported(unit, `${unit.text}.${at.text}`);
  if (meaning.kind !== 'type') fail(at, `«${at.text}» — не тип`, `"${at.text}" is not a type`);
  return inDialect(context, meaning.type, at);
}

/** `integer`, `real` and `string` are not the same in every dialect. */
export function inDialect(context: Context, type: Type, at: Token): Type {
  const isSmall = isSixteenBit(context, at);
  if (at.key === 'integer' && type === INTEGER && isSmall) return SMALLINT;
  if (at.key === 'real' && type === REAL && isSmall && context.compilation.traits.storesShortReals)
    return TURBO_REAL;
  return at.key === 'string' && !(at.switches.h ?? !isSmall) ? shortStringOf(LONGEST_SHORT_STRING) : type;
}

function subrangeType(context: Context, node: TypeNode & { kind: 'subrange' }): Ordinal {
  const [first, last] = [node.low, node.high].map((end) => requireConstant(ordinalOf(context, end), end.at));
  const base = nominalOf(first.type) as Ordinal;
  const low = Number(first.value);
  const high = Number(last.value);
  if (!sameFamily(base, last.type as Ordinal)) mismatch(last.type, base, node.high.at);
  if (low > high) fail(node.at, 'нижняя граница больше верхней', 'the lower bound is above the upper one');
  const storage =
    [BYTE, SHORTINT, WORD, SMALLINT, INTEGER, CARDINAL].find(({ min, max }) => low >= min && high <= max) ??
    INT64;
  return base.kind === 'integer'
    ? { ...storage, low, high, name: `${low}..${high}` }
    : { ...base, low, high };
}

/** `(integer, string)` is written as an enumeration is. */
function isTupleOfNames(context: Context, { names, values }: TypeNode & { kind: 'enum' }): boolean {
  const mayBe = followsLaterDotNet(context) && !values.some(Boolean);
  return mayBe && names.every((name) => findMeaning(context, name, () => true)?.kind === 'type');
}

function tupleFrom(context: Context, nodes: readonly TypeNode[]): Type {
  const types = nodes.map((node) => resolveType(context, node));
  return types.length === 1 ? types[0] : tupleOf(context, types);
}

function enumType(context: Context, { names, values }: TypeNode & { kind: 'enum' }): Type {
  let next = 0;
  const numbers = values.map((node, index) => {
    if (node) next = Number(requireConstant(ordinalOf(context, node), node.at).value);
    if (next < 0 || next > WORD.max)
      unsupported(
        names[index],
        `номера в перечислении вне 0..${WORD.max}`,
        `numbers in an enumeration outside 0..${WORD.max}`,
      );
    return next++;
  });
  const high = numbers.reduce((a, b) => Math.max(a, b));
  const byNumber = Array.from({ length: high + 1 }, (_, number) => String(number));
  numbers.forEach((number, index) => (byNumber[number] = names[index].text.replace(/^&/, '')));
  const type: Ordinal = {
    ...(high > BYTE.max ? WORD : BYTE),
    kind: 'enum',
    name: `(${names[0].text}, …)`,
    low: numbers.reduce((a, b) => Math.min(a, b)),
    high,
    names: byNumber,
    numbers: new Map(names.map(({ key }, index) => [key, numbers[index]])),
  };
  names.forEach((name, index) =>
    declare(context, name, { kind: 'constant', name: name.text, value: constant(type, numbers[index]) }),
  );
  return type;
}

export function addMember(owner: Structure, at: Token, member: ClassMember): void {
  if (owner.members.has(at.key)) fail(at, `имя «${at.text}» уже описано`, `"${at.text}" is already declared`);
  owner.members.set(at.key, member);
}

function fieldType(context: Context, { type, names, value }: Variables, postponed?: Postponed): Type {
  return value || !type
    ? unsupported(names[0], 'начальные значения полей записи', "initial values of a record's fields")
    : resolveType(context, type, postponed);
}

function addFields(
  context: Context,
  record: Structure,
  { fixed, variants }: FieldList,
  postponed?: Postponed,
  variant?: readonly number[],
): void {
  for (const group of fixed) {
    const type = fieldType(context, group, postponed);
    for (const name of group.names) {
      addMember(record, name, { kind: 'field', name: name.text, type, variant });
      record.size += type.size;
    }
  }
  const shares = context.routine.inLibrary || context.compilation.traits.sharesVariants;
  variants.forEach((fields, number) =>
    addFields(context, record, fields, postponed, shares ? [...(variant ?? []), number] : undefined),
  );
}

function parameterOf(
  context: Context,
  { name, mode, type: node, fallback, takesRest }: ParameterNode,
  hasOpenArrays: boolean,
): Parameter {
  const isOpen = node.kind === 'array' && !node.index && !takesRest && hasOpenArrays;
  const type = isOpen ? openOf(resolveType(context, node.element)) : resolveType(context, node);
  if (takesRest && type.kind !== 'dynamic') mismatch(type, phrase('массив', 'an array'), node.at);
  return {
    name: name.text,
    mode,
    type,
    takesRest,
    fallback: fallback && requireConstant(valueAs(context, fallback, type), fallback.at),
  };
}

export function signatureOf(context: Context, heading: Heading): Signature {
  const { parameters = [], result } = heading;
  // A native knows nothing of the heap, so its arrays are open in a lazy unit too.
  const isNative = 'external' in heading && !!heading.external;
  // PascalABC.NET has no open arrays: there, such a parameter is a dynamic array.
  const hasOpenArrays =
    (context.routine.inLibrary && (!context.inLazyUnit || isNative)) ||
    context.compilation.traits.hasOpenArrays;
  return {
    parameters: parameters.map((node) => parameterOf(context, node, hasOpenArrays)),
    result: result && resolveType(context, result),
  };
}

const later = (postponed: Postponed | undefined, finish: () => void): unknown =>
  postponed ? postponed.push(finish) : finish();

function construct(context: Context, node: TypeNode, postponed?: Postponed): Type {
  switch (node.kind) {
    case 'named':
      return namedMeaning(context, node);
    case 'subrange':
      return subrangeType(context, node);
    case 'enum':
      return isTupleOfNames(context, node) ? tupleFrom(context, partsOfType(node)) : enumType(context, node);
    case 'tuple':
      return tupleFrom(context, node.items);
    case 'checked':
      return node.type as Type;
    case 'untyped':
      return UNTYPED;
    case 'shortstring': {
      const capacity = Number(requireConstant(valueAs(context, node.capacity, INTEGER), node.at).value);
      return capacity >= 1 && capacity <= LONGEST_SHORT_STRING
        ? shortStringOf(capacity)
        : fail(node.at, 'длина string[n] бывает от 1 до 255', 'the n of string[n] must be 1 to 255');
    }
    case 'array': {
      const index = node.index && ordinalType(context, node.index);
      const element = resolveType(context, node.element, postponed);
      return index ? arrayOf(index, element) : dynamicOf(element);
    }
    case 'matrix':
      return matrixOf(resolveType(context, node.element, postponed), node.rank);
    case 'set': {
      const element = resolveType(context, node.element);
      refuseLackedType(node.at, element);
      return needsWideSet(context, element)
        ? wideSetOf(context, plainType(element), node.at)
        : setOf(element as Ordinal);
    }
    case 'file':
      return typedFileOf(resolveType(context, node.element), node.at);
    case 'pointer': {
      const type: Type = { kind: 'pointer', ...simple(`^${node.element.at.text}`) };
      later(postponed, () => (type.target = resolveType(context, node.element)));
      return type;
    }
    case 'metaclass': {
      const type = metaclassOf(context.compilation.classes[0]) as TypeOf<'metaclass'>;
      later(postponed, () => (type.target = classNamed(context, node.element)));
      return type;
    }
    case 'record': {
      const record: RecordType = {
        kind: 'record',
        name: 'record',
        packed: node.packed,
        size: 0,
        members: new Map(),
      };
      addFields(context, record, node.fields, postponed);
      record.size ||= 1;
      record.packed ||= packsUnasked(context, record);
      context.compilation.records.push(record);
      return record;
    }
    case 'procedure':
      return procedureOf(signatureOf(context, node.heading));
    case 'class':
      return fail(node.at, 'класс описывают в разделе type', 'a class is declared in a type section');
    case 'object':
      return fail(node.at, 'object описывают в разделе type', 'an object type is declared in a type section');
  }
}

function isPlainBytes(type: Type): boolean {
  if (type.kind === 'array') return isPlainBytes(type.element);
  if (type.kind === 'record') return fieldsOf(type).every((field) => isPlainBytes(field.type));
  return isOrdinal(type) || type.kind === 'real' || (type.kind === 'string' && !!type.capacity);
}

/** A file's header is read straight into such a record. One with references stays aligned, for the collector's sake. */
export function packsUnasked({ compilation, routine }: Context, record: RecordType): boolean {
  return compilation.traits.packsRecords && !routine.inLibrary && isPlainBytes(record);
}

export function resolveType(context: Context, node: TypeNode, postponed?: Postponed): Type {
  try {
    const type = construct(context, node, postponed);
    // A name's type was measured where it was declared, or is still being declared.
    if (node.kind !== 'named' && node.kind !== 'checked') checkSize(byteSize(type), node.at);
    return type;
  } catch (error) {
    if (error instanceof LackedName) return lackedType(context.compilation, error.lacked);
    throw error;
  }
}

/** The class that has the methods of a class or of an `object` type. */
export function ownerNamed(context: Context, at: Token): ClassType {
  const node: TypeNode = { kind: 'named', at };
  const type = resolveType(context, node);
  return isObjectType(type) ? type.methods : classNamed(context, node);
}

export function classNamed(context: Context, node: TypeNode): ClassType {
  const type = resolveType(context, node);
  if (type.kind !== 'class') refuseLackedType(node.at, type);
  return type.kind === 'class' ? type : mismatch(type, phrase('класс', 'a class'), node.at);
}
