// The type of a generic routine's parameter, with holes for the type parameters, and how a real type fills them.
import type { Generic, Parameter } from '../ir/symbols.ts';
import { type Type, basesOf, dynamicOf, procedureOf, sameType } from '../ir/types.ts';
import { mentions, partsOfType } from '../syntax/spelling.ts';
import type { Token } from '../syntax/token.ts';
import type { ParameterMode, TypeNode } from '../syntax/tree.ts';
import type { Context } from './context.ts';
import { asTypeNode, genericNamed, instanceOf, plainType } from './generic-types.ts';
import { costOf } from './implicit.ts';
import { cellOf, matrixOf } from './matrices.ts';
import { resolveType } from './resolve-type.ts';
import { elementOf } from './sequences.ts';
import { itemsOf, tupleOf } from './tuples.ts';
import { memberOfSet } from './wide-sets.ts';

export type Pattern =
  | { readonly kind: 'hole'; readonly index: number }
  | { readonly kind: 'known'; readonly context: Context; readonly node: TypeNode }
  | { readonly kind: 'array'; readonly rank?: number; readonly element: Pattern }
  | { readonly kind: 'set' | 'file' | 'pointer'; readonly element: Pattern }
  | { readonly kind: 'tuple'; readonly parts: readonly Pattern[] }
  | { readonly kind: 'instance'; readonly generic: Generic; readonly parts: readonly Pattern[] }
  | {
      readonly kind: 'routine';
      readonly modes: readonly ParameterMode[];
      readonly parts: readonly Pattern[];
      readonly result?: Pattern;
    };

/** What the names in a type stand for. */
type Holes = ReadonlyMap<string, Pattern>;

export const holesFor = (names: readonly Token[]): Holes =>
  new Map(names.map(({ key }, index) => [key, { kind: 'hole', index }]));

function namedPattern(context: Context, node: TypeNode, parts: readonly Pattern[]): Pattern {
  const generic = genericNamed(context, node.at, parts.length);
  const { type, typeParameters } = generic.definition;
  if (['class', 'object', 'record'].includes(type.kind)) return { kind: 'instance', generic, parts };
  // Such as `Func<T, R>`, which is only another name for `T -> R`.
  const holes = new Map(typeParameters!.map(({ key }, index) => [key, parts[index]]));
  return patternOf(context.compilation.deferred.types.get(generic)!.context, type, holes);
}

export function patternOf(context: Context, node: TypeNode, holes: Holes): Pattern {
  if (node.kind === 'named' && !node.args && holes.has(node.at.key)) return holes.get(node.at.key)!;
  const known: Pattern = { kind: 'known', context, node };
  if (![...holes.keys()].some((key) => mentions(node, key))) return known;
  const parts = partsOfType(node).map((part) => patternOf(context, part, holes));
  switch (node.kind) {
    case 'named':
      return namedPattern(context, node, parts);
    case 'array':
      return node.index ? known : { kind: 'array', element: parts[0] };
    case 'matrix':
      return { kind: 'array', rank: node.rank, element: parts[0] };
    case 'set':
    case 'file':
    case 'pointer':
      return { kind: node.kind, element: parts[0] };
    case 'procedure': {
      const modes = node.heading.parameters?.map(({ mode }) => mode) ?? [];
      return { kind: 'routine', modes, parts: parts.slice(0, modes.length), result: parts.at(modes.length) };
    }
    default:
      return { kind: 'tuple', parts };
  }
}

export const parametersOf = (modes: readonly ParameterMode[], types: readonly Type[]): Parameter[] =>
  types.map((type, index) => ({ name: `p${index + 1}`, mode: modes[index], type }));

/** The types found so far for a call's type parameters. */
export class Bindings {
  readonly types: (Type | undefined)[];
  /** Those taken from inside another type, which no conversion could change. */
  private readonly fixed = new Set<number>();

  constructor(
    private readonly context: Context,
    private readonly at: Token,
    count: number,
    given: readonly Type[] = [],
  ) {
    this.types = Array.from({ length: count }, (_, index) => given[index]);
    given.forEach((_, index) => this.fixed.add(index));
  }

