import { phrase } from 'pc2005/base';
import type { Action, Value } from '../ir/tree.ts';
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
  nominalOf,
  openOf,
  procedureOf,
  sameFamily,
  sameSignature,
  setOf,
} from '../ir/types.ts';
import { type Place, fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { charactersOf } from '../values/characters.ts';
import { SHORT_DECIMAL } from '../values/number-parsing.ts';
import { mayBeCalledBare, namedRoutine, takes } from './argument.ts';
import {
  type Constant,
  addressOf,
  assign,
  constant,
  effect,
  evaluate,
  integerConstant,
  isConstant,
  operation,
  retyped,
  sequence,
  when,
} from './build.ts';
import { call } from './calls.ts';
import { type Context, followsDotNet, followsLaterDotNet, remembered, temporary } from './context.ts';
import { checkedAs, convert, mismatch, toDynamic, toOpen } from './convert.ts';
import { creation, defaultOf } from './creation.ts';
import { asExpression, designate, read } from './designators.ts';
import { callDotNet } from './dot-net.ts';
import { lambdaAs, typedLambda } from './lambdas.ts';
import { type Meaning, lookUp } from './names.ts';
import { tagging } from './objects.ts';
import { binary, concatenate, logical, negated, unaryOperation } from './operators.ts';
import { isPattern, typeTest } from './patterns.ts';
import { addressExpression } from './pointers.ts';
import { resolveType } from './resolve-type.ts';
import { arrayOfItems, commonType, elementOf, isSequence, rangeValue } from './sequences.ts';
import { textOf } from './show.ts';
import { isTuple, madeValue, tupleAs } from './tuples.ts';
import { isWideSet, memberOfSet, needsWideSet, wideLiteral } from './wide-sets.ts';

type Binary = Expression & { readonly kind: 'binary' };

const LONGEST_CHAIN = 200;

export function valueOf(context: Context, node: Expression): Value {
  return read(context, designate(context, node), node.at);
}

/** Checks an expression where the wanted type says what a list or a routine's name means. */
export function valueAs(context: Context, node: Expression, type: Type): Value {
  if (node.kind === 'brackets' && (type.kind === 'open' || type.kind === 'dynamic'))
    return listOf(context, node.items, type);
  if (node.kind === 'bars' && type.kind === 'dynamic' && !type.rank) return listOf(context, node.items, type);
  if (node.kind === 'brackets' && type.kind === 'set')
    return convert(context, bitSet(context, node.items), type, node.at);
  if (node.kind === 'brackets' && isWideSet(type))
    return wideLiteral(context, node.items, memberOfSet(type)!, node.at);
  if (node.kind === 'brackets' && isSequence(type) && !node.items.some(({ kind }) => kind === 'range'))
    return convert(context, valueAs(context, node, dynamicOf(elementOf(type)!)), type, node.at);
  if (node.kind === 'choice' && followsLaterDotNet(context) && !isOrdinal(type))
    return choice(context, node, type);
  const isSingle = type.kind === 'array' && countOf(type.index) === 1 && node.kind !== 'name';
  if (node.kind === 'tuple' || isSingle) return aggregate(context, node, type);
  if (type.kind === 'procedure') return routineAs(context, node, type);
  return convert(context, valueOf(context, node), type, node.at);
}

function routineAs(context: Context, node: Expression, type: TypeOf<'procedure'>): Value {
  if (node.kind === 'lambda') return lambdaAs(context, node, type);
  const meaning = designate(
    context,
    node.kind === 'unary' && node.at.kind === '@' ? node.operand : node,
    true,
  );
  const exact = closureAs(meaning, type);
  if (exact) return exact;
  const isLoose = followsLaterDotNet(context) && namedRoutine(context, meaning, node.at);
  const hasCount =
    meaning.kind !== 'routines' ||
    meaning.receiver ||
    meaning.templates?.length ||
    meaning.overloads.some((routine) => takes(routine, type.signature.parameters.length));
  if (isLoose && hasCount) return lambdaAs(context, node, type);
  return convert(context, readAsProcedure(context, meaning, type, node.at), type, node.at);
}

/** A procedure, or a function that needs arguments, can only be meant itself where a value is wanted. */
export function routineItself(context: Context, meaning: Meaning): Value | undefined {
  if (meaning.kind !== 'routines' || !followsLaterDotNet(context)) return undefined;
  const [only, other] = meaning.overloads;
  if (!only || (other && !other.inLibrary) || (only.result && mayBeCalledBare(meaning))) return undefined;
  return closureAs(meaning, procedureOf({ parameters: only.parameters, result: only.result }));
}

/** Of an operand. In `F + 1` the argument has been forgotten, so only the program's own procedures count. */
function ownValueOrRoutine(context: Context, node: Expression): Value {
  const meaning = designate(context, node);
  const isOwn =
    meaning.kind === 'routines' && meaning.overloads.every(({ inLibrary, result }) => !inLibrary && !result);
  return (isOwn && routineItself(context, meaning)) || read(context, meaning, node.at);
}

/** As in `var p := Draw`. */
export function valueOrRoutine(context: Context, node: Expression): Value {
  const meaning = designate(context, node);
  return routineItself(context, meaning) ?? read(context, meaning, node.at);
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
  if (meaning.kind !== 'routines' || meaning.receiver || type.kind !== 'procedure') return undefined;
  const routine = meaning.overloads.find((candidate) => sameSignature(candidate, type.signature));
  return (
    routine && {
      kind: 'closure',
      type,
      routine,
      self: meaning.self?.type.kind === 'record' ? addressOf(meaning.self!) : meaning.self,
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

export function listOf(
  context: Context,
  items: readonly Expression[],
  type: TypeOf<'open' | 'dynamic'>,
): Value {
  const { element } = type;
  const block: Value = {
    kind: 'list',
    type: arrayOf({ ...INTEGER, low: 0, high: items.length - 1 }, element),
    items: items.map((item) => valueAs(context, item, element)),
  };
  const open = toOpen(context, block, openOf(element));
  return type.kind === 'open' ? open : retyped(toDynamic(open, element), type);
}

export const isPoint = (type: Type): boolean =>
  type.kind === 'record' && type.name === 'Point' && !type.methods;

export function newPoint(context: Context, args: readonly Expression[], at: Token): Value {
  return call(context, lookUp(context, { ...at, key: 'pnt', text: 'Point' }), args, at);
}

export function requireCount({ length }: readonly Expression[], count: number, at: Token): void {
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
  if (isTuple(type) && node.kind === 'tuple' && !node.names) return tupleAs(context, items, type, node.at);
  if (type.kind !== 'record' || node.kind !== 'tuple' || !node.names)
    return convert(context, valueOf(context, node), type, node.at);
  const record = temporary(context, type);
  const actions = node.names.map((name, index) => {
    const field = valueOf(context, { kind: 'member', at: name, base: asExpression(record, name) });
    return assign(field, valueAs(context, items[index], field.type));
  });
  return sequence([...tagging(record), ...actions], record);
}

function numeral(context: Context, at: Token): Value {
  if (SHORT_DECIMAL.test(at.text)) return integerConstant(Number(at.text));
  const text = at.text.replaceAll('_', '');
  if (/^\d+bi$/i.test(text))
    return callDotNet(context, 'BigNumeral', [constant(STRING, text.replace(/bi/i, ''))], at);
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

/** In PascalABC.NET a set of numbers may later get any other, so its literal is no row of bits. */
function setLiteral(context: Context, nodes: readonly Expression[], at: Token): Value {
  if (nodes.length === 0 || !context.compilation.dotNet) return bitSet(context, nodes);
  const ends: Value[] = [];
  function checked(node: Expression): Expression {
    if (node.kind === 'range') return { ...node, low: checked(node.low), high: checked(node.high) };
    ends.push(valueOf(context, node));
    return asExpression(ends.at(-1)!, node.at);
  }
  const items = nodes.map(checked);
  const member = commonType(context, ends, at);
  const isWide = member.kind === 'integer' ? followsLaterDotNet(context) : needsWideSet(context, member);
  return isWide ? wideLiteral(context, items, member, at) : bitSet(context, items);
}

function bitSet(context: Context, items: readonly Expression[]): Value {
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
  let value = ownValueOrRoutine(context, links.at(-1)!.left);
  for (const [index, link] of links.reverse().entries()) {
    if (index % LONGEST_CHAIN === LONGEST_CHAIN - 1) value = remembered(context, value, actions);
    value = binaryExpression(context, value, link);
  }
  return actions.length > 0 ? sequence(actions, value) : value;
}

function binaryExpression(context: Context, first: Value, { operator, left, right, at }: Binary): Value {
  const actions: Action[] = [];
  if (operator === 'not in')
    return negated(binaryExpression(context, first, { kind: 'binary', operator: 'in', left, right, at }));
  if (operator === 'in' && right.kind === 'brackets') {
    const result = matchesAny(
      context,
      first.kind === 'variable' ? first : remembered(context, first, actions),
      right.items,
    );
    return actions.length > 0 ? sequence(actions, result) : result;
  }
  const pattern = operator === 'is' && followsDotNet(context) && isPattern(context, first, right);
  if (pattern) return pattern;
  if (operator === '??') return firstUnlessNil(context, first, right, at);
  const second = operandBeside(context, first, right);
  if (operator !== 'is' && operator !== 'as') return binary(context, operator, first, second, at);
  if (first.type.kind !== 'class') mismatch(first.type, phrase('объект', 'an object'), left.at);
  if (second.type.kind !== 'metaclass') mismatch(second.type, phrase('класс', 'a class'), right.at);
  if (operator === 'is') return effect('isInstance', BOOLEAN, [first, second]);
  const { target } = second.type;
  if (!followsLaterDotNet(context)) return checkedAs(first, target);
  // In .NET, `as` gives nil for an object of another class.
  const object = remembered(context, first, actions);
  const { test, narrowed } = typeTest(context, object, target, at);
  return sequence(actions, chosen(context, test, narrowed, constant(target, 0)));
}

/** Beside a set, `[…]` is a set of the same kind. */
export function operandBeside(context: Context, { type }: Value, node: Expression): Value {
  if (node.kind !== 'brackets' || !followsLaterDotNet(context)) return ownValueOrRoutine(context, node);
  if (type.kind === 'set' && type.element) return bitSet(context, node.items);
  return isWideSet(type) ? valueAs(context, node, type) : valueOf(context, node);
}

function firstUnlessNil(context: Context, first: Value, other: Expression, at: Token): Value {
  const actions: Action[] = [];
  const kept = remembered(context, first, actions);
  const exists = binary(context, '<>', kept, constant(NIL, 0), at);
  return sequence(actions, chosen(context, exists, kept, valueAs(context, other, kept.type)));
}

/** The two values have one type. */
export function chosen(context: Context, test: Value, yes: Value, no: Value): Value {
  const result = temporary(context, nominalOf(yes.type));
  return sequence([when(test, [assign(result, yes)], [assign(result, no)])], result);
}

function choice(
  context: Context,
  { condition, yes, no, at }: Expression & { kind: 'choice' },
  wanted?: Type,
): Value {
  const test = conditionOf(context, condition);
  const values = [yes, no].map((node) => (wanted ? valueAs(context, node, wanted) : valueOf(context, node)));
  if (values.some(({ type }) => type.kind === 'void'))
    return sequence([when(test, [evaluate(values[0])], [evaluate(values[1])])]);
  const type = wanted ?? commonType(context, values, at);
  const [first, second] = values.map((value) => retyped(convert(context, value, type, at), type));
  return chosen(context, test, first, second);
}

/** Every expression that is not a designator. */
export function compound(context: Context, node: Expression): Value {
  const { at } = node;
  switch (node.kind) {
    case 'number':
      return numeral(context, at);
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
      return setLiteral(context, node.items, at);
    case 'new':
      return creation(context, node);
    case 'interpolated':
      return node.parts
        .map((part) => textOf(context, valueOf(context, part), at))
        .reduce((all, part) => concatenate(context, all, part));
    case 'lambda':
      return typedLambda(context, node);
    case 'tuple':
    case 'anonymous':
      return madeValue(context, node);
    case 'bars':
      return arrayOfItems(context, node.items, at);
    case 'range':
      return rangeValue(context, node);
    case 'default':
      return defaultOf(context, resolveType(context, node.type));
    case 'typeof':
      return callDotNet(context, 'TypeFor', [], at, [resolveType(context, node.type)]);
    case 'format':
      return fail(
        at,
        'ширину через «:» задают только в Write и Str',
        'a width after ":" belongs in Write and Str only',
      );
    default:
      return fail(
        at,
        `здесь нужно выражение, а не «${at.text}»`,
        `an expression is needed here, not "${at.text}"`,
      );
  }
}
