// The effects that treat memory as bytes: `GetMem`, `Move` and `PChar`.
import { byteSize } from '../semantics/layout.ts';
import type { Site } from '../semantics/site.ts';
import { MAX_TEXT, WILD_POINTER, fault, outOfRange, tooLong } from '../values/faults.ts';
import { repeated } from '../values/operations.ts';
import { isInMemory } from '../vm/arrays.ts';
import { HOLDS } from '../vm/blocks.ts';
import { VALUE_BYTES } from '../vm/data-costs.ts';
import { Format, SLOT_BYTES } from '../vm/format.ts';
import type { Native } from '../vm/image.ts';
import { Vm } from '../vm/vm.ts';

/** Checks bytes that `routine` is about to touch. `limit` is the end of their variable, or 0. */
export function checkBytes(vm: Vm, routine: string, address: number, count: number, limit = 0): void {
  const globalsEnd = vm.image.globalsEnd * SLOT_BYTES;
  const end = limit || (address < globalsEnd ? globalsEnd : Infinity);
  if (address + count > end)
    fault(
      'ERangeError',
      `${routine} выходит за пределы переменной`,
      `${routine} runs past the end of the variable`,
    );
  if (!isInMemory(vm.ram, address, count)) throw WILD_POINTER;
}

export const spendOnBytes = (vm: Vm, count: number): Vm => vm.spendOnData(Math.floor(count / VALUE_BYTES));

export const allocateBytes = (): Native => (vm, count: number) => {
  if (count < 0) outOfRange(count, 'GetMem');
  return spendOnBytes(vm, count).heap.allocate(count, HOLDS.anything);
};

export const moveBytes = (): Native => (vm, from: number, to: number, count: number, limit: number) => {
  if (count <= 0) return;
  checkBytes(vm, 'Move', from, count, Infinity);
  checkBytes(vm, 'Move', to, count, limit);
  spendOnBytes(vm, count).ram.move(to, from, count);
};

function storeText({ ram, characters }: Vm, address: number, text: string): void {
  for (let at = 0; at < text.length; at++)
    ram.store(address + at, Format.Character, characters.codeOfUnit(text.charCodeAt(at)));
}

function textAt(vm: Vm, address: number, length: number): string {
  const { ram, characters } = vm.spendOnText(length);
  if (length > MAX_TEXT) tooLong();
  return Array.from({ length }, (_, at) => characters.text(ram.character(address + at))).join('');
}

/** A copy on the heap, with a #0 after it. */
export const charactersOfText = (): Native => (vm, text: string) => {
  const address = vm.heap.allocate(text.length + 1, HOLDS.nothing);
  storeText(vm, address, text);
  return address;
};

/** Up to the first #0; nil is the empty text. */
export function textUpToZero(vm: Vm, address: number): string {
  if (address === 0) return '';
  checkBytes(vm, 'PChar', address, 1);
  let length = 0;
  while (vm.ram.character(address + length) !== 0) length++;
  return textAt(vm, address, length);
}

/** From nil come #0s. */
export const textOfBytes = (): Native => (vm, address: number, length: number) => {
  if (address === 0 || length <= 0) return repeated('\0', length);
  checkBytes(vm, 'SetString', address, length);
  return textAt(vm, address, length);
};

export function storeCharacters({ subject }: Site): Native {
  const count = byteSize(subject);
  return (vm, address: number, text: string) => {
    vm.ram.renew(address, count);
    storeText(vm, address, text.slice(0, count));
  };
}
