// What the interpreter's loop leaves out, to stay small enough for the engine to optimise.
import {
  type Whole,
  addWhole,
  divideReal,
  divideWhole,
  finite,
  moduloWhole,
  multiplyWhole,
  subtractWhole,
} from '../values/operations.ts';
import { characterAt, concatenate } from '../values/text.ts';
import { lend, share } from './arrays.ts';
import { Format, SLOT_BYTES } from './format.ts';
import { damaged } from './block-starts.ts';
import { FIELD, Op, opOf, slotOf } from './ops.ts';
import type { Vm } from './vm.ts';

const WHOLE: Partial<Record<Op, (a: Whole, b: Whole) => bigint>> = {
  [Op.Add]: addWhole,
  [Op.Subtract]: subtractWhole,
  [Op.Multiply]: multiplyWhole,
  [Op.Divide]: divideWhole,
  [Op.Modulo]: moduloWhole,
};

/** The collector may run once a new handle is in its slot, and must know how far the stack goes. */
function setSlot(vm: Vm, pc: number, frame: number, value: number): void {
  vm.ram.slots[slotOf(vm.image.code[pc + FIELD.a], frame)] = value;
  vm.pc = pc;
  vm.frame = frame;
  vm.heap.collectIfDue();
}

/** Integer arithmetic beyond a double, or a division by zero. */
export function slowWhole(vm: Vm, pc: number, frame: number): void {
  const { ram } = vm;
  const { code } = vm.image;
  const left = ram.whole(ram.slots[slotOf(code[pc + FIELD.b], frame)]);
  const right = ram.whole(ram.slots[slotOf(code[pc + FIELD.c], frame)]);
  setSlot(vm, pc, frame, ram.toSlot(WHOLE[opOf(code[pc])]!(left, right)));
}

/** Real arithmetic whose result is not finite. */
export function slowReal(vm: Vm, op: Op, left: number, right: number, result: number): number {
  if (vm.traits.hasInfinity) return result;
  return op === Op.DivideReal ? divideReal(left, right) : finite(result);
}

export const lowBits = ({ ram }: Vm, slot: number): number =>
  Number(BigInt.asIntN(32, BigInt(ram.whole(slot))));

export function rareTransfer(vm: Vm, pc: number, frame: number, address: number): void {
  const { ram } = vm;
  const { code } = vm.image;
  const transfer = code[pc + FIELD.transfer];
  const format: Format = Math.abs(transfer) - 1;
  if (transfer > 0) setSlot(vm, pc, frame, ram.load(address, format));
  else ram.store(address, format, ram.slots[slotOf(code[pc + FIELD.a], frame)]);
}

function shortCharacterAt({ ram, characters }: Vm, address: number, format: Format, index: number): number {
  const last = characters.hasEdges ? format - Format.ShortText : ram.view.getUint8(address);
  if (index >= 1 && index <= last) return ram.character(address + index);
  return characterAt(characters, ram.handles.text(ram.load(address, format)), index, 0);
}

export function rareInstruction(vm: Vm, op: Op, pc: number, frame: number): void {
  const { ram, characters } = vm;
  const { slots, handles } = ram;
  const { code } = vm.image;
  const a = slotOf(code[pc + FIELD.a], frame);
  const first = slots[slotOf(code[pc + FIELD.b], frame)];
  const second = slots[slotOf(code[pc + FIELD.c], frame)];
  const immediate = code[pc + FIELD.immediate];
  switch (op) {
    case Op.CharacterAt:
      slots[a] = characterAt(characters, handles.text(first), second, immediate);
      break;
    case Op.TextLength:
      slots[a] = handles.text(first).length;
      break;
    case Op.Concatenate:
      return setSlot(vm, pc, frame, ram.toSlot(concatenate(handles.text(first), handles.text(second))));
    case Op.AppendCharacter:
      return setSlot(vm, pc, frame, handles.keep(concatenate(handles.text(first), characters.text(second))));
    case Op.TextOfCharacter:
      return setSlot(vm, pc, frame, handles.keep(characters.text(first)));
    case Op.ShortCharacterAt:
      slots[a] = shortCharacterAt(vm, first, immediate, second);
      break;
    case Op.ToCharacter:
      slots[a] = characters.fromNumber(first);
      break;
    case Op.Absolute:
      slots[a] = Math.abs(first);
      break;
    case Op.Copy:
      return ram.transfer(slots[a], first, immediate);
    case Op.Clear:
      return ram.renew(a * SLOT_BYTES, immediate * SLOT_BYTES);
    case Op.Share:
      return share(ram, slots[a]);
    case Op.Lend:
      return lend(ram, slots[a], immediate);
    case Op.Decided:
      vm.observer?.decided?.(immediate !== 0);
      break;
    default:
      // A stray write has changed a return address.
      damaged();
  }
}
