import { type Routine, type Scope, type Variable, passesAddress } from '../ir/symbols.ts';
import type { Action } from '../ir/tree.ts';
import { BOOLEAN, type ClassType, type Type, isAggregate, metaclassOf } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { Body, RoutineNode, Statement } from '../syntax/tree.ts';
import type { Scalar } from '../values/operations.ts';
import { takes } from './argument.ts';
import { assign, constant, effect, evaluate, retyped, variableValue } from './build.ts';
import { caching } from './cached.ts';
import { call } from './calls.ts';
import { type Compilation, type Context, declare, followsLaterDotNet } from './context.ts';
import { checkDeclarations } from './declarations.ts';
import { plainType } from './generic-types.ts';
import { checkIterator } from './iterators.ts';
import { LAMBDA_NAME } from './lambdas.ts';
import { memberMeaning } from './names.ts';
import { signatureOf } from './resolve-type.ts';
import { checkStatements } from './statements.ts';

/** A string, a set or an array is often built upon as a result without being set first. */
export const EMPTY_VALUES: Readonly<Record<string, Scalar>> = { string: '', set: 0n, dynamic: 0 };

/** `function F(x: real) := x * x`, or a lambda: its body tells what it gives. */
export function infersResult({ keyword, result, name, body }: RoutineNode): boolean {
  return keyword === 'function' && !result && (name.text === LAMBDA_NAME || body?.begin.kind === ':=');
}

export function newRoutine(
  context: Context,
  node: RoutineNode,
  owner?: ClassType,
  placing: Partial<Pick<Routine, 'parent' | 'inLibrary'>> = {},
): Routine {
  const { name, keyword } = node;
  const signature = signatureOf(context, node);
  if (keyword === 'constructor' && !node.isClassMethod) signature.result = owner?.instance ? BOOLEAN : owner;
  if (keyword === 'function' && !signature.result && !infersResult(node))
    fail(
      name,
      `у функции «${name.text}» не указан тип результата`,
      `the function "${name.text}" has no result type`,
    );
  if (keyword === 'procedure' && signature.result)
    fail(name, 'у процедуры нет результата; нужна function', 'a procedure has no result; use function');
  const parent = context.isGlobal || owner ? undefined : context.routine;
  const details = {
    parameters: signature.parameters,
    result: signature.result,
    node,
    owner,
    parent,
    external: node.external,
    inLibrary: context.routine.inLibrary,
    ...placing,
  };
  return context.compilation.addRoutine(owner ? `${owner.name}.${name.text}` : name.text, details);
}

/** Gives the routine the type of its first result. */
export function settleResult({ routine, awaitsResult }: Context, type: Type, at: Token): void {
  if (type.kind === 'nil')
    fail(at, 'не понять, какого типа результат', 'the type of the result cannot be told');
  routine.result = plainType(type);
  routine.resultVariable = { kind: 'variable', name: 'Result', type: routine.result, owner: routine };
  routine.variables.push(routine.resultVariable);
  awaitsResult!.names.set('result', routine.resultVariable);
}

function parameterScope(outer: Context, routine: Routine, node: RoutineNode): Context {
  const { owner } = routine;
  const selfType = owner && (node.isClassMethod ? metaclassOf(owner) : (owner.instance ?? owner));
  const indirect = selfType?.kind === 'record';
  routine.self = selfType && { kind: 'variable', name: 'Self', type: selfType, owner: routine, indirect };
  const self = routine.self ? variableValue(routine.self) : outer.self;
  const implicit: Scope = { names: new Map(), members: routine.self && self, parent: outer.scope };
  const context: Context = {
    ...outer,
    scope: { names: new Map(), members: undefined, parent: implicit },
    routine,
    self,
    isGlobal: false,
    prologue: [],
    labels: new Map(),
    awaitsResult: !routine.result && infersResult(node) ? implicit : undefined,
    // These hold where the routine is declared, and not in its own statements.
    inLoop: false,
    inTry: false,
    defers: false,
    iterator: undefined,
    beforeExit: undefined,
  };
  routine.parameters.forEach((parameter, index) => {
    const { name } = (node.parameters ?? routine.node!.parameters)![index];
    const variable: Variable = {
      kind: 'variable',
      name: name.text,
      type: parameter.type,
      owner: routine,
      indirect: passesAddress(parameter),
      readOnly: parameter.mode === 'const',
    };
    declare(context, name, variable);
    routine.variables.push(variable);
  });
  const result = routine.result && node.keyword === 'function' ? routine.resultVariable : undefined;
  for (const variable of [routine.self, result].filter((own) => own !== undefined)) {
    implicit.names.set(variable.name.toLowerCase(), variable);
    routine.variables.push(variable);
  }
  return context;
}

