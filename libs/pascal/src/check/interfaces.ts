// Which of a class's routines answers to a method of an interface.
import { phrase } from 'pc2005/base';
import { type Routine, findMember } from '../ir/symbols.ts';
import { type ClassType, type Type, basesOf, descends, sameSignature } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { assignmentAt, nameAt, resultAssignment, routineOf } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, RoutineNode, Statement, TypeNode } from '../syntax/tree.ts';
import type { Compilation, Context } from './context.ts';
import { mismatch } from './convert.ts';
import { asTypeNode } from './generic-types.ts';
import { resolveType } from './resolve-type.ts';
import { newRoutine } from './routines.ts';
import { isSequence } from './sequences.ts';
import { deferBody, readied } from './templates.ts';

const ACCESSOR = /^[gs]et_(.+)/;

export const isInterface = (type: Type): type is ClassType => type.kind === 'class' && !!type.isInterface;

export function interfaceNamed(context: Context, node: TypeNode): ClassType {
  const type = resolveType(context, node);
  return isInterface(type) ? type : mismatch(type, phrase('интерфейс', 'an interface'), node.at);
}

/** The key of `procedure IShape.Draw` among the members of a class. */
export const explicitKey = (owner: string, key: string): string =>
  `${owner.replace(/<.*/, '').toLowerCase()}.${key}`;

function ownMethod(context: Context, type: ClassType | undefined, method: Routine): Routine | undefined {
  if (!type) return undefined;
  const { key } = method.node!.name;
  const found = [explicitKey(method.owner!.name, key), key]
    .map((name) => type.members.get(name))
    .flatMap((member) => (member?.kind === 'routines' ? readied(context, member).overloads : []))
    .find((routine) => !routine.node!.isClassMethod && sameSignature(routine, method));
  return found ?? ownMethod(context, type.parent, method);
}

/** What a method does that only passes the call on to a property of `base`, or to a method of it. */
function forwarding(base: Expression, method: Routine, at: Token): Statement {
  const { name } = method.node!;
  const args = method.parameters.map((_, index): Expression => ({
    kind: 'name',
    at: nameAt(at, `p${index}`),
  }));
  const [, property] = ACCESSOR.exec(name.text) ?? [];
  const member: Expression = { kind: 'member', at: nameAt(at, property ?? name.text), base };
  const indices = method.result ? args : args.slice(0, -1);
  const indexed: Expression =
    indices.length > 0 ? { kind: 'index', at, base: member, args: indices } : member;
  if (property && !method.result) return assignmentAt(at, indexed, args.at(-1)!, name.text);
  const call: Expression = property ? indexed : { kind: 'call', at, base: member, args };
  return method.result ? resultAssignment(at, call, name.text) : { kind: 'call', at, call, text: name.text };
}

function forwarder(base: Expression, method: Routine, at: Token): RoutineNode {
  const parameters = method.parameters.map(({ mode, type }, index) => ({
    name: nameAt(at, `p${index}`),
    mode,
    type: asTypeNode(type, at),
  }));
  const keyword = method.result ? 'function' : 'procedure';
  const node = routineOf(keyword, nameAt(at, method.node!.name.text), parameters, [
    forwarding(base, method, at),
  ]);
  return { ...node, result: method.result && asTypeNode(method.result, at) };
}

function madeMethod(outer: Context, type: ClassType, node: RoutineNode): Routine {
  const context = { ...outer, routine: { ...outer.routine, inLibrary: true }, inLazyUnit: true };
  const routine = newRoutine(context, node, type);
  deferBody(context, routine, { node, owner: type });
  return routine;
}

/** A class lacks the method itself where a property or a boxed record stands for it, or where the interface has a body. */
function substitute({ deferred }: Compilation, type: ClassType, method: Routine): Routine | undefined {
  const node = method.node!;
  const ofInterface = deferred.defaults.get(method);
  const isUsable = !isSequence(method.owner!) || !!findMember(type.instance ?? type, 'getenumerator');
  if (ofInterface && isUsable) return madeMethod(ofInterface, type, { ...node, directives: new Set() });
  const context = deferred.classes.get(type)!;
  const self: Expression = { kind: 'name', at: nameAt(node.name, 'Self') };
  if (type.inLibrary && type.origin?.generic.name === 'Boxed')
    return madeMethod(
      context,
      type,
      forwarder({ kind: 'member', at: nameAt(node.name, 'Value'), base: self }, method, node.name),
    );
  const [, property = ''] = ACCESSOR.exec(node.name.key) ?? [];
  const isProperty = findMember(type.instance ?? type, property)?.kind === 'property';
  return isProperty ? madeMethod(context, type, forwarder(self, method, node.name)) : undefined;
}

export function implementationOf(
  compilation: Compilation,
  type: ClassType,
  method: Routine,
  at?: Token,
): Routine {
  const known = type.implementations?.get(method);
  if (known) return known;
  const own = ownMethod(compilation.deferred.classes.get(type)!, type, method);
  if (own) return own.virtualSlot === undefined ? own : type.virtuals[own.virtualSlot];
  const place = at ?? type.origin?.generic.definition.name ?? method.node!.name;
  const heading = isSequence(method.owner!)
    ? 'function GetEnumerator: IEnumerator<T>'
    : method.node!.text.replace(/\s+/g, ' ');
  return (
    substitute(compilation, type, method) ??
    fail(
      place,
      `в ${type.name} нет метода из ${method.owner!.name}: ${heading}`,
      `${type.name} lacks a method of ${method.owner!.name}: ${heading}`,
    )
  );
}

/** Fails unless the class has every method of its interfaces. */
export function requireImplementations(context: Context, type: ClassType, at: Token): void {
  const promised = basesOf(type).filter((base) => base.isInterface && !descends(type.parent, base));
  for (const method of promised.flatMap(({ virtuals }) => virtuals))
    if (method.owner!.isInterface) implementationOf(context.compilation, type, method, at);
}
