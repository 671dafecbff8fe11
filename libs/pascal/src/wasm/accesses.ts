// Addresses and indices. Each is checked before it is used, since a trap would lose the function's locals.
import { Flag, HEADER, HEADER_SLOTS, LENGTH_OFFSET, MARGIN_SLOTS } from '../vm/blocks.ts';
import { type Format, SLOT_BYTES } from '../vm/format.ts';
import { shifted } from '../vm/operands.ts';
import { Op, TAKE_ADDRESS } from '../vm/ops.ts';
import { shiftedOut, toBounded } from './conversions.ts';
import { bytesOfFormat, clearing, copying, load, store } from './formats.ts';
import { type Address, type Code, I32, I64, get, i32, i64, when } from './instructions.ts';
import { further, inRam } from './memory-map.ts';
import type { Emitter, Site } from './site.ts';
import {
  INT32,
  type Integer,
  type Pointer,
  type Value,
  asLong,
  asSlot,
  integer,
  isNarrow,
  lowWord,
} from './values.ts';

/** No program has fewer bytes. */
const LEAST_MEMORY = 2 ** 16;
/** An index within this of zero, moved by less than this, cannot wrap into an array that is shorter. */
const SMALL = 2 ** 30;

/** The local with the program's number of bytes. A function leaves off when that changes. */
export const memoryEndOf = ({ body }: Pick<Site, 'body'>): number => body.local('memory end', I64);

const formatOfTransfer = (transfer: number): Format => Math.abs(transfer) - 1;

/** How many bytes a transfer touches. */
const bytesOfTransfer = (transfer: number): number =>
  transfer === TAKE_ADDRESS ? 0 : bytesOfFormat(formatOfTransfer(transfer));

function reachOf({ image }: Site, pointer: Value): number {
  if (pointer.kind !== 'integer') return 0;
  const isStatic = pointer.min === pointer.max && pointer.min >= 0;
  return isStatic ? Math.max(image.staticEnd * SLOT_BYTES - pointer.min, 0) : (pointer.reach ?? 0);
}

const longOf = (site: Site, pointer: Value): Code =>
  pointer.kind === 'integer' ? asLong(pointer) : site.body.keep(I64, shiftedOut(asSlot(pointer)));

/** A pointer that is not nil, with so many bytes of memory from it on. Most have the same guard, and the engine keeps one. */
function asPointer(site: Site, pointer: Value, bytes: number): Pointer {
  const reach = reachOf(site, pointer);
  if (reach >= Math.max(bytes, 1)) return { ...(pointer as Integer), reach };
  const long = longOf(site, pointer);
  const checked = Math.max(bytes, MARGIN_SLOTS * SLOT_BYTES);
  const starts = i64.sub(get(memoryEndOf(site)), i64.const(checked));
  if (bytes > LEAST_MEMORY) site.guard(i64.lt(starts, i64.const(0)));
  site.guard(i64.geU(i64.sub(long, i64.const(1)), starts));
  return { ...integer(i32.wrap(long), INT32), reach: checked };
}

export const pointerTo = (site: Site, operand: number, bytes: number): Pointer =>
  asPointer(site, site.read(operand), bytes);

/** The same, for an instruction that always checks it. Those that follow need not. */
export function checkedPointer(site: Site, operand: number, bytes: number): Pointer {
  const value = site.read(operand);
  const pointer = asPointer(site, value, bytes);
  if (pointer.reach > reachOf(site, value)) site.registers.noteChecked(operand, pointer);
  return pointer;
}

/** A dynamic or an open array's first element, or nil. */
export function arrayIn(site: Site, operand: number): Code {
  const long = longOf(site, site.read(operand));
  site.guard(i64.geU(long, get(memoryEndOf(site))));
  return i32.wrap(long);
}

/** So many bytes must lie in the memory from an address that does. */
export function requireRun(site: Site, address: Code, bytes: Code): void {
  site.guard(i64.gtU(i64.extendU(i32.add(address, bytes)), get(memoryEndOf(site))));
}

export function addressAt({ code, min, max }: Integer, offset = 0): Address {
  if (min === max) return inRam(i32.const(0), min + offset);
  return offset >= 0 ? inRam(code, offset) : inRam(i32.add(code, i32.const(offset)));
}

/** Does the instruction's transfer, at its `immediate` past a pointer. */
function transferAt(site: Site, pointer: Integer): void {
  const { transfer, immediate, a } = site;
  const address = addressAt(pointer, immediate);
  if (transfer === TAKE_ADDRESS) {
    const reach = immediate < 0 ? 0 : (pointer.reach ?? 0) - immediate;
    site.give({ ...integer(i32.add(pointer.code, i32.const(immediate)), INT32), reach });
  } else if (transfer > 0) site.give(load(site, address, formatOfTransfer(transfer)));
  else store(site, address, formatOfTransfer(transfer), site.read(a));
}

