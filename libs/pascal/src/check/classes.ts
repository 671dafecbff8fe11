import type { Routine } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  type ClassType,
  type RecordType,
  type Type,
  VOID,
  descends,
  nominalOf,
  simple,
} from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { fieldAssignment, nameAt, routineOf } from '../syntax/made-up.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { Declaration, Member, TypeNode, Variables } from '../syntax/tree.ts';
import { autoMembers } from './auto-classes.ts';
import { evaluate, sequence } from './build.ts';
import { type Context, declare, innerScope, remembered } from './context.ts';
import { checkDeclarations, declareVariables } from './declarations.ts';
import { valueOf } from './expressions.ts';
import { asTypeNode } from './generic-types.ts';
import { interfaceNamed, isInterface, requireImplementations } from './interfaces.ts';
import { addBehaviour } from './members.ts';
import { classValue } from './own-operators.ts';
import { type Postponed, addMember, classNamed, resolveType } from './resolve-type.ts';
import { defineRoutine, newRoutine } from './routines.ts';
import { assignment } from './statements.ts';
import { deferBody } from './templates.ts';

type ClassNode = TypeNode & { readonly kind: 'class' };

function classFieldType(context: Context, { type, value }: Variables, postponed: Postponed): Type {
  return type
    ? resolveType(context, type, postponed)
    : nominalOf(valueOf({ ...context, isTrial: true }, value!).type);
}

/** The fields' first values are given by a hidden method, which `initialised` calls. */
export function addInitialiser(
  context: Context,
  type: ClassType,
  members: readonly Member[],
  postponed: Postponed,
): void {
  const statements = members.flatMap((member) =>
    member.kind === 'variables' && member.value
      ? member.names.map((name) => fieldAssignment(name, member.value!))
      : [],
  );
  if (statements.length === 0) return;
  const node = routineOf('procedure', nameAt(statements[0].at, 'Create'), [], statements);
  const routine = newRoutine(context, node, type);
  context.compilation.initialisers.set(type, routine);
  if (context.defers) deferBody(context, routine, { node, owner: type });
  else postponed.push(() => defineRoutine(context, routine, node));
}

/** A new object, once its fields have their first values, its ancestors' first. */
export function initialised(context: Context, object: Value): Value {
  const initialisers: Routine[] = [];
  for (let type = object.type as ClassType | undefined; type; type = type.parent) {
    const routine = context.compilation.initialisers.get(type);
    if (routine) initialisers.unshift(routine);
  }
  if (initialisers.length === 0) return object;
  const actions: Action[] = [];
  const self = remembered(context, object, actions);
  const calls = initialisers.map((target) => evaluate({ kind: 'call', type: VOID, target, self, args: [] }));
  return sequence([...actions, ...calls], self);
}

export function addFieldsOf(
  context: Context,
  owner: ClassType | RecordType,
  member: Variables & Member,
  postponed: Postponed,
): void {
  const { names, visibility } = member;
  const type = classFieldType(context, member, postponed);
  if (type === owner && type.kind === 'record')
    fail(names[0], 'запись не может содержать саму себя', 'a record cannot contain itself');
  for (const name of names)
    addMember(owner, name, { kind: 'field', name: name.text, type, visibility, file: moduleFileOf(name) });
}

/** Constants and static fields are globals, in a scope of the class's own. */
export function withConstants(outer: Context, type: ClassType, shared: readonly Declaration[] = []): Context {
  if (shared.length === 0) return outer;
  const context = innerScope(outer);
  type.shared = context.scope.names;
  checkDeclarations(
    context,
    shared.filter(({ kind }) => kind !== 'variables'),
  );
  return context;
}

/** A first value may call the class's own constructor, so the checks of those are given back, for when it has its methods. */
export function addStaticFields(outer: Context, type: ClassType, shared: readonly Declaration[]): Postponed {
  const context = { ...outer, isGlobal: true, routine: outer.unitRoutine, prologue: outer.unitPrologue };
  function declareGroup(group: Variables): Action[] {
    const actions = declareVariables(context, group);
    for (const { key, text } of group.names)
      Object.assign(type.shared!.get(key)!, { name: `${type.name}.${text}` });
    return actions;
  }
  const firstValues: Action[] = [];
  const checks: Postponed = [];
  if (shared.length > 0) context.prologue.push(evaluate(sequence(firstValues)));
  for (const group of shared.filter((declaration) => declaration.kind === 'variables')) {
    const { names, value, type: written } = group;
    if (written) firstValues.push(...declareGroup({ ...group, value: undefined }));
    const inside = innerScope(context, classValue(type));
    const giving = (): Action[] =>
      written ? names.flatMap((at) => assignment(inside, { kind: 'name', at }, value!)) : declareGroup(group);
    if (value) checks.push(() => firstValues.push(...giving()));
  }
  return checks;
}

