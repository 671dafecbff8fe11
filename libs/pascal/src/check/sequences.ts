// What counts as a sequence: the library's `IEnumerable<T>`, and the language's own arrays, strings and sets.
import { phrase } from 'pc2005/base';
import type { Value } from '../ir/tree.ts';
import {
  CHAR,
  type Type,
  type TypeOf,
  basesOf,
  dynamicOf,
  isArray,
  libraryNameOf,
  openOf,
} from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { effect } from './build.ts';
import type { Context } from './context.ts';
import { mismatch, toDynamic, toOpen } from './convert.ts';
import { asExpression } from './designators.ts';
import { callDotNet, requireDotNet } from './dot-net.ts';
import { listOf, valueOf, valueOrRoutine } from './expressions.ts';
import { plainType } from './generic-types.ts';
import { boxed, costOf } from './implicit.ts';
import { cellOf } from './matrices.ts';
import { isWider } from './type-patterns.ts';
import { memberOfSet } from './wide-sets.ts';

export const isSequence = (type: Type): boolean => libraryNameOf(type) === 'IEnumerable';

/** The type of what `foreach` would give. */
export function elementOf(type: Type): Type | undefined {
  if (type.kind === 'class') return basesOf(type).find(isSequence)?.origin!.args[0];
  if (type.kind === 'record') return type.methods && elementOf(type.methods);
  if (type.kind === 'string') return CHAR;
  return isArray(type) ? cellOf(type) : memberOfSet(type);
}

/** The same elements, as an object that has `Open`. */
export function toSequence(context: Context, value: Value, at: Token): Value {
  const { type } = value;
  const element = elementOf(type) ?? mismatch(type, phrase('последовательность', 'a sequence'), at);
  if (type.kind === 'class') return value;
  if (type.kind === 'record') return boxed(context, value, at);
  if (type.kind === 'set')
    return toSequence(context, effect('arrayOfMembers', dynamicOf(element), [value], element), at);
  if (type.kind === 'array' || type.kind === 'open')
    return toSequence(context, toDynamic(toOpen(context, value, openOf(element)), element), at);
  return callDotNet(context, 'ItemsOf', [value], at);
}

/** The type that all the values convert to. */
export function commonType(context: Context, values: readonly Value[], at: Token): Type {
  const types = values.map(({ type }) => plainType(type)).filter(({ kind }) => kind !== 'nil');
  if (types.length === 0)
    mismatch(values[0].type, phrase('значение известного типа', 'a value of a known type'), at);
  const widest = types.reduce((best, type) => (isWider(context, type, best) ? type : best));
  const suitsAll = (type: Type): boolean => types.every((own) => costOf(context, own, type) !== undefined);
  return (widest.kind === 'class' && basesOf(widest).find(suitsAll)) || widest;
}

/** `|1, 2|`. */
export function arrayOfItems(context: Context, items: readonly Expression[], at: Token): Value {
  const values = items.map((item) => valueOrRoutine(context, item));
  const type = dynamicOf(commonType(context, values, at)) as TypeOf<'dynamic'>;
  return listOf(
    context,
    values.map((value, index) => asExpression(value, items[index].at)),
    type,
  );
}

/** `1..9` as a value. */
export function rangeValue(context: Context, { low, high, at }: Expression & { kind: 'range' }): Value {
  const dots = { ...at, text: '..' };
  requireDotNet(context, dots);
  return callDotNet(context, 'RangeOf', [valueOf(context, low), valueOf(context, high)], dots);
}
