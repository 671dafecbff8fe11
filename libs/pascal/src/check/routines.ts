import { type Routine, type Variable, passesAddress } from '../ir/symbols.ts';
import type { Action } from '../ir/tree.ts';
import { BOOLEAN, type ClassType, metaclassOf, nominalOf, sameSignature } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { moduleFileOf } from '../syntax/token.ts';
import type { Body, RoutineNode } from '../syntax/tree.ts';
import type { Scalar } from '../values/operations.ts';
import { assign, constant, effect, variableValue } from './build.ts';
import { type Context, declare, innerScope } from './context.ts';
import { checkDeclarations } from './declarations.ts';
import { valueOf } from './expressions.ts';
import { knownMembers, unknownWord } from './names.ts';
import { ownerNamed, signatureOf } from './resolve-type.ts';
import { checkStatements } from './statements.ts';

/** A string, a set or an array is often built upon as a result without being set first. */
const EMPTY_RESULTS: Readonly<Record<string, Scalar>> = { string: '', set: 0n, dynamic: 0 };

export function newRoutine(context: Context, node: RoutineNode, owner?: ClassType): Routine {
  const { name, keyword, body } = node;
  const signature = signatureOf(context, node);
  if (keyword === 'constructor') signature.result = owner?.instance ? BOOLEAN : owner;
  if (keyword === 'function' && !signature.result) {
    const [only] = body?.statements ?? [];
    if (only?.kind !== 'assign' || body!.begin.kind !== ':=')
      fail(
        name,
        `у функции «${name.text}» не указан тип результата`,
        `the function "${name.text}" has no result type`,
      );
    const trial = parameterScope(
      context,
      { ...context.routine, ...signature, owner, variables: [], locals: [] },
      node,
    );
    signature.result = nominalOf(valueOf(trial, only.value).type);
  }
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
  };
  return context.compilation.addRoutine(owner ? `${owner.name}.${name.text}` : name.text, details);
}

function parameterScope(outer: Context, routine: Routine, node: RoutineNode): Context {
  const { owner } = routine;
  const selfType = owner && (node.isClassMethod ? metaclassOf(owner) : (owner.instance ?? owner));
  const indirect = selfType?.kind === 'record';
  routine.self = selfType && { kind: 'variable', name: 'Self', type: selfType, owner: routine, indirect };
  const self = routine.self ? variableValue(routine.self) : outer.self;
  const implicit = innerScope(
    { ...outer, routine, self, isGlobal: false, prologue: [], labels: new Map() },
    routine.self && self,
  );
  const context = innerScope(implicit);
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
    implicit.scope.names.set(variable.name.toLowerCase(), variable);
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

function firstResult({ routine: { resultVariable: result }, self }: Context, node: RoutineNode): Action[] {
  if (!result) return [];
  if (node.keyword === 'constructor')
    // That of an `object` type tells whether it did without `Fail`.
    return [assign(variableValue(result), result.type === BOOLEAN ? constant(BOOLEAN, 1) : self!)];
  const empty = EMPTY_RESULTS[result.type.kind];
  return empty === undefined ? [] : [assign(variableValue(result), constant(result.type, empty))];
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

export function defineRoutine(outer: Context, routine: Routine, node: RoutineNode): void {
  const context = parameterScope(outer, routine, node);
  routine.node = { ...routine.node!, body: node.body };
  routine.body = [];
  const firstNested = outer.compilation.routines.length;
  checkDeclarations(context, node.body!.declarations);
  requireBodies(outer.compilation.routines.slice(firstNested));
  const actions = checkBlock(context, node.body!);
  routine.body = [
    ...firstResult(context, node),
    ...openArrayCopies(routine),
    ...context.prologue,
    ...actions,
  ];
}

export function requireBodies(routines: readonly Routine[]): void {
  for (const { body, external, node, name } of routines) {
    if (node && !body && !external && !node.directives.has('abstract'))
      fail(node.name, `у «${name}» есть заголовок, но нет тела`, `"${name}" is declared, but has no body`);
  }
}

/** The heading that a body belongs to. The body may leave the parameters out. */
function announcement(
  context: Context,
  candidates: readonly Routine[],
  node: RoutineNode,
): Routine | undefined {
  const open = candidates.filter(({ body, external }) => !body && !external);
  if (open.length === 0) return undefined;
  const { parameters, result } = signatureOf(context, node);
  const same = open.find((routine) =>
    sameSignature({ parameters, result: result ?? routine.result }, routine),
  );
  return same ?? (open.length === 1 && !node.parameters ? open[0] : undefined);
}

export function declareRoutine(context: Context, node: RoutineNode): void {
  const { name } = node;
  const owner = node.owner && ownerNamed(context, node.owner);
  if (owner?.lacked) return;
  const { names, parent } = context.scope;
  const earlier = owner
    ? owner.members.get(name.key)
    : (names.get(name.key) ?? (context.isGlobal ? parent?.names.get(name.key) : undefined));
  const siblings =
    earlier?.kind === 'routines'
      ? earlier.overloads.filter((other) => moduleFileOf(other.node!.name) === moduleFileOf(name))
      : [];
  let routine = node.body && announcement(context, siblings, node);
  if (!routine) {
    if (owner && siblings.length === 0)
      unknownWord(
        name,
        knownMembers(owner).map((known) => known.name),
        `в классе ${owner.name} не объявлен метод`,
        `${owner.name} declares no method`,
      );
    if (
      owner ||
      (node.body &&
        siblings.length === 1 &&
        !siblings[0].body &&
        !siblings[0].external &&
        !node.directives.has('overload'))
    ) {
      fail(
        name,
        `заголовок «${name.text}» отличается от объявленного раньше`,
        `the heading of "${name.text}" differs from its earlier declaration`,
      );
    }
    const added = (routine = newRoutine(context, node));
    if (
      siblings.some((other) =>
        sameSignature({ parameters: other.parameters }, { parameters: added.parameters }),
      )
    )
      fail(name, `имя «${name.text}» уже описано`, `"${name.text}" is already declared`);
    const own = names.get(name.key);
    if (own?.kind === 'routines') own.overloads.push(routine);
    else declare(context, name, { kind: 'routines', name: name.text, overloads: [routine] });
  }
  if (node.body) defineRoutine(context, routine, node);
}
