// Entering a `try` does no work. An exception finds its handler from where each frame stands.
import { type ClassType, descends } from '../ir/types.ts';
import type { TryBlock } from './image.ts';
import { INSTRUCTION_SIZE, slotOf } from './ops.ts';
import { FRAME } from './stack.ts';
import type { Vm } from './vm.ts';

/** Where the run goes on after an exception. */
export interface Handler {
  readonly pc: number;
  readonly frame: number;
  readonly segment: number;
  /** Where the exception object goes. */
  readonly slot: number;
  readonly ends: TryBlock['ends'];
}

/** The first that passes a test, of those of each `try` that the run is inside, innermost first. */
export function findHandler(vm: Vm, isIt: (handler: Handler) => boolean = () => true): Handler | undefined {
  const { ram, image } = vm;
  let { pc, frame } = vm;
  let { segment } = vm.stack;
  // A write through a wrong pointer may have made a ring of the frames.
  for (let depth = 0; pc > 0 && depth < ram.slots.length; depth++) {
    for (let block = image.tries[pc / INSTRUCTION_SIZE]; block; block = block.outer) {
      const { handler, exception, ends } = block;
      const found = { pc: handler.address!, frame, segment, slot: slotOf(exception, frame), ends };
      if (isIt(found)) return found;
    }
    if (ram.slots[frame + FRAME.home] !== 0) segment--;
    pc = ram.slots[frame + FRAME.returnTo];
    frame = ram.slots[frame + FRAME.caller];
  }
  return undefined;
}

/** A recursion may have a handler at each level, and raise a new exception in each. */
const MOST_LOOKED_AT = 8;

/** Whether an exception that is raised now cannot be the one that stops the program. */
export function isSureToBeHandled(vm: Vm, type: ClassType): boolean {
  let count = 0;
  const endsIt = ({ ends }: Handler): boolean =>
    ends === 'all' || !!ends?.some((each) => descends(type, each));
  return (
    !!findHandler(vm, (handler) => ++count > MOST_LOOKED_AT || endsIt(handler)) && count <= MOST_LOOKED_AT
  );
}
