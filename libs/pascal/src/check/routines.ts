import type { Native } from '../vm/image.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Body, RoutineNode } from '../syntax/tree.ts';
import { nativeOf } from '../units/library.ts';
import { marshalled } from '../vm/marshal.ts';
import type { Span } from '../vm/memory.ts';
import { assign, constant, fieldOf, native, variableValue } from './build.ts';
import type { Action } from '../ir/tree.ts';
import { type Context, allocate, declare, innerScope } from './context.ts';
import { checkDeclarations } from './declarations.ts';
import { resultVariable } from './designators.ts';
import { valueOf } from './expressions.ts';
import { knownMembers, unknownWord } from './names.ts';
import { classNamed, signatureOf } from './resolve-type.ts';
import { checkStatements } from './statements.ts';
import { FRAME, type Routine, type Variable, passesAddress } from './symbols.ts';
import { type ClassType, POINTER, metaclassOf, nominalOf, sameSignature } from '../ir/types.ts';

export function newRoutine(context: Context, node: RoutineNode, owner?: ClassType): Routine {
  const { name, keyword, body } = node;
  const signature = signatureOf(context, node);
  if (keyword === 'constructor') signature.result = owner;
  if (keyword === 'function' && !signature.result) {
    const [only] = body?.statements ?? [];
    if (only?.kind !== 'assign' || body!.begin.kind !== ':=')
      fail(
        name,
        `у функции «${name.text}» не указан тип результата`,
        `the function "${name.text}" has no result type`,
      );
    const trial = parameterScope(context, { ...context.routine, ...signature, variables: [] }, node);
    signature.result = nominalOf(valueOf(trial, only.value).type);
  }
  if (keyword === 'procedure' && signature.result)
    fail(name, 'у процедуры нет результата; нужна function', 'a procedure has no result; use function');
  const native =
    node.external === undefined ? undefined : marshalled(nativeOf(name.file, node.external), signature);
  const parent = context.isGlobal || owner ? undefined : context.routine;
  const details = { ...signature, node, owner, parent, native, inLibrary: context.routine.inLibrary };
  return context.compilation.addRoutine(owner ? `${owner.name}.${name.text}` : name.text, details);
}

function parameterScope(outer: Context, routine: Routine, node: RoutineNode): Context {
  const { owner } = routine;
  const selfType = owner && (node.isClassMethod ? metaclassOf(owner) : owner);
  const selfVariable: Variable | undefined = selfType && {
    kind: 'variable',
    name: 'Self',
    type: selfType,
    owner: routine,
    offset: FRAME.link,
  };
  const self = selfVariable ? variableValue(selfVariable) : outer.self;
  const implicit = innerScope(
    { ...outer, routine, self, isGlobal: false, prologue: [], labels: new Map() },
    selfVariable && self,
  );
  if (selfVariable) implicit.scope.names.set('self', selfVariable);
  if (routine.result && node.keyword === 'function')
    implicit.scope.names.set('result', resultVariable(routine));
  const context = innerScope(implicit);
  routine.localsEnd = FRAME.result + (routine.result?.size ?? 0);
  routine.parameters.forEach((parameter, index) => {
    const name = (node.parameters ?? routine.node!.parameters)![index].name;
    const variable = allocate(context, name.text, parameter.type, {
      indirect: passesAddress(parameter),
      readOnly: parameter.mode === 'const',
    });
    declare(context, name, variable);
    routine.variables.push(variable);
  });
  routine.argumentsEnd = routine.localsEnd;
  routine.hasRefLocals = false;
  if (selfVariable) routine.variables.push(selfVariable);
  if (routine.result && node.keyword === 'function') routine.variables.push(resultVariable(routine));
  return context;
}

/** An open array passed by value is copied, if the routine ever changes it. */
function openArrayCopies({ parameters, variables }: Routine): Action[] {
  return parameters.flatMap(({ mode, type }, index) => {
    if (mode !== 'value' || type.kind !== 'open' || !variables[index].written) return [];
    const array = variableValue(variables[index]);
    const copy: Native = (vm, items: Span) => vm.memory.movedArray(type.element, items.length, items);
    return assign(fieldOf(array, 0, POINTER), native(POINTER, copy, array));
  });
}

export function checkBlock(context: Context, body: Body): Action[] {
  context.routine.context = context;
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
  const returnsSelf =
    node.keyword === 'constructor' ? [assign(variableValue(resultVariable(routine)), context.self!)] : [];
  const result = routine.result && variableValue(resultVariable(routine));
  // A string or array result is often built upon without being set first.
  const startsEmpty =
    result && ['string', 'dynamic', 'set'].includes(result.type.kind)
      ? [assign(result, constant(result.type, { string: '', set: 0n }[result.type.kind as string] ?? 0))]
      : [];
  routine.body = [
    ...returnsSelf,
    ...startsEmpty,
    ...openArrayCopies(routine),
    ...context.prologue,
    ...actions,
  ];
}

export function requireBodies(routines: readonly Routine[]): void {
  for (const { body, native, node, name } of routines) {
    if (node && !body && !native && !node.directives.has('abstract'))
      fail(node.name, `у «${name}» есть заголовок, но нет тела`, `"${name}" is declared, but has no body`);
  }
}

/** The heading that a body belongs to. The body may leave the parameters out. */
function announcement(
  context: Context,
  candidates: readonly Routine[],
  node: RoutineNode,
): Routine | undefined {
  const open = candidates.filter(({ body, native }) => !body && !native);
  if (open.length === 0) return undefined;
  const { parameters, result } = signatureOf(context, node);
  const same = open.find((routine) =>
    sameSignature({ parameters, result: result ?? routine.result }, routine),
  );
  return same ?? (open.length === 1 && !node.parameters ? open[0] : undefined);
}

export function declareRoutine(context: Context, node: RoutineNode): void {
  const { name } = node;
  const owner = node.owner && classNamed(context, { kind: 'named', at: node.owner });
  const { names, parent } = context.scope;
  const earlier = owner
    ? owner.members.get(name.key)
    : (names.get(name.key) ?? (context.isGlobal ? parent?.names.get(name.key) : undefined));
  const siblings =
    earlier?.kind === 'routines'
      ? earlier.overloads.filter((other) => other.node!.name.file === name.file)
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
        !siblings[0].native &&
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
