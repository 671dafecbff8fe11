// Which JavaScript function does an operation, an effect or a library routine, and how it gets its arguments.
import type { OperationName } from '../ir/primitives.ts';
import type { Parameter, Routine } from '../ir/symbols.ts';
import { type Type, UNTYPED, isWide } from '../ir/types.ts';
import type { Compute } from '../semantics/site.ts';
import { type Native, Passing } from '../vm/image.ts';
import type { NativeRoutine } from '../vm/native.ts';
import { Op } from '../vm/ops.ts';

/** Gives the native behind an `external` routine. */
export type NativeFinder = (routine: Routine) => NativeRoutine;

/** The operations that have an instruction of their own. */
export const INSTRUCTIONS: Readonly<Partial<Record<OperationName, Op>>> = {
  add: Op.Add,
  subtract: Op.Subtract,
  multiply: Op.Multiply,
  divide: Op.Divide,
  modulo: Op.Modulo,
  absolute: Op.Absolute,
  add32: Op.Add32,
  subtract32: Op.Subtract32,
  multiply32: Op.Multiply32,
  and32: Op.And,
  or32: Op.Or,
  xor32: Op.Xor,
  shiftLeft32: Op.ShiftLeft,
  shiftRight32: Op.ShiftRight,
  addReal: Op.AddReal,
  subtractReal: Op.SubtractReal,
  multiplyReal: Op.MultiplyReal,
  divideReal: Op.DivideReal,
  toCharacter: Op.ToCharacter,
  concatenate: Op.Concatenate,
  textOfCharacter: Op.TextOfCharacter,
  textLength: Op.TextLength,
  characterAt: Op.CharacterAt,
};

/** These need only a part of their string, however long it is. */
export const EDITING: readonly OperationName[] = ['replaceCharacter', 'copyText', 'deleteText', 'resizeText'];

/** The first rules charged an edit by its argument. The second charge one that has had to make its result anew. */
export function chargedByResult(edit: Native): Native {
  return (vm, ...args) => {
    const result = edit(vm, ...args);
    if (vm.hasSecondRules && typeof result === 'string') vm.spendOnText(result.length);
    return result;
  };
}

export const withoutVm =
  (compute: Compute): Native =>
  (_, ...args) =>
    compute(...args);

export function passingOf(type: Type): Passing {
  switch (type.kind) {
    case 'boolean':
      return Passing.Boolean;
    case 'string':
      return Passing.Text;
    case 'open':
      return Passing.Elements;
    case 'record':
      return Passing.Record;
    default:
      return type.kind === 'set' || isWide(type) ? Passing.Scalar : Passing.Number;
  }
}

export function passingOfParameter({ mode, type }: Parameter): Passing {
  return (mode === 'var' && type.kind !== 'open') || type === UNTYPED ? Passing.Reference : passingOf(type);
}
