import type { StackFrame } from './call-stack.ts';
import { SLOT_BYTES } from './format.ts';
import { findHandler } from './handlers.ts';
import { frameInfo } from './image.ts';
import { FRAME } from './stack.ts';
import type { Vm } from './vm.ts';

/** Instructions of which the run must come to one before a frame is gone: by a return, an exception or `Halt`. */
export function waysOutOf(vm: Vm, { fp }: StackFrame): number[] {
  const { ram, image } = vm;
  const ending = image.ending && frameInfo(image, image.ending.routine, 'entry');
  const handlers = new Set<number>();
  findHandler(vm, ({ pc }) => {
    handlers.add(pc);
    return false;
  });
  return [ram.slots[fp / SLOT_BYTES + FRAME.returnTo], ...handlers, ...(ending ? [ending] : [])];
}
