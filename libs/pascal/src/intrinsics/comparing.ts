// `Equal`, `Compare` and `Hash` of the library's generics. Each is made anew for the type of its arguments.
import { assign, constant, integerConstant, retyped, sequence, when } from '../check/build.ts';
import { call, expectArguments } from '../check/calls.ts';
import { type Context, remembered, temporary } from '../check/context.ts';
import { cast } from '../check/convert.ts';
import { asExpression } from '../check/designators.ts';
import { callDotNet } from '../check/dot-net.ts';
import { chosen, valueOf } from '../check/expressions.ts';
import type { Intrinsic } from '../check/library.ts';
import { binary, compare, logical } from '../check/operators.ts';
import { fieldValues, isTuple } from '../check/tuples.ts';
import type { Action, Value } from '../ir/tree.ts';
import { BOOLEAN, INTEGER, NIL, type Type, UNBOUNDED, isOrdinal } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import { HASH_FACTOR } from '../values/text.ts';
import { callOnObject, ownMethod } from './any-object.ts';

const isReference = ({ kind }: Type): boolean => ['class', 'dynamic', 'pointer', 'metaclass'].includes(kind);

function equal(context: Context, a: Value, b: Value, at: Token): Value {
  const { type } = a;
  if (type.kind === 'array') return callDotNet(context, 'SameItems', [a, b], at);
  if (type.kind === 'class') {
    const isSame = compare(context, '=', a, b);
    const exists = compare(context, '<>', a, constant(NIL, 0));
    return logical('or', isSame, logical('and', exists, callOnObject(context, a, 'Equals', [b], at)));
  }
  if (type.kind !== 'record' || type.methods?.members.has('operator=')) return binary(context, '=', a, b, at);
  const own = ownMethod(context, a, 'Equals', 1, at);
  if (own) return call(context, own, [asExpression(b, at)], at);
  const others = fieldValues(b);
  const tests = fieldValues(a).map((field, index) => equal(context, field, others[index], at));
  return tests.reduce((all, test) => logical('and', all, test), constant(BOOLEAN, 1));
}

function hash(context: Context, value: Value, at: Token): Value {
  const { type } = value;
  const asInteger = (number: Value): Value => cast(context, number, INTEGER, at);
  if (isOrdinal(type)) return asInteger(value);
  if (type.kind === 'string' || type.kind === 'real') return callDotNet(context, 'HashOfSimple', [value], at);
  if (type.kind === 'set') return callDotNet(context, 'HashOfBits', [retyped(value, UNBOUNDED)], at);
  if (type.kind === 'class') {
    const exists = compare(context, '<>', value, constant(NIL, 0));
    return chosen(context, exists, callOnObject(context, value, 'GetHashCode', [], at), constant(INTEGER, 0));
  }
  // The collector moves nothing, so an address will do.
  if (isReference(type)) return retyped(value, INTEGER);
  const own = ownMethod(context, value, 'GetHashCode', 0, at);
  if (own) return call(context, own, [], at);
  const mixed = (all: Value, field: Value): Value =>
    asInteger(
      binary(
        context,
        '+',
        binary(context, '*', all, integerConstant(HASH_FACTOR), at),
        hash(context, field, at),
        at,
      ),
    );
  return fieldValues(value).reduce(mixed, constant(INTEGER, 0));
}

function order(context: Context, a: Value, b: Value, at: Token): Value {
  const { type } = a;
  const number = (value: number): Value => constant(INTEGER, value);
  if (type.kind === 'string') return callDotNet(context, 'OrderOfTexts', [a, b], at);
  const own = ownMethod(context, a, 'CompareTo', 1, at);
  if (own) return call(context, own, [asExpression(b, at)], at);
  if (!isTuple(type)) {
    const isAfter = chosen(context, binary(context, '>', a, b, at), number(1), number(0));
    return chosen(context, binary(context, '<', a, b, at), number(-1), isAfter);
  }
  const result = temporary(context, INTEGER);
  const others = fieldValues(b);
  const isTied = compare(context, '=', result, number(0));
  const turns = fieldValues(a).map((field, index) =>
    when(isTied, [assign(result, order(context, field, others[index], at))]),
  );
  return sequence([assign(result, number(0)), ...turns], result);
}

/** Each argument is computed once, however often it is needed. */
function onValues(count: number, make: (context: Context, values: Value[], at: Token) => Value): Intrinsic {
  return (context, args, at) => {
    const actions: Action[] = [];
    const values = expectArguments(args, count, count, at).map((node) => {
      const value = valueOf(context, node);
      return value.kind === 'variable' ? value : remembered(context, value, actions);
    });
    return sequence(actions, make(context, values, at));
  };
}

export function comparingIntrinsics(): [string, Intrinsic][] {
  return [
    ['Equal', onValues(2, (context, [a, b], at) => equal(context, a, b, at))],
    ['Compare', onValues(2, (context, [a, b], at) => order(context, a, b, at))],
    ['Hash', onValues(1, (context, [value], at) => hash(context, value, at))],
    ['AddressOf', onValues(1, (_, [object]) => retyped(object, INTEGER))],
  ];
}
