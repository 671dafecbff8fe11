import { sizeOf } from '../../vm/blocks.ts';
import { SLOT_BYTES } from '../../vm/format.ts';
import { damaged } from '../../vm/block-starts.ts';
import type { Vm } from '../../vm/vm.ts';

/** Up to `count` bytes from an address, but none past the end of its block: pupils often misjudge an image's size. */
export function bytesOfBlock(vm: Vm, address: number, count: number): Uint8Array {
  const { view, bytes, slots } = vm.ram;
  let end = vm.image.staticEnd;
  let blocks = 0;
  for (; end * SLOT_BYTES <= address && end < slots.length; blocks++)
    end += sizeOf(view, end) > 0 ? sizeOf(view, end) : damaged();
  vm.spendOn(blocks);
  return bytes.subarray(address, Math.min(address + count, end * SLOT_BYTES));
}
