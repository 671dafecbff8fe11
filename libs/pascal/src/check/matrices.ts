// PascalABC.NET's `array [,] of T`, which is kept as an array of rows.
import type { Action, Value } from '../ir/tree.ts';
import { INTEGER, type Type, type TypeOf, dynamicOf } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import { assign, constant, effect, integerConstant, sequence, when } from './build.ts';
import { type Context, remembered, temporary } from './context.ts';
import { lengthOf } from './convert.ts';
import { compare, logical } from './operators.ts';

const PLANE = 2;

export function matrixOf(element: Type, rank = PLANE): Type {
  const row = rank > PLANE ? matrixOf(element, rank - 1) : dynamicOf(element);
  const name = `array [${','.repeat(rank - 1)}] of ${element.name}`;
  return { ...(dynamicOf(row) as TypeOf<'dynamic'>), name, rank };
}

export const isMatrix = (type: Type): boolean => type.kind === 'dynamic' && !!type.rank;

/** The type of one element, after all the indices. */
export function cellOf(array: TypeOf<'array' | 'dynamic' | 'open'>): Type {
  return isMatrix(array) ? cellOf(array.element as TypeOf<'dynamic'>) : array.element;
}

export function newMatrix(element: Type, sizes: Value[]): Value {
  const type = matrixOf(element, sizes.length) as TypeOf<'dynamic'>;
  return effect('resizeArray', type, [constant(type, 0), ...sizes], type.element);
}

/** How many values an index has. They are numbered from 0. */
export function sideOf(context: Context, matrix: Value, dimension: Value): Value {
  const actions: Action[] = [];
  const wanted = remembered(context, dimension, actions);
  const side = temporary(context, INTEGER);
  const zero = integerConstant(0);
  function measure(array: Value, depth: number): Action[] {
    const own = assign(side, lengthOf(context, array));
    if (!isMatrix(array.type)) return [own];
    const first: Value = {
      kind: 'element',
      type: (array.type as TypeOf<'dynamic'>).element,
      base: array,
      index: zero,
    };
    const goesDeeper = logical(
      'and',
      compare(context, '>', wanted, integerConstant(depth)),
      compare(context, '>', side, zero),
    );
    return [own, when(goesDeeper, measure(first, depth + 1))];
  }
  const whole = remembered(context, matrix, actions);
  return sequence([...actions, ...measure(whole, 0)], side);
}

/** The dimension that `a.RowCount` or `a.ColCount` asks about. */
export function dimensionNamed({ key }: Token): Value | undefined {
  const dimension = ['rowcount', 'colcount'].indexOf(key);
  return dimension < 0 ? undefined : integerConstant(dimension);
}