function classFor(
  context: Context,
  name: Token,
  { isInterface }: ClassNode,
  onCreated?: (type: Type) => void,
): ClassType {
  const earlier = context.scope.names.get(name.key);
  if (earlier?.kind === 'type' && earlier.type.kind === 'class' && !earlier.type.complete)
    return earlier.type;
  const { classes } = context.compilation;
  const type: ClassType = {
    kind: 'class',
    ...simple(name.text),
    id: classes.length + 1,
    inLibrary: context.routine.inLibrary,
    members: new Map(),
    virtuals: [],
    complete: false,
    isInterface,
  };
  classes.push(type);
  onCreated?.(type);
  return type;
}

/** Gives the type its parent and interfaces, or else the name of a parent that we lack. */
function inherit(context: Context, type: ClassType, node: ClassNode, first?: Type): string | undefined {
  const [root] = context.compilation.classes;
  const isParent = node.parent && !first!.lacked && !isInterface(first!);
  const parent = isParent ? classNamed(context, node.parent!) : type === root ? undefined : root;
  if (parent && !parent.complete)
    fail(node.at, `класс ${parent.name} ещё не описан`, `the class ${parent.name} is not declared yet`);
  if (parent)
    Object.assign(type, { parent, virtuals: [...parent.virtuals], defaultProperty: parent.defaultProperty });
  const named = node.interfaces?.map((base) => interfaceNamed(context, base)) ?? [];
  const interfaces = first && isInterface(first) ? [first, ...named] : named;
  if (interfaces.some((base) => descends(base, type)))
    fail(node.at, `${type.name} наследует самому себе`, `${type.name} inherits from itself`);
  if (interfaces.length > 0 || type.isInterface) type.interfaces = interfaces;
  if (type.isInterface)
    type.defaultProperty = interfaces.find((base) => base.defaultProperty)?.defaultProperty;
  return first?.lacked;
}

export function declareClass(
  context: Context,
  name: Token,
  node: ClassNode,
  postponed: Postponed,
  onCreated?: (type: Type) => void,
): ClassType {
  const type = classFor(context, name, node, onCreated);
  const earlier = context.scope.names.get(name.key);
  const declareName = (): unknown =>
    (earlier?.kind === 'type' && earlier.type === type) ||
    declare(context, name, { kind: 'type', name: name.text, type });
  // `TFont = class(TFont)` names another unit's class, but `A = class(IComparable<A>)` names this one.
  const mayNameItself = node.parent?.kind === 'named' && !!node.parent.args;
  if (mayNameItself) declareName();
  const first = node.parent && resolveType(context, node.parent);
  if (!mayNameItself) declareName();
  if (!node.members) {
    postponed.push(
      () =>
        type.complete ||
        fail(
          name,
          `класс ${name.text} объявлен, но не описан`,
          `the class ${name.text} is announced but never declared`,
        ),
    );
    return type;
  }
  const lacked = inherit(
    context,
    type,
    { ...node, parent: first && asTypeNode(first, node.parent!.at) },
    first,
  );
  // The heir of a class that we lack is lacked too, with all its methods.
  if (lacked) return Object.assign(type, { lacked, complete: true });
  const inside = withConstants(context, type, node.shared);
  for (const member of node.members)
    if (member.kind === 'variables') addFieldsOf(inside, type, member, postponed);
  const members = [...node.members, ...(node.isAuto ? autoMembers(type, node) : [])];
  addBehaviour(inside, type, members, node.shared ?? [], postponed);
  type.complete = true;
  if (type.interfaces && !type.isInterface && !node.isAbstract && !context.defers)
    postponed.push(() => requireImplementations(context, type, name));
  return type;
}
