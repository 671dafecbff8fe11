// PascalABC.NET's `array [,] of T`, which is kept as an array of rows.
import type { Action, Value } from '../ir/tree.ts';
import { INTEGER, type Type, type TypeOf, dynamicOf } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import { assign, constant, effect, integerConstant, sequence, when } from './build.ts';
import { type Context, remembered, temporary } from './context.ts';
import { lengthOf } from './convert.ts';
import { compare } from './operators.ts';

export function matrixOf(element: Type): Type {
  return {
    ...(dynamicOf(dynamicOf(element)) as TypeOf<'dynamic'>),
    name: `array [,] of ${element.name}`,
    isMatrix: true,
  };
}

export const isMatrix = (type: Type): boolean => type.kind === 'dynamic' && !!type.isMatrix;

export function newMatrix(element: Type, sizes: Value[]): Value {
  const type = matrixOf(element);
  return effect('resizeArray', type, [constant(type, 0), ...sizes], dynamicOf(element));
}

/** The rows for dimension 0, and else the columns. */
export function sideOf(context: Context, matrix: Value, dimension: Value): Value {
  const actions: Action[] = [];
  const rows = remembered(context, matrix, actions);
  const side = temporary(context, INTEGER);
  const zero = integerConstant(0);
  const firstRow: Value = {
    kind: 'element',
    type: (rows.type as TypeOf<'dynamic'>).element,
    base: rows,
    index: zero,
  };
  const ofColumns = when(compare(context, '>', side, zero), [assign(side, lengthOf(context, firstRow))]);
  return sequence(
    [
      ...actions,
      assign(side, lengthOf(context, rows)),
      when(compare(context, '<>', dimension, zero), [ofColumns]),
    ],
    side,
  );
}

/** The dimension that `a.RowCount` or `a.ColCount` asks about. */
export function dimensionNamed({ key }: Token): Value | undefined {
  const dimension = ['rowcount', 'colcount'].indexOf(key);
  return dimension < 0 ? undefined : integerConstant(dimension);
}
