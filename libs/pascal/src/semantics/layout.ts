// How values lie in bytes. It is the language's own: `SizeOf`, `FillChar` and typed files all show it.
import { memoised } from '../ir/memoised.ts';
import { type Field, fieldsOf } from '../ir/symbols.ts';
import { REAL48, type Structure, type Type, countOf, isOrdinal } from '../ir/types.ts';

const POINTER_BYTES = 8;
const SET_BYTES = 32;
const REAL48_BYTES = 6;

/** Where a record's or an object's fields lie. */
export interface Layout {
  readonly fields: readonly Field[];
  readonly offsets: ReadonlyMap<Field, number>;
  readonly bytes: number;
  readonly alignment: number;
}

export const roundUp = (size: number, alignment: number): number => Math.ceil(size / alignment) * alignment;

function alignmentOf(type: Type): number {
  if (type.kind === 'array') return alignmentOf(type.element);
  if (type.kind === 'record') return layoutOf(type).alignment;
  const isBytes =
    (type.kind === 'string' && type.capacity) || (type.kind === 'set' && !type.isInteger) || type === REAL48;
  return isBytes ? 1 : Math.min(byteSize(type), POINTER_BYTES);
}

const hasDepth = ({ variant = [] }: Field, depth: number): boolean => variant.length === depth;

function placeFields(type: Type & Structure): Layout {
  const fields = fieldsOf(type);
  const inherited = type.kind === 'record' && type.parent ? layoutOf(type.parent) : undefined;
  const offsets = new Map(inherited?.offsets);
  const isPacked = type.kind === 'record' && type.packed;
  const alignmentOfAll = (some: readonly Field[]): number =>
    isPacked ? 1 : some.reduce((most, field) => Math.max(most, alignmentOf(field.type)), 1);

  /** Places the fixed fields in a row, and then every variant from one start. Returns the end. */
  function place(group: readonly Field[], depth: number, start: number): number {
    let end = start;
    for (const field of group.filter((each) => hasDepth(each, depth))) {
      offsets.set(field, roundUp(end, alignmentOfAll([field])));
      end = offsets.get(field)! + byteSize(field.type);
    }
    const varying = group.filter((each) => !hasDepth(each, depth));
    const shared = roundUp(end, alignmentOfAll(varying));
    for (const number of new Set(varying.map(({ variant }) => variant![depth]))) {
      const own = varying.filter(({ variant }) => variant![depth] === number);
      end = Math.max(end, place(own, depth + 1, shared));
    }
    return end;
  }

  // An object of a class starts with the number of that class.
  const start = type.kind === 'class' ? POINTER_BYTES : offsets.size && inherited!.bytes;
  const end = place(fields.slice(offsets.size), 0, start);
  const alignment = alignmentOfAll(fields);
  return { fields, offsets, alignment, bytes: Math.max(roundUp(end, alignment), 1) };
}

/** Whether some of a type's fields share their bytes. */
export function hasVariants(type: Type): boolean {
  if (type.kind === 'array') return hasVariants(type.element);
  return (
    type.kind === 'record' && layoutOf(type).fields.some((field) => field.variant || hasVariants(field.type))
  );
}

/** For a class, the layout of its objects. The type must be declared whole. */
export const layoutOf: (type: Type & Structure) => Layout = memoised(placeFields);

export function offsetOf(owner: Type, field: Field): number {
  return layoutOf(owner as Type & Structure).offsets.get(field)!;
}

export function byteSize(type: Type): number {
  if (isOrdinal(type)) return type.bytes;
  switch (type.kind) {
    case 'real':
      if (type === REAL48) return REAL48_BYTES;
      return type.single ? Float32Array.BYTES_PER_ELEMENT : Float64Array.BYTES_PER_ELEMENT;
    case 'string':
      return type.capacity ? type.capacity + 1 : POINTER_BYTES;
    case 'set':
      return type.isInteger ? POINTER_BYTES : SET_BYTES;
    case 'array':
      return countOf(type.index) * byteSize(type.element);
    case 'record':
      return layoutOf(type).bytes;
    // The first element and the count; the routine and its object or enclosing scope.
    case 'open':
    case 'procedure':
      return 2 * POINTER_BYTES;
    case 'void':
      return 0;
    default:
      return POINTER_BYTES;
  }
}

/** Whether a type is, or is made of, one that passes a test. */
export function contains(type: Type, test: (simple: Type) => boolean): boolean {
  if (type.kind === 'array') return contains(type.element, test);
  return type.kind === 'record'
    ? layoutOf(type).fields.some((field) => contains(field.type, test))
    : test(type);
}

/** Visits each simple value inside one, with its offset. */
export function visitValues(type: Type, visit: (simple: Type, offset: number) => void, start = 0): void {
  if (type.kind === 'record') {
    for (const [field, offset] of layoutOf(type).offsets) visitValues(field.type, visit, start + offset);
  } else if (type.kind === 'array') {
    const stride = byteSize(type.element);
    for (let index = 0; index < countOf(type.index); index++)
      visitValues(type.element, visit, start + index * stride);
  } else visit(type, start);
}
