import type { Type } from '../ir/types.ts';
import type { Characters } from '../values/characters.ts';
import type { Scalar, Whole } from '../values/operations.ts';
import type { Text } from '../values/text.ts';
import { BOXED_SET, Format, SET_WORDS, SET_WORD_BITS, SLOT_BYTES, type Spot, bytesAt } from './format.ts';
import { HANDLE, Handles } from './handles.ts';
import type { Observer } from './observer.ts';

const WORD = 2 ** 32;
const WORD_BYTES = 4;
const BYTE_BITS = 8;
const BYTE_MASK = 0xff;
/** Up to here a loop is quicker than the engine's own copy or fill. */
const SHORT_COPY = 256;

const LAST_SET_WORD = (SET_WORDS - 1) * SLOT_BYTES;
const WORD_SHIFT = BigInt(SET_WORD_BITS);
const LAST_WORD_SHIFT = BigInt((SET_WORDS - 1) * SET_WORD_BITS);

export type Planes = readonly [lower: Uint8Array, upper: Uint8Array];

/** Memory that compiled code can reach too. */
export interface Space {
  /** Views of `length` bytes, and of as many upper ones, with what they held before. Nothing, if the host has no room. */
  planes(length: number, hasUpperBytes?: boolean): Planes | undefined;
  /** The same for a new space, with copies of these. */
  planesWith(lower: Uint8Array, upper?: Uint8Array): Planes | undefined;
}

/** It is kept beside the `Ram`, whose copy must have plain buffers. */
const spaces = new WeakMap<Ram, Space>();

/** A program's data, addressed in bytes, and how values of each format are read and written there. */
export class Ram {
  bytes!: Uint8Array;
  slots!: Float64Array;
  view!: DataView;
  /**
   * A `char` has one byte, yet a program may hold any character. The upper bytes of their codes lie here,
   * at the same addresses, from when the first is needed.
   */
  upperBytes?: Uint8Array;
  readonly handles = new Handles();
  /** Set while a native runs, whose writes no instruction reports. */
  observer?: Observer;

  constructor(
    slots: number,
    private readonly characters: Characters,
  ) {
    this.use(new Uint8Array(slots * SLOT_BYTES));
  }

  get space(): Space | undefined {
    return spaces.get(this);
  }

  /** For a copy that was made without its bytes. It takes over those of another. */
  settleIn({ bytes, upperBytes, space }: Pick<Ram, 'bytes' | 'upperBytes' | 'space'>): void {
    this.upperBytes = upperBytes;
    this.use(bytes, upperBytes);
    if (space) spaces.set(this, space);
  }

  /** It replaces the views. */
  moveTo(space: Space): void {
    if (this.space === space) return;
    const planes = space.planesWith(this.bytes, this.upperBytes);
    if (!planes) return;
    this.use(...planes);
    spaces.set(this, space);
  }

  /** It replaces the views, and the old ones may go empty. */
  growTo(slots: number): void {
    const length = slots * SLOT_BYTES;
    const planes = this.space?.planes(length, !!this.upperBytes);
    if (planes) return this.use(...planes);
    spaces.delete(this);
    this.use(longer(this.bytes, length), this.upperBytes && longer(this.upperBytes, length));
  }

  /** What a slot holds for a value. A set is the integer with its bits. */
  toSlot(value: Scalar | Text | boolean): number {
    if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
    if (typeof value !== 'bigint') return value.length === 0 ? 0 : this.handles.keep(value);
    const number = Number(value);
    return Number.isSafeInteger(number) ? number : this.handles.keep(value);
  }

  /** A stray pointer can leave any double in place of a set, which is then empty. */
  bits(slot: number): bigint {
    return Number.isSafeInteger(slot) ? BigInt(slot) : this.handles.bits(slot);
  }

  whole(slot: number): Whole {
    return slot >= HANDLE ? this.handles.bits(slot) : slot;
  }

  fromSlot(slot: number, type: Type): Scalar {
    if (type.kind === 'string') return String(this.handles.text(slot));
    if (type.kind === 'set') return this.bits(slot);
    return type.kind === 'integer' ? this.whole(slot) : slot;
  }

