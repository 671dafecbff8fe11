import { fieldsOf } from '../ir/symbols.ts';
import { type Ordinal, type Type, isOrdinal } from '../ir/types.ts';
import { byteSize, contains, layoutOf } from '../semantics/layout.ts';

/** Instructions work on slots. A slot is a double: a number, an address, or the handle of a string, or of a set or an integer too wide for it. */
export const SLOT_BYTES = 8;

/** How a simple value lies in memory. */
export enum Format {
  Slot,
  Int32,
  Uint8,
  Int8,
  Int16,
  Uint16,
  Uint32,
  Int64,
  Uint64,
  Single,
  Character,
  /** A bit for each of 0..255, or else a handle and `BOXED_SET`. */
  Set,
  /** A length and that many characters. The string's capacity is added to this number. */
  ShortText,
}

export const SET_WORDS = 4;
export const SET_WORD_BITS = 64;
/** A set whose last word is this has a handle in its first: it has a member past 255, or happens to end so. */
export const BOXED_SET = 0x7ff5_a3c9_1d6b_e247n;

/** By their bytes: unsigned, then signed. */
const INTEGERS: Readonly<Record<number, readonly Format[]>> = {
  1: [Format.Uint8, Format.Int8],
  2: [Format.Uint16, Format.Int16],
  4: [Format.Uint32, Format.Int32],
  8: [Format.Uint64, Format.Int64],
};

const ordinalFormat = ({ kind, bytes, signed }: Ordinal): Format =>
  kind === 'char' ? Format.Character : INTEGERS[bytes][Number(signed)];

export function formatOf(type: Type): Format {
  if (isOrdinal(type)) return ordinalFormat(type);
  if (type.kind === 'real' && type.single) return Format.Single;
  if (type.kind === 'set' && !type.isInteger) return Format.Set;
  return type.kind === 'string' && type.capacity ? Format.ShortText + type.capacity : Format.Slot;
}

/** Whether one slot carries a value of the type. The others are copied as bytes. */
export function isSimple({ kind }: Type): boolean {
  return kind !== 'record' && kind !== 'array' && kind !== 'open' && kind !== 'procedure' && kind !== 'void';
}

/** How many slots a value takes as an operand or an argument. */
export const slotsOf = (type: Type): number => (isSimple(type) ? 1 : Math.ceil(byteSize(type) / SLOT_BYTES));

/** Whether a simple value, as it lies in memory, may be an address or a handle. */
export function isReference(type: Type): boolean {
  return (
    type.kind === 'set' || (formatOf(type) === Format.Slot && type.kind !== 'real' && type.kind !== 'file')
  );
}

export const holdsReferences = (type: Type): boolean => contains(type, isReference);

/** A packed record, or a set among bytes, can put a reference off the slots' grid. */
export function misalignsReferences(type: Type & { kind: 'record' | 'class' }): boolean {
  const { offsets, bytes } = layoutOf(type);
  const references = fieldsOf(type).filter((field) => holdsReferences(field.type));
  const isUneven = type.kind === 'record' && bytes % SLOT_BYTES !== 0;
  return references.some((field) => isUneven || offsets.get(field)! % SLOT_BYTES !== 0);
}

/** Where a value lies, and how. */
export interface Spot {
  readonly address: number;
  readonly type: Type;
  readonly format: Format;
}

export const spotAt = (address: number, type: Type): Spot => ({ address, type, format: formatOf(type) });

export function bytesAt({ type, format }: Pick<Spot, 'type' | 'format'>): number {
  return format === Format.Slot && isSimple(type) ? SLOT_BYTES : byteSize(type);
}
