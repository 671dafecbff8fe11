// Gives a routine its name: as a new one, as an overload, or as the body of an earlier heading.
import { nearest } from 'pc2005/base';
import type { Overloads, Routine } from '../ir/symbols.ts';
import { sameSignature } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { RoutineNode, TypeNode } from '../syntax/tree.ts';
import { type Context, declare, followsLaterDotNet } from './context.ts';
import { addGenericBody, genericNamed } from './generic-types.ts';
import { extensionKey, knownMembers, unknownWord } from './names.ts';
import { ownerNamed, resolveType, signatureOf } from './resolve-type.ts';
import { defineRoutine, infersResult, newRoutine } from './routines.ts';
import { addTemplate, isBodyOf, newTemplate } from './templates.ts';

const awaitsBody = ({ compilation }: Context, routine: Routine): boolean =>
  !routine.body && !routine.external && !compilation.deferred.bodies.has(routine);

/** The heading that a body belongs to. The body may leave the parameters out. */
function announcement(
  context: Context,
  candidates: readonly Routine[],
  node: RoutineNode,
): Routine | undefined {
  const open = candidates.filter((routine) => awaitsBody(context, routine));
  if (open.length === 0) return undefined;
  const { parameters, result } = signatureOf(context, node);
  const same = open.find((routine) =>
    sameSignature({ parameters, result: result ?? routine.result }, routine),
  );
  return same ?? (open.length === 1 && !node.parameters ? open[0] : undefined);
}

/** `function integer.Twice` is an extension method, as is any method that its class has not declared. */
function asExtension(node: RoutineNode): RoutineNode {
  const { owner, ownerParameters, typeParameters, parameters = [], name, directives } = node;
  const args = ownerParameters?.map((at): TypeNode => ({ kind: 'named', at }));
  const self = {
    name: nameAt(name, 'Self'),
    mode: 'value',
    type: { kind: 'named', at: owner!, args },
  } as const;
  const all = [...(ownerParameters ?? []), ...(typeParameters ?? [])];
  return {
    ...node,
    owner: undefined,
    ownerParameters: undefined,
    parameters: name.key.startsWith('operator') ? parameters : [self, ...parameters],
    typeParameters: all.length > 0 ? all : undefined,
    directives: new Set([...directives, 'extensionmethod']),
  };
}

function isExtensionByOwner(context: Context, { owner, ownerParameters, name }: RoutineNode): boolean {
  if (!owner || !followsLaterDotNet(context)) return false;
  if (ownerParameters) return genericNamed(context, owner, ownerParameters.length).inLibrary;
  const type = resolveType(context, { kind: 'named', at: owner });
  const own = type.kind === 'record' ? type.methods : type;
  if (own?.kind !== 'class' || own.inLibrary) return true;
  // A near miss is a slip.
  return (
    !own.members.has(name.key) &&
    !nearest(
      name.text,
      [...own.members.values()].map((member) => member.name),
    )
  );
}

/** Two conversions may differ in their results alone. */
const isConversion = ({ name }: RoutineNode): boolean => /^operator(im|ex)plicit$/.test(name.key);

function keyOf({ name, directives, parameters }: RoutineNode): string {
  if (!directives.has('extensionmethod') || name.key.startsWith('operator')) return name.key;
  if (parameters?.[0]?.name.key !== 'self')
    fail(
      name,
      'первый параметр метода расширения называется Self',
      "an extension method's first parameter is called Self",
    );
  return extensionKey(name.key);
}

function overloadsNamed(context: Context, name: Token, key: string): Overloads {
  const own = context.scope.names.get(key);
  if (own?.kind === 'routines') return own;
  const added: Overloads = { kind: 'routines', name: name.text, overloads: [] };
  declare(context, { ...name, key }, added);
  return added;
}

export function declareRoutine(context: Context, written: RoutineNode): void {
  const node = isExtensionByOwner(context, written) ? asExtension(written) : written;
  if (node.ownerParameters) return addGenericBody(context, node);
  const { name } = node;
  const key = keyOf(node);
  const owner = node.owner && ownerNamed(context, node.owner);
  if (owner?.lacked) return;
  const { names, parent } = context.scope;
  const earlier = owner
    ? owner.members.get(key)
    : (names.get(key) ?? (context.isGlobal ? parent?.names.get(key) : undefined));
  const announced =
    earlier?.kind === 'routines' &&
    node.body &&
    earlier.templates?.find((other) => isBodyOf(other.node, node));
  if (announced)
    return void (announced.node = { ...announced.node, body: node.body, isIterator: node.isIterator });
  if (!owner && (node.typeParameters || context.defers))
    return addTemplate(overloadsNamed(context, name, key), newTemplate(context, node));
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
        awaitsBody(context, siblings[0]) &&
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
      ) &&
      !isConversion(node)
    )
      fail(name, `имя «${name.text}» уже описано`, `"${name.text}" is already declared`);
    overloadsNamed(context, name, key).overloads.push(routine);
  }
  if (!node.body) return;
  // Most of a library unit is of no use to any one program.
  const mayWait = routine.inLibrary && context.isGlobal && !infersResult(node);
  if (mayWait) context.compilation.deferred.bodies.set(routine, () => defineRoutine(context, routine, node));
  else defineRoutine(context, routine, node);
}