  /** An address, a handle or a double. */
  slotAt(address: number): number {
    return this.view.getFloat64(address, true);
  }

  /** Reads a value as a slot holds it. */
  load(address: number, format: Format): number {
    return format === Format.Slot ? this.slotAt(address) : this.toSlot(this.unpack(address, format));
  }

  /** Writes a value that a slot holds. */
  store(address: number, format: Format, slot: number): void {
    if (format === Format.Slot) this.view.setFloat64(address, slot, true);
    else
      this.pack(
        address,
        format,
        format >= Format.ShortText ? this.handles.text(slot) : this.number(slot, format),
      );
  }

  /** It changes nothing, so a paused program may be looked at. */
  read({ address, type, format }: Spot): Scalar {
    return format === Format.Slot ? this.fromSlot(this.slotAt(address), type) : this.unpack(address, format);
  }

  write(spot: Spot, value: Scalar | boolean): void {
    const { address, format } = spot;
    this.observer?.touch(address, bytesAt(spot), true);
    if (format === Format.Slot) this.view.setFloat64(address, this.toSlot(value), true);
    else this.pack(address, format, typeof value === 'boolean' ? Number(value) : value);
  }

  copy(to: number, from: number, count: number): void {
    this.observer?.touch(to, count, true);
    this.transfer(to, from, count);
  }

  /** A copy whose two sides may overlap. */
  move(to: number, from: number, count: number): void {
    this.observer?.touch(to, count, true);
    this.bytes.copyWithin(to, from, from + count);
    this.upperBytes?.copyWithin(to, from, from + count);
  }

  /** Puts in bytes from outside. */
  setBytes(address: number, bytes: Uint8Array): void {
    this.observer?.touch(address, bytes.length, true);
    this.bytes.set(bytes, address);
    this.upperBytes?.fill(0, address, address + bytes.length);
  }

  /** A copy that no observer hears of. */
  transfer(to: number, from: number, count: number): void {
    const { view } = this;
    if (count > SHORT_COPY || count % WORD_BYTES !== 0) this.bytes.copyWithin(to, from, from + count);
    else for (let at = 0; at < count; at += WORD_BYTES) view.setInt32(to + at, view.getInt32(from + at));
    this.upperBytes?.copyWithin(to, from, from + count);
  }

  fill(address: number, count: number, byte: number): void {
    this.observer?.touch(address, count, true);
    this.bytes.fill(byte, address, address + count);
    this.upperBytes?.fill(0, address, address + count);
  }

  /** Clears bytes that start a new life. Only the first so many may be `dirty`. */
  renew(address: number, count: number, dirty: number = count): void {
    this.observer?.fresh?.(address, count);
    if (dirty > SHORT_COPY || dirty % WORD_BYTES !== 0) this.bytes.fill(0, address, address + dirty);
    else for (let at = 0; at < dirty; at += WORD_BYTES) this.view.setInt32(address + at, 0);
    this.upperBytes?.fill(0, address, address + dirty);
  }

  character(address: number): number {
    return this.view.getUint8(address) | ((this.upperBytes?.[address] ?? 0) << BYTE_BITS);
  }

  shortTextAt(address: number, format: Format): string {
    const length = Math.min(this.view.getUint8(address), format - Format.ShortText);
    const units = new Array<number>(length);
    for (let at = 0; at < length; at++)
      units[at] = this.characters.unitOfCode(this.character(address + 1 + at));
    return String.fromCharCode(...units);
  }

  private use(lower: Uint8Array, upper?: Uint8Array): void {
    const { buffer, byteOffset, length } = lower;
    this.bytes = lower;
    this.slots = new Float64Array(buffer, byteOffset, length / SLOT_BYTES);
    this.view = new DataView(buffer, byteOffset, length);
    this.upperBytes &&= upper;
  }

  private number(slot: number, format: Format): Whole {
    if (format === Format.Set) return this.bits(slot);
    return format === Format.Single ? slot : this.whole(slot);
  }

