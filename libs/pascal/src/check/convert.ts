import { type Phrase, phrase } from 'pc2005/base';
import type { OperationName } from '../ir/primitives.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  BYTE,
  type ClassType,
  INTEGER,
  type Ordinal,
  POINTER,
  REAL,
  SINGLE,
  STRING,
  type Type,
  type TypeOf,
  UNTYPED,
  VOID,
  WORD,
  countOf,
  descends,
  dynamicOf,
  extendsObject,
  isAggregate,
  isArray,
  isCharacterArray,
  isOrdinal,
  isPChar,
  isTextual,
  isWide,
  nominalOf,
  reaching,
  sameFamily,
  sameType,
} from '../ir/types.ts';
import { BOXED_KINDS, VarKind, fieldOfVarRec, isVarRec, varKindOf } from '../ir/var-rec.ts';
import { isPlace } from '../ir/walk.ts';
import { byteSize } from '../semantics/layout.ts';
import { type Place, fail, unsupported } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Whole } from '../values/operations.ts';
import { bareCallOf, bareResultOf } from './bare-calls.ts';
import {
  addressOf,
  assign,
  constant,
  dereferenced,
  effect,
  evaluate,
  integerConstant,
  isConstant,
  operation,
  operationIn,
  retyped,
  sequence,
} from './build.ts';
import { type Context, followsLaterDotNet, pinned, remembered, temporary } from './context.ts';
import { callDotNet } from './dot-net.ts';
import { byOperator, implicitConversion, isAnyObject, unboxed } from './implicit.ts';
import { isInterface } from './interfaces.ts';
import { fieldValue } from './names.ts';
import { sliced } from './objects.ts';
import { compare } from './operators.ts';
import { overlaid } from './pointers.ts';
import { isSequence } from './sequences.ts';

const within = (inner: Ordinal, min: number, max: number): boolean => inner.min >= min && inner.max <= max;
export const fitsInt32 = (type: Type): boolean => within(type as Ordinal, INTEGER.min, INTEGER.max);

/** The low bits of a sum or a product depend only on those of its operands. */
const MODULAR: Partial<Record<OperationName, OperationName>> = {
  add: 'add32',
  subtract: 'subtract32',
  multiply: 'multiply32',
};

/** Keeps the low bits of an integer, as storing it does. */
export function wrapTo(value: Value, target: Ordinal): Value {
  const type = value.type as Ordinal;
  if (within(type, target.min, target.max))
    return isConstant(value) || isWide(type) !== isWide(target)
      ? widened(value, target)
      : retyped(value, reaching(type.min, type.max, target));
  const modular = value.kind === 'operation' && MODULAR[value.name];
  if (!modular || !sameType(target, INTEGER)) return operation('wrap', target, [value]);
  return operation(
    modular,
    target,
    value.args.map((operand) => wrapTo(operand, INTEGER)),
  );
}

function widened(value: Value, target: Ordinal): Value {
  if (isConstant(value))
    return target.kind === 'integer'
      ? integerConstant(value.value as Whole, target.nominal ?? target)
      : constant(target, value.value);
  return retyped(value, target);
}

function toOrdinal(value: Value, target: Ordinal, { switches }: Token): Value {
  const { low, high } = target;
  const checks = switches.r || (switches.q && target.kind === 'integer');
  if (!checks || within(value.type as Ordinal, low, high))
    return target.kind === 'integer' ? wrapTo(value, target) : retyped(value, target);
  return operation(switches.r ? 'checkRange' : 'checkOverflow', target, [value]);
}

export function toReal(value: Value, target: Type = REAL): Value {
  if (target.kind === 'real' && target.single && value.type !== SINGLE)
    return operation('toSingle', target, [value]);
  if (target.kind === 'real' && target.decimals !== undefined && value.type !== target)
    return operation('toFixedPoint', target, [value]);
  return isWide(value.type) ? operation('toReal', target, [value]) : retyped(value, target);
}