  /** Whether the type has the pattern's shape. A whole argument `isLoose`: it may yet be converted. */
  fill(pattern: Pattern, type: Type, isLoose = false): boolean {
    if (type.kind === 'nil' || pattern.kind === 'known') return true;
    switch (pattern.kind) {
      case 'hole':
        return this.bind(pattern.index, isLoose ? plainType(type) : type, isLoose);
      case 'array':
        return (
          type.kind === 'dynamic' && type.rank === pattern.rank && this.fill(pattern.element, cellOf(type))
        );
      case 'set':
      case 'file':
      case 'pointer': {
        const inner = innerType(pattern.kind, type);
        return inner ? this.fill(pattern.element, inner) : type.kind === pattern.kind;
      }
      case 'tuple':
        return this.fillAll(pattern.parts, itemsOf(type), isLoose);
      case 'instance':
        return this.fillAll(pattern.parts, argumentsFor(pattern.generic, type));
      case 'routine': {
        if (type.kind !== 'procedure') return false;
        const { parameters, result } = type.signature;
        const types = parameters.map((parameter) => parameter.type);
        if (!pattern.result || !result)
          return !pattern.result && !result && this.fillAll(pattern.parts, types);
        return this.fillAll([...pattern.parts, pattern.result], [...types, result]);
      }
    }
  }

  /** Nothing, while it has a hole that is not filled. */
  typeOf(pattern: Pattern): Type | undefined {
    const { context, at } = this;
    if (pattern.kind === 'hole') return this.types[pattern.index];
    if (pattern.kind === 'known') return resolveType(pattern.context, pattern.node);
    const inner = this.typesOf('parts' in pattern ? pattern.parts : [pattern.element]);
    if (!inner) return undefined;
    switch (pattern.kind) {
      case 'array':
        return pattern.rank ? matrixOf(inner[0], pattern.rank) : dynamicOf(inner[0]);
      case 'tuple':
        return tupleOf(context, inner);
      case 'instance':
        return instanceOf(context, pattern.generic, inner, at);
      case 'routine': {
        const result = pattern.result && this.typeOf(pattern.result);
        return pattern.result && !result
          ? undefined
          : procedureOf({ parameters: parametersOf(pattern.modes, inner), result });
      }
      default:
        return resolveType(context, { kind: pattern.kind, at, element: asTypeNode(inner[0], at) });
    }
  }

  typesOf(patterns: readonly Pattern[]): Type[] | undefined {
    const types = patterns.map((pattern) => this.typeOf(pattern));
    return types.every((type) => !!type) ? types : undefined;
  }

  private fillAll(
    patterns: readonly Pattern[],
    types: readonly Type[] | undefined,
    isLoose = false,
  ): boolean {
    return (
      types?.length === patterns.length &&
      patterns.every((part, index) => this.fill(part, types[index], isLoose))
    );
  }

  /** Of two loose types the wider wins. What does not fit is left for the check of the call itself to name. */
  private bind(index: number, type: Type, isLoose: boolean): boolean {
    if (type.kind === 'void') return false;
    if (this.fixed.has(index)) return true;
    const earlier = this.types[index];
    if (!isLoose) this.fixed.add(index);
    if (!earlier || !isLoose || isWider(this.context, type, earlier)) this.types[index] = type;
    return true;
  }
}

export function isWider(context: Context, type: Type, other: Type): boolean {
  const cost = (from: Type, to: Type): number => costOf(context, from, to) ?? Infinity;
  return !sameType(type, other) && cost(other, type) < cost(type, other);
}

function innerType(kind: 'set' | 'file' | 'pointer', type: Type): Type | undefined {
  if (kind === 'set') return memberOfSet(type);
  if (kind === 'file') return type.kind === 'file' ? type.element : undefined;
  return type.kind === 'pointer' ? type.target : undefined;
}

/** The arguments with which a type is an instance of a generic, itself or through a base. */
function argumentsFor(generic: Generic, type: Type): readonly Type[] | undefined {
  const own = type.kind === 'record' ? type.methods : type;
  const bases = [type, ...(own?.kind === 'class' ? basesOf(own) : [])];
  const args = bases.find(({ origin }) => origin?.generic === generic)?.origin!.args;
  const element = !args && generic.inLibrary && generic.name === 'IEnumerable' ? elementOf(type) : undefined;
  return element ? [element] : args;
}
