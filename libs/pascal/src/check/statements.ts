import { phrase } from 'pc2005/base';
import { CompileError, fail, unsupported } from '../syntax/compile-error.ts';
import { NUMBER, type Token } from '../syntax/token.ts';
import type { Expression, LoopVariable, Statement } from '../syntax/tree.ts';
import {
  assign,
  constant,
  effect,
  evaluate,
  integerConstant,
  operation,
  operationIn,
  retyped,
} from './build.ts';
import { call } from './calls.ts';
import type { Action, Label, Value } from '../ir/tree.ts';
import { type Context, followsDotNet, innerScope, pinned, remembered, temporary } from './context.ts';
import { convert, lengthOf, mismatch } from './convert.ts';
import { declareVariable, declareVariables } from './declarations.ts';
import { asExpression, designate, read, store, typeOfTarget, update, writable } from './designators.ts';
import { conditionOf, matchesAny, valueAs, valueOf } from './expressions.ts';
import { plus } from './integer-operators.ts';
import { LackedName } from './lacked-names.ts';
import { lackedIn, skipped } from './placeholders.ts';
import { lookUp } from './names.ts';
import { binary, negated } from './operators.ts';
import { resolveType } from './resolve-type.ts';
import {
  BOOLEAN,
  CHAR,
  INTEGER,
  POINTER,
  REAL,
  STRING,
  type Type,
  VOID,
  dynamicOf,
  isArray,
  isOrdinal,
  isWide,
  nominalOf,
} from '../ir/types.ts';
import { chained } from './lambdas.ts';
import { isMatrix } from './matrices.ts';

type Checker<Kind extends Statement['kind']> = (
  context: Context,
  statement: Statement & { kind: Kind },
) => Action[];

function step(context: Context, at: Token): Action[] {
  return context.routine.inLibrary ? [] : [{ kind: 'step', at }];
}

/** An error in one statement does not hide those in the next. */
export function checkStatements(
  context: Context,
  statements: readonly Statement[],
  ownScope = true,
): Action[] {
  const inner = ownScope && statements.some(({ kind }) => kind === 'var') ? innerScope(context) : context;
  return statements.flatMap((statement) => {
    if (!context.routine.inLibrary)
      context.compilation.statements.set(
        statement.kind === 'repeat' ? statement.until : statement.at,
        statement,
      );
    const lacked = context.routine.inLibrary ? undefined : lackedIn(context.compilation, statement);
    if (lacked && statement.kind === 'with') return skipped(context, statement, lacked);
    try {
      return (CHECKERS[statement.kind] as Checker<Statement['kind']>)(inner, statement);
    } catch (error) {
      // What follows a failed declaration would only repeat its error.
      if (statement.kind === 'var') throw error;
      if (lacked && error instanceof CompileError) return skipped(context, statement, lacked);
      if (error instanceof LackedName) return skipped(context, statement, error.lacked);
      context.compilation.report(error);
      return [];
    }
  });
}

const checkBody = (context: Context, body: Statement | undefined): Action[] =>
  checkStatements(context, body ? [body] : []);

/** `ReadlnInteger2` is `ReadInteger`, with the prompt, and then `ReadlnInteger`. */
function severalReads(node: Expression, count: number): Expression[] {
  const { at, kind } = node.kind === 'call' ? node.base : node;
  const [, reader, digit] = (kind === 'name' && /^(read(?:ln)?(?:integer|real))(\d)$/.exec(at.key)) || [];
  if (!reader) unsupported(node.at, 'кортежи', 'tuples');
  return Array.from({ length: Number(digit) }, (_, index): Expression => {
    const base: Expression = {
      kind: 'name',
      at: { ...at, key: index < count - 1 ? reader.replace('ln', '') : reader },
    };
    return { kind: 'call', at: base.at, base, args: index === 0 && node.kind === 'call' ? node.args : [] };
  });
}

