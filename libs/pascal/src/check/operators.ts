import { type Phrase, phrase } from 'pc2005/base';
import type { OperationName } from '../ir/primitives.ts';
import { fieldsOf } from '../ir/symbols.ts';
import type { Action, Comparison, Value } from '../ir/tree.ts';
import {
  BOOLEAN,
  INTEGER,
  QUOTIENT,
  REAL,
  SINGLE,
  STRING,
  type Type,
  VOID,
  isCharacterArray,
  isNumeric,
  isOrdinal,
  isTextual,
  sameFamily,
  sameType,
} from '../ir/types.ts';
import { comparing, isComparison } from '../semantics/comparisons.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { bareCallOf } from './bare-calls.ts';
import { constant, folded, integerConstant, isConstant, operation, sequence } from './build.ts';
import { type Context, followsDotNet, followsLaterDotNet, pinned, remembered } from './context.ts';
import { conversionCost, convert, mismatch, toReal, toText, wrapTo } from './convert.ts';
import { asExpression } from './designators.ts';
import { dotNetIntegerOperation } from './dot-net-integers.ts';
import { callDotNet } from './dot-net.ts';
import { costOf, isAnyObject } from './implicit.ts';
import { asSigned, complement, integerOperation } from './integer-operators.ts';
import { isInterface } from './interfaces.ts';
import { fieldValue } from './names.ts';
import { mayHaveOperators, ownOperator } from './own-operators.ts';
import { pointerArithmetic } from './pointers.ts';
import { textOf } from './show.ts';
import { isTuple } from './tuples.ts';

const REAL_OPERATIONS: Readonly<Record<string, OperationName>> = {
  '+': 'addReal',
  '-': 'subtractReal',
  '*': 'multiplyReal',
  '/': 'divideReal',
};

const SET_OPERATIONS: Readonly<Record<string, OperationName>> = {
  '+': 'union',
  '-': 'difference',
  '*': 'intersection',
  '=': 'sameSet',
  '<>': 'otherSet',
  '<=': 'subset',
  '>=': 'superset',
};

/** PascalABC.NET takes `a >= b` as `not (a < b)`, so it holds for NaN. */
const OPPOSITES: Partial<Record<Comparison, Comparison>> = { '>=': '<', '<=': '>' };

export function compare(context: Context, comparison: Comparison, left: Value, right: Value): Value {
  const { compilation } = context;
  const opposite = left.type.kind === 'real' && followsDotNet(context) && OPPOSITES[comparison];
  if (opposite) return negated(compare(context, opposite, left, right));
  const result = folded(BOOLEAN, () => comparing(comparison, left.type, compilation.traits), [left, right]);
  return result ?? { kind: 'compare', type: BOOLEAN, comparison, left, right };
}

export function logical(kind: 'and' | 'or', left: Value, right: Value): Value {
  if (isConstant(left) && isConstant(right))
    return operation(kind === 'and' ? 'both' : 'either', BOOLEAN, [left, right]);
  return { kind, type: BOOLEAN, left, right };
}

export function concatenate(context: Context, left: Value, right: Value): Value {
  return operation('concatenate', STRING, [toText(context, left), toText(context, right)]);
}

function comparable(context: Context, operator: Comparison, left: Value, right: Value): Value[] | undefined {
  const a = left.type;
  const b = right.type;
  if (isOrdinal(a) && isOrdinal(b) && sameFamily(a, b)) return [left, right];
  if (isNumeric(a) && isNumeric(b)) return [toReal(left), toReal(right)];
  if (a.kind === 'pointer' && b.kind === 'pointer') return [left, right];
  if (isTextual(a) && isTextual(b)) return [toText(context, left), toText(context, right)];
  const references = [a, b].every(({ kind }) =>
    ['pointer', 'class', 'metaclass', 'dynamic', 'procedure', 'nil'].includes(kind),
  );
  const related = conversionCost(a, b) !== undefined || conversionCost(b, a) !== undefined;
  if (!references || !related || (operator !== '=' && operator !== '<>')) return undefined;
  return [left, right].map((side) => (side.type.kind === 'procedure' ? routineOf(context, side) : side));
}

/** Procedure values are equal if they are of one routine. */
function routineOf(context: Context, procedure: Value): Value {
  const actions: Action[] = [];
  return sequence(actions, pinned(context, procedure, actions));
}

