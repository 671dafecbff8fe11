// Generic types. Each list of arguments makes a type of its own, by checking the declaration again.
import type { Generic, Scope } from '../ir/symbols.ts';
import { REAL, STRING, type Type, nominalOf, sameTypes } from '../ir/types.ts';
import { counted, fail, unsupported } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { RoutineNode, TypeDefinition, TypeNode } from '../syntax/tree.ts';
import { type Context, declare, innerScope } from './context.ts';
import { declareType } from './declarations.ts';
import { refuseOutsideDotNet } from './dot-net.ts';
import { isDeclared, unknownWord, visibleNames } from './names.ts';
import type { Postponed } from './resolve-type.ts';

/** Far above real use; a generic that names itself with ever larger types would go on for ever. */
const LONGEST_NAME = 1000;
const SPELLINGS: Readonly<Record<string, string>> = { IEnumerable: 'sequence of', SetOf: 'set of' };

/** `Box`, `Box<T>` and `Box<T, U>` are three names. */
const genericKey = (key: string, count: number): string => (count > 0 ? `${key}<${count}>` : key);

export const asTypeNode = (type: Type, at: Token): TypeNode => ({ kind: 'checked', at, type });

/** The type that a value gives to a type parameter. */
export function plainType(type: Type): Type {
  if (type.kind === 'string') return STRING;
  return type.kind === 'real' && !type.single ? REAL : nominalOf(type);
}

export function declareGeneric(context: Context, definition: TypeDefinition): void {
  const { name, typeParameters = [] } = definition;
  const at = { ...name, key: genericKey(name.key, typeParameters.length) };
  const earlier = context.scope.names.get(at.key);
  if (
    earlier?.kind === 'generic' &&
    earlier.definition.type.kind === 'class' &&
    !earlier.definition.type.members
  )
    return void (earlier.definition = definition);
  const generic: Generic = {
    kind: 'generic',
    name: name.text.replace('&', ''),
    inLibrary: context.routine.inLibrary,
    definition,
  };
  declare(context, at, generic);
  context.compilation.deferred.types.set(generic, { context, instances: [], bodies: [], underWay: [] });
}

export function findGeneric({ scope: innermost }: Context, at: Token, count: number): Generic | undefined {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
    const entity = scope.names.get(genericKey(at.key, count));
    if (entity?.kind === 'generic') return entity;
  }
  return undefined;
}

const MOST_PARAMETERS = 8;

/** How many parameters the generics of this name have. */
export function genericCounts(context: Context, at: Token): number[] {
  const counts = Array.from({ length: MOST_PARAMETERS }, (_, index) => index + 1);
  return counts.filter((count) => findGeneric(context, at, count));
}

export function refuseCount(at: Token, counts: readonly number[], given: number): never {
  fail(
    at,
    `у «${at.text}» типов в <> должно быть ${counts.join(' или ')}, а дано ${given}`,
    `"${at.text}" takes ${counted(counts.join(' or '), 'type')} in <>, but got ${given}`,
  );
}

export function genericNamed(context: Context, at: Token, count: number): Generic {
  const found = findGeneric(context, at, count);
  if (found) return found;
  const counts = genericCounts(context, at);
  if (counts.length > 0) refuseCount(at, counts, count);
  const { library, dotNet } = context.compilation;
  if (!dotNet && library.isDotNetName(at.key)) refuseOutsideDotNet(context, at);
  if (isDeclared(context, at) || !dotNet) unsupported(at, `${at.text}<…>`);
  return unknownWord(at, visibleNames(context.scope));
}

/** A scope in which each parameter is the name of its argument. */
export function withTypes(outer: Context, names: readonly Token[], types: readonly Type[]): Context {
  const context = innerScope(outer);
  names.forEach((name, index) =>
    declare(context, name, { kind: 'type', name: name.text, type: types[index] }),
  );
  return context;
}

export function checkDepth(types: readonly Type[], at: Token): void {
  if (types.some(({ name }) => name.length > LONGEST_NAME))
    fail(at, `«${at.text}» порождает типы без конца`, `"${at.text}" makes new types without end`);
}

function instanceName({ name, inLibrary }: Generic, args: readonly Type[]): string {
  const names = args.map((type) => type.name).join(', ');
  if (inLibrary && Object.hasOwn(SPELLINGS, name)) return `${SPELLINGS[name]} ${names}`;
  return args.length > 0 ? `${name}<${names}>` : name;
}

export function instanceOf(
  { compilation }: Context,
  generic: Generic,
  args: readonly Type[],
  at: Token,
): Type {
  const suspended = compilation.deferred.types.get(generic) ?? unsupported(at, at.text);
  const known = suspended.instances.find((instance) => sameTypes(instance.args, args));
  if (known) return known.made;
  if (suspended.underWay.some((other) => sameTypes(other, args)))
    fail(
      at,
      `тип «${at.text}» описан через самого себя`,
      `the type "${at.text}" is declared in terms of itself`,
    );
  checkDepth(args, at);
  const { name, type: node, typeParameters = [] } = generic.definition;
  const context = { ...innerScope(withTypes(suspended.context, typeParameters, args)), defers: true };
  const postponed: Postponed = [];
  // A class's members may name the class, so it is known before they are checked.
  const onCreated = (made: Type): void => {
    Object.assign(made, { origin: { generic, args } });
    suspended.instances.push({ args, made });
  };
  suspended.underWay.push(args);
  try {
    const spelled = { ...name, text: instanceName(generic, args), key: genericKey(name.key, args.length) };
    const made = declareType(context, { name: spelled, type: node }, postponed, onCreated);
    if (!suspended.instances.some((instance) => instance.args === args))
      suspended.instances.push({ args, made });
    for (const finish of postponed) finish();
    return made;
  } finally {
    suspended.underWay.pop();
  }
}

/** Keeps `procedure Box<T>.Put` for each instance of `Box`. */
export function addGenericBody(context: Context, node: RoutineNode): void {
  const generic = genericNamed(context, node.owner!, node.ownerParameters!.length);
  context.compilation.deferred.types.get(generic)!.bodies.push(node);
}
