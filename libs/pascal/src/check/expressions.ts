import { phrase } from 'pc2005/base';
import { type Place, fail, unsupported } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { charactersOf } from '../values/characters.ts';
import {
  type Constant,
  addressOf,
  assign,
  constant,
  effect,
  integerConstant,
  isConstant,
  operation,
  sequence,
  when,
} from './build.ts';
import { call } from './calls.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type Context, remembered, temporary } from './context.ts';
import { checkedAs, conversionCost, convert, mismatch, toDynamic, toOpen } from './convert.ts';
import { asExpression, designate, read } from './designators.ts';
import { type Meaning, lookUp, memberMeaning } from './names.ts';
import { tagging, newRecord } from './objects.ts';
import { binary, concatenate, logical, unaryOperation } from './operators.ts';
import { addressExpression } from './pointers.ts';
import { resolveType } from './resolve-type.ts';
import { textOf } from './show.ts';
import {
  BOOLEAN,
  CHAR,
  INTEGER,
  NIL,
  type Ordinal,
  REAL,
  STRING,
  type Type,
  type TypeOf,
  arrayOf,
  countOf,
  dynamicOf,
  isOrdinal,
  metaclassOf,
  nominalOf,
  openOf,
  sameFamily,
  sameSignature,
  setOf,
} from '../ir/types.ts';
import { lambdaAs } from './lambdas.ts';
import { newMatrix } from './matrices.ts';

type Binary = Expression & { readonly kind: 'binary' };

const LONGEST_CHAIN = 200;

export function valueOf(context: Context, node: Expression): Value {
  return read(context, designate(context, node), node.at);
}

/** Checks an expression where the wanted type says what a list or a routine's name means. */
export function valueAs(context: Context, node: Expression, type: Type): Value {
  if (node.kind === 'brackets' && (type.kind === 'open' || type.kind === 'dynamic'))
    return listOf(context, node.items, type);
  const isSingle = type.kind === 'array' && countOf(type.index) === 1 && node.kind !== 'name';
  if (node.kind === 'tuple' || isSingle) return aggregate(context, node, type);
  if (type.kind === 'procedure') {
    if (node.kind === 'lambda') return lambdaAs(context, node, type);
    const meaning = designate(
      context,
      node.kind === 'unary' && node.at.kind === '@' ? node.operand : node,
      true,
    );
    return (
      closureAs(meaning, type) ??
      convert(context, readAsProcedure(context, meaning, type, node.at), type, node.at)
    );
  }
  const value = valueOf(context, node);
  return convert(context, value, type, node.at);
}

function readAsProcedure(context: Context, meaning: Meaning, type: TypeOf<'procedure'>, at: Token): Value {
  if (meaning.kind === 'routines' && !meaning.overloads.some(({ result }) => result?.kind === 'procedure')) {
    const wanted = type.signature.parameters
      .map(({ name, mode, type }) => `${mode === 'var' ? 'var ' : ''}${name}: ${type.name}`)
      .join('; ');
    fail(
      at,
      `у «${at.text}» не те параметры; нужны такие: (${wanted})`,
      `"${at.text}" has the wrong parameters; these are needed: (${wanted})`,
    );
  }
  return read(context, meaning, at);
}

export function closureAs(meaning: Meaning, type: Type): Value | undefined {
  if (meaning.kind !== 'routines' || type.kind !== 'procedure') return undefined;
  const routine = meaning.overloads.find((candidate) => sameSignature(candidate, type.signature));
  return (
    routine && {
      kind: 'closure',
      type,
      routine,
      self: routine.owner?.instance ? addressOf(meaning.self!) : meaning.self,
      virtual: routine.virtualSlot !== undefined,
    }
  );
}

export function conditionOf(context: Context, node: Expression): Value {
  return valueAs(context, node, BOOLEAN);
}

export function ordinalOf(context: Context, node: Expression): Value & { type: Ordinal } {
  const value = valueOf(context, node);
  return isOrdinal(value.type)
    ? (value as Value & { type: Ordinal })
    : mismatch(
        value.type,
        phrase('целое, символ или перечисление', 'an integer, a character or an enumeration'),
        node.at,
      );
}

export function requireConstant(value: Value, at: Place): Constant {
  return isConstant(value) ? value : fail(at, 'здесь нужна константа', 'a constant is needed here');
}

