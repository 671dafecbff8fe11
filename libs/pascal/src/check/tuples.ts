// Tuples and `new class(…)`. Each shape is a record that the checker makes.
import { phrase } from 'pc2005/base';
import { type ClassMember, fieldsOf } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import { INTEGER, type RecordType, type Type, libraryNameOf, sameTypes } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { assign, integerConstant, sequence } from './build.ts';
import { type Context, remembered, temporary } from './context.ts';
import { convert, mismatch } from './convert.ts';
import { asExpression } from './designators.ts';
import { callDotNet, requireDotNet } from './dot-net.ts';
import { requireConstant, valueAs, valueOf, valueOrRoutine } from './expressions.ts';
import { plainType } from './generic-types.ts';
import { fieldValue } from './names.ts';
import { elementOf } from './sequences.ts';

const typesIn = (record: Type): Type[] => fieldsOf(record).map(({ type }) => type);

function madeRecord(
  { compilation }: Context,
  madeAs: RecordType['madeAs'],
  names: readonly string[],
  types: readonly Type[],
): RecordType {
  const keys = names.map((name) => name.toLowerCase());
  const known = compilation.madeRecords.find(
    (other) =>
      other.madeAs === madeAs &&
      sameTypes(typesIn(other), types) &&
      keys.join() === [...other.members.keys()].join(),
  );
  if (known) return known;
  const fields = names.map((name, index): [string, ClassMember] => [
    keys[index],
    { kind: 'field', name, type: types[index] },
  ]);
  const parts = types.map(({ name }, index) => (madeAs === 'tuple' ? name : `${names[index]}: ${name}`));
  const size = types.reduce((sum, type) => sum + type.size, 0);
  const record: RecordType = {
    kind: 'record',
    name: `(${parts.join(', ')})`,
    size,
    packed: false,
    members: new Map(fields),
    madeAs,
  };
  compilation.madeRecords.push(record);
  compilation.records.push(record);
  return record;
}

export function tupleOf(context: Context, types: readonly Type[]): RecordType {
  const names = types.map((_, index) => `Item${index + 1}`);
  return madeRecord(context, 'tuple', names, types);
}

export const isTuple = (type: Type): boolean => type.kind === 'record' && type.madeAs === 'tuple';

export const itemsOf = (type: Type): Type[] | undefined => (isTuple(type) ? typesIn(type) : undefined);

export const fieldValues = (record: Value): Value[] =>
  fieldsOf(record.type).map((field) => fieldValue(record, field));

export function recordFrom(context: Context, type: Type, values: readonly Value[], at: Token): Value {
  const record = temporary(context, type);
  const actions = fieldValues(record).map((field, index) =>
    assign(field, convert(context, values[index], field.type, at)),
  );
  return sequence(actions, record);
}

function typeOfItem({ type }: Value, { at }: Expression): Type {
  if (type.kind === 'void' || type.kind === 'nil')
    mismatch(type, phrase('значение известного типа', 'a value of a known type'), at);
  return plainType(type);
}

/** `(a, b)`, or `new class(A := a)`. */
export function madeValue(context: Context, node: Expression & { kind: 'tuple' | 'anonymous' }): Value {
  requireDotNet(context, node.at);
  const values = node.items.map((item) => valueOrRoutine(context, item));
  const types = values.map((value, index) => typeOfItem(value, node.items[index]));
  const names = node.names?.map(({ text }) => text);
  const type = names ? madeRecord(context, 'anonymous', names, types) : tupleOf(context, types);
  return recordFrom(context, type, values, node.at);
}

function requireCount(count: number, wanted: number, at: Token): void {
  if (count < wanted)
    fail(
      at,
      `нужно значений: ${wanted}, а дано: ${count}`,
      `expected ${wanted} values, but there are ${count}`,
    );
}

export function tupleAs(context: Context, items: readonly Expression[], type: Type, at: Token): Value {
  const types = typesIn(type);
  if (items.length !== types.length)
    mismatch(madeValue(context, { kind: 'tuple', at, items }).type, type, at);
  return recordFrom(
    context,
    type,
    items.map((item, index) => valueAs(context, item, types[index])),
    at,
  );
}

/** `pair[0]`. */
export function itemOfTuple(context: Context, tuple: Value, node: Expression): Value {
  const fields = fieldValues(tuple);
  const index = Number(requireConstant(valueAs(context, node, INTEGER), node.at).value);
  const last = fields.length - 1;
  return (
    fields[index] ??
    fail(node.at, `у кортежа индексы от 0 до ${last}`, `this tuple has the indices 0 to ${last}`)
  );
}

/** The first `count` parts of a tuple, an array or a sequence. */
export function partsOfValue(
  context: Context,
  whole: Value,
  count: number,
  actions: Action[],
  at: Token,
): Value[] {
  const { type } = whole;
  if (isTuple(type) || libraryNameOf(type) === 'KeyValuePair') {
    const fields = fieldValues(remembered(context, whole, actions));
    requireCount(fields.length, count, at);
    return fields.slice(0, count);
  }
  const element = elementOf(type) ?? mismatch(type, phrase('кортеж или массив', 'a tuple or an array'), at);
  const base = remembered(
    context,
    callDotNet(context, 'FirstItems', [whole, integerConstant(count)], at),
    actions,
  );
  return Array.from({ length: count }, (_, index) => ({
    kind: 'element',
    type: element,
    base,
    index: integerConstant(index),
  }));
}

const SEVERAL_READS = /^(read(?:ln)?(?:integer|real))([23])$/;

/** `ReadlnInteger2` is `ReadInteger`, with the prompt, and then `ReadlnInteger`. The first release had it so, and it needs no library. */
function severalReads(node: Expression, count: number): Expression[] | undefined {
  const { at, kind } = node.kind === 'call' ? node.base : node;
  const [, reader, digit] = (kind === 'name' && SEVERAL_READS.exec(at.key)) || [];
  if (Number(digit) !== count) return undefined;
  return Array.from({ length: count }, (_, index): Expression => {
    const base: Expression = {
      kind: 'name',
      at: { ...at, key: index < count - 1 ? reader.replace('ln', '') : reader },
    };
    return { kind: 'call', at: base.at, base, args: index === 0 && node.kind === 'call' ? node.args : [] };
  });
}

/** The parts of what is assigned to `(a, b)`, each computed before any is assigned. */
export function tupleParts(
  context: Context,
  node: Expression,
  count: number,
  actions: Action[],
): Expression[] {
  const items = node.kind === 'tuple' ? node.items : severalReads(node, count);
  if (!items)
    return partsOfValue(context, valueOf(context, node), count, actions, node.at).map((part) =>
      asExpression(part, node.at),
    );
  if (items.length !== count) fail(node.at, `нужно значений: ${count}`, `expected ${count} values`);
  return items.map((item) =>
    item.kind === 'lambda' || item.kind === 'nil'
      ? item
      : asExpression(remembered(context, valueOf(context, item), actions), item.at),
  );
}
