import { phrase } from 'pc2005/base';
import type { Action, Label, Value } from '../ir/tree.ts';
import { BOOLEAN, type ClassType, POINTER, STRING, VOID, isOrdinal, libraryNameOf } from '../ir/types.ts';
import { CompileError, fail } from '../syntax/compile-error.ts';
import { NUMBER, type Token } from '../syntax/token.ts';
import type { Expression, Statement } from '../syntax/tree.ts';
import { assign, constant, effect, evaluate, integerConstant, retyped } from './build.ts';
import { call } from './calls.ts';
import { type Context, followsDotNet, innerScope, pinned, remembered, temporary } from './context.ts';
import { mismatch } from './convert.ts';
import { declareVariable, declareVariables } from './declarations.ts';
import { asExpression, designate, read, store, typeOfTarget, update } from './designators.ts';
import { conditionOf, matchesAny, operandBeside, valueAs, valueOf } from './expressions.ts';
import { checkYield } from './iterators.ts';
import { LackedName } from './lacked-names.ts';
import { chained } from './lambdas.ts';
import { checkFor, checkForEach, checkLoop, loopContext } from './loops.ts';
import { binary, negated } from './operators.ts';
import { mayHaveOperators, operatorsOf, ownOperator } from './own-operators.ts';
import { checkMatch } from './patterns.ts';
import { lackedIn, skipped } from './placeholders.ts';
import { resolveType } from './resolve-type.ts';
import { settleResult } from './routines.ts';
import { tupleParts } from './tuples.ts';

export type Checker<Kind extends Statement['kind']> = (
  context: Context,
  statement: Statement & { kind: Kind },
) => Action[];

export function step(context: Context, at: Token): Action[] {
  return context.routine.inLibrary ? [] : [{ kind: 'step', at }];
}

function declares(statement: Statement): boolean {
  const targets =
    statement.kind === 'assign' && statement.target.kind === 'tuple' ? statement.target.items : [];
  return statement.kind === 'var' || targets.some(({ kind }) => kind === 'capture');
}

/** An error in one statement does not hide those in the next. */
function checkStatement(context: Context, statement: Statement): Action[] {
  const { compilation, routine } = context;
  if (!routine.inLibrary)
    compilation.statements.set(statement.kind === 'repeat' ? statement.until : statement.at, statement);
  const lacked = routine.inLibrary ? undefined : lackedIn(compilation, statement);
  if (lacked && statement.kind === 'with') return skipped(context, statement, lacked);
  try {
    return (CHECKERS[statement.kind] as Checker<Statement['kind']>)(context, statement);
  } catch (error) {
    // What follows a failed declaration would only repeat its error.
    if (statement.kind === 'var' || context.isTrial || context.usedAt) throw error;
    if (lacked && error instanceof CompileError) return skipped(context, statement, lacked);
    if (error instanceof LackedName) return skipped(context, statement, error.lacked);
    compilation.report(error);
    return [];
  }
}

export function checkStatements(
  context: Context,
  statements: readonly Statement[],
  ownScope = true,
): Action[] {
  const inner = ownScope && statements.some(declares) ? innerScope(context) : context;
  if (statements.length === 1) return checkStatement(inner, statements[0]);
  return statements.flatMap((statement) => checkStatement(inner, statement));
}

export const checkBody = (context: Context, body: Statement | undefined): Action[] =>
  checkStatements(context, body ? [body] : []);

export function assignment(context: Context, target: Expression, source: Expression): Action[] {
  if (target.kind === 'tuple') {
    const actions: Action[] = [];
    const parts = tupleParts(context, source, target.items.length, actions);
    return [...actions, ...target.items.flatMap((item, index) => assignment(context, item, parts[index]))];
  }
  if (target.kind === 'capture')
    return declareVariables(context, {
      kind: 'variables',
      names: [target.at],
      type: target.type,
      value: source,
    });
  if (
    context.awaitsResult &&
    !context.routine.result &&
    target.kind === 'name' &&
    target.at.key === 'result'
  ) {
    const value = valueOf(context, source);
    if (value.type.kind === 'void') return [evaluate(value)];
    settleResult(context, value.type, source.at);
    return assignment(context, target, asExpression(value, source.at));
  }
  const meaning = designate(context, target);
  return [
    store(context, meaning, valueAs(context, source, typeOfTarget(context, meaning, target.at)), target.at),
  ];
}

