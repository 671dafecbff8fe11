// Dynamic arrays. One is the address of its first element, and the empty array is nil.
import { type Type, type TypeOf, countOf } from '../ir/types.ts';
import { byteSize, contains, visitValues } from '../semantics/layout.ts';
import { MAX_MEMORY, outOfRange } from '../values/faults.ts';
import {
  Flag,
  HEADER_SLOTS,
  LENGTH_OFFSET,
  blockOf,
  flagsOf,
  holdingOf,
  setFlags,
  sizeOf,
} from './blocks.ts';
import { SLOT_BYTES } from './format.ts';
import type { Heap } from './heap.ts';
import type { Ram } from './ram.ts';

interface Memory {
  readonly ram: Ram;
  readonly heap: Heap;
}

/** Consecutive elements, as an open array is passed. */
export interface Span {
  readonly address: number;
  readonly length: number;
}

/** A growing array gets spare room, unless that would take it near the limit. */
export const SPARE_SHARE = 0.25;
export const MOST_SPARE_BYTES: number = MAX_MEMORY / 32;
/** `SetLength` costs so much of a copy. */
export const RESIZE_SHARE = 0.25;

export function lengthOf({ view }: Ram, array: number): number {
  return array && view.getInt32(array + LENGTH_OFFSET, true);
}

/** Where the elements of any array are, and the number of the first. A stray pointer can make nonsense of these; it then has none. */
export function elementsAt(
  ram: Ram,
  address: number,
  type: TypeOf<'array' | 'dynamic' | 'open'>,
): Span & { readonly low: number } {
  if (type.kind === 'array') return { address, length: countOf(type.index), low: type.index.low };
  const first = ram.slotAt(address);
  const none = { address: 0, length: 0, low: 0 };
  if (first < -LENGTH_OFFSET || !isInMemory(ram, first, 0)) return none;
  const length = type.kind === 'open' ? ram.slotAt(address + SLOT_BYTES) : lengthOf(ram, first);
  return isInMemory(ram, first, length * byteSize(type.element)) ? { address: first, length, low: 0 } : none;
}

export function isInMemory({ bytes }: Ram, address: number, count: number): boolean {
  const isWhole = Number.isInteger(address) && Number.isInteger(count);
  return isWhole && address > 0 && count >= 0 && address + count <= bytes.length;
}

export function newArray({ ram, heap }: Memory, element: Type, length: number, spareBytes = 0): number {
  if (length < 0) outOfRange(length, 'Length');
  if (length === 0) return 0;
  const array = heap.allocate(length * byteSize(element) + spareBytes, holdingOf(element));
  ram.view.setInt32(array + LENGTH_OFFSET, length, true);
  return array;
}

export const holdsArrays = (type: Type): boolean => contains(type, ({ kind }) => kind === 'dynamic');

export function isShared({ view }: Ram, array: number): boolean {
  const flags = array && flagsOf(view, blockOf(array));
  return (flags & Flag.Shared) !== 0 || flags >= Flag.Loan;
}

/** There are no reference counts: an array that has ever been assigned is taken to have two names. */
export function share({ view }: Ram, array: number): void {
  if (array !== 0) setFlags(view, blockOf(array), flagsOf(view, blockOf(array)) | Flag.Shared);
}

/** A loan that an exception leaves open costs one needless copy. */
export function lend({ view }: Ram, array: number, count: number): void {
  if (array !== 0) setFlags(view, blockOf(array), flagsOf(view, blockOf(array)) + count * Flag.Loan);
}

/** Shares the arrays inside some values that have been copied. */
export function shareInside(ram: Ram, { address, length }: Span, element: Type): void {
  if (!holdsArrays(element)) return;
  const stride = byteSize(element);
  const visit = ({ kind }: Type, at: number): void => {
    if (kind === 'dynamic') share(ram, ram.slotAt(at));
  };
  for (let index = 0; index < length; index++) visitValues(element, visit, address + index * stride);
}

export function copyOf(memory: Memory, element: Type, source: Span): number {
  const array = newArray(memory, element, source.length);
  memory.ram.transfer(array, source.address, source.length * byteSize(element));
  shareInside(memory.ram, source, element);
  return array;
}

/** `SetLength`. The array stays where it is if it has one name and the room. */
export function resized(memory: Memory, element: Type, array: number, length: number): number {
  const { ram } = memory;
  const stride = byteSize(element);
  const old = lengthOf(ram, array);
  const kept = Math.min(old, length);
  const hasTwoNames = isShared(ram, array);
  const room = array && (sizeOf(ram.view, blockOf(array)) - HEADER_SLOTS) * SLOT_BYTES;
  const isSnug = length * stride <= room && length * stride * 2 > room;
  if (isSnug && !hasTwoNames) {
    ram.renew(array + kept * stride, Math.abs(length - old) * stride);
    ram.view.setInt32(array + LENGTH_OFFSET, length, true);
    return array;
  }
  const isGrowing = old > 0 && length > old && !hasTwoNames;
  const spare = isGrowing ? Math.min(length * stride * SPARE_SHARE, MOST_SPARE_BYTES) : 0;
  const moved = newArray(memory, element, length, spare);
  ram.transfer(moved, array, kept * stride);
  ram.observer?.moved?.(moved, array, kept * stride);
  if (hasTwoNames) shareInside(ram, { address: moved, length: kept }, element);
  return moved;
}
