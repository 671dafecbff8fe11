// Addresses, arithmetic on them, and places seen as raw bytes.
import type { Action, Value } from '../ir/tree.ts';
import {
  BYTE,
  CHAR,
  INTEGER,
  PCHAR,
  POINTER,
  STRING,
  type Type,
  type TypeOf,
  countOf,
  isAggregate,
  isCharacterArray,
  isOrdinal,
  isPChar,
  nominalOf,
  procedureOf,
  reaching,
  simple,
} from '../ir/types.ts';
import { isPlace, storedType } from '../ir/walk.ts';
import { byteSize } from '../semantics/layout.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import {
  addressOf,
  assign,
  constant,
  dereferenced,
  effect,
  integerConstant,
  isConstant,
  operation,
  retyped,
  sequence,
  variableValue,
} from './build.ts';
import { call } from './calls.ts';
import { type Context, pinned, remembered, temporary } from './context.ts';
import { convert, wrapTo } from './convert.ts';
import { designate, read, writable } from './designators.ts';
import { closureAs, valueOf } from './expressions.ts';
import { integerOperation, plus } from './integer-operators.ts';
import { type Meaning, libraryRoutine } from './names.ts';

const CHARACTER_COUNT = reaching(0, INTEGER.max, INTEGER);

/** The same bytes as another type. */
export function overlaid(place: Value, type: Type): Value {
  return dereferenced(addressOf(retyped(place, storedType(place))), type);
}

/** What `Type(place)` is on the left of an assignment, if the two types lie alike. */
export function castTarget(place: Value, type: Type): Value | undefined {
  if (!isPlace(place)) return undefined;
  const stored = storedType(place);
  const isAddress = ({ kind }: Type): boolean => kind === 'pointer' || kind === 'class';
  if (isAddress(stored) && isAddress(type)) return retyped(place, type);
  // An address does not fit in the `word` that its offset did under DOS.
  if (isAddress(stored) && type.kind === 'integer') return retyped(place, INTEGER);
  const areAlike = isOrdinal(stored) && isOrdinal(type) && type.bytes <= stored.bytes;
  return areAlike ? overlaid(place, type) : undefined;
}

/** A pointer, moved on by some of what it points to. */
export function advanced(pointer: Value, count: Value, operator: '+' | '-' = '+'): Value {
  const { target = BYTE } = pointer.type as TypeOf<'pointer'>;
  const bytes = integerOperation('*', wrapTo(count, INTEGER), integerConstant(byteSize(target)))!;
  const name = operator === '+' ? 'add' : 'subtract';
  return { kind: 'operation', name, type: pointer.type, args: [pointer, wrapTo(bytes, INTEGER)] };
}

/** What `with` and a `var` parameter stand for may lie there too. */
const liesBehindPointer = (place: Value): boolean =>
  place.kind === 'field'
    ? liesBehindPointer(place.base)
    : place.kind === 'deref' || (place.kind === 'variable' && !!place.variable.indirect);

/** Before dynamic arrays, `^array[1..1] of T` stood for a block of any length from `GetMem`, so it has no bounds. */
export function elementOfBlock(array: Value, index: Value): Value | undefined {
  const { type } = array;
  if (type.kind !== 'array' || countOf(type.index) > 1 || index.type.kind !== 'integer') return undefined;
  if (!liesBehindPointer(array) || (isConstant(index) && index.value === type.index.low)) return undefined;
  const first = retyped(addressOf(array), { kind: 'pointer', ...simple('pointer'), target: type.element });
  return dereferenced(advanced(first, plus(index, -type.index.low)), type.element);
}

/** An array of characters stands for a pointer to its first. */
const asPointer = (value: Value): Value =>
  isCharacterArray(value.type) && isPlace(value) ? retyped(addressOf(value), PCHAR) : value;

/** `p + n`, `p - n` and `p - q`. */
export function pointerArithmetic(operator: string, first: Value, second: Value): Value | undefined {
  if (operator !== '+' && operator !== '-') return undefined;
  const [left, right] = [first, second].map(asPointer);
  const a = left.type.kind;
  const b = right.type.kind;
  if (a === 'pointer' && b === 'integer') return advanced(left, right, operator);
  if (a === 'integer' && b === 'pointer' && operator === '+') return advanced(right, left);
  const isDistance = operator === '-' && isPChar(left.type) && isPChar(right.type);
  return isDistance
    ? { kind: 'operation', name: 'subtract32', type: INTEGER, args: [left, right] }
    : undefined;
}

/** Where raw bytes lie, for a routine that takes any variable. */
export interface RawBytes {
  readonly address: Value;
  /** The address past the variable that they are a part of; 0 where that is not known. */
  readonly limit: Value;
  /** What must be done once they have been written. */
  readonly afterwards: readonly Action[];
}

