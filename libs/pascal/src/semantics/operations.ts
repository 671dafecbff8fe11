// What each operation gives: for constants, for watches, and for the VM where it has no instruction.
import type { OperationName } from '../ir/primitives.ts';
import type { Operation } from '../ir/tree.ts';
import { INT64, type Ordinal, type Type, type TypeOf } from '../ir/types.ts';
import type { Traits } from '../syntax/dialect.ts';
import { raised } from '../values/elementary.ts';
import { outOfRange, overflow } from '../values/faults.ts';
import { checkArgument } from '../values/arguments.ts';
import { format } from '../values/format.ts';
import {
  type Scalar,
  type Whole,
  addWhole,
  divideReal,
  divideWhole,
  finite,
  hasMember,
  membersBetween,
  moduloWhole,
  multiplyWhole,
  power,
  repeated,
  roundHalfEven,
  subtractWhole,
  wrap64,
} from '../values/operations.ts';
import {
  type Text,
  characterAt,
  concatenate,
  copyText,
  deleteText,
  insertText,
  replaceCharacter,
  resizeText,
} from '../values/text.ts';
import { formatBraces, showing, valNumber, valPosition } from './showing.ts';
import { type Compute, type Site, inDialect, siteOf } from './site.ts';

type Meaning = (site: Site) => Compute;

const BITS_IN_BYTE = 8;
const SHIFT_MASK = 63;

const always =
  (compute: Compute): Meaning =>
  () =>
    compute;

/** The low bits of an integer, as storing it in the type keeps them. */
export function wrapped(value: Whole, type: Type): bigint {
  const { bytes, signed } = type as Ordinal;
  return (signed ? BigInt.asIntN : BigInt.asUintN)(bytes * BITS_IN_BYTE, BigInt(value));
}

function onBits(combine: (a: bigint, b: bigint) => bigint): Meaning {
  return ({ subject }) =>
    (a: Whole, b: Whole) =>
      wrapped(combine(BigInt(a), BigInt(b)), subject);
}

function checking(complain: (value: Whole, type: string) => never): Meaning {
  return ({ subject }) => {
    const { low, high, name } = subject as Ordinal;
    return (value: Whole) => (value >= low && value <= high ? value : complain(value, name));
  };
}

function exactly(combine: (a: bigint, b: bigint) => bigint): Meaning {
  return ({ subject }) =>
    (a: Whole, b: Whole) => {
      const exact = combine(BigInt(a), BigInt(b));
      return wrapped(exact, subject) === exact ? exact : overflow(exact, (subject as Ordinal).name);
    };
}

const distance = (count: bigint): bigint => count & BigInt(SHIFT_MASK);
const absolute = (value: Whole): Whole => (value < 0 ? -value : value);

/** A loop counts in doubles, which hold any count that could ever end. */
function toCount(count: Whole): number {
  return Math.min(Math.max(Number(count), Number.MIN_SAFE_INTEGER), Number.MAX_SAFE_INTEGER);
}

/** The subject of `characterAt` is a short string as long as the part that may be read. */
export function reachOf(subject: Type | undefined): number {
  return subject?.kind === 'string' ? (subject.capacity ?? 0) : 0;
}

const formatting: Meaning = ({ argumentTypes }) => {
  const kinds = argumentTypes
    .slice(2)
    .map((type) =>
      type.kind === 'integer' && (type.nominal ?? type).bytes === INT64.bytes ? 'int64' : type.kind,
    );
  return ([decimal, thousands]: string, pattern: string, ...items: Scalar[]) =>
    format(pattern, items, kinds, { decimal, thousands });
};

