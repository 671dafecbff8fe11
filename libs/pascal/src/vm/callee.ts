import { SLOT_BYTES } from './format.ts';
import { FRAME } from './stack.ts';
import type { Vm } from './vm.ts';

/** Of the frames between two, and the inner one, that which the outer has called. It may be the library's. All are addresses. */
export function calleeTowards({ ram: { slots } }: Vm, outer: number, inner: number): number {
  let frame = inner / SLOT_BYTES;
  while (frame > 0 && slots[frame + FRAME.caller] * SLOT_BYTES !== outer) frame = slots[frame + FRAME.caller];
  return frame * SLOT_BYTES;
}
