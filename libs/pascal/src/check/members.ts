// The methods and properties of classes, interfaces and records.
import { type Phrase, phrase } from 'pc2005/base';
import {
  type Field,
  type Overloads,
  type Property,
  type Routine,
  type Variable,
  findMember,
} from '../ir/symbols.ts';
import { type ClassType, VOID, sameSignature, sameType } from '../ir/types.ts';
import { fail, unsupported } from '../syntax/compile-error.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { Declaration, Member, PropertyNode, RoutineNode } from '../syntax/tree.ts';
import { evaluate } from './build.ts';
import { callRoutine } from './calls.ts';
import { addInitialiser, addStaticFields } from './classes.ts';
import { type Context, followsDotNet } from './context.ts';
import { mismatch } from './convert.ts';
import { requireConstant, valueOf } from './expressions.ts';
import { asTypeNode } from './generic-types.ts';
import { explicitKey } from './interfaces.ts';
import { isLackedMember } from './lacked-names.ts';
import { isInternal, knownMembers, unknownWord } from './names.ts';
import { addNote } from './placeholders.ts';
import { type Postponed, addMember, resolveType } from './resolve-type.ts';
import { defineRoutine, infersResult, newRoutine } from './routines.ts';
import { addTemplate, deferBody, instantiated, newTemplate } from './templates.ts';

const NO_MESSAGES = phrase('сообщений Windows здесь нет', 'there are no Windows messages here');
const NO_SUCH_METHOD = phrase('такого метода у предка здесь нет', 'the ancestor has no such method here');

function noteUncalled({ compilation }: Context, name: Token, { ru, en }: Phrase): void {
  addNote(
    compilation,
    name,
    phrase(`${ru}, и сам ${name.text} не вызовется`, `${en}, so nothing will call ${name.text}`),
  );
}

const VIRTUALS = ['virtual', 'dynamic', 'abstract', 'override'];
/** Any object of .NET has these, so a class may say `override` though `TObject` has none. */
const OF_ANY_OBJECT = ['equals', 'gethashcode'];

function overloadsOf(type: ClassType, { name, owner, visibility }: RoutineNode & Member): Overloads {
  const key = owner ? explicitKey(owner.text, name.key) : name.key;
  const earlier = type.members.get(key);
  if (earlier?.kind === 'routines') return earlier;
  const added = {
    kind: 'routines',
    name: name.text,
    overloads: [],
    visibility,
    file: moduleFileOf(name),
  } as const;
  addMember(type, { ...name, key }, { ...added, overloads: [] });
  return type.members.get(key) as Overloads;
}

/** `function ToString := …; override` has the result of the method that it replaces. */
function withInheritedResult(type: ClassType, node: RoutineNode & Member): RoutineNode & Member {
  const result =
    infersResult(node) && type.virtuals.findLast((other) => other.node!.name.key === node.name.key)?.result;
  return result ? { ...node, result: asTypeNode(result, node.name) } : node;
}

function addMethod(context: Context, type: ClassType, node: RoutineNode & Member): Routine {
  const { name, directives } = node;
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
  const overridesAny =
    !overridden && followsDotNet(context) && (OF_ANY_OBJECT.includes(name.key) || !!type.instance);
  if (overridesLacked) noteUncalled(context, name, NO_SUCH_METHOD);
  else if (overridesAny && directives.has('override'))
    routine.virtualSlot = type.instance ? undefined : type.virtuals.length;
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
  overloadsOf(type, node).overloads.push(routine);
  return routine;
}

