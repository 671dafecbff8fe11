import type { Scalar } from '../values/operations.ts';
import type { Native } from '../vm/image.ts';
import { RuntimeFault } from '../values/faults.ts';
import type { Op } from '../vm/ops.ts';
import type { Action, Compute, Value } from '../ir/tree.ts';
import type { Variable } from './symbols.ts';
import { INT64, INTEGER, type Ordinal, POINTER, QWORD, type Type, VOID, reaching } from '../ir/types.ts';

// Constructors for the checked tree.
export type Constant = Value & { readonly kind: 'constant' };

export const constant = (type: Type, value: Scalar): Constant => ({ kind: 'constant', type, value });
export const isConstant = (value: Value): value is Constant => value.kind === 'constant';
export const variableValue = (variable: Variable): Value => ({
  kind: 'variable',
  type: variable.type,
  variable,
});
export const addressOf = (place: Value): Value => ({ kind: 'address', type: POINTER, place });
export const fieldOf = (base: Value, offset: number, type: Type): Value => ({
  kind: 'field',
  type,
  base,
  offset,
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

/** Calls a function of ours. It gets each argument as a JavaScript value, and a record or array as its address. */
export const native = (type: Type, run: Native, ...args: Value[]): Value => ({
  kind: 'native',
  type,
  run,
  args,
});

export function integerConstant(value: number | bigint, nominal?: Ordinal): Constant {
  const number = Number(value);
  const fitting =
    nominal ??
    [INTEGER, INT64].find(
      ({ min, max }) => number >= min && value < BigInt(max) + (max < 2 ** 53 ? 1n : 0n),
    ) ??
    QWORD;
  return constant(reaching(number, number, fitting), Number.isSafeInteger(number) ? number + 0 : value);
}

function constantOf(type: Type, result: unknown): Constant {
  if (type.kind === 'integer')
    return integerConstant(result as number | bigint, type.nominal ? undefined : type);
  return constant(type, typeof result === 'boolean' ? Number(result) : (result as Scalar));
}

export function computed(type: Type, compute: Compute, args: readonly Constant[]): Constant {
  const operands = args.map(({ type, value }) => (type.kind === 'boolean' ? !!value : value));
  return constantOf(type, compute(...(operands as never[])));
}

/** The result now, if every argument is constant and nothing goes wrong; a fault is left for the run. */
export function folded(type: Type, compute: Compute, args: readonly Value[]): Value | undefined {
  if (!args.every(isConstant)) return undefined;
  try {
    return computed(type, compute, args);
  } catch (error) {
    if (error instanceof RuntimeFault) return undefined;
    throw error;
  }
}

/** A function of its arguments alone, which constant expressions and watches may use. */
export function pure(type: Type, compute: Compute, ...args: Value[]): Value {
  return (
    folded(type, compute, args) ?? {
      kind: 'native',
      type,
      run: (_, ...values) => compute(...values),
      args,
      compute,
    }
  );
}

/** One instruction of the VM; `compute` is what it does, for constants and watches. */
export function operation(
  type: Type,
  op: Op,
  compute: Compute,
  args: readonly Value[],
  immediate?: number,
): Value {
  return folded(type, compute, args) ?? { kind: 'op', type, op, args, immediate, compute };
}

export function isPlace(value: Value): boolean {
  if (value.kind === 'field') return isPlace(value.base);
  if (value.kind === 'element') return value.base.type.kind !== 'array' || isPlace(value.base);
  return value.kind === 'variable' || value.kind === 'deref';
}
