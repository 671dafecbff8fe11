import { HEADER, HEADER_SLOTS, type Holding } from '../vm/blocks.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import { Reason } from './exits.ts';
import { clearing } from './formats.ts';
import { type Code, I32, i32, when } from './instructions.ts';
import { Control, control, further, inRam } from './memory-map.ts';
import { callHost } from './module.ts';
import { clearingRun } from './runs-of-bytes.ts';
import type { Site } from './site.ts';

/**
 * Cuts a block from the heap's present gap, as `Heap.allocate` does, and gives the address of its cleared contents.
 * The rest of the gap gets its header when the host next looks.
 */
export function allocated(site: Site, slots: Code, holding: Holding, knownSlots?: number): Code {
  const { body, registers } = site;
  const bytes = i32.mul(slots, i32.const(SLOT_BYTES));
  const gapStart = i32.load(control(Control.GapStart));
  const gapSlots = i32.sub(i32.load(control(Control.GapEnd)), gapStart);
  // The interpreter collects, which is no fault of this instruction's.
  const findGap = when(i32.eqz(callHost('findGap', slots)), registers.leaving(Reason.Usual));
  body.emit(when(i32.lt(gapSlots, slots), findGap));
  const block = inRam(body.keep(I32, i32.mul(gapStart, i32.const(SLOT_BYTES))));
  const contents = i32.add(block.base, i32.const(HEADER_SLOTS * SLOT_BYTES));
  body.emit(
    i32.store(control(Control.GapStart), i32.add(gapStart, slots)),
    knownSlots ? clearing(body, block, knownSlots) : clearingRun(site, block, { bytes, unit: SLOT_BYTES }),
    i32.store(further(block, HEADER.slots), slots),
    i32.store(further(block, HEADER.flags), i32.const(holding)),
    i32.store(further(block, HEADER.mark), contents),
  );
  return contents;
}
