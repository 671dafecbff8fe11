import type { OperationName } from '../ir/primitives.ts';
import type { Value } from '../ir/tree.ts';
import { CARDINAL, INT64, INTEGER, type Ordinal, QWORD, reaching } from '../ir/types.ts';
import type { Whole } from '../values/operations.ts';
import { integerConstant, isConstant, operation, retyped } from './build.ts';
import { fitsInt32, wrapTo } from './convert.ts';

type Bounds = readonly [min: number, max: number];

const magnitude = ({ min, max }: Ordinal): number => Math.max(-min, max);

const ARITHMETIC: Readonly<Record<string, readonly [OperationName, (a: Ordinal, b: Ordinal) => Bounds]>> = {
  '+': ['add', (a, b) => [a.min + b.min, a.max + b.max]],
  '-': ['subtract', (a, b) => [a.min - b.max, a.max - b.min]],
  '*': [
    'multiply',
    (a, b) => {
      const corners = [a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max];
      return [Math.min(...corners), Math.max(...corners)];
    },
  ],
  div: [
    'divide',
    (a, b) => (b.min > 0 ? [Math.min(a.min, 0), Math.max(a.max, 0)] : [-magnitude(a), magnitude(a)]),
  ],
  mod: [
    'modulo',
    (a, b) => [Math.min(Math.max(a.min, -magnitude(b)), 0), Math.max(Math.min(a.max, magnitude(b)), 0)],
  ],
};

const CHECKED: Readonly<Partial<Record<string, OperationName>>> = {
  '+': 'addChecked',
  '-': 'subtractChecked',
  '*': 'multiplyChecked',
};

const BITWISE: Readonly<Record<string, { narrow: OperationName; wide: OperationName }>> = {
  and: { narrow: 'and32', wide: 'and64' },
  or: { narrow: 'or32', wide: 'or64' },
  xor: { narrow: 'xor32', wide: 'xor64' },
};

const isUnsigned64 = (type: Ordinal): boolean => type.bytes === 8 && !type.signed;

function commonType(a: Ordinal, b: Ordinal): Ordinal {
  if ((isUnsigned64(a) && b.min >= 0) || (isUnsigned64(b) && a.min >= 0)) return QWORD;
  return a.bytes === 8 || b.bytes === 8 ? INT64 : INTEGER;
}

/** Arithmetic is exact to 64 bits, as in Free Pascal; bounds are tracked so that most of it needs no check. */
function arithmetic(operator: string, left: Value, right: Value, isChecked = false): Value {
  const [a, b] = [left.type, right.type] as Ordinal[];
  const [name, bounds] = ARITHMETIC[operator];
  const [min, max] = bounds(a, b);
  const common = commonType(a, b);
  const type =
    min < INT64.min || max > INT64.max || common === QWORD
      ? reaching(INT64.min, INT64.max, common, true)
      : reaching(min, max, common, true);
  // A store checks any narrower result.
  const checked = isChecked && CHECKED[operator];
  if (checked && common === QWORD) return operation(checked, QWORD, [left, right]);
  if (checked && (min <= INT64.min || max >= INT64.max) && ![a, b].some(isUnsigned64))
    return operation(checked, type, [left, right], INT64);
  const result = operation(name, type, [left, right]);
  return common === QWORD ? wrapTo(result, QWORD) : result;
}

function bitwise(operator: string, left: Value, right: Value): Value {
  const [a, b] = [left.type, right.type] as Ordinal[];
  const names = BITWISE[operator];
  const fitsUint32 = ({ min, max }: Ordinal): boolean => min >= 0 && max <= CARDINAL.max;
  const masks = [a, b].filter(fitsUint32).map(({ max }) => max);
  const common = commonType(a, b);
  const promoted = a.promoted || b.promoted;
  const narrow = [left, right].map((operand) => wrapTo(operand, INTEGER));
  if (masks.length === 2 || (operator === 'and' && masks.length === 1)) {
    const max = operator === 'and' ? Math.min(...masks) : 2 ** (32 - Math.clz32(Math.max(...masks))) - 1;
    const own = common === INTEGER && max > INTEGER.max ? CARDINAL : common;
    const bits = operation(names.narrow, INTEGER, narrow);
    const result = max > INTEGER.max ? wrapTo(bits, CARDINAL) : bits;
    return isConstant(result)
      ? integerConstant(result.value as Whole)
      : retyped(result, reaching(0, max, own, promoted));
  }
  if (fitsInt32(a) && fitsInt32(b))
    return operation(names.narrow, reaching(INTEGER.min, INTEGER.max, common, promoted), narrow);
  return operation(names.wide, common === QWORD ? QWORD : INT64, [left, right]);
}

function shift(operator: string, left: Value, right: Value): Value {
  const a = left.type as Ordinal;
  const count = wrapTo(right, INTEGER);
  if (a.bytes === 8 || a.promoted || (isConstant(left) && isConstant(right))) {
    const wide = isUnsigned64(a) ? QWORD : INT64;
    if (operator === 'shr' && a.min >= 0 && isConstant(count))
      return arithmetic('div', left, integerConstant(1n << BigInt(Number(count.value) & 63)));
    const type = reaching(wide.min, wide.max, a.bytes === 8 ? wide : INTEGER, true);
    return operation(operator === 'shl' ? 'shiftLeft64' : 'shiftRight64', type, [left, count], wide);
  }
  const bits = operation(operator === 'shl' ? 'shiftLeft32' : 'shiftRight32', INTEGER, [
    wrapTo(left, INTEGER),
    count,
  ]);
  return a.signed ? bits : wrapTo(bits, CARDINAL);
}

export function integerOperation(
  operator: string,
  left: Value,
  right: Value,
  isChecked = false,
): Value | undefined {
  if (Object.hasOwn(ARITHMETIC, operator)) return arithmetic(operator, left, right, isChecked);
  if (Object.hasOwn(BITWISE, operator)) return bitwise(operator, left, right);
  return operator === 'shl' || operator === 'shr' ? shift(operator, left, right) : undefined;
}

export function plus(value: Value, amount: number): Value {
  return arithmetic('+', value, integerConstant(amount));
}

/** For a minus sign, which takes a `uint64` as an `int64`. */
export function asSigned(value: Value): Value {
  const type = value.type as Ordinal;
  if (isConstant(value)) return retyped(value, { ...type, signed: true });
  return isUnsigned64(type) ? wrapTo(value, INT64) : value;
}

export function complement(value: Value): Value {
  const type = value.type as Ordinal;
  const flipped = arithmetic('-', integerConstant(-1), value);
  return type.promoted ? flipped : wrapTo(flipped, type.nominal ?? type);
}