export function toText({ compilation }: Context, value: Value): Value {
  const { type } = value;
  if (isCharacterArray(type)) return effect('textOfCharacters', STRING, [addressOf(value)], type);
  // `PChar(s)` that is at once a string again needs no copy.
  if (value.kind === 'effect' && value.name === 'charactersOfText') return value.args[0];
  if (isPChar(type)) return effect('textAtPointer', STRING, [value]);
  return type.kind === 'char' ? operationIn(compilation.traits, 'textOfCharacter', STRING, [value]) : value;
}

export function lengthOf(context: Context, value: Value): Value {
  const { type } = value;
  const count = reaching(0, INTEGER.max, INTEGER);
  if (type.kind === 'array') return integerConstant(countOf(type.index));
  if (isArray(type)) return { kind: 'length', type: count, array: value };
  return operation('textLength', count, [toText(context, value)]);
}

export function toOpen(context: Context, value: Value, target: Type): Value {
  if (value.type.kind === 'open') return value;
  const actions: Action[] = [];
  const array = pinned(context, value, actions);
  return sequence(actions, { kind: 'open', type: target, array });
}

export function toDynamic(open: Value, element: Type): Value {
  return effect('arrayOfOpen', dynamicOf(element), [open], element);
}

/** What choosing among overloads counts for each kind of conversion. */
const COST = { same: 0, near: 1, narrowing: 3, toDouble: 4, toSingle: 5 } as const;

/** Of two types that hold an integer, the smaller is the nearer. */
function integerCost(from: Ordinal, to: Ordinal): number {
  const widens = to.bytes >= from.bytes && within(from.nominal ?? from, to.min, to.max);
  return widens ? COST.near + to.bytes / 10 : COST.narrowing;
}

function isNear(from: Type, to: Type): boolean {
  const isNil = from.kind === 'nil';
  switch (to.kind) {
    case 'real':
      return from.kind === 'real';
    case 'string':
      return isTextual(from);
    case 'open':
      return isArray(from) && sameType(from.element, to.element);
    case 'class':
      return isNil || from === POINTER || (from.kind === 'class' && descends(from, to));
    case 'metaclass':
      return isNil || (from.kind === 'metaclass' && descends(from.target, to.target));
    case 'pointer':
      if (from.kind === 'pointer')
        return !from.target || !to.target || !!from.loose || extendsObject(from.target, to.target);
      if (isPChar(to) && isTextual(from)) return true;
      return isNil || (['class', 'procedure'].includes(from.kind) && !to.target);
    case 'record':
      return extendsObject(from, to) || (isVarRec(to) && varKindOf(from) !== undefined);
    case 'array':
      return isCharacterArray(to) && (from.kind === 'string' || from.kind === 'char');
    case 'procedure':
      return isNil || from === POINTER;
    case 'dynamic':
      return isNil;
    default:
      return isOrdinal(from) && isOrdinal(to) && sameFamily(from, to);
  }
}

const holdsRoutines = ({ kind }: Type): boolean => kind === 'procedure' || kind === 'pointer';

/** How far a type is from being another: 0 for the same, nothing if it does not convert by itself. */
export function conversionCost(from: Type, to: Type): number | undefined {
  if (to === UNTYPED) return undefined;
  if (sameType(nominalOf(from), to)) return COST.same;
  const result = holdsRoutines(to) ? undefined : bareResultOf(from);
  const resultCost = result && conversionCost(result, to);
  if (resultCost !== undefined) return COST.narrowing + resultCost;
  if (from.kind === 'integer' && to.kind === 'integer') return integerCost(from, to);
  if (from.kind === 'integer' && to.kind === 'real') return to.single ? COST.toSingle : COST.toDouble;
  return isNear(from, to) ? COST.near : undefined;
}

const NO_HINT = phrase('', '');

function hintFor(from: Type, to: Type): Phrase {
  if (from.kind === 'real' && to.kind === 'integer')
    return phrase('; поможет Round, Trunc или div', '; use Round, Trunc or div');
  return isSequence(from) && to.kind === 'dynamic' ? phrase('; поможет .ToArray', '; use .ToArray') : NO_HINT;
}

