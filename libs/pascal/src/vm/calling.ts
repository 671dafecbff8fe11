// Where a caller and its callee put the result and the arguments.
import { memoised } from '../ir/memoised.ts';
import { type Signature, passesAddress } from '../ir/symbols.ts';
import { POINTER, type Type, VOID, isAggregate } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import { Format, SLOT_BYTES, formatOf, slotsOf } from './format.ts';
import { FRAME } from './stack.ts';

/** A value's part of the callee's frame. */
export interface Passed {
  readonly type: Type;
  readonly slot: number;
  readonly slots: number;
  readonly format: Format;
  /** It lies there as it would in a record, and not as a value in each slot. */
  readonly isBytes: boolean;
}

export interface Convention {
  readonly result: Passed;
  readonly parameters: readonly Passed[];
  /** The slot after them all. */
  readonly end: number;
}

/** A slot could need a handle for each new value of these. */
const BYTE_FORMATS: readonly Format[] = [Format.Int64, Format.Uint64, Format.Set];

function passedAt(slot: number, type: Type): Passed {
  const format = formatOf(type);
  if (BYTE_FORMATS.includes(format))
    return { type, slot, slots: byteSize(type) / SLOT_BYTES, format, isBytes: true };
  return { type, slot, slots: slotsOf(type), format: Format.Slot, isBytes: isAggregate(type) };
}

function layOut(signature: Signature): Convention {
  const result = passedAt(FRAME.result, signature.result ?? VOID);
  let end = result.slot + result.slots;
  const parameters = signature.parameters.map((parameter) => {
    const passed = passedAt(end, passesAddress(parameter) ? POINTER : parameter.type);
    end += passed.slots;
    return passed;
  });
  return { result, parameters, end };
}

export const conventionOf: (signature: Signature) => Convention = memoised(layOut);
