// Entering a `try` does no work. An exception finds its handler from where each frame stands.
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
}

/** Those of each `try` that the run is inside, innermost first. */
export function* openHandlers(vm: Vm): Generator<Handler, undefined> {
  const { ram, image } = vm;
  let { pc, frame } = vm;
  let { segment } = vm.stack;
  // A write through a wrong pointer may have made a ring of the frames.
  for (let depth = 0; pc > 0 && depth < ram.slots.length; depth++) {
    for (let block = image.tries[pc / INSTRUCTION_SIZE]; block; block = block.outer)
      yield { pc: block.handler.address!, frame, segment, slot: slotOf(block.exception, frame) };
    if (ram.slots[frame + FRAME.home] !== 0) segment--;
    pc = ram.slots[frame + FRAME.returnTo];
    frame = ram.slots[frame + FRAME.caller];
  }
}