export function mismatch(from: Type, to: Type | Phrase, at: Place): never {
  if (from.kind === 'void') fail(at, 'процедура не возвращает значения', 'a procedure has no value');
  const wanted = 'kind' in to ? phrase(to.name, to.name) : to;
  const hint = 'kind' in to ? hintFor(from, to) : NO_HINT;
  fail(
    at,
    `здесь нужно: ${wanted.ru}, а дано: ${from.name}${hint.ru}`,
    `expected ${wanted.en} here, but this is ${from.name}${hint.en}`,
  );
}

function toPointer(context: Context, value: Value, target: Type): Value {
  const { type } = value;
  if (type.kind === 'procedure') return sameBytesAs(context, value, target);
  if (isCharacterArray(type)) {
    const actions: Action[] = [];
    const array = isPlace(value) ? value : remembered(context, value, actions);
    return sequence(actions, retyped(addressOf(array), target));
  }
  const isText = type.kind === 'string' || type.kind === 'char';
  return isText ? effect('charactersOfText', target, [toText(context, value)]) : retyped(value, target);
}

/** As a pointer, a routine is its number. */
function toProcedure(context: Context, pointer: Value, target: Type): Value {
  const procedure = temporary(context, target);
  return sequence(
    [assign(procedure, constant(target, 0)), assign(overlaid(procedure, POINTER), pointer)],
    procedure,
  );
}

function toVarRec(context: Context, value: Value, varRec: Type, at: Token): Value {
  const kind = varKindOf(value.type)!;
  const record = temporary(context, varRec);
  const field = fieldValue(record, fieldOfVarRec(varRec, VarKind[kind]));
  const actions = [assign(fieldValue(record, fieldOfVarRec(varRec, 'VType')), integerConstant(kind))];
  const box = BOXED_KINDS.includes(kind) ? (field.type as TypeOf<'pointer'>).target : undefined;
  if (box) actions.push(assign(field, effect('allocate', field.type, [], box)));
  const place = box ? dereferenced(field, box) : field;
  return sequence([...actions, assign(place, convert(context, value, place.type, at))], record);
}

/** The rest of the array is filled with #0. */
function toCharacterArray(context: Context, value: Value, target: Type): Value {
  const array = temporary(context, target);
  const filling = effect('storeCharacters', VOID, [addressOf(array), toText(context, value)], target);
  return sequence([evaluate(filling)], array);
}

function sameBytesAs(context: Context, value: Value, target: Type): Value {
  if (isPlace(value)) return overlaid(value, target);
  const copy = temporary(context, nominalOf(value.type));
  return sequence([assign(copy, value)], overlaid(copy, target));
}

/** PascalABC.NET drops the members that a set of a subrange cannot have. */
function clipped(set: Value, target: TypeOf<'set'>): Value {
  const { element } = target;
  const own = (set.type as TypeOf<'set'>).element;
  if (!element || !own || (own.low >= element.low && own.high <= element.high)) return retyped(set, target);
  const possible = operation(
    'range',
    target,
    [element.low, element.high].map((bound) => constant(element, bound)),
  );
  return operation('intersection', target, [set, possible]);
}

/** What assignment does to a value. */
export function convert(context: Context, value: Value, target: Type, at: Token): Value {
  const { type } = value;
  if (conversionCost(type, target) === undefined)
    return (implicitConversion(context, type, target) ?? mismatch(type, target, at)).apply(value, at);
  const called = !holdsRoutines(target) && bareCallOf(value);
  if (called) return convert(context, called, target, at);
  if (isOrdinal(target)) return toOrdinal(value, target, at);
  if (target.kind === 'real') return toReal(value, target);
  if (target.kind === 'open') return toOpen(context, value, target);
  if (target.kind === 'procedure' && type.kind === 'nil') return constant(target, 0);
  if (target.kind === 'procedure' && type === POINTER) return toProcedure(context, value, target);
  if (target.kind === 'pointer') return toPointer(context, value, target);
  if (isVarRec(target) && type !== target) return toVarRec(context, value, target, at);
  if (target.kind === 'record' && type !== target) return sliced(context, value, target);
  if (target.kind === 'array' && type.kind !== 'array') return toCharacterArray(context, value, target);
  if (target.kind === 'set' && followsLaterDotNet(context)) return clipped(value, target);
  if (target.kind !== 'string') return retyped(value, target);
  const text = toText(context, value);
  const fits = target.capacity === undefined || sameType(type, target);
  return fits ? retyped(text, target) : operation('toCapacity', target, [text]);
}

