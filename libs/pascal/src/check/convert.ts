import { type Phrase, phrase } from 'pc2005/base';
import { type Place, fail, unsupported } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { charCode, charText } from '../values/characters.ts';
import { outOfRange, overflow } from '../values/faults.ts';
import type { Span } from '../vm/memory.ts';
import { Op } from '../vm/ops.ts';
import { type Whole, finite, wideArithmetic } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import {
  addressOf,
  constant,
  fieldOf,
  integerConstant,
  isConstant,
  native,
  operation,
  pure,
  retyped,
  sequence,
} from './build.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type Context, pinned } from './context.ts';
import { compare } from './operators.ts';
import {
  BYTE,
  INTEGER,
  type Ordinal,
  POINTER,
  REAL,
  SINGLE,
  STRING,
  type Type,
  countOf,
  descends,
  dynamicOf,
  isArray,
  isOrdinal,
  isTextual,
  nominalOf,
  reaching,
  sameFamily,
  sameType,
} from '../ir/types.ts';

const within = (inner: Ordinal, min: number, max: number): boolean => inner.min >= min && inner.max <= max;
export const fitsInt32 = (type: Type): boolean => within(type as Ordinal, INTEGER.min, INTEGER.max);

const MODULAR = new Map([
  [Op.Add, Op.Add32],
  [Op.Subtract, Op.Subtract32],
  [Op.Multiply, Op.Multiply32],
]);

/** Keeps the low bits of an integer, as storing it does. */
export function wrapTo(value: Value, target: Ordinal): Value {
  const type = value.type as Ordinal;
  const { bytes, signed } = target;
  const cut = (whole: Whole): bigint => (signed ? BigInt.asIntN : BigInt.asUintN)(bytes * 8, BigInt(whole));
  if (within(type, target.min, target.max))
    return isConstant(value) || type.holdsRefs !== target.holdsRefs
      ? widened(value, target)
      : retyped(value, reaching(type.min, type.max, target));
  if (bytes === 8) return pure(target, cut, value);
  // The low bits of a sum or product depend only on those of its operands.
  const modular = value.kind === 'op' && MODULAR.get(value.op);
  if (modular && bytes === 4 && signed)
    return {
      kind: 'op',
      type: target,
      op: modular,
      args: value.args.map((operand) => wrapTo(operand, INTEGER)),
      compute: (a: Whole, b: Whole) => cut(wideArithmetic(value.op, a, b)),
    };
  return operation(target, signed ? Op.WrapSigned : Op.WrapUnsigned, cut, [value], 32 - bytes * 8);
}

/** A narrow value is a valid wide one, but only its own cell may be read. */
function widened(value: Value, target: Ordinal): Value {
  if (isConstant(value))
    return target.kind === 'integer'
      ? integerConstant(value.value as Whole, target.nominal ?? target)
      : constant(target, value.value);
  return retyped(value, target);
}

function toOrdinal(value: Value, target: Ordinal, { switches }: Token): Value {
  const { low, high, name } = target;
  const checks = switches.r || (switches.q && target.kind === 'integer');
  if (!checks || within(value.type as Ordinal, low, high))
    return target.kind === 'integer' ? wrapTo(value, target) : retyped(value, target);
  return pure(
    target,
    (whole: Whole) =>
      whole >= low && whole <= high ? whole : (switches.r ? outOfRange : overflow)(whole, name),
    value,
  );
}

export function toReal(value: Value, target: Type = REAL): Value {
  if (target.kind === 'real' && target.single && value.type !== SINGLE)
    return pure(target, (number: Whole) => finite(Math.fround(Number(number))), value);
  return value.type.holdsRefs ? pure(target, Number, value) : retyped(value, target);
}

/** An array of characters reads as the text up to its first #0. */
function charactersText(vm: Vm, address: number, length: number): string {
  const codes = [...vm.spendOn(length * 8).memory.num.subarray(address, address + length), 0];
  return codes.slice(0, codes.indexOf(0)).map(charText).join('');
}

export function toText(value: Value): Value {
  const { type } = value;
  if (type.kind === 'array' && isTextual(type))
    return native(STRING, (vm, address) => charactersText(vm, address, type.size), value);
  return value.type.kind === 'char' ? operation(STRING, Op.CharToString, charText, [value]) : value;
}

export function lengthOf(value: Value): Value {
  const { type } = value;
  const count = reaching(0, INTEGER.max, INTEGER);
  if (type.kind === 'array') return integerConstant(countOf(type.index));
  if (type.kind === 'open') return fieldOf(value, 1, count);
  if (type.kind === 'dynamic') return { kind: 'op', type: count, op: Op.ArrayLength, args: [value] };
  return operation(count, Op.StringLength, (text: string) => text.length, [toText(value)]);
}