const MEANINGS: Readonly<Record<OperationName, Meaning>> = {
  add: always(addWhole),
  subtract: always(subtractWhole),
  multiply: always(multiplyWhole),
  addChecked: exactly((a, b) => a + b),
  subtractChecked: exactly((a, b) => a - b),
  multiplyChecked: exactly((a, b) => a * b),
  divide: always(divideWhole),
  modulo: always(moduloWhole),
  absolute: always(absolute),

  add32: always((a: number, b: number) => (a + b) | 0),
  subtract32: always((a: number, b: number) => (a - b) | 0),
  multiply32: always(Math.imul),
  and32: always((a: number, b: number) => a & b),
  or32: always((a: number, b: number) => a | b),
  xor32: always((a: number, b: number) => a ^ b),
  shiftLeft32: always((bits: number, count: number) => bits << count),
  shiftRight32: always((bits: number, count: number) => (bits >>> count) | 0),
  shiftSigned32: always((bits: number, count: number) => bits >> count),

  and64: onBits((a, b) => a & b),
  or64: onBits((a, b) => a | b),
  xor64: onBits((a, b) => a ^ b),
  shiftLeft64: onBits((bits, count) => bits << distance(count)),
  shiftRight64: onBits((bits, count) => BigInt.asUintN(64, bits) >> distance(count)),
  shiftSigned64: onBits((bits, count) => bits >> distance(count)),
  absolute64: always((value: Whole) => wrap64(BigInt(absolute(value)))),

  wrap:
    ({ subject }) =>
    (value: Whole) =>
      wrapped(value, subject),
  checkRange: checking(outOfRange),
  checkOverflow: checking(overflow),
  toSingle: always((value: Whole) => finite(Math.fround(Number(value)))),
  toReal: always(Number),
  toFixedPoint: ({ subject }) => {
    const scale = raised(10, (subject as TypeOf<'real'>).decimals!);
    return (value: Whole) => finite(roundHalfEven(Number(value) * scale) / scale) + 0;
  },
  toCount: always(toCount),
  toCharacter: ({ characters }) => characters.fromNumber,
  toCapacity:
    ({ subject }) =>
    (text: string) =>
      text.slice(0, (subject as TypeOf<'string'>).capacity),

  addReal: always((a: number, b: number) => finite(a + b)),
  subtractReal: always((a: number, b: number) => finite(a - b)),
  multiplyReal: always((a: number, b: number) => finite(a * b)),
  divideReal: always(divideReal),
  power: always(power),

  both: always((a: boolean, b: boolean) => a && b),
  either: always((a: boolean, b: boolean) => a || b),

  range: always((low: number, high = low) => membersBetween(low, high)),
  union: always((...sets: bigint[]) => sets.reduce((all, set) => all | set, 0n)),
  difference: always((a: bigint, b: bigint) => a & ~b),
  intersection: always((a: bigint, b: bigint) => a & b),
  sameSet: always((a: bigint, b: bigint) => a === b),
  otherSet: always((a: bigint, b: bigint) => a !== b),
  subset: always((a: bigint, b: bigint) => (a & ~b) === 0n),
  superset: always((a: bigint, b: bigint) => (b & ~a) === 0n),
  hasMember: always(hasMember),

  concatenate: always(concatenate),
  textOfCharacter: ({ characters }) => characters.text,
  textLength: always((text: Text) => text.length),
  characterAt:
    ({ characters, subject }) =>
    (text: Text, index: number) =>
      characterAt(characters, text, index, reachOf(subject)),
  replaceCharacter:
    ({ characters }) =>
    (text: Text, index: number, code: number) =>
      replaceCharacter(characters, text, index, code),
  resizeText: (site) => (text: Text, length: number) => {
    checkArgument(site, 'SetLength', length, 0);
    return resizeText(text, length);
  },
  copyText: always(copyText),
  deleteText: always(deleteText),
  insertText: always(insertText),
  repeatText: always(repeated),
  containsText: always((part: string, text: string) => text.includes(part)),

  show: showing,
  format: formatting,
  formatBraces: always(formatBraces),
  valNumber: (site) => (text: string, fallback?: Whole) => valNumber(text, site, fallback),
  valPosition: (site) => (text: string) => valPosition(text, site),
};

export function meaningOf(operation: Operation, traits: Traits): Compute {
  return inDialect(MEANINGS[operation.name](siteOf(operation, traits)), operation.type, traits);
}
