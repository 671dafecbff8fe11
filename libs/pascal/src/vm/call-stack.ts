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

/** The address of what a routine's nested ones see: its environment, or else its frame. */
function ownScope({ ram, image }: Vm, routine: Routine, fp: number): number {
  const { environment } = image.layouts.get(routine)!;
  return environment ? ram.slotAt(fp + environment.slot * SLOT_BYTES) : fp;
}

function spotInArea({ ram, image }: Vm, variable: Variable, start: number): Spot {
  const { offset, format } = image.homes.get(variable)!;
  const address = start + offset;
  return variable.indirect
    ? spotAt(ram.slotAt(address), variable.type)
    : { address, type: variable.type, format };
}

/** Where a variable's value is. A local's is that of its owner's frame, at `fp`. */
export function spotOf(vm: Vm, variable: Variable, fp = 0): Spot {
  const { area } = vm.image.homes.get(variable)!;
  const start = area === 'environment' ? ownScope(vm, variable.owner!, fp) : fp;
  return spotInArea(vm, variable, area === 'global' ? 0 : start);
}

/** Whether a routine is `outer`, or is nested in it. */
export const isWithin = (routine: Routine | undefined, outer: Routine): boolean =>
  !!routine && (routine === outer || isWithin(routine.parent, outer));

/** The same for any variable that a frame's routine can name. Nothing, if it went with a call that has returned. */
export function spotFrom(vm: Vm, { routine, fp }: StackFrame, variable: Variable): Spot | undefined {
  const { owner } = variable;
  if (!owner || owner === routine) return spotOf(vm, variable, fp);
  // A lambda's caller is seldom the routine around it, so the way there is by the links.
  let scope = fp;
  for (let inner = routine; inner !== owner; inner = inner.parent!)
    scope = vm.ram.slotAt(scope + FRAME.link * SLOT_BYTES);
  const { homes, layouts } = vm.image;
  if (homes.get(variable)!.area === 'environment' || !layouts.get(owner)!.environment)
    return spotInArea(vm, variable, scope);
  for (const frame of callStack(vm))
    if (frame.routine === owner && ownScope(vm, owner, frame.fp) === scope)
      return spotOf(vm, variable, frame.fp);
  return undefined;
}