  private setCharacter(address: number, code: number): void {
    this.view.setUint8(address, code);
    const { length } = this.bytes;
    if (code > BYTE_MASK) this.upperBytes ??= this.space?.planes(length)?.[1] ?? new Uint8Array(length);
    if (this.upperBytes) this.upperBytes[address] = code >> BYTE_BITS;
  }

  private unpack(address: number, format: Format): Scalar {
    const { view } = this;
    switch (format) {
      case Format.Int32:
        return view.getInt32(address, true);
      case Format.Uint8:
        return view.getUint8(address);
      case Format.Int8:
        return view.getInt8(address);
      case Format.Int16:
        return view.getInt16(address, true);
      case Format.Uint16:
        return view.getUint16(address, true);
      case Format.Uint32:
        return view.getUint32(address, true);
      case Format.Int64:
      case Format.Uint64:
        return this.unpackWide(address, format === Format.Int64);
      case Format.Single:
        return view.getFloat32(address, true);
      case Format.Character:
        return this.character(address);
      case Format.Set:
        return this.unpackSet(address);
      default:
        return this.shortTextAt(address, format);
    }
  }

  private unpackWide(address: number, isSigned: boolean): Whole {
    const { view } = this;
    const upper = isSigned
      ? view.getInt32(address + WORD_BYTES, true)
      : view.getUint32(address + WORD_BYTES, true);
    const value = upper * WORD + view.getUint32(address, true);
    if (Number.isSafeInteger(value)) return value;
    return isSigned ? view.getBigInt64(address, true) : view.getBigUint64(address, true);
  }

  private unpackSet(address: number): bigint {
    const { view } = this;
    let bits = view.getBigUint64(address + LAST_SET_WORD, true);
    if (bits === BOXED_SET) return this.handles.bits(this.slotAt(address));
    for (let at = LAST_SET_WORD - SLOT_BYTES; at >= 0; at -= SLOT_BYTES)
      bits = (bits << WORD_SHIFT) | view.getBigUint64(address + at, true);
    return bits;
  }

  private pack(address: number, format: Format, value: Whole | Text): void {
    const { view } = this;
    switch (format) {
      case Format.Int32:
      case Format.Uint32:
        return view.setInt32(address, Number(value), true);
      case Format.Uint8:
      case Format.Int8:
        return view.setInt8(address, Number(value));
      case Format.Int16:
      case Format.Uint16:
        return view.setInt16(address, Number(value), true);
      case Format.Int64:
      case Format.Uint64:
        return this.packWide(address, value as Whole);
      case Format.Single:
        return view.setFloat32(address, Number(value), true);
      case Format.Character:
        return this.setCharacter(address, Number(value));
      case Format.Set:
        return this.packSet(address, BigInt(value as Whole));
      default:
        return this.packText(address, format - Format.ShortText, value as Text);
    }
  }

  private packWide(address: number, value: Whole): void {
    if (typeof value === 'bigint') return this.view.setBigInt64(address, value, true);
    this.view.setInt32(address, value, true);
    this.view.setInt32(address + WORD_BYTES, Math.floor(value / WORD), true);
  }

  private packSet(address: number, bits: bigint): void {
    const { view } = this;
    const last = bits >> LAST_WORD_SHIFT;
    const isBoxed = last === BOXED_SET || last >> WORD_SHIFT !== 0n;
    view.setBigUint64(address + LAST_SET_WORD, isBoxed ? BOXED_SET : last, true);
    for (let at = 0, rest = isBoxed ? 0n : bits; at < LAST_SET_WORD; at += SLOT_BYTES, rest >>= WORD_SHIFT)
      view.setBigUint64(address + at, rest, true);
    if (isBoxed) view.setFloat64(address, this.handles.keep(bits), true);
  }

  private packText(address: number, capacity: number, text: Text): void {
    const length = Math.min(text.length, capacity);
    this.view.setUint8(address, length);
    for (let at = 0; at < length; at++)
      this.setCharacter(address + 1 + at, this.characters.codeOfUnit(text.charCodeAt(at)));
  }
}

function longer(bytes: Uint8Array, length: number): Uint8Array {
  const grown = new Uint8Array(length);
  grown.set(bytes);
  return grown;
}