/** A double is no integer of its size: `int64(x)` would be a slip for `Trunc(x)`. */
const hasPlainBytes = (type: Type): boolean => isAggregate(type) || isOrdinal(type) || type === SINGLE;

export const checkedAs = (object: Value, type: ClassType): Value =>
  type.parent ? effect('castObject', type, [object]) : retyped(object, type);

/** In `THack(Grid)` the object is no `THack`. That does no harm while the heir adds no field and no virtual method. */
function classToCheck({ compilation }: Context, target: ClassType): ClassType {
  const { parent, inLibrary, members, virtuals } = target;
  if (!parent || inLibrary || !compilation.hasForms || compilation.choice.keepsFirstRules) return target;
  const addsFields = [...members.values()].some(({ kind }) => kind === 'field');
  return addsFields || virtuals.length > parent.virtuals.length ? target : parent;
}

/** The casts that only .NET has. */
function dotNetCast(context: Context, value: Value, target: Type, at: Token): Value | undefined {
  const { type } = value;
  if (conversionCost(type, target) !== undefined) return undefined;
  const conversion =
    byOperator(context, type, target, 'explicit') ?? implicitConversion(context, type, target);
  if (conversion) return conversion.apply(value, at);
  if (type.kind === 'real' && target.kind === 'integer')
    return wrapTo(callDotNet(context, 'WholePart', [value], at), target);
  const holdsValues = isAnyObject(context, type) || isInterface(type);
  return holdsValues && target.kind !== 'class' && target.kind !== 'pointer'
    ? unboxed(context, value, target, at)
    : undefined;
}

/** `Type(value)`. */
export function cast(context: Context, value: Value, target: Type, at: Token): Value {
  const { type } = value;
  const inDotNet = followsLaterDotNet(context) && dotNetCast(context, value, target, at);
  if (inDotNet) return inDotNet;
  const isReference = ({ kind }: Type): boolean => kind === 'class' || kind === 'pointer' || kind === 'nil';
  const isHeirOrAncestor = extendsObject(type, target) || extendsObject(target, type);
  if (type === UNTYPED || isHeirOrAncestor) return sameBytesAs(context, value, target);
  if (isOrdinal(target) && isOrdinal(type)) {
    const number = retyped(value, { ...type, kind: 'integer' });
    if (target.kind === 'boolean') return compare(context, '<>', number, integerConstant(0));
    if (target.kind === 'char')
      return type.kind === 'char'
        ? value
        : operationIn(context.compilation.traits, 'toCharacter', target, [wrapTo(number, INTEGER)]);
    return target.kind === 'enum'
      ? retyped(wrapTo(number, target.bytes > 1 ? WORD : BYTE), target)
      : wrapTo(number, target);
  }
  // A list's objects may be numbers in disguise, and anything at all is a `TObject`.
  if (target.kind === 'class' && isReference(type))
    return retyped(checkedAs(value, classToCheck(context, target)), target);
  if (target.kind === 'pointer' && (isReference(type) || type.kind === 'dynamic'))
    return retyped(value, target);
  if (target.kind === 'pointer' && type.kind === 'string') return effect('charactersOfText', target, [value]);
  if (target.kind === 'metaclass' && (type.kind === 'metaclass' || type === POINTER))
    return retyped(value, target);
  // Lists keep numbers in their object slots this way.
  if (type.kind === 'integer' && (target.kind === 'pointer' || target.kind === 'class'))
    return retyped(value, target);
  if (target.kind === 'integer' && isReference(type))
    return isConstant(value) ? retyped(value, target) : effect('expose', target, [value]);
  if (conversionCost(type, target) !== undefined) return convert(context, value, target, at);
  if (hasPlainBytes(type) && hasPlainBytes(target) && byteSize(nominalOf(type)) === byteSize(target))
    return sameBytesAs(context, value, target);
  return unsupported(
    at,
    `приведение ${type.name} к ${target.name}`,
    `casting ${type.name} to ${target.name}`,
  );
}
