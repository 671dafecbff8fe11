import type {
  ClassMember,
  Field,
  Generic,
  Names,
  Parameter,
  Property,
  Routine,
  Signature,
} from './symbols.ts';

interface Named {
  name: string;
  /** How many simple values it holds. Copying costs time by this, so it is the same for every back end. */
  size: number;
  /** The name of Delphi's that we lack, if this type only stands for it or is made from it. */
  readonly lacked?: string;
  /** What it was made from, if it is a generic's instance or a type that the library declares on first use. */
  readonly origin?: { readonly generic: Generic; readonly args: readonly Type[] };
}

export interface Ordinal extends Named {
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
  /** An enumeration's numbers, by names in lower case. Two names may have one number. */
  readonly numbers?: ReadonlyMap<string, number>;
  /** For a constant or an intermediate result, the type that a variable would take from it. */
  readonly nominal?: Ordinal;
  /** An arithmetic result, which Free Pascal keeps in 64 bits. */
  readonly promoted?: boolean;
}

export interface Structure extends Named {
  readonly members: Map<string, ClassMember>;
}

export interface ClassType extends Structure {
  readonly kind: 'class';
  readonly id: number;
  readonly inLibrary: boolean;
  parent?: ClassType;
  virtuals: Routine[];
  defaultProperty?: Property;
  /** Its own constants and class fields. */
  shared?: Names;
  /** False between a forward declaration and the real one. */
  complete: boolean;
  readonly isInterface?: boolean;
  /** Those that it names itself. */
  interfaces?: readonly ClassType[];
  /** For each method of an interface that the program may call on its objects, the routine that answers. */
  implementations?: Map<Routine, Routine>;
  /** For the class that only holds the methods of an `object` type, that type. */
  readonly instance?: RecordType;
}

export interface RecordType extends Structure {
  readonly kind: 'record';
  packed: boolean;
  /** A tuple's fields are `Item1`, `Item2` and so on; those of `new class(…)` have the names that it gave. */
  readonly madeAs?: 'tuple' | 'anonymous';
  /** The rest is for an `object` type. Its `members` are its own fields. */
  readonly parent?: RecordType;
  methods?: ClassType;
  /** The nameless field, its own or an ancestor's, where a constructor puts the number of `methods`. */
  tag?: Field;
}

export type Type =
  | Ordinal
  | ClassType
  | RecordType
  | (Named &
      (
        | /** `comp` and `currency` round what they store to their `decimals`. A file may hold it as `stored`. */
          {
            readonly kind: 'real';
            readonly single: boolean;
            readonly decimals?: number;
            readonly stored?: Type;
          }
        | { readonly kind: 'string'; readonly capacity?: number }
        /** The library keeps an integer of any size as a set keeps its bits. */
        | { readonly kind: 'set'; readonly element?: Ordinal; readonly isInteger?: boolean }
        | { readonly kind: 'array'; readonly index: Ordinal; readonly element: Type }
        | {
            readonly kind: 'dynamic' | 'open';
            readonly element: Type;
            /** How many indices it has, if it was declared `array [,]`. Its elements are then the rows. */
            readonly rank?: number;
          } /** What `@` gives is `loose`: it suits any pointer. */
        | { readonly kind: 'pointer'; target?: Type; readonly loose?: boolean }
        | { readonly kind: 'metaclass'; target: ClassType }
        | { readonly kind: 'procedure'; readonly signature: Signature }
        /** A text file has no element. `stored` is the element as it lies in bytes. */
        | { readonly kind: 'file'; readonly element?: Type; readonly stored?: Type }
        | { readonly kind: 'nil' | 'void' }
      ));

export type TypeOf<Kind extends Type['kind']> = Type & { readonly kind: Kind };

export const simple = (name: string): Named => ({ name, size: 1 });