export function toOpen(context: Context, value: Value, target: Type): Value {
  if (value.type.kind === 'open') return value;
  const actions: Action[] = [];
  const array = pinned(context, value, actions);
  const first = array.type.kind === 'dynamic' ? retyped(array, POINTER) : addressOf(array);
  return sequence(actions, { kind: 'group', type: target, items: [first, lengthOf(array)] });
}

export function toDynamic(open: Value, element: Type): Value {
  return native(
    dynamicOf(element),
    (vm, items: Span) => vm.memory.newArray(element, items.length, items),
    open,
  );
}

/** How far a type is from being another: 0 for the same, nothing if it does not convert by itself. */
export function conversionCost(from: Type, to: Type): number | undefined {
  if (sameType(nominalOf(from), to)) return 0;
  switch (to.kind) {
    case 'integer':
      return from.kind !== 'integer'
        ? undefined
        : to.bytes >= from.bytes && within(from.nominal ?? from, to.min, to.max)
          ? 1 + to.bytes / 10
          : 3;
    case 'real':
      return from.kind === 'real' ? 1 : from.kind === 'integer' ? (to.single ? 5 : 4) : undefined;
    case 'string':
      return isTextual(from) ? 1 : undefined;
    case 'open':
      return isArray(from) && sameType(from.element, to.element) ? 1 : undefined;
    case 'class':
      return from.kind === 'nil' || (from.kind === 'class' && descends(from, to)) ? 1 : undefined;
    case 'metaclass':
      return from.kind === 'nil' || (from.kind === 'metaclass' && descends(from.target, to.target))
        ? 1
        : undefined;
    case 'pointer':
      return from.kind === 'nil' ||
        (from.kind === 'pointer' && (!from.target || !to.target)) ||
        (from.kind === 'class' && !to.target)
        ? 1
        : undefined;
    case 'dynamic':
    case 'procedure':
      return from.kind === 'nil' ? 1 : undefined;
    default:
      return isOrdinal(from) && isOrdinal(to) && sameFamily(from, to) ? 1 : undefined;
  }
}

export function mismatch(from: Type, to: Type | Phrase, at: Place): never {
  if (from.kind === 'void') fail(at, 'процедура не возвращает значения', 'a procedure has no value');
  const wanted = 'kind' in to ? phrase(to.name, to.name) : to;
  const fractional = from.kind === 'real' && 'kind' in to && to.kind === 'integer';
  const hint = fractional
    ? phrase('; поможет Round, Trunc или div', '; use Round, Trunc or div')
    : phrase('', '');
  fail(
    at,
    `здесь нужно: ${wanted.ru}, а дано: ${from.name}${hint.ru}`,
    `expected ${wanted.en} here, but this is ${from.name}${hint.en}`,
  );
}

/** What assignment does to a value. */
export function convert(context: Context, value: Value, target: Type, at: Token): Value {
  const { type } = value;
  if (conversionCost(type, target) === undefined) mismatch(type, target, at);
  if (isOrdinal(target)) return toOrdinal(value, target, at);
  if (target.kind === 'real') return toReal(value, target);
  if (target.kind === 'open') return toOpen(context, value, target);
  if (target.kind === 'procedure' && type.kind === 'nil')
    return { kind: 'group', type: target, items: [value, value] };
  if (target.kind !== 'string') return retyped(value, target);
  const { capacity } = target;
  return capacity === undefined || sameType(type, target)
    ? retyped(toText(value), target)
    : pure(target, (text: string) => text.slice(0, capacity), toText(value));
}

/** `Type(value)`. */
export function cast(context: Context, value: Value, target: Type, at: Token): Value {
  const { type } = value;
  const isReference = ({ kind }: Type): boolean => kind === 'class' || kind === 'pointer' || kind === 'nil';
  if (isOrdinal(target) && isOrdinal(type)) {
    const number = retyped(value, { ...type, kind: 'integer' });
    if (target.kind === 'boolean') return compare('<>', number, integerConstant(0));
    if (target.kind === 'char')
      return type.kind === 'char'
        ? value
        : operation(target, Op.Character, charCode, [wrapTo(number, INTEGER)]);
    return target.kind === 'enum' ? retyped(wrapTo(number, BYTE), target) : wrapTo(number, target);
  }
  if (target.kind === 'class' && isReference(type))
    return native(target, (vm, object) => vm.castObject(object, target), value);
  if (target.kind === 'pointer' && type.kind === 'pointer' && (!target.target || !type.target))
    return retyped(value, target);
  // Lists keep numbers in their object slots this way.
  if (
    (target.kind === 'integer' && isReference(type)) ||
    (type.kind === 'integer' && (target === POINTER || target.kind === 'class'))
  )
    return retyped(value, target);
  if (conversionCost(type, target) !== undefined) return convert(context, value, target, at);
  return unsupported(
    at,
    `приведение ${type.name} к ${target.name}`,
    `casting ${type.name} to ${target.name}`,
  );
}