function realOperation(operator: string, left: Value, right: Value): Value | undefined {
  const operands = [toReal(left), toReal(right)];
  if (operator === '**') return operation('power', REAL, operands);
  if (!Object.hasOwn(REAL_OPERATIONS, operator)) return undefined;
  const isQuotient = [left, right].every(({ type }) => type.kind === 'integer');
  const result = operation(REAL_OPERATIONS[operator], isQuotient ? QUOTIENT : REAL, operands);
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

function onIntegers(
  context: Context,
  operator: string,
  left: Value,
  right: Value,
  at: Token,
): Value | undefined {
  return followsDotNet(context)
    ? dotNetIntegerOperation(operator, left, right)
    : integerOperation(operator, left, right, !!at.switches.q);
}

function sameFields(context: Context, left: Value, right: Value, at: Token): Value {
  const actions: Action[] = [];
  const [first, second] = [left, right].map((side) => pinned(context, side, actions));
  const tests = fieldsOf(left.type).map((field) =>
    binary(context, '=', fieldValue(first, field), fieldValue(second, field), at),
  );
  return sequence(
    actions,
    tests.reduce((all, test) => logical('and', all, test), constant(BOOLEAN, 1)),
  );
}

function apply(context: Context, operator: string, left: Value, right: Value, at: Token): Value | undefined {
  const a = left.type;
  const b = right.type;
  if (a.kind === 'set' && b.kind === 'set' && sameType(a, b) && Object.hasOwn(SET_OPERATIONS, operator)) {
    const typed = a.element ? a : b;
    return operation(SET_OPERATIONS[operator], isComparison(operator) ? BOOLEAN : typed, [left, right]);
  }
  if (
    a.kind === 'record' &&
    sameType(a, b) &&
    followsDotNet(context) &&
    (operator === '=' || operator === '<>')
  )
    return operator === '='
      ? sameFields(context, left, right, at)
      : negated(sameFields(context, left, right, at));
  if (isComparison(operator)) {
    const sides = comparable(context, operator, left, right);
    return sides && compare(context, operator, sides[0], sides[1]);
  }
  if (operator === 'in') {
    if (isTextual(a) && b.kind === 'string')
      return operation('containsText', BOOLEAN, [toText(context, left), right]);
    const fits = b.kind === 'set' && isOrdinal(a) && (!b.element || sameFamily(a, b.element));
    return fits ? operation('hasMember', BOOLEAN, [left, right]) : undefined;
  }
  if (a.kind === 'boolean' && b.kind === 'boolean') {
    if (operator === 'xor') return compare(context, '<>', left, right);
    if (operator !== 'and' && operator !== 'or') return undefined;
    return at.switches.b
      ? operation(operator === 'and' ? 'both' : 'either', BOOLEAN, [left, right])
      : logical(operator, left, right);
  }
  if (isNumeric(a) && isNumeric(b)) {
    const whole =
      a.kind === 'integer' && b.kind === 'integer'
        ? onIntegers(context, operator, left, right, at)
        : undefined;
    return whole ?? realOperation(operator, left, right);
  }
  if (operator === '+' && isTextual(a) && isTextual(b)) return concatenate(context, left, right);
  const isOffset = isCharacterArray(a) && b.kind === 'integer' && !context.compilation.traits.writesPlainly;
  if (isOffset || a.kind === 'pointer' || b.kind === 'pointer')
    return pointerArithmetic(operator, left, right);
  if (!context.compilation.traits.writesPlainly || !(isTextual(a) || isTextual(b))) return undefined;
  if (operator === '+') return concatenate(context, textOf(context, left, at), textOf(context, right, at));
  const [text, count] = isTextual(a) ? [left, right] : [right, left];
  return operator === '*' && count.type.kind === 'integer'
    ? operation('repeatText', STRING, [toText(context, text), wrapTo(count, INTEGER)])
    : undefined;
}

/** Tuples are ordered by their items, and a value may be compared with one that it converts to. */
function comparedInDotNet(
  context: Context,
  operator: string,
  left: Value,
  right: Value,
  at: Token,
): Value | undefined {
  if (!isComparison(operator) || !followsLaterDotNet(context)) return undefined;
  if ((operator === '<' || operator === '>') && left.type.kind === 'set' && right.type.kind === 'set') {
    const actions: Action[] = [];
    const [a, b] = [left, right].map((side) => remembered(context, side, actions));
    return sequence(
      actions,
      logical('and', binary(context, `${operator}=`, a, b, at), binary(context, '<>', a, b, at)),
    );
  }
  const isEquality = operator === '=' || operator === '<>';
  if (isEquality && [left, right].some(({ type }) => isInterface(type)) && left.type.kind === right.type.kind)
    return compare(context, operator, left, right);
  const common = [left.type, right.type].find((type) =>
    [left, right].every((side) => costOf(context, side.type, type) !== undefined),
  );
  if (
    !common ||
    !(isTuple(common) || common.kind === 'string' || (isEquality && isAnyObject(context, common)))
  )
    return undefined;
  const sides = [left, right].map((side) => convert(context, side, common, at));
  if (common.kind === 'string') return compare(context, operator, sides[0], sides[1]);
  if (!isEquality)
    return compare(context, operator, callDotNet(context, 'OrderOf', sides, at), integerConstant(0));
  const same = callDotNet(context, 'AreEqual', sides, at);
  return operator === '=' ? same : negated(same);
}

function addsNumberToText(operator: string, a: Type, b: Type): boolean {
  return operator === '+' && [a, b].some(isTextual) && [a, b].some(isNumeric);
}

function hintFor(operator: string, a: Type, b: Type): Phrase {
  if (['and', 'or'].includes(operator) || (isComparison(operator) && a.kind === 'boolean'))
    return phrase(
      '; каждое сравнение берут в скобки: (a > 0) and (b > 0)',
      '; put each comparison in brackets: (a > 0) and (b > 0)',
    );
  if (addsNumberToText(operator, a, b))
    return phrase(
      '; поможет IntToStr или FloatToStr, а для программы на PascalABC.NET — диалект pabcnet',
      '; use IntToStr or FloatToStr, or for a PascalABC.NET program the dialect pabcnet',
    );
  return phrase('', '');
}

export function binary(context: Context, operator: string, left: Value, right: Value, at: Token): Value {
  const types = [left.type, right.type];
  const own = (): Value | undefined =>
    ownOperator(context, operator, [asExpression(left, at), asExpression(right, at)], types, at);
  const isOwnFirst = types.some(mayHaveOperators);
  const result =
    (isOwnFirst ? own() : undefined) ??
    apply(context, operator, left, right, at) ??
    (isOwnFirst ? undefined : own()) ??
    comparedInDotNet(context, operator, left, right, at);
  if (result) return result;
  const [leftCall, rightCall] = [left, right].map(bareCallOf);
  if (leftCall || rightCall) return binary(context, operator, leftCall ?? left, rightCall ?? right, at);
  const a = left.type;
  const b = right.type;
  if (a.kind === 'void' || b.kind === 'void') mismatch(VOID, a, at);
  if (addsNumberToText(operator, a, b)) context.compilation.plainWriting ??= at;
  const hint = hintFor(operator, a, b);
  fail(
    at,
    `операция «${operator}» не применима к ${a.name} и ${b.name}${hint.ru}`,
    `"${operator}" cannot be applied to ${a.name} and ${b.name}${hint.en}`,
  );
}

export function negated(operand: Value): Value {
  return isConstant(operand)
    ? constant(BOOLEAN, Number(!operand.value))
    : { kind: 'not', type: BOOLEAN, operand };
}

export function unaryOperation(context: Context, operand: Value, at: Token): Value {
  const { type } = operand;
  const called = bareCallOf(operand);
  if (called) return unaryOperation(context, called, at);
  const own =
    mayHaveOperators(type) && ownOperator(context, at.kind, [asExpression(operand, at)], [type], at);
  if (own) return own;
  if (at.kind === 'not' && type.kind === 'boolean') return negated(operand);
  if (at.kind === 'not' && type.kind === 'integer') return complement(operand);
  // Turbo Pascal let a plus stand before any line of a long text, the first one too.
  if (at.kind === '+' && type.kind === 'string' && context.compilation.traits.isSixteenBit) return operand;
  if (at.kind === 'not' || !isNumeric(type))
    fail(
      at,
      `операция «${at.kind}» не применима к ${type.name}`,
      `"${at.kind}" cannot be applied to ${type.name}`,
    );
  if (at.kind === '+') return operand;
  if (type.kind === 'integer') return onIntegers(context, '-', integerConstant(0), asSigned(operand), at)!;
  return operation('multiplyReal', type, [operand, constant(REAL, -1)]);
}
