// Routines that are checked on use: generic ones, methods of generic types, and those of a lazy unit.
import type { Overloads, Routine, Template } from '../ir/symbols.ts';
import { type ClassType, type Type, sameTypes } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { spellingOf } from '../syntax/spelling.ts';
import type { Token } from '../syntax/token.ts';
import type { RoutineNode } from '../syntax/tree.ts';
import type { Context } from './context.ts';
import { checkDepth, withTypes } from './generic-types.ts';
import { defineRoutine, infersResult, newRoutine } from './routines.ts';

export function newTemplate(context: Context, node: RoutineNode, owner?: ClassType): Template {
  const template = { node, owner };
  context.compilation.deferred.routines.set(template, { context, instances: [] });
  return template;
}

/** Without types to compare, a heading is told by how its parameters are spelled. */
export function isBodyOf(heading: RoutineNode, node: RoutineNode): boolean {
  const spelling = ({ parameters = [], typeParameters = [] }: RoutineNode): string =>
    `${typeParameters.length} ${parameters.map(({ type }) => spellingOf(type)).join(';')}`;
  return !heading.body && heading.name.key === node.name.key && spelling(heading) === spelling(node);
}

/** The declaration that has the statements, which for a generic's method may come after the type. */
function withBody({ compilation }: Context, { node, owner }: Template): RoutineNode {
  if (node.body) return node;
  const generic = (owner?.instance ?? owner)?.origin?.generic;
  const later = generic ? compilation.deferred.types.get(generic)!.bodies : [];
  const namesakes = later.filter(({ name }) => name.key === node.name.key);
  const name = owner ? `${owner.name}.${node.name.text}` : node.name.text;
  return (
    namesakes.find((body) => isBodyOf(node, body)) ??
    namesakes.find(({ parameters }) => !parameters || parameters.length === node.parameters?.length) ??
    fail(node.name, `у «${name}» есть заголовок, но нет тела`, `"${name}" is declared, but has no body`)
  );
}

/** Leaves a routine's statements until the program is known to reach it. */
export function deferBody(context: Context, routine: Routine, template: Template): void {
  if (routine.external || template.node.directives.has('abstract')) return;
  context.compilation.deferred.bodies.set(routine, (usedAt) => {
    const node = withBody(context, template);
    const args = (template.owner?.instance ?? template.owner)?.origin?.args;
    const own = node.ownerParameters ? withTypes(context, node.ownerParameters, args!) : context;
    defineRoutine({ ...own, usedAt }, routine, node);
  });
}

export function instantiated(
  { compilation }: Context,
  template: Template,
  args: readonly Type[],
  at: Token,
): Routine {
  const { context: outer, instances } = compilation.deferred.routines.get(template)!;
  const known = instances.find((instance) => sameTypes(instance.args, args));
  if (known) return known.made;
  checkDepth(args, at);
  const { node, owner } = template;
  const context = withTypes(outer, node.typeParameters ?? [], args);
  const made = newRoutine(context, node, owner);
  instances.push({ args, made });
  if (!infersResult(node)) deferBody(context, made, template);
  else
    try {
      defineRoutine({ ...context, isTrial: true }, made, node);
    } catch (error) {
      instances.pop();
      throw error;
    }
  return made;
}

/** The routines of one name, and its generics. A watch has only those that the program has used. */
export function readied(
  context: Context,
  { overloads, templates = [] }: Overloads,
): Required<Pick<Overloads, 'overloads' | 'templates'>> {
  if (templates.length === 0) return { overloads, templates };
  const usable = templates.filter((template) => context.compilation.deferred.routines.has(template));
  const plain = usable.filter(({ node }) => !node.typeParameters);
  return {
    overloads: [
      ...overloads,
      ...plain.map((template) => instantiated(context, template, [], template.node.name)),
    ],
    templates: usable.filter(({ node }) => node.typeParameters),
  };
}

export function addTemplate(entity: Overloads, template: Template): void {
  Object.assign(entity, { templates: [...(entity.templates ?? []), template] });
}
