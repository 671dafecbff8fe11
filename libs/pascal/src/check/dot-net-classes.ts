// The routines of .NET's classes that drawings use, such as `Convert.ToInt32`, as the library's own.
import type { Value } from '../ir/tree.ts';
import { REAL, type Type, isTextual } from '../ir/types.ts';
import { unsupported } from '../syntax/compile-error.ts';
import { type Token, textToken } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { constant } from './build.ts';
import { call, expectArguments } from './calls.ts';
import type { Context } from './context.ts';
import { convert } from './convert.ts';
import { asExpression } from './designators.ts';
import { valueOf } from './expressions.ts';
import { type Meaning, isDeclared, libraryRoutine } from './names.ts';
import { textOf } from './show.ts';

type Conversion = (context: Context, value: Value, at: Token) => Value;

const CLASSES = new Set(['math', 'convert', 'thread']);
const MATH_NAMESAKES = 'abs sqrt sin cos tan sinh cosh tanh exp log log10 min max round floor sign';
const ROUTINES = new Map([
  ...MATH_NAMESAKES.split(' ').map((name): [string, string] => [`math.${name}`, name]),
  ['math.pow', 'power'],
  ['math.asin', 'arcsin'],
  ['math.acos', 'arccos'],
  ['math.atan', 'arctan'],
  ['math.ceiling', 'ceil'],
  ['math.truncate', 'trunc'],
  ['thread.sleep', 'sleep'],
  ['integer.parse', 'strtoint'],
  ['real.parse', 'strtofloat'],
  ['string.format', 'format'],
]);
const CONSTANTS = new Map([
  ['math.pi', Math.PI],
  ['math.e', Math.E],
  ['real.maxvalue', Number.MAX_VALUE],
  ['real.minvalue', -Number.MAX_VALUE],
]);
const INTEGER_FROM: Partial<Record<Type['kind'], string>> = { string: 'strtoint', char: 'ord' };

function through(key: string, context: Context, value: Value, at: Token): Value {
  return call(context, libraryRoutine(context, { ...at, key }), [asExpression(value, at)], at);
}

const toInteger: Conversion = (context, value, at) =>
  through(INTEGER_FROM[value.type.kind] ?? 'round', context, value, at);
const toReal: Conversion = (context, value, at) =>
  isTextual(value.type) ? through('strtofloat', context, value, at) : convert(context, value, REAL, at);

const CONVERSIONS = new Map<string, Conversion>([
  ['convert.toint32', toInteger],
  ['convert.todouble', toReal],
  ['convert.tostring', textOf],
]);

function memberOf(context: Context, owner: string, at: Token): Meaning | undefined {
  const name = `${owner}.${at.key}`;
  if (ROUTINES.has(name)) return libraryRoutine(context, { ...at, key: ROUTINES.get(name)! });
  if (CONSTANTS.has(name)) return { kind: 'value', value: constant(REAL, CONSTANTS.get(name)!) };
  const conversion = CONVERSIONS.get(name);
  return (
    conversion && {
      kind: 'intrinsic',
      name: at.text,
      check: (_, args) => conversion(context, valueOf(context, expectArguments(args, 1, 1, at)[0]), at),
    }
  );
}

/** `Math.Pow`, unless the program has a `Math` of its own. */
export function dotNetClassMember(context: Context, base: Expression, at: Token): Meaning | undefined {
  if (base.kind !== 'name' || !CLASSES.has(base.at.key) || isDeclared(context, base.at)) return undefined;
  return memberOf(context, base.at.key, at) ?? unsupported(at, `${base.at.text}.${at.text}`);
}

/** `real.MaxValue` or `integer.Parse`. */
export function simpleTypeMember(context: Context, type: Type, at: Token): Meaning | undefined {
  return memberOf(context, type.name.toLowerCase(), at);
}

/** `x.ToString('f2')`, `x.ToString('0.00')` or `n.ToString('d2')`. */
export function formattedText(context: Context, value: Value, args: readonly Expression[], at: Token): Value {
  const [node] = expectArguments(args, 1, 1, at);
  const written = node.kind === 'text' ? node.at.text : '';
  const format = written.replace(/^0\.(0+)$/, (_, zeros: string) => `f${zeros.length}`);
  if (!/^[df]\d$/i.test(format)) unsupported(node.at, 'такой формат в ToString', 'this format in ToString');
  const pattern: Expression = { kind: 'text', at: textToken(at, `{0:${format}}`) };
  return call(
    context,
    libraryRoutine(context, { ...at, key: 'format' }),
    [pattern, asExpression(value, at)],
    at,
  );
}
