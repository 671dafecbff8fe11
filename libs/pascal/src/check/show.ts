import { phrase } from 'pc2005/base';
import { fieldsOf } from '../ir/symbols.ts';
import type { Value } from '../ir/tree.ts';
import { QUOTIENT, REAL, SINGLE, STRING, type Type, isArray, isOrdinal, isTextual } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import { bareCallOf } from './bare-calls.ts';
import { addressOf, constant, effect, isConstant, operationIn } from './build.ts';
import { type Context, followsDotNet, followsLaterDotNet } from './context.ts';
import { convert, mismatch, toText } from './convert.ts';
import { callDotNet } from './dot-net.ts';
import { isMatrix } from './matrices.ts';

const WRITABLE = phrase('число, текст или логическое значение', 'a number, text or a boolean');

/** Free Pascal gives a real constant the smallest type that holds it. */
function writtenAs(value: Value, hasDecimals: boolean): Type {
  const isExact = isConstant(value) && Math.fround(value.value as number) === value.value;
  return isExact && value.type !== QUOTIENT && !hasDecimals ? SINGLE : value.type;
}

/** Whether a value may hold what the first release had no type for, and so could not write. */
function hasLaterParts(type: Type, seen = new Set<Type>()): boolean {
  if (seen.has(type)) return false;
  seen.add(type);
  if (type.origin || isMatrix(type) || (type.kind === 'record' && type.madeAs)) return true;
  if (isArray(type)) return hasLaterParts(type.element, seen);
  const fields = type.kind === 'record' || type.kind === 'class' ? fieldsOf(type) : [];
  return fields.some((field) => hasLaterParts(field.type, seen));
}

/** A value as `Write` shows it; `sizes` are its width and decimals. */
export function textOf(context: Context, value: Value, at: Token, ...sizes: Value[]): Value {
  const { type } = value;
  const { traits } = context.compilation;
  const called = !traits.isDotNet && bareCallOf(value);
  if (called) return textOf(context, called, at, ...sizes);
  const hasDecimals = sizes.length > 1;
  const shown = (item: Value, subject = item.type): Value =>
    operationIn(traits, 'show', STRING, [item, ...sizes], subject);
  if (hasDecimals && type.kind !== 'real')
    return textOf(context, convert(context, value, REAL, at), at, ...sizes);
  if (isTextual(type)) return sizes.length > 0 ? shown(toText(context, value)) : toText(context, value);
  if (isOrdinal(type)) return shown(value);
  if (type.kind === 'real') return shown(value, writtenAs(value, hasDecimals));
  if (!traits.writesPlainly && isArray(type)) context.compilation.plainWriting ??= at;
  if (!traits.writesPlainly || type.kind === 'void') return mismatch(type, WRITABLE, at);
  if (type.kind === 'nil' && traits.isDotNet) return shown(constant(STRING, 'nil'));
  const isPlain = ['set', 'pointer', 'procedure', 'file', 'metaclass'].includes(type.kind);
  const isByLibrary =
    followsLaterDotNet(context) || (followsDotNet(context) && !context.isWatch && hasLaterParts(type));
  if (!isPlain && isByLibrary) return shown(callDotNet(context, 'ShownWhole', [value], at));
  return shown(effect('showCompound', STRING, [addressOf(value)], type));
}