/** The parts of `(a, b)` or of `ReadInteger2`, each computed before any is assigned. */
export function tupleParts(
  context: Context,
  node: Expression,
  count: number,
  actions: Action[],
): Expression[] {
  const items = node.kind === 'tuple' ? node.items : severalReads(node, count);
  if (items.length !== count) fail(node.at, `нужно значений: ${count}`, `expected ${count} values`);
  return items.map((item) => asExpression(remembered(context, valueOf(context, item), actions), item.at));
}

export function assignment(context: Context, target: Expression, source: Expression): Action[] {
  if (target.kind === 'tuple') {
    const actions: Action[] = [];
    const parts = tupleParts(context, source, target.items.length, actions);
    return [...actions, ...target.items.flatMap((item, index) => assignment(context, item, parts[index]))];
  }
  const meaning = designate(context, target);
  return [
    store(context, meaning, valueAs(context, source, typeOfTarget(context, meaning, target.at)), target.at),
  ];
}

function counterOf(context: Context, { name, declared, type, part }: LoopVariable, inferred: Type): Value {
  if (!declared) return writable(valueOf(context, part ?? { kind: 'name', at: name }), name);
  return declareVariable(context, name, type ? resolveType(context, type) : nominalOf(inferred));
}

const loopContext = (context: Context): Context => ({ ...innerScope(context), inLoop: true });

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
    counter.kind === 'variable' &&
    !counter.variable.indirect &&
    (counter.variable.owner ?? context.routine) === context.routine;
  const driver = own ? counter : temporary(context, REAL);
  const inside = own ? body : [assign(counter, retyped(driver, counter.type)), ...body];
  return [{ kind: 'count', at, counter: driver, from: narrow(from), to: narrow(to), down, body: inside }];
}

const forEach: Checker<'foreach'> = (outer, { at, counter, source, body }) => {
  const context = loopContext(outer);
  const actions = step(outer, at);
  if (source.kind === 'range')
    return CHECKERS.for(outer, {
      kind: 'for',
      at,
      text: '',
      counter,
      from: source.low,
      to: source.high,
      down: false,
      body,
    });
  function each(position: Value, first: Value, last: Value, item: Value): Action[] {
    const variable = counterOf(context, counter, item.type);
    const inside = [assign(variable, convert(context, item, variable.type, at)), ...checkBody(context, body)];
    return [...actions, ...counting(context, at, position, first, last, inside)];
  }
  let items = valueOf(outer, source);
  if (isMatrix(items.type)) unsupported(source.at, 'foreach по array [,]', 'foreach over an array [,]');
  if (items.type.kind === 'set' && items.type.element) {
    const { element } = items.type;
    items = effect('arrayOfMembers', dynamicOf(element), [items], element);
  }
  items = (items.type.kind === 'array' ? pinned : remembered)(context, items, actions);
  const { type } = items;
  if (type.kind === 'class' && type.defaultProperty) {
    const base = asExpression(items, at);
    const position = temporary(context, INTEGER);
    const element = valueOf(context, { kind: 'index', at, base, args: [asExpression(position, at)] });
    const last = plus(
      valueAs(context, { kind: 'member', at: { ...at, key: 'count', text: 'Count' }, base }, INTEGER),
      -1,
    );
    return each(position, integerConstant(0), last, element);
  }
  if (!isArray(type) && type.kind !== 'string')
    mismatch(type, phrase('массив, строка или множество', 'an array, a string or a set'), source.at);
  const first = integerConstant(type.kind === 'array' ? type.index.low : Number(type.kind === 'string'));
  const index = temporary(context, INTEGER);
  const item: Value =
    type.kind === 'string'
      ? operationIn(context.compilation.traits, 'characterAt', CHAR, [items, index])
      : { kind: 'element', type: type.element, base: items, index };
  return each(index, first, plus(lengthOf(context, items), Number(first.value) - 1), item);
};

