// The effects that make, fill and read data on the heap.
import { type Type, type TypeOf, countOf } from '../ir/types.ts';
import { byteSize, hasVariants, visitValues } from '../semantics/layout.ts';
import type { Site } from '../semantics/site.ts';
import { indexFault } from '../values/faults.ts';
import { membersOf } from '../values/operations.ts';
import { RESIZE_SHARE, type Span, copyOf, isShared, lengthOf, newArray, resized } from '../vm/arrays.ts';
import { markDisposed, holdingOf } from '../vm/blocks.ts';
import { CHARACTER_WEIGHT, FILL_MICROSECONDS } from '../vm/data-costs.ts';
import { Format, isReference, spotAt } from '../vm/format.ts';
import type { Native } from '../vm/image.ts';
import type { Vm } from '../vm/vm.ts';
import { checkBytes, spendOnBytes } from './memory-effects.ts';

export function allocate({ subject }: Site): Native {
  const bytes = byteSize(subject);
  const holding = holdingOf(subject);
  return (vm) => vm.spendOnData(subject.size).heap.allocate(bytes, holding);
}

export const dispose = (): Native => (vm, address: number) =>
  vm.image.traced && markDisposed(vm.ram.view, address);

/** A reference that becomes an integer is out of the collector's sight, so what it points to is kept for good. */
export function expose(): Native {
  return ({ heap, ram, image }, address: number) => {
    if (address >= image.staticEnd && address < ram.bytes.length) heap.pinForGood(address);
    return address;
  };
}

export function clear({ subject }: Site): Native {
  const bytes = byteSize(subject);
  return ({ ram }, address: number) => ram.fill(address, bytes, 0);
}

/** `FillChar`. Strings and pointers become empty, where real ones would become wild. */
export function fill({ subject }: Site): Native {
  const sharesBytes = hasVariants(subject);
  const bytes = byteSize(subject);
  return (vm, address: number, count: number, byte: number, limit: number) => {
    const { ram } = vm;
    if (count > bytes) {
      checkBytes(vm, 'FillChar', address, count, limit);
      return spendOnBytes(vm, count).ram.fill(address, count, byte);
    }
    ram.fill(address, Math.max(count, 0), byte);
    if (byte === 0 && count === bytes) return vm.spendOnData(subject.size);
    return visitValues(subject, (type, offset) => {
      if (offset >= count) return;
      vm.spend(FILL_MICROSECONDS);
      if (isReference(type) && !sharesBytes)
        ram.write(spotAt(address + offset, type), type.kind === 'set' ? setOfBytes(byte, type) : 0);
    });
  };
}

function setOfBytes(byte: number, type: Type): bigint {
  return BigInt(`0x${byte.toString(16).padStart(2, '0').repeat(byteSize(type))}`);
}

export const makeArray =
  ({ subject }: Site): Native =>
  (vm, length: number) =>
    newArray(
      vm.hasSecondRules ? vm.spendOnData(Math.floor(length * subject.size * RESIZE_SHARE)) : vm,
      subject,
      length,
    );

function resize(vm: Vm, array: number, element: Type, [length, ...inner]: readonly number[]): number {
  const { ram, heap } = vm;
  // .NET keeps an array that has the length already, and so its other names too.
  if (vm.traits.isDotNet && inner.length === 0 && length === lengthOf(ram, array)) return array;
  const isInPlace = vm.hasSecondRules && !isShared(ram, array);
  const worked = isInPlace ? Math.abs(length - lengthOf(ram, array)) : length;
  const result = resized(vm, element, array, length);
  vm.spendOnData(Math.floor(worked * element.size * RESIZE_SHARE));
  if (element.kind !== 'dynamic' || inner.length === 0) return result;
  // No slot holds the new array while its rows are made.
  const wasPinned = heap.pinned.has(result);
  heap.pinned.add(result);
  for (let index = 0; index < length; index++) {
    const row = spotAt(result + index * byteSize(element), element);
    ram.write(row, resize(vm, ram.slotAt(row.address), element.element, inner));
  }
  if (!wasPinned) heap.pinned.delete(result);
  return result;
}

export const resizeArray =
  ({ subject }: Site): Native =>
  (vm, array: number, ...lengths: number[]) =>
    resize(vm, array, subject, lengths);

export function copyArray({ subject }: Site): Native {
  return (vm, array: number, from: number, most: number) => {
    const first = Math.max(from, 0);
    const length = Math.max(Math.min(from + most, lengthOf(vm.ram, array)) - first, 0);
    return copyOf(vm.spendOnData(length), subject, { address: array + first * byteSize(subject), length });
  };
}

export const arrayOfOpen =
  ({ subject }: Site): Native =>
  (vm, items: Span) =>
    copyOf(vm, subject, items);

/** The copy takes the place of the original, so its elements keep their history. */
export function copyOpen({ subject }: Site): Native {
  return (vm, items: Span): Span => {
    const address = copyOf(vm, subject, items);
    vm.ram.observer?.moved?.(address, items.address, items.length * byteSize(subject));
    return { address, length: items.length };
  };
}

export function arrayOfMembers({ subject }: Site): Native {
  return (vm, set: bigint) => {
    const members = membersOf(set);
    const array = newArray(vm, subject, members.length);
    members.forEach((member, index) =>
      vm.ram.write(spotAt(array + index * byteSize(subject), subject), member),
    );
    return array;
  };
}

/** Into a short string, whatever its length is now. That length is its character 0. */
export function storeCharacter({ subject }: Site): Native {
  const capacity = (subject as TypeOf<'string'>).capacity!;
  return (vm, text: number, index: number, code: number) => {
    const { ram } = vm;
    if (!(index >= 0 && index <= capacity)) throw indexFault(index, 1, capacity);
    vm.spendOnText(Math.min(ram.view.getUint8(text), capacity));
    ram.observer?.touch(text, byteSize(subject), true);
    ram.store(text + index, index === 0 ? Format.Uint8 : Format.Character, code);
  };
}

/** An array of characters reads as the text up to its first #0. */
export function textOfCharacters({ subject, characters }: Site): Native {
  const count = countOf((subject as TypeOf<'array'>).index);
  return (vm, address: number) => {
    const { ram } = vm.spendOnData(count * CHARACTER_WEIGHT);
    const letters: string[] = [];
    for (let at = address; at < address + count && ram.character(at) !== 0; at++)
      letters.push(characters.text(ram.character(at)));
    return letters.join('');
  };
}