const access: Emitter = (site) =>
  transferAt(
    site,
    checkedPointer(site, site.b, site.transfer ? site.immediate + bytesOfTransfer(site.transfer) : 0),
  );

/** The element's number from 0, which is below a count. */
function positionIn(site: Site, count: Code): Code {
  const index = site.readInteger(site.c);
  const shift = site.addend - site.low;
  if (site.op === Op.Index && index.min + shift >= 0 && index.max + shift < site.count)
    return i32.add(lowWord(index), i32.const(shift));
  if (isNarrow(index) && Math.abs(shift) < SMALL && site.count < SMALL) {
    const position = site.body.keep(I32, i32.add(index.code, i32.const(shift)));
    site.guard(i32.geU(position, count));
    return position;
  }
  const position = site.body.keep(I64, i64.add(asLong(toBounded(site, index, INT32)), i64.const(shift)));
  site.guard(i64.geU(position, i64.extendU(count)));
  return i32.wrap(position);
}

function elementAt(site: Site, first: Code, position: Code, reach: number): void {
  const address = site.body.keep(I32, i32.add(first, i32.mul(position, i32.const(site.stride))));
  transferAt(site, { ...integer(address, INT32), reach });
}

const index: Emitter = (site) => {
  const { b, count, stride, immediate, transfer } = site;
  const array = pointerTo(site, b, 0);
  const position = positionIn(site, i32.const(count));
  const used = immediate + (transfer ? bytesOfTransfer(transfer) : stride);
  // An array behind a pointer is often declared far longer than it is, so only this element need be in memory.
  if (array.reach! < (count - 1) * stride + used) {
    const start = i64.add(i64.extendU(array.code), i64.mul(i64.extendU(position), i64.const(stride)));
    site.guard(i64.gtU(i64.add(start, i64.const(used)), get(memoryEndOf(site))));
  }
  elementAt(site, array.code, position, used);
};

export const lengthOf = (array: Code): Code => i32.load(inRam(array, LENGTH_OFFSET));

const indexDynamic: Emitter = (site) => {
  const array = arrayIn(site, site.b);
  elementAt(site, array, positionIn(site, lengthOf(array)), site.stride);
};

const indexOpen: Emitter = (site) => {
  const array = arrayIn(site, site.b);
  const count = toBounded(site, site.read(shifted(site.b, 1)), { ...INT32, min: 0 });
  elementAt(site, array, positionIn(site, count.code), site.stride);
};

const checkNil: Emitter = (site) => {
  const pointer = checkedPointer(site, site.a, 0);
  if (pointer.min === 0 && pointer.max === 0) site.guard(i32.const(1));
};

const copy: Emitter = (site) => {
  const [to, from] = [site.a, site.b].map((operand) => addressAt(pointerTo(site, operand, site.immediate)));
  site.body.emit(copying(site.body, to, from, site.immediate));
};

/** That of nil is all zeros. */
export function headerOfArray(site: Site, array: Code): Address {
  site.guard(i32.ltU(i32.sub(array, i32.const(1)), i32.const(HEADER_SLOTS * SLOT_BYTES)));
  return inRam(array, -HEADER_SLOTS * SLOT_BYTES);
}

function changingFlags(change: (flags: Code, site: Site) => Code): Emitter {
  return (site) => {
    const array = arrayIn(site, site.a);
    const flags = further(headerOfArray(site, array), HEADER.flags);
    site.body.emit(when(array, i32.store(flags, change(i32.load(flags), site))));
  };
}

export const ACCESSES: Partial<Record<Op, Emitter>> = {
  [Op.Access]: access,
  [Op.Index]: index,
  [Op.IndexDynamic]: indexDynamic,
  [Op.IndexOpen]: indexOpen,
  [Op.CheckNil]: checkNil,
  [Op.ArrayLength]: (site) => site.give(integer(lengthOf(arrayIn(site, site.b)), INT32)),
  [Op.Copy]: copy,
  [Op.Clear]: ({ body, registers, a, immediate }) =>
    body.emit(clearing(body, registers.frame.slot(a), immediate)),
  [Op.Share]: changingFlags((flags) => i32.or(flags, i32.const(Flag.Shared))),
  [Op.Lend]: changingFlags((flags, { immediate }) => i32.add(flags, i32.const(immediate * Flag.Loan))),
};