function listOf(context: Context, items: readonly Expression[], type: TypeOf<'open' | 'dynamic'>): Value {
  const { element } = type;
  const block: Value = {
    kind: 'list',
    type: arrayOf({ ...INTEGER, low: 0, high: items.length - 1 }, element),
    items: items.map((item) => valueAs(context, item, element)),
  };
  const open = toOpen(context, block, openOf(element));
  return type.kind === 'open' ? open : toDynamic(open, element);
}

export const isPoint = (type: Type): boolean =>
  type.kind === 'record' && type.name === 'Point' && !type.methods;

function newPoint(context: Context, args: readonly Expression[], at: Token): Value {
  return call(context, lookUp(context, { ...at, key: 'pnt', text: 'Point' }), args, at);
}

function requireCount({ length }: readonly Expression[], count: number, at: Token): void {
  if (length !== count)
    fail(
      at,
      `нужно элементов: ${count}, а дано: ${length}`,
      `expected ${count} elements, but there are ${length}`,
    );
}

/** `(1, 2, 3)` or `(x: 1; y: 2)`. */
function aggregate(context: Context, node: Expression, type: Type): Value {
  const items = node.kind === 'tuple' ? node.items : [node];
  if (type.kind === 'dynamic') return listOf(context, items, type);
  if (type.kind === 'array') {
    requireCount(items, countOf(type.index), node.at);
    return { kind: 'list', type, items: items.map((item) => valueAs(context, item, type.element)) };
  }
  if (isPoint(type) && node.kind === 'tuple' && !node.names) return newPoint(context, items, node.at);
  if (type.kind !== 'record' || node.kind !== 'tuple' || !node.names)
    return unsupported(node.at, 'кортежи', 'tuples');
  const record = temporary(context, type);
  const actions = node.names.map((name, index) => {
    const field = valueOf(context, { kind: 'member', at: name, base: asExpression(record, name) });
    return assign(field, valueAs(context, items[index], field.type));
  });
  return sequence([...tagging(record), ...actions], record);
}

function numeral(at: Token): Value {
  const { text } = at;
  if (text[0] !== '$' && /[.e]/i.test(text)) {
    return Number.isFinite(Number(text))
      ? constant(REAL, Number(text))
      : fail(at, 'слишком большое число', 'this number is too large');
  }
  const whole = BigInt(text.replace('$', '0x').replace('%', '0b').slice(0, 400));
  return whole < 2n ** 64n
    ? integerConstant(text[0] === '$' ? BigInt.asIntN(64, whole) : whole)
    : fail(at, 'слишком большое целое', 'this integer is too large');
}

function literal({ compilation: { traits } }: Context, at: Token): Value {
  const text = (traits.hasUnicodeChars && at.unicodeText) || (traits.hasDosChars && at.dosText) || at.text;
  return text.length === 1 ? constant(CHAR, charactersOf(traits).code(text)) : constant(STRING, text);
}

function setLiteral(context: Context, items: readonly Expression[]): Value {
  const bounds = items.map((item) =>
    (item.kind === 'range' ? [item.low, item.high] : [item]).map((end) => ordinalOf(context, end)),
  );
  const element = bounds[0] && (nominalOf(bounds[0][0].type) as Ordinal);
  const type = setOf(element);
  const parts = bounds.map((ends, index) => {
    for (const end of ends) if (!sameFamily(end.type, element)) mismatch(end.type, element, items[index].at);
    return operation('range', type, ends);
  });
  return operation('union', type, parts);
}

/** `x in [a..b, c]` needs no set, which also frees it from a set's limits. */
export function matchesAny(context: Context, subject: Value, items: readonly Expression[]): Value {
  const test = (operator: string, node: Expression): Value =>
    binary(context, operator, subject, valueOf(context, node), node.at);
  const tests = items.map((item) =>
    item.kind === 'range' ? logical('and', test('>=', item.low), test('<=', item.high)) : test('=', item),
  );
  const anyOf = (some: Value[]): Value =>
    some.length > 1
      ? logical('or', anyOf(some.slice(0, some.length >> 1)), anyOf(some.slice(some.length >> 1)))
      : some[0];
  return tests.length > 0 ? anyOf(tests) : constant(BOOLEAN, 0);
}

/** A sum leans to the left. It is checked in a loop and cut into lengths, so that no later pass recurses deeply. */
function chain(context: Context, last: Binary): Value {
  const links = [last];
  for (let left = last.left; left.kind === 'binary'; left = left.left) links.push(left);
  const actions: Action[] = [];
  let value = valueOf(context, links.at(-1)!.left);
  for (const [index, link] of links.reverse().entries()) {
    if (index % LONGEST_CHAIN === LONGEST_CHAIN - 1) value = remembered(context, value, actions);
    value = binaryExpression(context, value, link);
  }
  return actions.length > 0 ? sequence(actions, value) : value;
}