/** `for i := a to b step s` counts its rounds from 0, and reckons `i` from that. */
const forByStride: Checker<'for'> = (outer, { at, counter, from, to, stride, body }) => {
  const context = loopContext(outer);
  const actions = step(outer, at);
  const [first, last, by] = [from, to, stride!].map((node) =>
    remembered(outer, valueAs(outer, node, INTEGER), actions),
  );
  const reckoned = (left: Value, operator: string, right: Value): Value =>
    binary(context, operator, left, right, at);
  const rounds = convert(
    context,
    reckoned(reckoned(reckoned(last, '-', first), '+', by), 'div', by),
    INTEGER,
    at,
  );
  const round = temporary(context, INTEGER);
  const variable = counterOf(context, counter, INTEGER);
  const value = convert(context, reckoned(first, '+', reckoned(round, '*', by)), variable.type, at);
  const inside = [assign(variable, value), ...checkBody(context, body)];
  return [...actions, ...counting(context, at, round, integerConstant(0), plus(rounds, -1), inside)];
};

const exceptBlock: Checker<'except'> = (context, { body, handlers, otherwise }) => {
  const caught = temporary(context, POINTER);
  const handling = { ...context, caught };
  const guarded = checkStatements(context, body);
  const arms = handlers.flatMap(({ name, type: typeName, body: handler }) => {
    const inner = innerScope(handling);
    const type = resolveType(context, typeName);
    // Nothing raises an exception that we lack.
    if (type.lacked) return [];
    if (type.kind !== 'class') mismatch(type, phrase('класс исключения', 'an exception class'), typeName.at);
    const naming = name
      ? [assign(declareVariable({ ...inner, isGlobal: false }, name, type), retyped(caught, type))]
      : [];
    return {
      condition: effect('isInstance', BOOLEAN, [caught, integerConstant(type.id)]),
      body: [...naming, ...checkBody(inner, handler)],
    };
  });
  const rest = otherwise
    ? checkStatements(handling, otherwise)
    : [evaluate(effect('raiseAgain', VOID, [caught]))];
  return [{ kind: 'except', body: guarded, caught, handler: [{ kind: 'choose', arms, otherwise: rest }] }];
};

function labelNamed({ labels }: Context, at: Token): Label {
  return (
    labels.get(at.kind === NUMBER ? at.text : at.key) ??
    fail(
      at,
      `метка «${at.text}» не описана в разделе label этой подпрограммы`,
      `the label "${at.text}" is not declared in this routine's label section`,
    )
  );
}