function integer(name: string, bytes: number, signed: boolean): Ordinal {
  const [min, max] = signed ? [-(2 ** (bytes * 8 - 1)), 2 ** (bytes * 8 - 1) - 1] : [0, 2 ** (bytes * 8) - 1];
  return { kind: 'integer', ...simple(name), low: min, high: max, min, max, bytes, signed };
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
export const REAL: Type = { kind: 'real', ...simple('real'), single: false };
/** The quotient of two integers. Unlike other real constants, it is never written as a single. */
export const QUOTIENT: Type = { ...REAL };
/** Six bytes of a file. No variable has this type. */
export const REAL48: Type = { ...REAL };
export const TURBO_REAL: Type = { kind: 'real', ...simple('real'), single: false, stored: REAL48 };
export const SINGLE: Type = { kind: 'real', ...simple('single'), single: true };
export const STRING: Type = { kind: 'string', ...simple('string') };
export const POINTER: Type = { kind: 'pointer', ...simple('pointer') };
export const PCHAR: Type = { kind: 'pointer', ...simple('PChar'), target: CHAR };
/** Of a parameter without a type, and of what a plain pointer points to: a place, with nothing known to be in it. */
export const UNTYPED: RecordType = { kind: 'record', ...simple('untyped'), packed: true, members: new Map() };
export const UNTYPED_FILE: Type = { kind: 'file', ...simple('file'), element: UNTYPED };
export const UNBOUNDED: Type = { kind: 'set', ...simple('Unbounded'), isInteger: true };
export const NIL: Type = { kind: 'nil', ...simple('nil') };
export const VOID: Type = { kind: 'void', name: 'procedure', size: 0 };
export const TEXT_FILE: Type = { kind: 'file', ...simple('text') };
export const ANY_FILE: Type = { kind: 'file', ...simple('file') };

export const LONGEST_SHORT_STRING = 255;

export const shortStringOf = (capacity: number): Type => ({
  kind: 'string',
  ...simple(`string[${capacity}]`),
  capacity,
});
export const setOf = (element?: Ordinal): Type => ({
  kind: 'set',
  ...simple(element ? `set of ${element.name}` : '[]'),
  element,
});
export const dynamicOf = (element: Type): Type => ({
  kind: 'dynamic',
  ...simple(`array of ${element.name}`),
  element,
});
export const openOf = (element: Type): Type => ({
  kind: 'open',
  name: `array of ${element.name}`,
  size: 2,
  element,
});
export const metaclassOf = (target: ClassType): Type => ({
  kind: 'metaclass',
  ...simple(`class of ${target.name}`),
  target,
});
export const procedureOf = (signature: Signature): Type => ({
  kind: 'procedure',
  name: signature.result ? 'function' : 'procedure',
  size: 2,
  signature,
});

export function arrayOf(index: Ordinal, element: Type): Type {
  const name = `array [${index.name}] of ${element.name}`;
  return {
    kind: 'array',
    name,
    size: countOf(index) * element.size,
    index,
    element,
  };
}

export const countOf = ({ low, high }: Ordinal): number => high - low + 1;

export function isOrdinal(type: Type): type is Ordinal {
  return type.kind === 'integer' || type.kind === 'char' || type.kind === 'boolean' || type.kind === 'enum';
}

/** An integer that a double may not hold exactly. */
export const isWide = (type: Type): boolean =>
  type.kind === 'integer' && (type.min < Number.MIN_SAFE_INTEGER || type.max > Number.MAX_SAFE_INTEGER);
export const isAggregate = ({ kind }: Type): boolean => kind === 'record' || kind === 'array';
export const isNumeric = ({ kind }: Type): boolean => kind === 'integer' || kind === 'real';
export const isPChar = (type: Type): boolean => type.kind === 'pointer' && type.target?.kind === 'char';
export const isCharacterArray = (type: Type): type is TypeOf<'array'> =>
  type.kind === 'array' && type.element.kind === 'char';
export const isTextual = (type: Type): boolean =>
  type.kind === 'string' || type.kind === 'char' || isCharacterArray(type) || isPChar(type);
export const isArray = (type: Type): type is TypeOf<'array' | 'dynamic' | 'open'> =>
  type.kind === 'array' || type.kind === 'dynamic' || type.kind === 'open';
export const nominalOf = (type: Type): Type => (isOrdinal(type) ? (type.nominal ?? type) : type);

/** The type of an integer expression that stays within bounds. */
export function reaching(min: number, max: number, nominal: Ordinal, promoted = false): Ordinal {
  const { kind, name, low, high, bytes, signed, names } = nominal;
  // Spelled out, because a spread here took a third of all compiling time.
  return {
    kind,
    name,
    size: 1,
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
  if (!type) return false;
  const isImplemented = !!ancestor.isInterface && !!type.interfaces?.some((own) => descends(own, ancestor));
  return type === ancestor || isImplemented || descends(type.parent, ancestor);
}

/** A class, its ancestors, and all their interfaces. */
export function basesOf(type: ClassType | undefined): ClassType[] {
  return type ? [type, ...basesOf(type.parent), ...(type.interfaces?.flatMap(basesOf) ?? [])] : [];
}

/** The name of the library's type that this one is, or is an instance of. */
export function libraryNameOf({ origin }: Type): string | undefined {
  return origin?.generic.inLibrary ? origin.generic.name : undefined;
}

export const sameTypes = (a: readonly Type[], b: readonly Type[]): boolean =>
  a.length === b.length && a.every((type, index) => sameType(type, b[index]));

/** Whether both are `object` types, and the first is the second or its heir. */
export function extendsObject(type: Type | undefined, ancestor: Type | undefined): boolean {
  if (type?.kind !== 'record' || ancestor?.kind !== 'record' || !ancestor.methods) return false;
  return descends(type.methods, ancestor.methods);
}

export const sameFamily = (a: Ordinal, b: Ordinal): boolean => a.kind === b.kind && a.names === b.names;

const sameBounds = (a: Ordinal, b: Ordinal): boolean => a.low === b.low && a.high === b.high;

const sameParameter = (a: Parameter, b: Parameter): boolean =>
  (a.mode === 'var') === (b.mode === 'var') && sameType(a.type, b.type);

export function sameSignature(a: Signature, b: Signature): boolean {
  return (
    a.parameters.length === b.parameters.length &&
    a.parameters.every((own, index) => sameParameter(own, b.parameters[index])) &&
    sameType(a.result ?? VOID, b.result ?? VOID)
  );
}

/** Whether one variable can stand in for another. Arrays count by their shape, as in Pascal ABC. */
export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (isOrdinal(a)) return isOrdinal(b) && sameFamily(a, b) && a.bytes === b.bytes && a.signed === b.signed;
  switch (a.kind) {
    case 'real':
      return b.kind === 'real' && a.single === b.single;
    case 'string':
      return b.kind === 'string' && a.capacity === b.capacity;
    case 'set':
      return (
        b.kind === 'set' &&
        a.isInteger === b.isInteger &&
        (!a.element || !b.element || sameFamily(a.element, b.element))
      );
    case 'array':
      return b.kind === 'array' && sameBounds(a.index, b.index) && sameType(a.element, b.element);
    case 'dynamic':
    case 'open':
      return b.kind === a.kind && a.rank === b.rank && sameType(a.element, b.element);
    case 'pointer':
      if (b.kind !== 'pointer' || a.target === b.target) return b.kind === 'pointer';
      // A pointer may point to its own type, so pointers to pointers are not followed.
      return !!a.target && a.target.kind !== 'pointer' && sameType(a.target, b.target ?? VOID);
    case 'metaclass':
      return b.kind === 'metaclass' && a.target === b.target;
    case 'procedure':
      return b.kind === 'procedure' && sameSignature(a.signature, b.signature);
    case 'file':
      return b.kind === 'file' && sameType(a.element ?? VOID, b.element ?? VOID);
    default:
      return false;
  }
}

export const isBigInteger = (type: Type): boolean => type.kind === 'set' && !!type.isInteger;
