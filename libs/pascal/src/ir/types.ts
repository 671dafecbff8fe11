import type { ClassMember, Parameter, Property, Routine, Signature } from '../check/symbols.ts';

interface Layout {
  name: string;
  /** In memory cells: every simple value takes one. */
  size: number;
  /** Whether a cell may hold a string, a set or an integer too wide for a double. */
  holdsRefs: boolean;
}

export interface Ordinal extends Layout {
  readonly kind: 'integer' | 'boolean' | 'char' | 'enum';
  /** The declared bounds. */
  readonly low: number;
  readonly high: number;
  /** What a value can really be: its storage's range, or what an expression can reach. */
  readonly min: number;
  readonly max: number;
  readonly bytes: number;
  readonly signed: boolean;
  /** An enumeration's names; its subranges share the array. */
  readonly names?: readonly string[];
  /** For a constant or an intermediate result, the type that a variable would take from it. */
  readonly nominal?: Ordinal;
  /** An arithmetic result, which Free Pascal keeps in 64 bits. */
  readonly promoted?: boolean;
}

export interface Structure extends Layout {
  readonly members: Map<string, ClassMember>;
}

export interface ClassType extends Structure {
  readonly kind: 'class';
  readonly id: number;
  readonly inLibrary: boolean;
  parent?: ClassType;
  instanceSize: number;
  virtuals: Routine[];
  defaultProperty?: Property;
  /** False between a forward declaration and the real one. */
  complete: boolean;
}

export type Type =
  | Ordinal
  | ClassType
  | (Structure & { readonly kind: 'record'; readonly packed: boolean })
  | (Layout &
      (
        | { readonly kind: 'real'; readonly single: boolean }
        | { readonly kind: 'string'; readonly capacity?: number }
        | { readonly kind: 'set'; readonly element?: Ordinal }
        | { readonly kind: 'array'; readonly index: Ordinal; readonly element: Type }
        | { readonly kind: 'dynamic' | 'open'; readonly element: Type }
        | { readonly kind: 'pointer'; target?: Type }
        | { readonly kind: 'metaclass'; target: ClassType }
        | { readonly kind: 'procedure'; readonly signature: Signature }
        /** A text file has no element. `stored` is the element as it lies in bytes. */
        | { readonly kind: 'file'; readonly element?: Type; readonly stored?: Type }
        | { readonly kind: 'nil' | 'void' }
      ));

export type TypeOf<Kind extends Type['kind']> = Type & { readonly kind: Kind };

export const cell = (name: string, holdsRefs = false): Layout => ({ name, size: 1, holdsRefs });

function integer(name: string, bytes: number, signed: boolean): Ordinal {
  const [min, max] = signed ? [-(2 ** (bytes * 8 - 1)), 2 ** (bytes * 8 - 1) - 1] : [0, 2 ** (bytes * 8) - 1];
  return { kind: 'integer', ...cell(name, bytes === 8), low: min, high: max, min, max, bytes, signed };
}

export const BYTE = integer('byte', 1, false);
export const SHORTINT = integer('shortint', 1, true);
export const WORD = integer('word', 2, false);
export const SMALLINT = integer('smallint', 2, true);
export const INTEGER = integer('integer', 4, true);
export const CARDINAL = integer('cardinal', 4, false);
export const INT64 = integer('int64', 8, true);
export const QWORD = integer('uint64', 8, false);
export const BOOLEAN: Ordinal = { ...BYTE, kind: 'boolean', name: 'boolean', high: 1, max: 1 };
export const CHAR: Ordinal = { ...BYTE, kind: 'char', name: 'char', max: 0xffff };
export const REAL: Type = { kind: 'real', ...cell('real'), single: false };
/** The quotient of two integers. Unlike other real constants, it is never written as a single. */
export const QUOTIENT: Type = { ...REAL };
export const SINGLE: Type = { kind: 'real', ...cell('single'), single: true };
export const STRING: Type = { kind: 'string', ...cell('string', true) };
export const POINTER: Type = { kind: 'pointer', ...cell('pointer') };
export const NIL: Type = { kind: 'nil', ...cell('nil') };
export const VOID: Type = { kind: 'void', name: 'procedure', size: 0, holdsRefs: false };
export const TEXT_FILE: Type = { kind: 'file', ...cell('text') };
export const ANY_FILE: Type = { kind: 'file', ...cell('file') };

