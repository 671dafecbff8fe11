import type { Type } from '../ir/types.ts';
import { contains } from '../semantics/layout.ts';
import { SLOT_BYTES, holdsReferences, isReference } from './format.ts';

/** The heap is a row of blocks. Each starts with two slots: its size, its flags, an array's length, and a mark. */
export const HEADER_SLOTS = 2;

/** In bytes from a block's start. */
export const HEADER = { slots: 0, flags: 4, length: 8, mark: 12 } as const;

/** From an array's first element to its length. */
export const LENGTH_OFFSET: number = HEADER.length - HEADER_SLOTS * SLOT_BYTES;

export enum Flag {
  HoldsAddresses = 1,
  /** An array that a second variable may refer to, so that `SetLength` must copy it. */
  Shared = 2,
  Free = 4,
  HoldsHandles = 8,
  /** The bits from here up count the running calls that have an array as a parameter. */
  Loan = 16,
}

/** A new block's flags. Most collections leave the strings alone, and need not look through a long array of them. */
export const HOLDS = {
  nothing: 0,
  handles: Flag.HoldsHandles,
  anything: Flag.HoldsAddresses | Flag.HoldsHandles,
} as const;

export type Holding = (typeof HOLDS)[keyof typeof HOLDS];

const isAddress = (type: Type): boolean => isReference(type) && type.kind !== 'string' && type.kind !== 'set';

export function holdingOf(type: Type): Holding {
  if (contains(type, isAddress)) return HOLDS.anything;
  return holdsReferences(type) ? HOLDS.handles : HOLDS.nothing;
}

/** So many slots at the memory's end are never given out, so one check of a pointer serves for all the fields near it. */
export const MARGIN_SLOTS = 32;

/** Slots, from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export type SlotVisitor = (start: number, end: number) => void;

/** These take the number of a block's first slot. */
export const sizeOf = (view: DataView, block: number): number =>
  view.getInt32(block * SLOT_BYTES + HEADER.slots, true);

export const flagsOf = (view: DataView, block: number): number =>
  view.getInt32(block * SLOT_BYTES + HEADER.flags, true);

export function setFlags(view: DataView, block: number, flags: number): void {
  view.setInt32(block * SLOT_BYTES + HEADER.flags, flags, true);
}

export function startBlock(view: DataView, block: number, slots: number, flags: number): void {
  view.setInt32(block * SLOT_BYTES + HEADER.slots, slots, true);
  setFlags(view, block, flags);
}

export const slotsOfBlock = (bytes: number): number =>
  Math.max(Math.ceil(bytes / SLOT_BYTES), 1) + HEADER_SLOTS;

export const contentsOf = (block: number): number => (block + HEADER_SLOTS) * SLOT_BYTES;
export const blockOf = (contents: number): number => contents / SLOT_BYTES - HEADER_SLOTS;

/**
 * From a block's contents to its mark, which is for the debugger. The mark is their address, which tells a block's
 * start from any other place, until `Dispose` negates it.
 */
export const MARK_OFFSET: number = HEADER.mark - HEADER_SLOTS * SLOT_BYTES;

function markAt(view: DataView, address: number): number | undefined {
  return address >= -MARK_OFFSET && address < view.byteLength
    ? view.getInt32(address + MARK_OFFSET, true)
    : undefined;
}

export const isDisposed = (view: DataView, address: number): boolean => markAt(view, address) === -address;

export function markDisposed(view: DataView, address: number): void {
  if (markAt(view, address) === address) view.setInt32(address + MARK_OFFSET, -address, true);
}
