// The loops that count, and `foreach`.
import { phrase } from 'pc2005/base';
import type { Action, Comparison, Value } from '../ir/tree.ts';
import {
  BOOLEAN,
  CHAR,
  INT64,
  INTEGER,
  REAL,
  type Type,
  dynamicOf,
  isArray,
  isOrdinal,
  isWide,
  nominalOf,
} from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { LoopVariable, Statement } from '../syntax/tree.ts';
import {
  addressOf,
  assign,
  constant,
  effect,
  integerConstant,
  operation,
  operationIn,
  retyped,
  sequence,
  when,
} from './build.ts';
import { type Context, followsDotNet, innerScope, pinned, remembered, temporary } from './context.ts';
import { cast, convert, fitsInt32, lengthOf, mismatch, toText, wrapTo } from './convert.ts';
import { declareVariable } from './declarations.ts';
import { asExpression, store, writable } from './designators.ts';
import { callDotNet } from './dot-net.ts';
import { ordinalOf, valueAs, valueOf } from './expressions.ts';
import { plus } from './integer-operators.ts';
import { isMatrix } from './matrices.ts';
import { isDeclared, lookUp } from './names.ts';
import { binary } from './operators.ts';
import { resolveType } from './resolve-type.ts';
import { elementOf } from './sequences.ts';
import { type Checker, checkBody, step } from './statements.ts';
import { partsOfValue } from './tuples.ts';

const WALKABLE = phrase('массив, строка или множество', 'an array, a string or a set');

function requireCounter(context: Context, { name, declared }: LoopVariable): void {
  if (!declared && followsDotNet(context) && !isDeclared(context, name))
    fail(
      name,
      `неизвестное имя «${name.text}»; опишите его здесь же: var ${name.text}`,
      `unknown name "${name.text}"; declare it right here: var ${name.text}`,
    );
}

function counterOf(context: Context, { name, declared, type, part }: LoopVariable, inferred: Type): Value {
  if (!declared) return writable(valueOf(context, part ?? { kind: 'name', at: name }), name);
  return declareVariable(context, name, type ? resolveType(context, type) : nominalOf(inferred));
}

export const loopContext = (context: Context): Context => ({ ...innerScope(context), inLoop: true });

/** A loop that may be left at a `yield` and entered again keeps its limit in a variable. */
function resumableCount(
  context: Context,
  { at, counter, from, to, down, body }: Action & { kind: 'count' },
): Action[] {
  const { type } = counter;
  const last = temporary(context, type);
  const moved = operation(type === REAL ? 'addReal' : 'add32', type, [
    counter,
    constant(type, down ? -1 : 1),
  ]);
  const isBefore = (comparison: Comparison): Value => ({
    kind: 'compare',
    type: BOOLEAN,
    comparison,
    left: counter,
    right: last,
  });
  const moving = sequence([assign(counter, moved)], constant(BOOLEAN, 1));
  const condition: Value = { kind: 'and', type: BOOLEAN, left: isBefore(down ? '>' : '<'), right: moving };
  const rounds: Action = { kind: 'repeat', at, testsFirst: false, isWalk: true, condition, body };
  return [
    assign(last, retyped(to, type)),
    assign(counter, retyped(from, type)),
    when(isBefore(down ? '>=' : '<='), [rounds]),
  ];
}

function counting(
  context: Context,
  at: Token,
  counter: Value,
  from: Value,
  to: Value,
  body: Action[],
  down = false,
): Action[] {
  const narrow = (value: Value): Value => (isWide(value.type) ? operation('toCount', REAL, [value]) : value);
  const own =
    !context.iterator &&
    counter.kind === 'variable' &&
    !counter.variable.indirect &&
    (counter.variable.owner ?? context.routine) === context.routine;
  // An iterator's counter lies on the heap, where compiled code is quicker with an integer.
  const fitsInteger = !!context.iterator && fitsInt32(from.type) && fitsInt32(to.type);
  const driver = own ? counter : temporary(context, fitsInteger ? INTEGER : REAL);
  const inside = own ? body : [assign(counter, retyped(driver, counter.type)), ...body];
  const count = {
    kind: 'count',
    at,
    counter: driver,
    from: narrow(from),
    to: narrow(to),
    down,
    body: inside,
  } as const;
  return context.iterator ? resumableCount(context, count) : [count];
}

type ForEach = Statement & { readonly kind: 'foreach' };

/** Declares the loop's variables, and gives a round: `item` goes to them, and the body runs. */
function roundOf(
  context: Context,
  { at, counter, position, body }: ForEach,
  item: Value,
  before: Action[],
): Action[] {
  const round: Action[] = [];
  const { unpacked } = counter;
  const parts = unpacked ? partsOfValue(context, item, unpacked.length, round, at) : [item];
  parts.forEach((part, index) => {
    const variable = counterOf(context, { ...counter, name: unpacked?.[index] ?? counter.name }, part.type);
    round.push(assign(variable, convert(context, part, variable.type, at)));
  });
  if (position) {
    const count = temporary(context, INTEGER);
    before.push(assign(count, integerConstant(0)));
    round.push(
      assign(declareVariable(context, position, INTEGER), count),
      assign(count, wrapTo(plus(count, 1), INTEGER)),
    );
  }
  return [...round, ...checkBody(context, body)];
}

