// Finds the types that a call gives to a generic routine, from its arguments.
import type { Template } from '../ir/symbols.ts';
import type { Type } from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import type { Argument } from './argument.ts';
import type { Context } from './context.ts';
import { Bindings, type Pattern, holesFor, parametersOf, patternOf } from './type-patterns.ts';

export type Inferred =
  | { readonly types: readonly Type[]; readonly bareCount: number; readonly detail: number }
  /** The number of the argument that did not fit. */
  | { readonly misfit: number }
  /** No argument tells this type parameter. */
  | { readonly open: Token };

const patternsByTemplate = new WeakMap<Template, readonly Pattern[]>();

function patternsOf({ compilation }: Context, template: Template): readonly Pattern[] {
  if (!patternsByTemplate.has(template)) {
    const { context } = compilation.deferred.routines.get(template)!;
    const { parameters = [], typeParameters } = template.node;
    const holes = holesFor(typeParameters!);
    patternsByTemplate.set(
      template,
      parameters.map(({ type }) => patternOf(context, type, holes)),
    );
  }
  return patternsByTemplate.get(template)!;
}

/** The pattern of each argument. When the rest are `spread`, each of them is an element of the last parameter. */
function patternsFor(all: readonly Pattern[], count: number, isSpread: boolean): (Pattern | undefined)[] {
  const last = all.at(-1);
  const element = last?.kind === 'array' ? last.element : undefined;
  return Array.from({ length: count }, (_, index) =>
    isSpread && index >= all.length - 1 ? element : all[index],
  );
}

/** Whether a lambda fits, or nothing while the types of its parameters are not known. */
function fillFromLambda(bindings: Bindings, pattern: Pattern, argument: Argument): boolean | undefined {
  if (pattern.kind === 'hole')
    return !!bindings.typeOf(pattern) || bindings.fill(pattern, argument.value.type, true);
  if (pattern.kind !== 'routine') return false;
  const written = argument.parameterTypes(pattern.parts.length);
  if (!written) return false;
  written.forEach(
    (type, index) =>
      type && !bindings.typeOf(pattern.parts[index]) && bindings.fill(pattern.parts[index], type),
  );
  const types = bindings.typesOf(pattern.parts);
  if (!types) return undefined;
  if (!pattern.result) return true;
  const isKnown = !!bindings.typeOf(pattern.result);
  const result = argument.resultFor(parametersOf(pattern.modes, types));
  return result ? bindings.fill(pattern.result, result, true) || isKnown : isKnown;
}

/** How much a pattern says of its type. */
function detailOf(pattern: Pattern): number {
  if (pattern.kind === 'hole') return 0;
  if (pattern.kind === 'known') return 1;
  return ('parts' in pattern ? pattern.parts : [pattern.element]).reduce(
    (sum, part) => sum + detailOf(part),
    1,
  );
}

export function infer(
  context: Context,
  template: Template,
  args: readonly Argument[],
  { isSpread, given, at }: { isSpread: boolean; given?: readonly Type[]; at: Token },
): Inferred {
  const names = template.node.typeParameters!;
  const patterns = patternsFor(patternsOf(context, template), args.length, isSpread);
  const bindings = new Bindings(context, at, names.length, given);
  let waiting: number[] = [];
  for (const [index, argument] of args.entries()) {
    const pattern = patterns[index];
    if (!pattern || pattern.kind === 'known' || given?.length === names.length) continue;
    if (argument.isRoutine(pattern.kind === 'routine')) waiting.push(index);
    else if (!bindings.fill(pattern, argument.typeFor(pattern.kind === 'array'), true))
      return { misfit: index };
  }
  while (waiting.length > 0) {
    const rest: number[] = [];
    for (const index of waiting) {
      const fits = fillFromLambda(bindings, patterns[index]!, args[index]);
      if (fits === false) return { misfit: index };
      if (!fits) rest.push(index);
    }
    if (rest.length === waiting.length) break;
    waiting = rest;
  }
  const open = bindings.types.findIndex((type) => !type);
  // `Lst(Lst(1))` is a list of lists, so the elements of `params` do not count.
  const bareCount = isSpread ? 0 : patterns.filter((pattern) => pattern?.kind === 'hole').length;
  const detail = patterns.reduce((sum, pattern) => sum + (pattern ? detailOf(pattern) : 0), 0);
  return open < 0 ? { types: bindings.types as Type[], bareCount, detail } : { open: names[open] };
}