function binaryExpression(context: Context, first: Value, { operator, left, right, at }: Binary): Value {
  const actions: Action[] = [];
  if (operator === 'in' && right.kind === 'brackets') {
    const result = matchesAny(
      context,
      first.kind === 'variable' ? first : remembered(context, first, actions),
      right.items,
    );
    return actions.length > 0 ? sequence(actions, result) : result;
  }
  const second = valueOf(context, right);
  if (operator !== 'is' && operator !== 'as') return binary(context, operator, first, second, at);
  if (first.type.kind !== 'class') mismatch(first.type, phrase('объект', 'an object'), left.at);
  if (second.type.kind !== 'metaclass') mismatch(second.type, phrase('класс', 'a class'), right.at);
  if (operator === 'is') return effect('isInstance', BOOLEAN, [first, second]);
  return checkedAs(first, second.type.target);
}

/** `new T[2](a, b)`. */
function filledArray(
  context: Context,
  element: Type,
  sizes: readonly Value[],
  items: readonly Expression[],
  at: Token,
): Value {
  if (sizes.length !== 1) unsupported(at, 'new T[n, m](…)');
  requireCount(items, Number(requireConstant(sizes[0], at).value), at);
  return listOf(context, items, dynamicOf(element) as TypeOf<'dynamic'>);
}

function creation(
  context: Context,
  { type: typeName, args, isArray, elements, at }: Expression & { kind: 'new' },
): Value {
  const type = resolveType(context, typeName);
  if (isArray) {
    const sizes = args.map((size) => valueAs(context, size, INTEGER));
    if (elements) return filledArray(context, type, sizes, elements, at);
    if (sizes.length === 2) return newMatrix(type, sizes);
    if (sizes.length !== 1) unsupported(at, 'new T[n, m, k]');
    return effect('newArray', dynamicOf(type), sizes, type);
  }
  if (isPoint(type) && args.length > 0) return newPoint(context, args, at);
  if (type.kind === 'record') return newRecord(context, type, args, at);
  if (type.kind !== 'class') unsupported(at, `new ${type.name}`);
  return call(
    context,
    memberMeaning(constant(metaclassOf(type), type.id), { ...at, key: 'create', text: type.name })!,
    args,
    at,
  );
}

function choice(context: Context, { condition, yes, no, at }: Expression & { kind: 'choice' }): Value {
  const test = conditionOf(context, condition);
  const first = valueOf(context, yes);
  const second = valueOf(context, no);
  const a = nominalOf(first.type);
  const b = nominalOf(second.type);
  const result = temporary(
    context,
    (conversionCost(b, a) ?? Infinity) <= (conversionCost(a, b) ?? Infinity) ? a : b,
  );
  const taking = (value: Value): Action[] => [assign(result, convert(context, value, result.type, at))];
  return sequence([when(test, taking(first), taking(second))], result);
}

/** Every expression that is not a designator. */
export function compound(context: Context, node: Expression): Value {
  const { at } = node;
  switch (node.kind) {
    case 'number':
      return numeral(at);
    case 'text':
      return literal(context, at);
    case 'nil':
      return constant(NIL, 0);
    case 'unary':
      return at.kind === '@'
        ? addressExpression(context, node.operand)
        : unaryOperation(context, valueOf(context, node.operand), at);
    case 'binary':
      return chain(context, node);
    case 'choice':
      return choice(context, node);
    case 'brackets':
      return setLiteral(context, node.items);
    case 'new':
      return creation(context, node);
    case 'interpolated':
      return node.parts
        .map((part) => textOf(context, valueOf(context, part), at))
        .reduce((all, part) => concatenate(context, all, part));
    case 'lambda':
      return unsupported(
        at,
        'лямбда-выражение, тип которого не задан',
        'a lambda expression whose type is not given',
      );
    case 'format':
      return fail(
        at,
        'ширину через «:» задают только в Write и Str',
        'a width after ":" belongs in Write and Str only',
      );
    default:
      return node.kind === 'tuple'
        ? unsupported(at, 'кортежи', 'tuples')
        : unsupported(at, 'диапазон как значение', 'a range as a value');
  }
}
