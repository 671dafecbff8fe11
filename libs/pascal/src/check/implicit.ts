// The conversions that only PascalABC.NET makes by itself. They may call the library, or the program's own operators.
import type { Routine } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  BOOLEAN,
  type ClassType,
  STRING,
  type Type,
  descends,
  isOrdinal,
  sameFamily,
  sameType,
} from '../ir/types.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import { constant, effect, integerConstant, retyped, sequence } from './build.ts';
import { callRoutine } from './calls.ts';
import { type Context, remembered } from './context.ts';
import { checkedAs, conversionCost, convert } from './convert.ts';
import { asExpression } from './designators.ts';
import { callDotNet, dotNetType } from './dot-net.ts';
import { valueOf } from './expressions.ts';
import { plainType } from './generic-types.ts';
import { isMatrix } from './matrices.ts';
import { operatorsOf } from './own-operators.ts';
import { elementOf, isSequence, toSequence } from './sequences.ts';
import { fieldValues, itemsOf, recordFrom } from './tuples.ts';
import { convertedSet, isWideSet, memberOfSet } from './wide-sets.ts';

interface Conversion {
  readonly cost: number;
  readonly apply: (value: Value, at: Token) => Value;
}

/** On the scale of `conversionCost`, where an integer costs 4 as a real. `Power(2, 3)` is not for a `BigInteger`. */
const COST = { near: 1, toSequence: 2, ofElements: 3, byOperator: 10, boxing: 20 } as const;
export const OPERATOR_COST: number = COST.byOperator;

export const isAnyObject = ({ compilation }: Context, type: Type): boolean => type === compilation.classes[0];

/** The class of the object that holds a value where an `object` is wanted. It has the interfaces of a record. */
function boxOf(context: Context, type: Type, at: Token): ClassType {
  const box = dotNetType(context, 'Boxed', [plainType(type)], at) as ClassType;
  if (type.kind === 'record') box.interfaces = type.methods?.interfaces;
  return box;
}

export function boxed(context: Context, value: Value, at: Token): Value {
  return callDotNet(context, 'Box', [value], at, boxOf(context, value.type, at).origin!.args);
}

export function holdsBoxed(context: Context, object: Value, type: Type, at: Token): Value {
  return effect('isInstance', BOOLEAN, [object, integerConstant(boxOf(context, type, at).id)]);
}

export function unboxed(context: Context, object: Value, type: Type, at: Token): Value {
  const base = asExpression(checkedAs(object, boxOf(context, type, at)), at);
  return valueOf(context, { kind: 'member', at: nameAt(at, 'Value'), base });
}

function boxing(context: Context, from: Type, to: Type): Conversion | undefined {
  const isImplemented =
    from.kind === 'record' && to.kind === 'class' && !!to.isInterface && descends(from.methods, to);
  if (from.kind === 'void' || !(isImplemented || isAnyObject(context, to))) return undefined;
  return { cost: COST.boxing, apply: (value, at) => retyped(boxed(context, value, at), to) };
}

const isHeir = (from: Type, to: Type): boolean =>
  from.kind === 'class' && to.kind === 'class' && descends(from, to);

function asSequence(context: Context, from: Type, to: Type): Conversion | undefined {
  const element = isSequence(to) && !isMatrix(from) ? elementOf(from) : undefined;
  if (!element) return undefined;
  const [wanted] = to.origin!.args;
  if (sameType(element, wanted))
    return { cost: COST.toSequence, apply: (value, at) => retyped(toSequence(context, value, at), to) };
  const apply = (value: Value, at: Token): Value =>
    callDotNet(context, 'Widened', [value], at, [element, wanted]);
  return isHeir(element, wanted) ? { cost: COST.ofElements, apply } : undefined;
}

function betweenTuples(context: Context, from: Type, to: Type): Conversion | undefined {
  const [own, wanted] = [from, to].map(itemsOf);
  if (!own || own.length !== wanted?.length) return undefined;
  const costs = own.map((type, index) => costOf(context, type, wanted[index]));
  if (costs.includes(undefined)) return undefined;
  function apply(value: Value, at: Token): Value {
    const actions: Action[] = [];
    const fields = fieldValues(remembered(context, value, actions));
    return sequence(actions, recordFrom(context, to, fields, at));
  }
  return { cost: Math.max(...(costs as number[])), apply };
}

function betweenSets(context: Context, from: Type, to: Type): Conversion | undefined {
  if (![from, to].every((type) => type.kind === 'set' || isWideSet(type))) return undefined;
  const [own, wanted] = [from, to].map(memberOfSet);
  const areKin = !own || (!!wanted && isOrdinal(own) && isOrdinal(wanted) && sameFamily(own, wanted));
  if (!wanted || !(areKin || conversionCost(own, wanted) !== undefined)) return undefined;
  return {
    cost: to.kind === 'set' ? COST.ofElements : COST.near,
    apply: (set, at) => convertedSet(context, set, to, at),
  };
}

/** `operator implicit` or `operator explicit`, of either type. */
export function byOperator(
  context: Context,
  from: Type,
  to: Type,
  word = 'implicit',
): Conversion | undefined {
  const costFor = ({ parameters: [{ type }], result }: Routine): number =>
    (conversionCost(from, type) ?? betweenSets(context, from, type)?.cost ?? Infinity) +
    (result && (sameType(result, to) || isHeir(result, to))
      ? 0
      : (word === 'explicit' && result && conversionCost(result, to)) || Infinity);
  const [best] = operatorsOf(context, `operator${word}`, [from, to])
    .overloads.filter((routine) => routine.parameters.length === 1 && costFor(routine) < Infinity)
    .sort((a, b) => costFor(a) - costFor(b));
  if (!best) return undefined;
  function apply(value: Value, at: Token): Value {
    const args = [convert(context, value, best.parameters[0].type, at)];
    return convert(context, callRoutine(context, best, args, {}, at), to, at);
  }
  return { cost: COST.byOperator + costFor(best), apply };
}

export function implicitConversion(context: Context, from: Type, to: Type): Conversion | undefined {
  if (!context.compilation.dotNet) return undefined;
  if (from.kind === 'nil' && to.kind === 'string')
    return { cost: COST.ofElements, apply: () => constant(STRING, '') };
  if (from.kind === 'dynamic' && to.kind === 'dynamic' && isHeir(from.element, to.element))
    return { cost: COST.near, apply: (array) => retyped(array, to) };
  return (
    asSequence(context, from, to) ??
    betweenTuples(context, from, to) ??
    betweenSets(context, from, to) ??
    byOperator(context, from, to) ??
    boxing(context, from, to)
  );
}

/** How far a type is from being another, by any conversion that needs no cast. */
export function costOf(context: Context, from: Type, to: Type): number | undefined {
  return conversionCost(from, to) ?? implicitConversion(context, from, to)?.cost;
}
