// New blocks, cut from the heap's present gap as `Heap.allocate` does, and virtual methods.
import { type ClassType, descends } from '../ir/types.ts';
import { byteSize, layoutOf } from '../semantics/layout.ts';
import { Flag, HEADER, HEADER_SLOTS, MARK_OFFSET, slotsOfBlock } from '../vm/blocks.ts';
import { SLOT_BYTES, holdsReferences } from '../vm/format.ts';
import { VALUES_PER_TICK } from '../vm/vm.ts';
import { addressAt, memoryEndOf, pointerTo } from './accesses.ts';
import { toBounded } from './conversions.ts';
import { clearing } from './formats.ts';
import { type Code, F64, I32, f64, get, i32, i64, select, when } from './instructions.ts';
import { Control, control, further, inRam } from './memory-map.ts';
import { callHost } from './module.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, integer } from './values.ts';

/** With more classes than this to tell apart, the host's table is quicker. */
const MOST_CLASSES = 24;

/** Gives the address of cleared bytes. */
function allocated(site: Site, bytes: number, isScanned: boolean): Code {
  const { body } = site;
  const slots = i32.const(slotsOfBlock(bytes));
  const gapStart = i32.load(control(Control.GapStart));
  const gapSlots = i32.sub(i32.load(control(Control.GapEnd)), gapStart);
  body.emit(
    when(
      i32.lt(gapSlots, slots),
      body.capture(() => site.guard(i32.eqz(callHost('findGap', slots)))),
    ),
  );
  const block = inRam(body.keep(I32, i32.mul(gapStart, i32.const(SLOT_BYTES))));
  const contents = i32.add(block.base, i32.const(HEADER_SLOTS * SLOT_BYTES));
  const rest = further(block, slotsOfBlock(bytes) * SLOT_BYTES);
  body.emit(
    i32.store(control(Control.GapStart), i32.add(gapStart, slots)),
    when(
      gapSlots,
      i32.store(further(rest, HEADER.slots), gapSlots),
      i32.store(further(rest, HEADER.flags), i32.const(Flag.Free)),
    ),
    clearing(block, slotsOfBlock(bytes)),
    i32.store(further(block, HEADER.slots), slots),
    i32.store(further(block, HEADER.flags), i32.const(isScanned ? Flag.HoldsReferences : 0)),
    i32.store(further(block, HEADER.mark), contents),
  );
  return contents;
}

/** A large value costs time. */
const allocate: Shortcut = ({ meaning }) => {
  const subject = meaning!.subject!;
  if (subject.size >= VALUES_PER_TICK) return undefined;
  return (site) => site.give(integer(allocated(site, byteSize(subject), holdsReferences(subject)), INT32));
};

const dispose: Shortcut =
  ({ args: [{ operand }] }) =>
  (site) => {
    if (!site.image.traced) return;
    const { code } = toBounded(site, site.read(operand), { ...INT32, min: 0 });
    const mark = inRam(code, MARK_OFFSET);
    site.guard(i64.geU(i64.extendU(code), get(memoryEndOf(site))));
    site.body.emit(when(i32.eq(i32.load(mark), code), i32.store(mark, i32.sub(i32.const(0), code))));
  };

const newEnvironment: Shortcut = () => (site) => {
  const { environment } = site.image.layouts.get(site.registers.region.routine)!;
  site.give(integer(allocated(site, environment!.bytes, true), INT32));
};

const newObject: Shortcut = ({ args: [{ operand }] }, { registers, image }) => {
  const type = image.classes[Number(registers.survey.constantAt(operand)) - 1] as ClassType | undefined;
  return (
    type &&
    ((site) => {
      const object = allocated(site, layoutOf(type).bytes, true);
      site.body.emit(f64.store(inRam(object), f64.const(type.id)));
      site.give(integer(object, INT32));
    })
  );
};

const findVirtual: Shortcut = ({ args: [{ operand }], meaning }, { image }) => {
  const method = meaning!.method!;
  const owner = method.owner!;
  const heirs = image.classes.filter((type) => descends(type, owner));
  if (owner.instance || method.node!.isClassMethod || heirs.length > MOST_CLASSES) return undefined;
  return (site) => {
    const id = site.body.keep(F64, f64.load(addressAt(pointerTo(site, operand, SLOT_BYTES))));
    let found = i32.const(0);
    for (const type of heirs) {
      const own = owner.isInterface ? type.implementations?.get(method) : type.virtuals[method.virtualSlot!];
      if (own?.body) found = select(f64.eq(id, f64.const(type.id)), i32.const(own.id), found);
    }
    const routine = site.body.keep(I32, found);
    site.guard(i32.eqz(routine));
    site.give(integer(routine, INT32));
  };
};

export const OBJECT_SHORTCUTS: Shortcuts = {
  allocate,
  dispose,
  newEnvironment,
  newObject,
  findVirtual,
};