const CHECKERS: { readonly [Kind in Statement['kind']]: Checker<Kind> } = {
  empty: () => [],
  block: (context, { body }) => checkStatements(context, body),
  var: (context, { at, variables }) => [...step(context, at), ...declareVariables(context, variables, true)],
  assign(context, { at, target, operator, value }) {
    if (operator.kind === ':=') return [...step(context, at), ...assignment(context, target, value)];
    return [
      ...step(context, at),
      evaluate(
        update(context, target, (old) =>
          old.type.kind === 'procedure'
            ? chained(context, old, valueAs(context, value, old.type), operator)
            : binary(context, operator.kind[0], old, valueOf(context, value), operator),
        ),
      ),
    ];
  },
  call(context, { at, call: node }) {
    const meaning = designate(context, node, true);
    const value = read(context, meaning, node.at);
    const invoked =
      node.kind === 'call' ||
      node.kind === 'new' ||
      node.kind === 'inherited' ||
      meaning.kind === 'routines' ||
      meaning.kind === 'intrinsic';
    if (!invoked && value.type.kind !== 'procedure')
      fail(
        at,
        'это значение, а не действие; пропущено «:=»?',
        'this is a value, not an action; is ":=" missing?',
      );
    return [...step(context, at), evaluate(invoked ? value : call(context, meaning, [], node.at))];
  },
  if: (context, { at, condition, then, otherwise }) => [
    ...step(context, at),
    {
      kind: 'choose',
      arms: [{ condition: conditionOf(context, condition), body: checkBody(context, then) }],
      otherwise: checkBody(context, otherwise),
      isStatement: true,
    },
  ],
  while: (context, { at, condition, body }) => [
    {
      kind: 'repeat',
      at,
      testsFirst: true,
      condition: conditionOf(context, condition),
      body: checkBody(loopContext(context), body),
    },
  ],
  repeat(outer, { until, condition, body }) {
    const context = loopContext(outer);
    return [
      {
        kind: 'repeat',
        at: until,
        testsFirst: false,
        body: checkStatements(context, body, false),
        condition: negated(conditionOf(context, condition)),
      },
    ];
  },
  for(outer, statement) {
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
    const inside = [
      ...(property ? [store(context, property, variable, at)] : []),
      ...checkBody(context, body),
    ];
    return [...actions, ...counting(context, at, variable, start, end, inside, down)];
  },
  foreach: forEach,
  loop: (context, { at, count, body }) => [
    ...step(context, at),
    ...counting(
      context,
      at,
      temporary(context, INTEGER),
      integerConstant(1),
      valueAs(context, count, INTEGER),
      checkBody(loopContext(context), body),
    ),
  ],
  case(context, { at, selector, arms, otherwise = [] }) {
    const actions = step(context, at);
    const subject = remembered(context, valueOf(context, selector), actions);
    if (!isOrdinal(subject.type) && subject.type.kind !== 'string')
      mismatch(
        subject.type,
        phrase('целое, символ или строка', 'an integer, a character or a string'),
        selector.at,
      );
    const checked = arms.map(({ labels, body }) => ({
      condition: matchesAny(context, subject, labels),
      body: checkBody(context, body),
    }));
    return [...actions, { kind: 'choose', arms: checked, otherwise: checkStatements(context, otherwise) }];
  },
  with(outer, { at, records, body }) {
    const actions = step(outer, at);
    const context = records.reduce((inner, node) => {
      const value = valueOf(inner, node);
      if (value.type.kind !== 'record' && value.type.kind !== 'class')
        mismatch(value.type, phrase('запись или объект', 'a record or an object'), node.at);
      return innerScope(inner, (value.type.kind === 'class' ? remembered : pinned)(inner, value, actions));
    }, outer);
    return [...actions, ...checkBody(context, body)];
  },
  foreign(context, { at, what }) {
    const facts = [constant(STRING, context.routine.name), constant(BOOLEAN, Number(what === 'external'))];
    return [...step(context, at), evaluate(effect('runForeignCode', VOID, facts))];
  },
  goto: (context, { at, label }) => [
    ...step(context, at),
    { kind: 'goto', at, label: Object.assign(labelNamed(context, label), { usedAt: label }) },
  ],
  labelled(context, { at, body }) {
    const label = labelNamed(context, at);
    if (label.placed) fail(at, `метка «${at.text}» стоит дважды`, `the label "${at.text}" is placed twice`);
    label.placed = true;
    return [{ kind: 'label', at, label }, ...checkBody(context, body)];
  },
  raise(context, { at, error }) {
    const object = error
      ? valueOf(context, error)
      : (context.caught ??
        fail(at, 'raise без объекта пишут только в except', 'a bare raise belongs inside except'));
    if (error && object.type.kind !== 'class')
      mismatch(object.type, phrase('объект исключения', 'an exception object'), error.at);
    return [...step(context, at), evaluate(effect(error ? 'raise' : 'raiseAgain', VOID, [object]))];
  },
  except: exceptBlock,
  finally: (context, { body, cleanup }) => [
    {
      kind: 'finally',
      body: checkStatements(context, body),
      caught: temporary(context, POINTER),
      handler: checkStatements({ ...context, inLoop: false }, cleanup),
    },
  ],
};