export const shortStringOf = (capacity: number): Type => ({
  kind: 'string',
  ...cell(`string[${capacity}]`, true),
  capacity,
});
export const setOf = (element?: Ordinal): Type => ({
  kind: 'set',
  ...cell(element ? `set of ${element.name}` : '[]', true),
  element,
});
export const dynamicOf = (element: Type): Type => ({
  kind: 'dynamic',
  ...cell(`array of ${element.name}`),
  element,
});
/** The address of the first element, and the count. */
export const openOf = (element: Type): Type => ({
  kind: 'open',
  name: `array of ${element.name}`,
  size: 2,
  holdsRefs: false,
  element,
});
export const pointerTo = (target: Type): Type => ({ kind: 'pointer', ...cell(`^${target.name}`), target });
export const metaclassOf = (target: ClassType): Type => ({
  kind: 'metaclass',
  ...cell(`class of ${target.name}`),
  target,
});
/** The routine's number, and its `Self` or enclosing frame. */
export const procedureOf = (signature: Signature): Type => ({
  kind: 'procedure',
  name: signature.result ? 'function' : 'procedure',
  size: 2,
  holdsRefs: false,
  signature,
});

export function arrayOf(index: Ordinal, element: Type): Type {
  const name = `array [${index.name}] of ${element.name}`;
  return {
    kind: 'array',
    name,
    size: countOf(index) * element.size,
    holdsRefs: element.holdsRefs,
    index,
    element,
  };
}

export const countOf = ({ low, high }: Ordinal): number => high - low + 1;

export function isOrdinal(type: Type): type is Ordinal {
  return type.kind === 'integer' || type.kind === 'char' || type.kind === 'boolean' || type.kind === 'enum';
}

export const isNumeric = ({ kind }: Type): boolean => kind === 'integer' || kind === 'real';
export const isTextual = (type: Type): boolean =>
  type.kind === 'string' || type.kind === 'char' || (type.kind === 'array' && type.element.kind === 'char');
export const isArray = (type: Type): type is TypeOf<'array' | 'dynamic' | 'open'> =>
  type.kind === 'array' || type.kind === 'dynamic' || type.kind === 'open';
export const nominalOf = (type: Type): Type => (isOrdinal(type) ? (type.nominal ?? type) : type);

/** The type of an integer expression that stays within bounds. */
export function reaching(min: number, max: number, nominal: Ordinal, promoted = false): Ordinal {
  const wide = min < -Number.MAX_SAFE_INTEGER || max > Number.MAX_SAFE_INTEGER;
  const { kind, name, low, high, bytes, signed, names } = nominal;
  // Spelled out, because a spread here took a third of all compiling time.
  return {
    kind,
    name,
    size: 1,
    holdsRefs: wide,
    low,
    high,
    min,
    max,
    bytes,
    signed,
    names,
    nominal,
    promoted,
  };
}

export function descends(type: ClassType | undefined, ancestor: ClassType): boolean {
  return !!type && (type === ancestor || descends(type.parent, ancestor));
}

export const sameFamily = (a: Ordinal, b: Ordinal): boolean => a.kind === b.kind && a.names === b.names;

export function sameSignature(a: Signature, b: Signature): boolean {
  const byReference = ({ mode }: Parameter): boolean => mode === 'var';
  const alike = (own: Parameter, index: number): boolean =>
    byReference(own) === byReference(b.parameters[index]) && sameType(own.type, b.parameters[index].type);
  return (
    a.parameters.length === b.parameters.length &&
    a.parameters.every(alike) &&
    sameType(a.result ?? VOID, b.result ?? VOID)
  );
}

/** Whether one variable can stand in for another. Arrays count by their shape, as in Pascal ABC. */
export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (isOrdinal(a)) return isOrdinal(b) && sameFamily(a, b) && a.bytes === b.bytes && a.signed === b.signed;
  if (a.kind !== b.kind) return false;
  const other = <Same>(own: Same): Same => (own && b) as Same;
  switch (a.kind) {
    case 'real':
      return a.single === other(a).single;
    case 'string':
      return a.capacity === other(a).capacity;
    case 'set':
      return !a.element || !other(a).element || sameFamily(a.element, other(a).element!);
    case 'array':
      return (
        a.index.low === other(a).index.low &&
        a.index.high === other(a).index.high &&
        sameType(a.element, other(a).element)
      );
    case 'dynamic':
    case 'open':
      return sameType(a.element, other(a).element);
    case 'pointer':
      return (
        a.target === other(a).target ||
        (!!a.target && a.target.kind !== 'pointer' && sameType(a.target, other(a).target ?? VOID))
      );
    case 'metaclass':
      return a.target === other(a).target;
    case 'procedure':
      return sameSignature(a.signature, other(a).signature);
    case 'file':
      return sameType(a.element ?? VOID, other(a).element ?? VOID);
    default:
      return false;
  }
}
