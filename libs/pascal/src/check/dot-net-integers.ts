// PascalABC.NET's integer arithmetic: it has 32 bits, unless an operand does not fit in an `integer`.
import type { Value } from '../ir/tree.ts';
import { CARDINAL, INT64, INTEGER, type Ordinal, QWORD, nominalOf, sameType } from '../ir/types.ts';
import { isConstant, operation } from './build.ts';
import { fitsInt32, wrapTo } from './convert.ts';
import { integerOperation } from './integer-operators.ts';

/** The type that an operand counts as. */
function widthOf({ type }: Value): Ordinal {
  const nominal = nominalOf(type);
  return [CARDINAL, INT64, QWORD].find((wide) => sameType(nominal, wide)) ?? INTEGER;
}

/** Unlike Free Pascal's, `shr` keeps the sign. */
function shift(operator: string, left: Value, right: Value): Value {
  const width = widthOf(left);
  const count = wrapTo(right, INTEGER);
  const isWide = width.bytes === INT64.bytes;
  if (operator === 'shr' && (left.type as Ordinal).min < 0)
    return operation(isWide ? 'shiftSigned64' : 'shiftSigned32', width, [left, count]);
  if (isWide) return wrapTo(integerOperation(operator, left, count)!, width);
  const name = operator === 'shl' ? 'shiftLeft32' : 'shiftRight32';
  return wrapTo(operation(name, INTEGER, [wrapTo(left, INTEGER), count]), width);
}

export function dotNetIntegerOperation(operator: string, left: Value, right: Value): Value | undefined {
  if (operator === 'shl' || operator === 'shr') return shift(operator, left, right);
  const exact = integerOperation(operator, left, right);
  if (!exact) return undefined;
  const widths = [left, right].map(widthOf);
  if (widths.includes(QWORD)) return exact;
  if (widths.some((width) => width !== INTEGER)) return wrapTo(exact, INT64);
  // PascalABC.NET refuses constants that overflow; here they keep their value.
  return isConstant(exact) && !fitsInt32(exact.type) ? exact : wrapTo(exact, INTEGER);
}
