import type { Routine, Variable } from '../ir/symbols.ts';
import type { Token } from '../syntax/token.ts';
import { SLOT_BYTES, type Spot, spotAt } from './format.ts';
import { INSTRUCTION_SIZE } from './ops.ts';
import { FRAME } from './stack.ts';
import type { Vm } from './vm.ts';

export interface StackFrame {
  readonly routine: Routine;
  readonly at: Token;
  /** The frame's address. */
  readonly fp: number;
}

/** The frames of the user's routines, innermost first. */
export function* callStack(vm: Vm): Generator<StackFrame> {
  const { places, owners } = vm.image;
  const { slots } = vm.ram;
  let instruction = vm.pc / INSTRUCTION_SIZE;
  for (let { frame } = vm; frame !== 0; frame = slots[frame + FRAME.caller]) {
    const at = places[instruction];
    if (at) yield { routine: owners[instruction], at, fp: frame * SLOT_BYTES };
    instruction = slots[frame + FRAME.returnTo] / INSTRUCTION_SIZE - 1;
  }
}

/** Where a variable's value is. A local's is that of the frame at `fp`. */
export function spotOf({ ram, image }: Vm, variable: Variable, fp = 0): Spot {
  const { area, offset, format } = image.homes.get(variable)!;
  const environment = (): number =>
    ram.slotAt(fp + image.layouts.get(variable.owner!)!.environment!.slot * SLOT_BYTES);
  const address = offset + { global: () => 0, frame: () => fp, environment }[area]();
  return variable.indirect
    ? spotAt(ram.slotAt(address), variable.type)
    : { address, type: variable.type, format };
}
