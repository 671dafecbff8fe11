// `match`, and `x is T(var y)`.
import { phrase } from 'pc2005/base';
import { fieldsOf, findMember } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import { BOOLEAN, type Type, isArray, sameType } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, Statement } from '../syntax/tree.ts';
import { assign, constant, effect, evaluate, integerConstant, retyped, sequence } from './build.ts';
import { call } from './calls.ts';
import { type Context, innerScope, remembered, temporary } from './context.ts';
import { convert, lengthOf, mismatch } from './convert.ts';
import { declareVariable } from './declarations.ts';
import { asExpression, designate } from './designators.ts';
import { conditionOf, matchesAny, valueOf } from './expressions.ts';
import { plainType } from './generic-types.ts';
import { holdsBoxed, isAnyObject, unboxed } from './implicit.ts';
import { memberMeaning } from './names.ts';
import { binary, logical } from './operators.ts';
import { resolveType } from './resolve-type.ts';
import { checkStatements, step } from './statements.ts';
import { fieldValues, isTuple } from './tuples.ts';

const TRUE = constant(BOOLEAN, 1);

const allOf = (tests: readonly Value[]): Value =>
  tests.reduce((all, test) => logical('and', all, test), TRUE);

function typeNamed(context: Context, node: Expression): Type | undefined {
  if (!['name', 'member', 'type', 'specialised'].includes(node.kind)) return undefined;
  const meaning = designate(context, node);
  return meaning.kind === 'type' ? meaning.type : undefined;
}

/** Whether a value is of a type, and the value as that type. */
export function typeTest(
  context: Context,
  value: Value,
  type: Type,
  at: Token,
): { test: Value; narrowed: Value } {
  const own = value.type;
  if (own.kind !== 'class') {
    const holds = sameType(plainType(own), type) || isAnyObject(context, type);
    return {
      test: constant(BOOLEAN, Number(holds)),
      narrowed: holds ? convert(context, value, type, at) : temporary(context, type),
    };
  }
  return type.kind === 'class'
    ? {
        test: effect('isInstance', BOOLEAN, [value, integerConstant(type.id)]),
        narrowed: retyped(value, type),
      }
    : { test: holdsBoxed(context, value, type, at), narrowed: unboxed(context, value, type, at) };
}

/** An expression may be checked more than once, and two conditions in a block may use one name. */
function capturing(context: Context, name: Token, value: Value, type = plainType(value.type)): Value {
  const { names } = context.scope;
  const earlier = names.get(name.key);
  const isSame = earlier?.kind === 'variable' && earlier.declaredAt === name;
  if (!isSame) names.delete(name.key);
  const variable = isSame
    ? valueOf(context, { kind: 'name', at: name })
    : declareVariable(context, name, type);
  return sequence([assign(variable, convert(context, value, variable.type, name))], TRUE);
}

/** What `T(a, b)` takes a value apart into: the parameters of its `Deconstruct`, or else its fields. */
function deconstructed(context: Context, whole: Value, count: number, actions: Action[], at: Token): Value[] {
  const name = nameAt(at, 'Deconstruct');
  const method = findMember(whole.type, name.key) && memberMeaning(context, whole, name);
  const routine =
    method?.kind === 'routines'
      ? method.overloads.find(({ parameters }) => parameters.length === count)
      : undefined;
  if (method && routine) {
    const parts = routine.parameters.map(({ type }) => temporary(context, type));
    actions.push(
      evaluate(
        call(
          context,
          method,
          parts.map((part) => asExpression(part, at)),
          name,
        ),
      ),
    );
    return parts;
  }
  if (count === 1) return [whole];
  if (fieldsOf(whole.type).length === count) return fieldValues(whole);
  return fail(
    at,
    `${whole.type.name} не делится на частей: ${count}`,
    `${whole.type.name} does not come apart in ${count}`,
  );
}

function partsMatch(context: Context, parts: readonly Value[], nodes: readonly Expression[]): Value {
  return allOf(nodes.map((node, index) => matches(context, parts[index], node, true)));
}

function typeMatches(
  context: Context,
  subject: Value,
  type: Type,
  nodes: readonly Expression[],
  at: Token,
): Value {
  const { test, narrowed } = typeTest(context, subject, type, at);
  if (nodes.length === 0) return test;
  const actions: Action[] = [];
  const parts = deconstructed(context, remembered(context, narrowed, actions), nodes.length, actions, at);
  return logical('and', test, sequence(actions, partsMatch(context, parts, nodes)));
}

function elementsMatch(context: Context, subject: Value, nodes: readonly Expression[], at: Token): Value {
  const base = asExpression(subject, at);
  const count = isArray(subject.type)
    ? lengthOf(context, subject)
    : valueOf(context, { kind: 'member', at: nameAt(at, 'Count'), base });
  const parts = nodes.map((_, index) =>
    valueOf(context, { kind: 'index', at, base, args: [asExpression(integerConstant(index), at)] }),
  );
  return logical(
    'and',
    binary(context, '=', count, integerConstant(nodes.length), at),
    partsMatch(context, parts, nodes),
  );
}

/** Inside another pattern, a bare name declares a variable. */
function matches(context: Context, subject: Value, node: Expression, isInner = false): Value {
  const { at } = node;
  if (node.kind === 'name' && at.key === '_') return TRUE;
  if (node.kind === 'capture')
    return capturing(context, at, subject, node.type && resolveType(context, node.type));
  if (node.kind === 'name' && isInner && at.key !== 'true' && at.key !== 'false')
    return capturing(context, at, subject);
  if (node.kind === 'brackets') return elementsMatch(context, subject, node.items, at);
  if (node.kind === 'tuple') {
    const parts = isTuple(subject.type) ? fieldValues(subject) : [];
    if (parts.length !== node.items.length)
      mismatch(subject.type, phrase('кортеж такой длины', 'a tuple of this length'), at);
    return partsMatch(context, parts, node.items);
  }
  const type = typeNamed(context, node.kind === 'call' ? node.base : node);
  if (type) return typeMatches(context, subject, type, node.kind === 'call' ? node.args : [], at);
  if (subject.type.kind !== 'class' || node.kind === 'nil') return matchesAny(context, subject, [node]);
  const own = plainType(valueOf(context, node.kind === 'range' ? node.low : node).type);
  const { test, narrowed } = typeTest(context, subject, own, at);
  return logical('and', test, matchesAny(context, narrowed, [node]));
}

/** `value is pattern`, or nothing where the right side is a value. */
export function isPattern(context: Context, value: Value, node: Expression): Value | undefined {
  if (!typeNamed(context, node.kind === 'call' ? node.base : node) && node.kind !== 'tuple') return undefined;
  const actions: Action[] = [];
  const subject = node.kind === 'call' || node.kind === 'tuple' ? remembered(context, value, actions) : value;
  const test = matches(context, subject, node);
  return actions.length > 0 ? sequence(actions, test) : test;
}

export function checkMatch(
  outer: Context,
  { at, selector, arms, otherwise = [] }: Statement & { kind: 'match' },
): Action[] {
  const actions = step(outer, at);
  const subject = remembered(outer, valueOf(outer, selector), actions);
  const checked = arms.map(({ labels, guard, body }) => {
    const context = innerScope(outer);
    const test = labels
      .map((label) => matches(context, subject, label))
      .reduce((any, next) => logical('or', any, next));
    const condition = guard ? logical('and', test, conditionOf(context, guard)) : test;
    return { condition, body: checkStatements(context, [body]) };
  });
  return [...actions, { kind: 'choose', arms: checked, otherwise: checkStatements(outer, otherwise) }];
}