const NO_LIMIT = constant(POINTER, 0);

function limitOf(place: Value): Value {
  if ((place.kind === 'field' || place.kind === 'element') && isAggregate(place.base.type))
    return limitOf(place.base);
  if (place.kind !== 'variable' || place.variable.indirect) return NO_LIMIT;
  const { variable } = place;
  return advanced(addressOf(variableValue(variable)), integerConstant(byteSize(variable.type)));
}

/** A long string has no bytes of its own, so they are copied out, and back if they may change. */
function bytesOfCharacter(
  context: Context,
  { text: meaning, index }: Meaning & { kind: 'character' },
  at: Token,
  isWritten: boolean,
): RawBytes {
  const before: Action[] = [];
  const text = read(context, meaning, at);
  const type = storedType(text);
  if (isPlace(text) && type.kind === 'string' && type.capacity)
    return { address: advanced(addressOf(text), index), limit: limitOf(text), afterwards: [] };
  const fixed = pinned(context, text, before);
  const length = remembered(context, operation('textLength', CHARACTER_COUNT, [fixed]), before);
  const copy = remembered(context, effect('charactersOfText', PCHAR, [fixed]), before);
  const address = sequence(before, advanced(copy, plus(index, -1)));
  const changed = effect('textOfBytes', STRING, [copy, length]);
  const afterwards = isWritten ? [assign(writable(fixed, at), changed)] : [];
  return { address, limit: advanced(copy, plus(length, 1)), afterwards };
}

/** `PChar(s)^` and `Pointer(s)^` are the first character of `s`. */
function firstCharacter(context: Context, node: Expression): Meaning | undefined {
  if (node.kind !== 'deref' || node.base.kind !== 'call' || node.base.args.length !== 1) return undefined;
  const [operand] = node.base.args;
  if (designate(context, node.base.base, true).kind !== 'type') return undefined;
  const value = valueOf(context, operand);
  const isString = value.type.kind === 'string' && isPlace(value);
  return isString
    ? { kind: 'character', text: { kind: 'value', value }, index: integerConstant(1) }
    : undefined;
}

export function rawBytesOf(context: Context, node: Expression, isWritten: boolean): RawBytes {
  const meaning = firstCharacter(context, node) ?? designate(context, node);
  if (meaning.kind === 'character') return bytesOfCharacter(context, meaning, node.at, isWritten);
  const value = read(context, meaning, node.at);
  if (isWritten || isPlace(value)) {
    const place = isWritten ? writable(value, node.at) : value;
    return { address: addressOf(retyped(place, storedType(place))), limit: limitOf(place), afterwards: [] };
  }
  if (value.type.kind === 'string')
    return { address: effect('charactersOfText', PCHAR, [value]), limit: NO_LIMIT, afterwards: [] };
  const copy = temporary(context, nominalOf(value.type));
  const address = sequence([assign(copy, convert(context, value, copy.type, node.at))], addressOf(copy));
  return { address, limit: limitOf(copy), afterwards: [] };
}

/** `@x`. That of a character of a long string leads into a copy. */
export function addressExpression(context: Context, operand: Expression): Value {
  const { at } = operand;
  const loosely = (address: Value, target: Type): Value =>
    retyped(address, { kind: 'pointer', ...simple(`^${target.name}`), target, loose: true });
  const meaning = designate(context, operand, true);
  if (meaning.kind === 'routines') return closureAs(meaning, procedureOf(meaning.overloads[0]))!;
  if (meaning.kind === 'character')
    return loosely(bytesOfCharacter(context, meaning, at, false).address, CHAR);
  const place = read(context, meaning, at);
  const isConstantParameter = place.kind === 'variable' && place.variable.readOnly;
  if (!isConstantParameter) writable(place, at);
  return place.type.kind === 'procedure' ? place : loosely(addressOf(place), place.type);
}

/** What follows `absolute`: a variable, or a segment and an offset for `Ptr`. */
export function absolutePlace(context: Context, parts: readonly Expression[], type: Type): Value {
  const [{ at }] = parts;
  if (parts.length === 1) {
    const meaning = designate(context, parts[0]);
    if (meaning.kind !== 'character' && !isPlace(read(context, meaning, at)))
      fail(at, 'после absolute нужна переменная', 'a variable is needed after absolute');
    return dereferenced(rawBytesOf(context, parts[0], false).address, type);
  }
  const pointer = libraryRoutine(context, { ...at, key: 'ptr', text: 'Ptr' });
  return dereferenced(call(context, pointer, parts, at), type);
}
