import { type Phrase, phrase } from 'pc2005/base';
import { fail } from '../syntax/compile-error.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { Declaration, Member, PropertyNode, RoutineNode, TypeNode, Variables } from '../syntax/tree.ts';
import { type Context, declare, innerScope, remembered } from './context.ts';
import { mismatch } from './convert.ts';
import { checkDeclarations } from './declarations.ts';
import { requireConstant, valueOf } from './expressions.ts';
import { isLackedMember } from './lacked-names.ts';
import { addNote } from './placeholders.ts';
import { isInternal, knownMembers, unknownWord } from './names.ts';
import { type Postponed, addMember, classNamed, fieldType, resolveType } from './resolve-type.ts';
import { defineRoutine, newRoutine } from './routines.ts';
import { type Field, type Overloads, type Property, type Routine, findMember } from '../ir/symbols.ts';
import {
  type ClassType,
  type RecordType,
  VOID,
  sameSignature,
  sameType,
  simple,
  type Type,
  nominalOf,
} from '../ir/types.ts';
import type { Action, Value } from '../ir/tree.ts';
import { fieldAssignment, nameAt, routineOf } from '../syntax/made-up.ts';
import { evaluate, sequence } from './build.ts';

const NO_MESSAGES = phrase('сообщений Windows здесь нет', 'there are no Windows messages here');
const NO_SUCH_METHOD = phrase('такого метода у предка здесь нет', 'the ancestor has no such method here');

function noteUncalled({ compilation }: Context, name: Token, { ru, en }: Phrase): void {
  addNote(
    compilation,
    name,
    phrase(`${ru}, и сам ${name.text} не вызовется`, `${en}, so nothing will call ${name.text}`),
  );
}

function addMethod(context: Context, type: ClassType, node: RoutineNode & Member): Routine {
  const { name, directives, visibility } = node;
  const routine = newRoutine(context, node, type);
  if (directives.has('message')) noteUncalled(context, name, NO_MESSAGES);
  const overridden = type.virtuals.findLast(
    (other) =>
      other.node!.name.key === name.key &&
      sameSignature({ parameters: other.parameters }, { parameters: routine.parameters }),
  );
  const overridesLacked =
    directives.has('override') &&
    !overridden &&
    context.compilation.hasForms &&
    isLackedMember(type, name.key);
  if (overridesLacked) noteUncalled(context, name, NO_SUCH_METHOD);
  // In an `object` type, an heir says `virtual` again.
  else if (directives.has('override') || (type.instance && overridden && directives.has('virtual'))) {
    routine.virtualSlot =
      overridden?.virtualSlot ??
      fail(
        name,
        `у предков нет виртуального метода «${name.text}» с такими параметрами`,
        `no ancestor has a virtual method "${name.text}" with these parameters`,
      );
    if (node.keyword === 'function' && !sameType(routine.result!, overridden!.result ?? VOID))
      mismatch(routine.result!, overridden!.result ?? VOID, name);
  } else if (directives.has('virtual') || directives.has('dynamic') || directives.has('abstract'))
    routine.virtualSlot = type.virtuals.length;
  if (routine.virtualSlot !== undefined) type.virtuals[routine.virtualSlot] = routine;
  const earlier = type.members.get(name.key);
  if (earlier?.kind === 'routines') earlier.overloads.push(routine);
  else
    addMember(type, name, {
      kind: 'routines',
      name: name.text,
      overloads: [routine],
      visibility,
      file: moduleFileOf(name),
    });
  return routine;
}

/** A property of a class or, without one, a global property over global routines. */
export function propertyOf(context: Context, node: PropertyNode, owner?: ClassType): Property {
  const { name, parameters = [] } = node;
  const inherited = findMember(owner?.parent, name.key);
  // Without a type it is the ancestor's property, with whatever is said anew.
  const earlier = !node.result && inherited?.kind === 'property' ? inherited : undefined;
  const type = node.result ? resolveType(context, node.result) : (earlier?.type ?? unknownWord(name, []));
  const accessor = (at: Token): Field | Overloads => {
    const declared = findMember(owner?.instance ?? owner, at.key);
    const member = declared && isInternal(declared, at.file) ? undefined : declared;
    // The library's classes may stand straight on its global routines too.
    const found = member ?? (owner?.inLibrary === false ? undefined : context.scope.names.get(at.key));
    if (found?.kind !== 'field' && found?.kind !== 'routines')
      return unknownWord(
        at,
        knownMembers(owner).map((known) => known.name),
      );
    return found.kind === 'field' && !sameType(found.type, type) ? mismatch(found.type, type, at) : found;
  };
  const index = node.index && requireConstant(valueOf(context, node.index), node.index.at);
  const [read, write] = [node.read, node.write].map((at) => at && accessor(at));
  if (earlier) return { ...earlier, read: read ?? earlier.read, write: write ?? earlier.write };
  return { kind: 'property', name: name.text, type, indexCount: parameters.length, index, read, write };
}

