// New records, objects and environments, and virtual methods.
import { type ClassType, descends } from '../ir/types.ts';
import { byteSize, layoutOf } from '../semantics/layout.ts';
import { HOLDS, type Holding, MARGIN_SLOTS, MARK_OFFSET, slotsOfBlock, holdingOf } from '../vm/blocks.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import { VALUES_PER_TICK } from '../vm/vm.ts';
import { addressAt, checkedPointer, memoryEndOf, pointerTo } from './accesses.ts';
import { allocated } from './allocation.ts';
import { toBounded } from './conversions.ts';
import { clearing } from './formats.ts';
import { F64, I32, f64, get, i32, i64, select, when } from './instructions.ts';
import { inRam } from './memory-map.ts';
import { clearingRun } from './runs-of-bytes.ts';
import type { Shortcut, Shortcuts } from './shortcut.ts';
import type { Site } from './site.ts';
import { INT32, type Pointer, integer } from './values.ts';

/** With more classes than this to tell apart, the host's table is quicker. */
const MOST_CLASSES = 24;

function newBlock(site: Site, bytes: number, holding: Holding): Pointer {
  const contents = allocated(site, i32.const(slotsOfBlock(bytes)), holding, slotsOfBlock(bytes));
  return { ...integer(contents, INT32), reach: MARGIN_SLOTS * SLOT_BYTES };
}

/** A large value costs time. */
const allocate: Shortcut = ({ meaning }) => {
  const subject = meaning!.subject!;
  if (subject.size >= VALUES_PER_TICK) return undefined;
  return (site) => site.give(newBlock(site, byteSize(subject), holdingOf(subject)));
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

const clear: Shortcut =
  ({ args: [{ operand }], meaning }) =>
  (site) => {
    const bytes = byteSize(meaning!.subject!);
    const address = addressAt(pointerTo(site, operand, bytes));
    site.body.emit(
      bytes % SLOT_BYTES === 0
        ? clearing(site.body, address, bytes / SLOT_BYTES)
        : clearingRun(site, address, { bytes: i32.const(bytes), unit: bytes }),
    );
  };

const newEnvironment: Shortcut = () => (site) => {
  const { environment } = site.image.layouts.get(site.registers.region.routine)!;
  site.give(newBlock(site, environment!.bytes, HOLDS.anything));
};

const newObject: Shortcut = ({ args: [{ operand }] }, { registers, image }) => {
  const type = image.classes[Number(registers.survey.constantAt(operand)) - 1] as ClassType | undefined;
  return (
    type &&
    ((site) => {
      const object = newBlock(site, layoutOf(type).bytes, HOLDS.anything);
      site.body.emit(f64.store(inRam(object.code), f64.const(type.id)));
      site.give(object);
    })
  );
};

const findVirtual: Shortcut = ({ args: [{ operand }], meaning }, { image }) => {
  const method = meaning!.method!;
  const owner = method.owner!;
  const heirs = image.classes.filter((type) => descends(type, owner));
  if (owner.instance || method.node!.isClassMethod || heirs.length > MOST_CLASSES) return undefined;
  return (site) => {
    const id = site.body.keep(F64, f64.load(addressAt(checkedPointer(site, operand, SLOT_BYTES))));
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
  clear,
};