/** A property of a class or, without one, a global property over global routines. */
export function propertyOf(context: Context, node: PropertyNode, owner?: ClassType): Property {
  const { name, parameters = [], isStatic } = node;
  const inherited = findMember(owner?.parent, name.key);
  // Without a type it is the ancestor's property, with whatever is said anew.
  const earlier = !node.result && inherited?.kind === 'property' ? inherited : undefined;
  const type = node.result ? resolveType(context, node.result) : (earlier?.type ?? unknownWord(name, []));
  const accessor = (at: Token): Field | Overloads | Variable => {
    const declared = findMember(owner?.instance ?? owner, at.key);
    const member = declared && isInternal(declared, at.file) ? undefined : declared;
    // The library's classes may stand straight on its global routines too.
    const found =
      member ??
      owner?.shared?.get(at.key) ??
      (owner?.inLibrary === false ? undefined : context.scope.names.get(at.key));
    if (found?.kind !== 'field' && found?.kind !== 'routines' && found?.kind !== 'variable')
      return unknownWord(
        at,
        knownMembers(owner).map((known) => known.name),
      );
    return found.kind !== 'routines' && !sameType(found.type, type) ? mismatch(found.type, type, at) : found;
  };
  const index = node.index && requireConstant(valueOf(context, node.index), node.index.at);
  const [read, write] = [node.read, node.write].map((at) => at && accessor(at));
  if (earlier) return { ...earlier, read: read ?? earlier.read, write: write ?? earlier.write };
  return {
    kind: 'property',
    name: name.text,
    type,
    indexCount: parameters.length,
    index,
    read,
    write,
    isStatic,
  };
}

function addProperty(context: Context, type: ClassType, node: PropertyNode & Member): void {
  const property = propertyOf(context, node, type);
  addMember(
    type,
    node.name,
    Object.assign(property, { visibility: node.visibility, file: moduleFileOf(node.name) }),
  );
  if (node.isDefault) type.defaultProperty = property;
}

/** A method of an interface is abstract. Its body, if it has one, is for the classes that lack the method. */
function addPromise(context: Context, type: ClassType, node: RoutineNode & Member): void {
  if (node.typeParameters)
    unsupported(node.name, 'обобщённый метод интерфейса', 'a generic method of an interface');
  const routine = addMethod(context, type, { ...node, directives: new Set(['abstract']) });
  if (node.body) context.compilation.deferred.defaults.set(routine, context);
}

/** A static constructor runs before the statements of its unit. */
function addStaticConstructor(
  context: Context,
  type: ClassType,
  node: RoutineNode,
  postponed: Postponed,
): void {
  const routine = newRoutine(context, node, type);
  postponed.push(() => defineRoutine(context, routine, node));
  context.unitPrologue.push(evaluate(callRoutine(context, routine, [], {}, node.name)));
}

function addRoutine(
  context: Context,
  type: ClassType,
  written: RoutineNode & Member,
  postponed: Postponed,
): void {
  if (type.isInterface) return addPromise(context, type, written);
  if (written.keyword === 'constructor' && written.isClassMethod && written.body)
    return addStaticConstructor(context, type, written, postponed);
  const isVirtual = VIRTUALS.some((word) => written.directives.has(word));
  if (isVirtual && written.typeParameters)
    unsupported(written.name, 'виртуальный обобщённый метод', 'a virtual generic method');
  const node = isVirtual ? withInheritedResult(type, written) : written;
  if (!isVirtual && (node.typeParameters || context.defers || infersResult(node))) {
    const template = newTemplate(context, node, type);
    addTemplate(overloadsOf(type, node), template);
    if (!node.typeParameters && !context.defers)
      postponed.push(() => instantiated(context, template, [], node.name));
    return;
  }
  const routine = addMethod(context, type, node);
  if (infersResult(node)) defineRoutine(context, routine, node);
  else if (context.defers) deferBody(context, routine, { node, owner: type });
  else if (node.body) postponed.push(() => defineRoutine(context, routine, node));
}

/** The properties come last, so that they may stand on the methods and the static fields written after them. */
export function addBehaviour(
  context: Context,
  type: ClassType,
  members: readonly Member[],
  shared: readonly Declaration[],
  postponed: Postponed,
): void {
  context.compilation.deferred.classes.set(type, context);
  const firstValues = addStaticFields(context, type, shared);
  for (const member of members) if (member.kind === 'routine') addRoutine(context, type, member, postponed);
  addInitialiser(context, type, members, postponed);
  for (const check of firstValues) check();
  for (const member of members) if (member.kind === 'property') addProperty(context, type, member);
}
