// `new`, and the value that a type has by default.
import type { Value } from '../ir/tree.ts';
import { INTEGER, type Type, type TypeOf, VOID, dynamicOf, isAggregate } from '../ir/types.ts';
import { fail, unsupported } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { addressOf, constant, effect, evaluate, sequence } from './build.ts';
import { call } from './calls.ts';
import { type Context, temporary } from './context.ts';
import { asExpression } from './designators.ts';
import { dotNetRoutine, isDotNetType } from './dot-net.ts';
import { isPoint, listOf, newPoint, requireConstant, requireCount, valueAs } from './expressions.ts';
import { matrixOf, newMatrix } from './matrices.ts';
import { memberMeaning } from './names.ts';
import { newRecord } from './objects.ts';
import { classValue } from './own-operators.ts';
import { resolveType } from './resolve-type.ts';
import { EMPTY_VALUES } from './routines.ts';
import { isTuple, tupleAs } from './tuples.ts';

/** `new T[2](a, b)`. */
function filledArray(
  context: Context,
  element: Type,
  sizes: readonly Value[],
  items: readonly Expression[],
  at: Token,
): Value {
  if (sizes.length > 0) requireCount(items, Number(requireConstant(sizes[0], at).value), at);
  if (sizes.length <= 1) return listOf(context, items, dynamicOf(element) as TypeOf<'dynamic'>);
  const rows = items.map((row) =>
    asExpression(
      filledArray(context, element, sizes.slice(1), row.kind === 'tuple' ? row.items : [row], row.at),
      row.at,
    ),
  );
  return listOf(context, rows, matrixOf(element, sizes.length) as TypeOf<'dynamic'>);
}

/** Zero, nil, or a record full of those. */
export function defaultOf(context: Context, type: Type): Value {
  if (!isAggregate(type)) return constant(type, EMPTY_VALUES[type.kind] ?? 0);
  const value = temporary(context, type);
  return sequence([evaluate(effect('clear', VOID, [addressOf(value)], type))], value);
}

export function creation(
  context: Context,
  { type: typeName, args, isArray, elements, at }: Expression & { kind: 'new' },
): Value {
  const type = resolveType(context, typeName);
  if (isArray) {
    const sizes = args.map((size) => valueAs(context, size, INTEGER));
    if (elements) return filledArray(context, type, sizes, elements, at);
    if (sizes.length > 1) return newMatrix(type, sizes);
    if (sizes.length === 0) fail(at, 'не хватает длины массива', 'the length of the array is missing');
    return effect('newArray', dynamicOf(type), sizes, type);
  }
  if (isPoint(type) && args.length > 0) return newPoint(context, args, at);
  if (isTuple(type) && args.length > 0) return tupleAs(context, args, type, at);
  if (isDotNetType(context, type, 'DateTime', at) && args.length > 0)
    return call(context, dotNetRoutine(context, 'NewDateTime', at), args, at);
  if (type.kind === 'record') return newRecord(context, type, args, at);
  if (type.kind === 'string' && args.length > 0)
    return call(context, dotNetRoutine(context, 'NewString', at), args, at);
  if (type.kind !== 'class')
    return args.length === 0 ? defaultOf(context, type) : unsupported(at, `new ${type.name}(…)`);
  const lacksConstructor =
    type.inLibrary &&
    !!type.origin &&
    type.parent === context.compilation.classes[0] &&
    !type.members.has('create');
  if (lacksConstructor && args.length > 0) unsupported(at, `new ${type.name}(…)`);
  const create =
    memberMeaning(context, classValue(type), { ...at, key: 'create', text: type.name }) ??
    fail(
      at,
      `конструктор скрыт (private) в классе ${type.name}`,
      `the constructor is private in ${type.name}`,
    );
  return call(context, create, args, { ...at, text: type.name });
}
