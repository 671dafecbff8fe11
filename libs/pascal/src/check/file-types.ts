import { fieldsOf } from '../ir/symbols.ts';
import {
  LONGEST_SHORT_STRING,
  type Type,
  UNTYPED,
  UNTYPED_FILE,
  arrayOf,
  isOrdinal,
  shortStringOf,
  simple,
} from '../ir/types.ts';
import { contains, hasVariants } from '../semantics/layout.ts';
import { type Place, fail } from '../syntax/compile-error.ts';

const isLongString = (type: Type): boolean => type.kind === 'string' && !type.capacity;

/** A long string in a file is a `string[255]`, as in Turbo Pascal. */
function storable(type: Type, at: Place, keepsReals: boolean): Type {
  if (type.kind === 'real') return keepsReals ? type : (type.stored ?? type);
  if (type.kind === 'array') return arrayOf(type.index, storable(type.element, at, keepsReals));
  if (type.kind === 'string') return shortStringOf(type.capacity ?? LONGEST_SHORT_STRING);
  if (type.kind === 'record') {
    const fields = fieldsOf(type).map((field) => ({ ...field, type: storable(field.type, at, keepsReals) }));
    // An `object` holds nothing that a file stores otherwise, or else lies there as a plain record.
    if (type.methods && !contains(type, isLongString)) return type;
    const members = new Map(fields.map((field, index) => [String(index), field]));
    return { kind: 'record', name: type.name, size: type.size, packed: type.packed, members };
  }
  return isOrdinal(type) || type.kind === 'set' || type.kind === 'pointer'
    ? type
    : fail(at, `${type.name} нельзя хранить в файле`, `${type.name} cannot be stored in a file`);
}

export function typedFileOf(element: Type, at: Place): Type {
  if (element === UNTYPED) return { ...UNTYPED_FILE };
  // Variants are copied byte for byte, so nothing beside them may change its size.
  const stored = storable(element, at, hasVariants(element));
  return { kind: 'file', ...simple(`file of ${element.name}`), element, stored };
}