function overSequence(context: Context, statement: ForEach, items: Value, actions: Action[]): Action[] {
  const { at } = statement;
  const cursor = remembered(context, callDotNet(context, 'CursorOf', [items], at), actions);
  const item = temporary(context, elementOf(items.type)!);
  const condition: Value = { kind: 'call', type: BOOLEAN, target: cursor, args: [addressOf(item)] };
  const body = roundOf(context, statement, item, actions);
  return [...actions, { kind: 'repeat', at, testsFirst: true, isWalk: true, condition, body }];
}

export const checkForEach: Checker<'foreach'> = (outer, statement) => {
  const { at, counter, source, position, body } = statement;
  requireCounter(outer, counter);
  if (source.kind === 'range' && !position)
    return checkFor(outer, {
      kind: 'for',
      at,
      text: '',
      counter,
      from: source.low,
      to: source.high,
      down: false,
      body,
    });
  const context = loopContext(outer);
  const actions = step(outer, at);
  function each(index: Value, first: Value, last: Value, item: Value): Action[] {
    const round = roundOf(context, statement, item, actions);
    return [...actions, ...counting(context, at, index, first, last, round)];
  }
  let items = valueOf(outer, source);
  if (isMatrix(items.type)) items = callDotNet(context, 'ItemsOf', [items], at);
  if ((items.type.kind === 'class' || items.type.kind === 'record') && elementOf(items.type))
    return overSequence(context, statement, items, actions);
  if (items.type.kind === 'set' && items.type.element) {
    const { element } = items.type;
    items = effect('arrayOfMembers', dynamicOf(element), [items], element);
  }
  if (items.type.kind === 'char') items = toText(context, items);
  items = (items.type.kind === 'array' ? pinned : remembered)(context, items, actions);
  const { type } = items;
  const index = temporary(context, INTEGER);
  if (type.kind === 'class' && type.defaultProperty) {
    const base = asExpression(items, at);
    const element = valueOf(context, { kind: 'index', at, base, args: [asExpression(index, at)] });
    const count = valueAs(context, { kind: 'member', at: nameAt(at, 'Count'), base }, INTEGER);
    return each(index, integerConstant(0), plus(count, -1), element);
  }
  if (!isArray(type) && type.kind !== 'string') mismatch(type, WALKABLE, source.at);
  const first = integerConstant(type.kind === 'array' ? type.index.low : Number(type.kind === 'string'));
  const item: Value =
    type.kind === 'string'
      ? operationIn(context.compilation.traits, 'characterAt', CHAR, [items, index])
      : { kind: 'element', type: type.element, base: items, index };
  return each(index, first, plus(lengthOf(context, items), Number(first.value) - 1), item);
};

/** `for i := a to b step s` counts its rounds from 0, and reckons `i` from that. */
const forByStride: Checker<'for'> = (outer, { at, counter, from, to, stride, down, body }) => {
  const context = loopContext(outer);
  const actions = step(outer, at);
  const bounds = [from, to, stride!].map((node) => ordinalOf(outer, node));
  const [first, last, size] = bounds.map((bound) =>
    remembered(outer, cast(context, bound, INT64, at), actions),
  );
  const reckoned = (left: Value, operator: string, right: Value): Value =>
    binary(context, operator, left, right, at);
  const by = down ? reckoned(integerConstant(0), '-', size) : size;
  const rounds = convert(
    context,
    reckoned(reckoned(reckoned(last, '-', first), '+', by), 'div', by),
    INTEGER,
    at,
  );
  const round = temporary(context, INTEGER);
  const variable = counterOf(context, counter, bounds[0].type);
  const value = cast(context, reckoned(first, '+', reckoned(round, '*', by)), variable.type, at);
  const inside = [assign(variable, value), ...checkBody(context, body)];
  return [...actions, ...counting(context, at, round, integerConstant(0), plus(rounds, -1), inside)];
};

export const checkFor: Checker<'for'> = (outer, statement) => {
  requireCounter(outer, statement.counter);
  if (statement.stride) return forByStride(outer, statement);
  const { at, counter, from, to, down, body } = statement;
  const context = loopContext(outer);
  const first = valueOf(outer, from);
  const last = valueOf(outer, to);
  // What was a variable in the real library, as `TextAttr` is, may be a property in ours.
  const named = counter.declared || counter.part ? undefined : lookUp(context, counter.name);
  const property = named?.kind === 'property' ? named : undefined;
  const variable = property
    ? temporary(context, property.property.type)
    : counterOf(context, counter, first.type);
  // A counter is one variable for all the rounds.
  if (variable.kind === 'variable') variable.variable.written = true;
  if (!isOrdinal(variable.type))
    fail(
      counter.name,
      `счётчик цикла for не может быть типа ${variable.type.name}`,
      `a for loop cannot count in ${variable.type.name}`,
    );
  const actions = step(context, at);
  // PascalABC.NET gives the counter its first value even if the loop has no rounds.
  const isPreset = followsDotNet(context) && !counter.declared;
  const limit = (value: Value, place: Token): Value => {
    const converted = convert(context, value, variable.type, place);
    return isPreset ? remembered(context, converted, actions) : converted;
  };
  const start = limit(first, from.at);
  const end = limit(last, to.at);
  if (isPreset) actions.push(assign(variable, start));
  const inside = [...(property ? [store(context, property, variable, at)] : []), ...checkBody(context, body)];
  return [...actions, ...counting(context, at, variable, start, end, inside, down)];
};

export const checkLoop: Checker<'loop'> = (context, { at, count, body }) => [
  ...step(context, at),
  ...counting(
    context,
    at,
    temporary(context, INTEGER),
    integerConstant(1),
    valueAs(context, count, INTEGER),
    checkBody(loopContext(context), body),
  ),
];
