import { fieldsOf } from '../ir/symbols.ts';
import { LONGEST_SHORT_STRING, type Type, arrayOf, isOrdinal, shortStringOf, simple } from '../ir/types.ts';
import { type Place, fail } from '../syntax/compile-error.ts';

/** A long string in a file is a `string[255]`, as in Turbo Pascal. */
function storable(type: Type, at: Place): Type {
  if (type.kind === 'array') return arrayOf(type.index, storable(type.element, at));
  if (type.kind === 'string') return shortStringOf(type.capacity ?? LONGEST_SHORT_STRING);
  if (type.kind === 'record') {
    const fields = fieldsOf(type).map((field) => ({ ...field, type: storable(field.type, at) }));
    return { ...type, members: new Map(fields.map((field) => [field.name, field])) };
  }
  return isOrdinal(type) || type.kind === 'real' || type.kind === 'set'
    ? type
    : fail(at, `${type.name} нельзя хранить в файле`, `${type.name} cannot be stored in a file`);
}

export function typedFileOf(element: Type, at: Place): Type {
  return { kind: 'file', ...simple(`file of ${element.name}`), element, stored: storable(element, at) };
}