function addProperty(context: Context, type: ClassType, node: PropertyNode & Member): void {
  const property = propertyOf(context, node, type);
  addMember(type, node.name, { ...property, visibility: node.visibility, file: moduleFileOf(node.name) });
  if (node.isDefault) type.defaultProperty = property;
}

export function addBehaviour(
  context: Context,
  type: ClassType,
  member: Exclude<Member, Variables>,
  postponed: Postponed,
): void {
  if (member.kind === 'property') return addProperty(context, type, member);
  const routine = addMethod(context, type, member);
  if (member.body) postponed.push(() => defineRoutine(context, routine, member));
}

function classFieldType(context: Context, { type, value }: Variables, postponed: Postponed): Type {
  return type ? resolveType(context, type, postponed) : nominalOf(valueOf(context, value!).type);
}

/** The fields' first values are given by a hidden method, which `initialised` calls. */
function addInitialiser(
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
  postponed.push(() => defineRoutine(context, routine, node));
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
  const type =
    owner.kind === 'class'
      ? classFieldType(context, member, postponed)
      : fieldType(context, member, postponed);
  for (const name of names)
    addMember(owner, name, { kind: 'field', name: name.text, type, visibility, file: moduleFileOf(name) });
}

/** Constants and class fields are globals, in a scope of the class's own. */
function withShared(outer: Context, type: ClassType, declarations: readonly Declaration[]): Context {
  const context = innerScope(outer);
  checkDeclarations(context, declarations);
  type.shared = context.scope.names;
  for (const entity of type.shared.values())
    if (entity.kind === 'variable') Object.assign(entity, { name: `${type.name}.${entity.name}` });
  return context;
}

export function declareClass(
  context: Context,
  name: Token,
  node: TypeNode & { kind: 'class' },
  postponed: Postponed,
): void {
  const { classes } = context.compilation;
  const earlier = context.scope.names.get(name.key);
  const announced =
    earlier?.kind === 'type' && earlier.type.kind === 'class' && !earlier.type.complete
      ? earlier.type
      : undefined;
  const lacked = node.parent && resolveType(context, node.parent).lacked;
  const parent =
    node.parent && !lacked
      ? classNamed(context, node.parent)
      : announced === classes[0]
        ? undefined
        : classes[0];
  if (parent && !parent.complete)
    fail(node.at, `класс ${parent.name} ещё не описан`, `the class ${parent.name} is not declared yet`);
  const { inLibrary } = context.routine;
  const type: ClassType = announced ?? {
    kind: 'class',
    ...simple(name.text),
    id: classes.length + 1,
    inLibrary,
    members: new Map(),
    virtuals: [],
    complete: false,
  };
  if (!announced) {
    classes.push(type);
    declare(context, name, { kind: 'type', name: name.text, type });
  }
  if (!node.members)
    return void postponed.push(
      () =>
        type.complete ||
        fail(
          name,
          `класс ${name.text} объявлен, но не описан`,
          `the class ${name.text} is announced but never declared`,
        ),
    );
  if (parent)
    Object.assign(type, {
      parent,
      virtuals: [...parent.virtuals],
      defaultProperty: parent.defaultProperty,
    });
  // The heir of a class that we lack is lacked too, with all its methods.
  if (lacked) return void Object.assign(type, { lacked, complete: true });
  const inside = node.shared?.length ? withShared(context, type, node.shared) : context;
  for (const member of node.members) {
    if (member.kind === 'variables') addFieldsOf(inside, type, member, postponed);
    else addBehaviour(inside, type, member, postponed);
  }
  addInitialiser(inside, type, node.members, postponed);
  type.complete = true;
}
