import { phrase } from 'pc2005/base';
import { textOf } from '../intrinsics/input-output.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { Op } from '../vm/ops.ts';
import {
  type Scalar,
  divideReal,
  finite,
  hasMember,
  limitedText,
  power,
  repeated,
} from '../values/operations.ts';
import {
  constant,
  fieldOf,
  folded,
  integerConstant,
  isConstant,
  operation,
  pure,
  retyped,
  sequence,
} from './build.ts';
import type { Action, Comparison, Value } from '../ir/tree.ts';
import { type Context, pinned } from './context.ts';
import { conversionCost, mismatch, toReal, toText, wrapTo } from './convert.ts';
import { complement, integerOperation } from './integer-operators.ts';
import {
  BOOLEAN,
  INTEGER,
  POINTER,
  QUOTIENT,
  REAL,
  SINGLE,
  STRING,
  VOID,
  isNumeric,
  isOrdinal,
  isTextual,
  sameFamily,
  sameType,
} from '../ir/types.ts';

export const COMPARISONS: Readonly<Record<Comparison, (a: Scalar, b: Scalar) => boolean>> = {
  '=': (a, b) => a <= b && a >= b,
  '<>': (a, b) => a < b || a > b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

const REAL_OPERATIONS: Readonly<Record<string, readonly [Op, (a: number, b: number) => number]>> = {
  '+': [Op.AddReal, (a, b) => finite(a + b)],
  '-': [Op.SubtractReal, (a, b) => finite(a - b)],
  '*': [Op.MultiplyReal, (a, b) => finite(a * b)],
  '/': [Op.DivideReal, divideReal],
};

const SET_OPERATIONS: Readonly<Record<string, (a: bigint, b: bigint) => bigint | boolean>> = {
  '+': (a, b) => a | b,
  '-': (a, b) => a & ~b,
  '*': (a, b) => a & b,
  '=': (a, b) => a === b,
  '<>': (a, b) => a !== b,
  '<=': (a, b) => (a & ~b) === 0n,
  '>=': (a, b) => (b & ~a) === 0n,
};

export function compare(comparison: Comparison, left: Value, right: Value): Value {
  const test = COMPARISONS[comparison];
  if (left.type.holdsRefs || right.type.holdsRefs) return pure(BOOLEAN, test, left, right);
  return folded(BOOLEAN, test, [left, right]) ?? { kind: 'compare', type: BOOLEAN, comparison, left, right };
}

export function logical(kind: 'and' | 'or', left: Value, right: Value): Value {
  return (
    folded(BOOLEAN, (a, b) => (kind === 'and' ? a && b : a || b), [left, right]) ?? {
      kind,
      type: BOOLEAN,
      left,
      right,
    }
  );
}

export function concatenate(left: Value, right: Value): Value {
  return operation(STRING, Op.Concatenate, (a: string, b: string) => limitedText(a + b), [
    toText(left),
    toText(right),
  ]);
}

function comparable(context: Context, operator: Comparison, left: Value, right: Value): Value[] | undefined {
  const [a, b] = [left.type, right.type];
  if (isOrdinal(a) && isOrdinal(b) && sameFamily(a, b)) return [left, right];
  if (isNumeric(a) && isNumeric(b)) return [toReal(left), toReal(right)];
  if (isTextual(a) && isTextual(b)) return [toText(left), toText(right)];
  const references = [a, b].every(({ kind }) =>
    ['pointer', 'class', 'metaclass', 'dynamic', 'procedure', 'nil'].includes(kind),
  );
  const related = conversionCost(a, b) !== undefined || conversionCost(b, a) !== undefined;
  if (!references || !related || (operator !== '=' && operator !== '<>')) return undefined;
  return [left, right].map((side) => (side.type.kind === 'procedure' ? routineCell(context, side) : side));
}

function routineCell(context: Context, procedure: Value): Value {
  const actions: Action[] = [];
  return sequence(actions, fieldOf(pinned(context, procedure, actions), 0, POINTER));
}

function realOperation(operator: string, left: Value, right: Value): Value | undefined {
  const operands = [toReal(left), toReal(right)];
  if (operator === '**') return pure(REAL, power, ...operands);
  if (!Object.hasOwn(REAL_OPERATIONS, operator)) return undefined;
  const result = operation(
    [left, right].every(({ type }) => type.kind === 'integer') ? QUOTIENT : REAL,
    ...REAL_OPERATIONS[operator],
    operands,
  );
  // Free Pascal works in single precision when nothing wider takes part.
  const staysSingle = (side: Value): boolean =>
    side.type === SINGLE ||
    side.type.kind === 'integer' ||
    (isConstant(side) && Math.fround(side.value as number) === side.value);
  const single =
    [left, right].every(staysSingle) &&
    [left, right].some((side) => side.type === SINGLE && !isConstant(side));
  return single ? toReal(result, SINGLE) : result;
}

function apply(context: Context, operator: string, left: Value, right: Value, at: Token): Value | undefined {
  const [a, b] = [left.type, right.type];
  if (a.kind === 'set' && b.kind === 'set' && sameType(a, b) && Object.hasOwn(SET_OPERATIONS, operator)) {
    return pure(
      '+-*'.includes(operator) ? (a.element ? a : b) : BOOLEAN,
      SET_OPERATIONS[operator],
      left,
      right,
    );
  }
  if (Object.hasOwn(COMPARISONS, operator)) {
    const sides = comparable(context, operator as Comparison, left, right);
    return sides && compare(operator as Comparison, sides[0], sides[1]);
  }
  if (operator === 'in') {
    if (isTextual(a) && b.kind === 'string')
      return pure(BOOLEAN, (part: string, text: string) => text.includes(part), toText(left), right);
    const fits = b.kind === 'set' && isOrdinal(a) && (!b.element || sameFamily(a, b.element));
    return fits ? pure(BOOLEAN, hasMember, left, right) : undefined;
  }
  if (a.kind === 'boolean' && b.kind === 'boolean') {
    if (operator === 'xor') return compare('<>', left, right);
    if (operator !== 'and' && operator !== 'or') return undefined;
    return at.switches.b
      ? pure(BOOLEAN, (x, y) => (operator === 'and' ? x && y : x || y), left, right)
      : logical(operator, left, right);
  }
  if (isNumeric(a) && isNumeric(b)) {
    const whole =
      a.kind === 'integer' && b.kind === 'integer' ? integerOperation(operator, left, right) : undefined;
    return whole ?? realOperation(operator, left, right);
  }
  if (operator === '+' && isTextual(a) && isTextual(b)) return concatenate(left, right);
  if (!context.compilation.traits.writesPlainly || !(isTextual(a) || isTextual(b))) return undefined;
  if (operator === '+') return concatenate(textOf(context, left, at), textOf(context, right, at));
  const [text, count] = isTextual(a) ? [left, right] : [right, left];
  return operator === '*' && count.type.kind === 'integer'
    ? pure(STRING, repeated, toText(text), wrapTo(count, INTEGER))
    : undefined;
}

export function binary(context: Context, operator: string, left: Value, right: Value, at: Token): Value {
  const result = apply(context, operator, left, right, at);
  if (result) return result;
  const [a, b] = [left.type, right.type];
  if (a.kind === 'void' || b.kind === 'void') mismatch(VOID, a, at);
  const forgotBrackets =
    ['and', 'or'].includes(operator) || (Object.hasOwn(COMPARISONS, operator) && a.kind === 'boolean');
  const hint = forgotBrackets
    ? phrase(
        '; каждое сравнение берут в скобки: (a > 0) and (b > 0)',
        '; put each comparison in brackets: (a > 0) and (b > 0)',
      )
    : phrase('', '');
  fail(
    at,
    `операция «${operator}» не применима к ${a.name} и ${b.name}${hint.ru}`,
    `"${operator}" cannot be applied to ${a.name} and ${b.name}${hint.en}`,
  );
}

export function negated(operand: Value): Value {
  return folded(BOOLEAN, (truth) => !truth, [operand]) ?? { kind: 'not', type: BOOLEAN, operand };
}

export function unaryOperation(operand: Value, at: Token): Value {
  const { type } = operand;
  if (at.kind === 'not' && type.kind === 'boolean') return negated(operand);
  if (at.kind === 'not' && type.kind === 'integer') return complement(operand);
  if (at.kind === 'not' || !isNumeric(type))
    fail(
      at,
      `операция «${at.kind}» не применима к ${type.name}`,
      `"${at.kind}" cannot be applied to ${type.name}`,
    );
  if (at.kind === '+') return operand;
  if (type.kind === 'integer')
    return integerOperation(
      '-',
      integerConstant(0),
      isConstant(operand) ? retyped(operand, { ...type, signed: true }) : operand,
    )!;
  return operation(type, ...REAL_OPERATIONS['*'], [operand, constant(REAL, -1)]);
}