/** `a += b`: an operator of that name, or else `a := a + b`. */
function compoundAssignment(
  context: Context,
  { target, operator, value }: Statement & { kind: 'assign' },
): Value {
  const type = followsDotNet(context) ? valueOf(context, target).type : VOID;
  const own =
    mayHaveOperators(type) && ownOperator(context, operator.kind, [target, value], [type], operator);
  // `list += 'text'` is meant for the list's own operator, though `list + 'text'` would make a string.
  const meant =
    !own &&
    libraryNameOf(type) &&
    type.kind === 'class' &&
    operatorsOf(context, `operator${operator.kind}`, [type]);
  if (meant && meant.overloads.length > 0) return call(context, meant, [target, value], operator);
  const changed = (old: Value): Value =>
    old.type.kind === 'procedure'
      ? chained(context, old, valueAs(context, value, old.type), operator)
      : binary(context, operator.kind[0], old, operandBeside(context, old, value), operator);
  return own || update(context, target, changed);
}

const checkAssignment: Checker<'assign'> = (context, statement) => {
  const { target, operator, value } = statement;
  // The name after a property's `write` is a field or a method.
  const setter = operator.key === 'write' ? designate(context, target, true) : undefined;
  if (setter?.kind === 'routines') return [evaluate(call(context, setter, [value], target.at))];
  return setter || operator.kind === ':='
    ? assignment(context, target, value)
    : [evaluate(compoundAssignment(context, statement))];
};

const exceptBlock: Checker<'except'> = (outer, { body, handlers, otherwise }) => {
  const context = { ...outer, inTry: true };
  const caught = temporary(context, POINTER);
  const handling: Context = { ...context, caught: { object: caught } };
  const guarded = checkStatements(context, body);
  const ended: ClassType[] = [];
  const arms = handlers.flatMap(({ name, type: typeName, body: handler }) => {
    const inner = innerScope(handling);
    const type = resolveType(context, typeName);
    // Nothing raises an exception that we lack.
    if (type.lacked) return [];
    if (type.kind !== 'class') mismatch(type, phrase('класс исключения', 'an exception class'), typeName.at);
    const naming = name
      ? [assign(declareVariable({ ...inner, isGlobal: false }, name, type), retyped(caught, type))]
      : [];
    ended.push(type);
    return {
      condition: effect('isInstance', BOOLEAN, [caught, integerConstant(type.id)]),
      body: [...naming, ...checkBody(inner, handler)],
    };
  });
  const rest = otherwise
    ? checkStatements(handling, otherwise)
    : [evaluate(effect('raiseAgain', VOID, [caught]))];
  const handled = otherwise ? 'all' : ended;
  const ends = handling.caught!.isRaisedAgain ? undefined : handled;
  return [
    { kind: 'except', body: guarded, caught, handler: [{ kind: 'choose', arms, otherwise: rest }], ends },
  ];
};

function raisedAgain({ caught }: Context, at: Token): Value {
  if (!caught) fail(at, 'raise без объекта пишут только в except', 'a bare raise belongs inside except');
  caught.isRaisedAgain = true;
  return caught.object;
}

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
  assign: (context, statement) => [...step(context, statement.at), ...checkAssignment(context, statement)],
  call(context, { at, call: node }) {
    const meaning = designate(context, node, true);
    const value = read(context, meaning, node.at);
    const invoked =
      node.kind === 'call' ||
      node.kind === 'new' ||
      value.type.kind === 'void' ||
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
  for: checkFor,
  foreach: checkForEach,
  loop: checkLoop,
  match: checkMatch,
  yield: checkYield,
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
    return [{ kind: 'label', at, label }, ...checkStatements(context, [body], false)];
  },
  raise(context, { at, error }) {
    const object = error ? valueOf(context, error) : raisedAgain(context, at);
    if (error && object.type.kind !== 'class')
      mismatch(object.type, phrase('объект исключения', 'an exception object'), error.at);
    return [...step(context, at), evaluate(effect(error ? 'raise' : 'raiseAgain', VOID, [object]))];
  },
  except: exceptBlock,
  finally: (context, { body, cleanup }) => [
    {
      kind: 'finally',
      body: checkStatements({ ...context, inTry: true }, body),
      caught: temporary(context, POINTER),
      handler: checkStatements({ ...context, inLoop: false, inTry: true }, cleanup),
    },
  ],
};
