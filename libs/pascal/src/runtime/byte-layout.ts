import { type Field, allMembers } from '../check/symbols.ts';
import { type Type, type TypeOf, arrayOf, cell, countOf, isOrdinal, shortStringOf } from '../ir/types.ts';
import { type Place, fail } from '../syntax/compile-error.ts';
import { charText } from '../values/characters.ts';
import { type Scalar, characterAt, finite } from '../values/operations.ts';

// How Delphi lays values out in bytes: for `SizeOf`, and so that typed files from the old days can be read.
type Visit = (type: Type, cell: number, byte: number) => void;

const POINTER_BYTES = 8;
const SET_BYTES = 32;

const fieldsOf = (type: Type): Field[] => allMembers(type).filter((member) => member.kind === 'field');
const roundUp = (size: number, alignment: number): number => Math.ceil(size / alignment) * alignment;

function alignmentOf(type: Type): number {
  if (type.kind === 'array') return alignmentOf(type.element);
  if (type.kind === 'record')
    return type.packed ? 1 : Math.max(1, ...fieldsOf(type).map((field) => alignmentOf(field.type)));
  return (type.kind === 'string' && type.capacity) || type.kind === 'set' ? 1 : byteSize(type);
}

/** Returns the record's size. */
function placeFields(record: TypeOf<'record'>, place?: (field: Field, byte: number) => void): number {
  const end = fieldsOf(record).reduce((byte, field) => {
    const start = record.packed ? byte : roundUp(byte, alignmentOf(field.type));
    place?.(field, start);
    return start + byteSize(field.type);
  }, 0);
  return roundUp(end, alignmentOf(record));
}

export function byteSize(type: Type): number {
  if (isOrdinal(type)) return (type.nominal ?? type).bytes;
  if (type.kind === 'real') return type.single ? 4 : 8;
  if (type.kind === 'array') return countOf(type.index) * byteSize(type.element);
  if (type.kind === 'record') return placeFields(type);
  return type.kind === 'set'
    ? SET_BYTES
    : type.kind === 'string' && type.capacity
      ? type.capacity + 1
      : POINTER_BYTES;
}

export function visitCells(type: Type, visit: Visit, cell = 0, byte = 0): void {
  if (type.kind === 'record')
    placeFields(type, (field, start) => visitCells(field.type, visit, cell + field.offset, byte + start));
  else if (type.kind === 'array') {
    const bytes = byteSize(type.element);
    for (let index = 0; index < countOf(type.index); index++)
      visitCells(type.element, visit, cell + index * type.element.size, byte + index * bytes);
  } else visit(type, cell, byte);
}

/** A long string in a file is a `string[255]`, as in Turbo Pascal. */
function storable(type: Type, at: Place): Type {
  if (type.kind === 'array') return arrayOf(type.index, storable(type.element, at));
  if (type.kind === 'record')
    return {
      ...type,
      members: new Map(
        fieldsOf(type).map((field) => [field.name, { ...field, type: storable(field.type, at) }]),
      ),
    };
  if (type.kind === 'string') return shortStringOf(type.capacity ?? 255);
  return isOrdinal(type) || type.kind === 'real' || type.kind === 'set'
    ? type
    : fail(at, `${type.name} нельзя хранить в файле`, `${type.name} cannot be stored in a file`);
}

export function typedFileOf(element: Type, at: Place): Type {
  return { kind: 'file', ...cell(`file of ${element.name}`), element, stored: storable(element, at) };
}

export function decodeCell(view: DataView, byte: number, type: Type): Scalar {
  if (type.kind === 'real')
    return finite(type.single ? view.getFloat32(byte, true) : view.getFloat64(byte, true));
  const bytes = Array.from({ length: byteSize(type) }, (_, at) => view.getUint8(byte + at));
  if (type.kind === 'string')
    return bytes
      .slice(1, bytes[0] + 1)
      .map(charText)
      .join('');
  const bits = bytes.reduceRight((all, part) => (all << 8n) | BigInt(part), 0n);
  return isOrdinal(type) && type.signed ? BigInt.asIntN(bytes.length * 8, bits) : bits;
}

export function encodeCell(view: DataView, byte: number, type: Type, value: Scalar): void {
  if (type.kind === 'real')
    return type.single
      ? view.setFloat32(byte, value as number, true)
      : view.setFloat64(byte, value as number, true);
  const size = byteSize(type);
  const code = (text: string, at: number): number =>
    at === 0 ? Math.min(text.length, size - 1) : at > text.length ? 0 : characterAt(text, at);
  for (let at = 0; at < size; at++) {
    const part =
      typeof value === 'string' ? code(value, at) : Number((BigInt(value) >> BigInt(at * 8)) & 255n);
    view.setUint8(byte + at, part > 255 ? 63 : part);
  }
}
