// Constructors for the intermediate form. They fold what is constant.
import type { EffectName, OperationName } from '../ir/primitives.ts';
import type { Variable } from '../ir/symbols.ts';
import type { Action, Effect, Operation, Value } from '../ir/tree.ts';
import { INT64, INTEGER, type Ordinal, POINTER, QWORD, type Type, VOID, reaching } from '../ir/types.ts';
import { meaningOf } from '../semantics/operations.ts';
import type { Compute } from '../semantics/site.ts';
import { TRAITS, type Traits } from '../syntax/dialect.ts';
import { RuntimeFault } from '../values/faults.ts';
import type { Scalar, Whole } from '../values/operations.ts';

export type Constant = Value & { readonly kind: 'constant' };

const INT64_END = 2n ** 63n;

export const constant = (type: Type, value: Scalar): Constant => ({ kind: 'constant', type, value });
export const isConstant = (value: Value): value is Constant => value.kind === 'constant';
export const variableValue = (variable: Variable): Value => ({
  kind: 'variable',
  type: variable.type,
  variable,
});
export const addressOf = (place: Value): Value => ({ kind: 'address', type: POINTER, place });
export const dereferenced = (pointer: Value, target: Type): Value => ({
  kind: 'deref',
  type: target,
  pointer,
  target,
});
export const retyped = (value: Value, type: Type): Value =>
  value.type === type ? value : { ...value, type };
export const assign = (target: Value, value: Value): Action => ({ kind: 'assign', target, value });
export const evaluate = (value: Value): Action => ({ kind: 'evaluate', value });
export const sequence = (actions: readonly Action[], result?: Value): Value => ({
  kind: 'sequence',
  type: result?.type ?? VOID,
  actions,
  result,
});
export const when = (
  condition: Value,
  body: readonly Action[],
  otherwise: readonly Action[] = [],
): Action => ({ kind: 'choose', arms: [{ condition, body }], otherwise });

/** The subject is the result's type unless it is given. */
export function effect(name: EffectName, type: Type, args: readonly Value[], subject = type): Effect {
  return { kind: 'effect', name, type, args, subject };
}

function fittingType(value: Whole): Ordinal {
  if (value >= INTEGER.min && value <= INTEGER.max) return INTEGER;
  return value < INT64_END ? INT64 : QWORD;
}

export function integerConstant(value: Whole, nominal = fittingType(value)): Constant {
  const number = Number(value);
  // Adding 0 turns -0 into 0.
  return constant(reaching(number, number, nominal), Number.isSafeInteger(number) ? number + 0 : value);
}

export function computed(type: Type, compute: Compute, args: readonly Constant[]): Constant {
  const operands = args.map(({ type, value }) => (type.kind === 'boolean' ? !!value : value));
  const result = compute(...(operands as never[]));
  if (type.kind === 'integer') return integerConstant(result as Whole, type.nominal ? undefined : type);
  if (type.kind === 'string') return constant(type, String(result));
  return constant(type, typeof result === 'boolean' ? Number(result) : (result as Scalar));
}

/** The result now, if every argument is constant and nothing goes wrong; a fault is left for the run. */
export function folded(
  type: Type,
  meaning: () => Compute | undefined,
  args: readonly Value[],
): Value | undefined {
  const compute = args.every(isConstant) ? meaning() : undefined;
  try {
    return compute && computed(type, compute, args as readonly Constant[]);
  } catch (error) {
    if (error instanceof RuntimeFault) return undefined;
    throw error;
  }
}

/** An operation whose result may depend on the dialect, as one on characters does. */
export function operationIn(
  traits: Traits,
  name: OperationName,
  type: Type,
  args: readonly Value[],
  subject = type,
): Value {
  const node: Operation = { kind: 'operation', name, type, args, subject };
  return folded(type, () => meaningOf(node, traits), args) ?? node;
}

/** An operation that gives one result in every dialect, or else fails in some. */
export function operation(name: OperationName, type: Type, args: readonly Value[], subject = type): Value {
  return operationIn(TRAITS.delphi, name, type, args, subject);
}