/** An open array passed by value is copied, if the routine ever changes it. */
function openArrayCopies({ parameters, variables }: Routine): Action[] {
  return parameters.flatMap(({ mode, type }, index) => {
    if (mode !== 'value' || type.kind !== 'open' || !variables[index].written) return [];
    const array = variableValue(variables[index]);
    return assign(array, effect('copyOpen', type, [array], type.element));
  });
}

function firstResult(context: Context, node: RoutineNode): Action[] {
  const { self, routine } = context;
  const result = routine.resultVariable;
  if (!result) return [];
  if (node.keyword === 'constructor')
    // That of an `object` type tells whether it did without `Fail`.
    return [assign(variableValue(result), result.type === BOOLEAN ? constant(BOOLEAN, 1) : self!)];
  // In .NET every result starts as its type's default.
  const isCleared = followsLaterDotNet(context) && !isAggregate(result.type);
  const empty = EMPTY_VALUES[result.type.kind] ?? (isCleared ? 0 : undefined);
  if (empty === undefined) return [];
  return [
    { kind: 'assign', target: variableValue(result), value: constant(result.type, empty), isUnseen: true },
  ];
}

export function checkBlock(context: Context, body: Body): Action[] {
  context.routine.scope = context.scope;
  const actions = checkStatements(context, body.statements);
  for (const { placed, usedAt, name } of context.labels.values()) {
    if (usedAt && !placed)
      fail(usedAt, `метка «${name}» нигде не стоит`, `the label "${name}" is never placed`);
  }
  return actions;
}

function isConstructorCall(statement?: Statement): boolean {
  if (statement?.kind !== 'call') return false;
  const { kind, at } = statement.call.kind === 'call' ? statement.call.base : statement.call;
  return kind === 'inherited' || at.key === 'create';
}

/** In .NET a constructor that starts with no other calls its ancestor's one without parameters. */
function ancestorConstruction(
  context: Context,
  { keyword, isClassMethod, name, body }: RoutineNode,
): Action[] {
  const parent = context.routine.owner?.parent;
  if (keyword !== 'constructor' || isClassMethod || !parent || !followsLaterDotNet(context)) return [];
  if (body!.statements.some(isConstructorCall)) return [];
  const create = memberMeaning(context, retyped(context.self!, parent), nameAt(name, 'Create'));
  const target =
    create?.kind === 'routines' ? create.overloads.find((routine) => takes(routine, 0)) : undefined;
  if (!target || (target.inLibrary && !target.owner!.origin)) return [];
  return [
    evaluate(
      call(context, { kind: 'routines', overloads: [target], self: context.self, inherited: true }, [], name),
    ),
  ];
}

function checkRoutineBody(outer: Context, node: RoutineNode): Action[] {
  const { compilation, routine } = outer;
  const cache = routine.node!.directives.has('cache') ? caching(outer, node.name) : undefined;
  const context = cache ? { ...outer, beforeExit: cache.last } : outer;
  const firstNested = compilation.routines.length;
  checkDeclarations(context, node.body!.declarations);
  requireBodies(compilation, compilation.routines.slice(firstNested));
  const actions = checkBlock(context, node.body!);
  return [
    ...firstResult(context, node),
    ...openArrayCopies(routine),
    ...(cache?.first ?? []),
    ...ancestorConstruction(context, node),
    ...context.prologue,
    ...actions,
    ...(cache?.last ?? []),
  ];
}

export function defineRoutine(outer: Context, routine: Routine, node: RoutineNode): void {
  const context = parameterScope(outer, routine, node);
  if (routine.node !== node)
    routine.node = { ...routine.node!, body: node.body, isIterator: node.isIterator };
  routine.body = [];
  routine.body = (node.isIterator ? checkIterator : checkRoutineBody)(context, node);
}

export function requireBodies({ deferred }: Compilation, routines: readonly Routine[]): void {
  for (const routine of routines) {
    const { body, external, node, name } = routine;
    if (node && !body && !external && !node.directives.has('abstract') && !deferred.bodies.has(routine))
      fail(node.name, `у «${name}» есть заголовок, но нет тела`, `"${name}" is declared, but has no body`);
  }
}
