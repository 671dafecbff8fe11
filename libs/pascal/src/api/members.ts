// What may follow a dot after a value or a type: members, and the extension methods that suit it.
import { type Context, followsLaterDotNet } from '../check/context.ts';
import { OPERATOR_COST, costOf } from '../check/implicit.ts';
import { findMeaning, isExtensionKey, knownMembers } from '../check/names.ts';
import { Bindings, holesFor, patternOf } from '../check/type-patterns.ts';
import type { ClassMember, Overloads, Scope, Template } from '../ir/symbols.ts';
import { type ClassType, type Type, basesOf, isOrdinal, libraryNameOf } from '../ir/types.ts';
import { CompileError } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import { type Token, isLibraryFile } from '../syntax/token.ts';
import type { RoutineNode } from '../syntax/tree.ts';
import {
  type Known,
  type Suggestion,
  distinct,
  isSpoken,
  routineSuggestion,
  suggestionsFor,
  unescaped,
} from './suggestion.ts';

/** What the checker knows by itself, with no heading: see `EXTENSIONS` in check/dots.ts. */
export const BUILT_IN: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  array: { Length: 'integer', Low: 'integer', High: 'integer' },
  matrix: { Length: 'integer', RowCount: 'integer', ColCount: 'integer' },
  string: {
    Length: 'integer',
    ToInteger: 'integer',
    ToReal: 'real',
    ToUpper: 'string',
    ToLower: 'string',
    Trim: 'string',
  },
  char: { Code: 'integer', ToUpper: 'char', ToLower: 'char' },
  integer: { Sqr: 'integer', Sqrt: 'real' },
  real: { Sqr: 'real', Sqrt: 'real', Round: 'integer', Trunc: 'integer' },
};

function classOf(type: Type | undefined): ClassType | undefined {
  if (type?.kind === 'record') return type.methods;
  return type?.kind === 'class' ? type : undefined;
}

/** A property's clause is a routine that has the property's place. */
function isAccessor(member: ClassMember, all: readonly ClassMember[]): boolean {
  const name = /^[gs]et_(.*)/.exec(member.name)?.[1];
  return !!name && all.some((other) => other.kind === 'property' && other.name === name);
}

export function spokenMembers(type: Type | undefined): ClassMember[] {
  const all = (type?.kind === 'class' && type.isInterface ? basesOf(type) : [type]).flatMap(knownMembers);
  return all.filter((member) => isSpoken(member) && !isAccessor(member, all));
}

export const membersOf = (type: Type | undefined, file: string): ClassMember[] =>
  spokenMembers(type).filter((member) => member.visibility !== 'private' || member.file === file);

/** What the parameters of the generic that declares a member stand for. */
function knownIn(owner: ClassType | undefined): Known {
  const { origin } = owner?.instance ?? owner ?? {};
  const names = origin?.generic.definition.typeParameters ?? [];
  return new Map(names.map(({ key }, index) => [key, origin!.args[index]]));
}

/** Tells the glossary which of the library's classes declares a member. */
function declaredIn(owner: ClassType | undefined, suggestion: Suggestion): Suggestion {
  const name = owner && libraryNameOf(owner.instance ?? owner);
  return name
    ? { ...suggestion, term: { kind: 'member', owner: unescaped(name), name: unescaped(suggestion.name) } }
    : suggestion;
}

function dataSuggestions(type: Type, data: readonly ClassMember[]): Suggestion[] {
  const bases = basesOf(classOf(type));
  return data.flatMap((member) => {
    const owner = bases.findLast((base) => knownMembers(base.instance ?? base).includes(member));
    return suggestionsFor(member).map((suggestion) => declaredIn(owner, suggestion));
  });
}

function declaredSuggestions(
  type: Type,
  file: string,
  isWanted: (node: RoutineNode, owner?: ClassType) => boolean,
): Suggestion[] {
  // An heir's come first, and hide those that they override.
  return membersOf(type, file)
    .toReversed()
    .flatMap((member) => {
      if (member.kind !== 'routines') return [];
      const routines = [...member.overloads, ...(member.templates ?? [])];
      return routines.flatMap(({ node, owner }) =>
        isWanted(node!, owner) ? declaredIn(owner, routineSuggestion(node!, knownIn(owner))) : [],
      );
    });
}

function extensionsIn(scope: Scope | undefined): Overloads[] {
  if (!scope) return [];
  const own = [...scope.names].flatMap(([key, entity]) =>
    isExtensionKey(key) && entity.kind === 'routines' ? entity : [],
  );
  return [...own, ...extensionsIn(scope.parent)];
}

/** An integer converts to a `BigInteger`, and a character to a string, but their methods would only be in the way. */
function suits(context: Context, type: Type, self: Type): boolean {
  if (type.kind === 'char' && self.kind === 'string') return false;
  return (costOf(context, type, self) ?? Infinity) < OPERATOR_COST;
}

const takesAnything = ({ parameters, typeParameters = [] }: RoutineNode): boolean =>
  typeParameters.some(({ key }) => key === parameters![0].type.at.key);

/** The library's `Between`, `Clamp` and their kin take any `Self`, but are of use only for simple values. */
function isPointless(node: RoutineNode, type: Type): boolean {
  const isSimple =
    isOrdinal(type) || type.kind === 'real' || type.kind === 'string' || libraryNameOf(type) === 'BigInteger';
  const isForAll = node.parameters!.length === 1 || node.name.key === 'equals';
  return isLibraryFile(node.name.file) && takesAnything(node) && !isSimple && !isForAll;
}

/** The types that the receiver gives to an extension method's parameters, if it can be its `Self`. */
function receiving(context: Context, template: Template, type: Type): Known | undefined {
  const { name, parameters, typeParameters = [] } = template.node;
  const home = context.compilation.deferred.routines.get(template)!.context;
  try {
    const pattern = patternOf(home, parameters![0].type, holesFor(typeParameters));
    const bindings = new Bindings(context, name, typeParameters.length);
    const self = bindings.fill(pattern, type, true) && bindings.typeOf(pattern);
    if (!self || !suits(context, type, self)) return undefined;
    return new Map(
      typeParameters.flatMap(({ key }, index) =>
        bindings.types[index] ? [[key, bindings.types[index]]] : [],
      ),
    );
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

/** Those for the receiver's own type come before those for any. */
function extensionSuggestions(context: Context, type: Type): Suggestion[] {
  const groups = extensionsIn(context.scope);
  const plain = groups
    .flatMap(({ overloads }) => overloads)
    .filter(({ parameters }) => suits(context, type, parameters[0].type));
  const templates = groups
    .flatMap((group) => group.templates ?? [])
    .filter(({ node }) => !isPointless(node, type))
    .sort((a, b) => Number(takesAnything(a.node)) - Number(takesAnything(b.node)));
  return [
    ...plain.map(({ node }) => routineSuggestion(node!)),
    ...templates.flatMap((template) => {
      const known = receiving(context, template, type);
      return known ? routineSuggestion(template.node, known) : [];
    }),
  ];
}

function builtInSuggestions(type: Type, others: readonly Suggestion[]): Suggestion[] {
  const isArray = type.kind === 'dynamic' || type.kind === 'open';
  const family = isArray ? (type.rank ? 'matrix' : 'array') : type.kind;
  return Object.entries(BUILT_IN[family] ?? {})
    .filter(([name]) => !others.some((other) => other.name === name))
    .map(([name, result]) => ({
      name,
      kind: 'property',
      signature: `: ${result}`,
      term: { kind: 'extension', owner: family, name },
    }));
}

/** For a value of the type. */
export function memberSuggestions(context: Context, type: Type, file: string): Suggestion[] {
  const isModern = followsLaterDotNet(context);
  const isOfDotNet = !!libraryNameOf(type);
  function isWanted({ keyword, isClassMethod, name }: RoutineNode, owner?: ClassType): boolean {
    if (!isModern) return true;
    // The library's own way to walk a sequence, and Delphi's `Free` and the like, mean nothing in .NET.
    const isPlumbing =
      (isOfDotNet && name.key === 'open') || (!!owner?.inLibrary && owner.name === 'TObject');
    return keyword !== 'constructor' && !isClassMethod && !isPlumbing;
  }
  const data = membersOf(type, file).filter(
    (member) =>
      member.kind === 'field' ||
      (member.kind === 'property' && !member.isStatic && !(isOfDotNet && member.indexCount > 0)),
  );
  const own = [...dataSuggestions(type, data), ...declaredSuggestions(type, file, isWanted)];
  if (!isModern) return distinct(own);
  const all = [...own, ...extensionSuggestions(context, type)];
  return distinct([...all, ...builtInSuggestions(type, all)]);
}

/** `integer.Parse` is in the library's class `IntegerStatics`. */
function staticsOf({ compilation: { dotNet } }: Context, type: Type, at: Token): Type | undefined {
  const found =
    dotNet && findMeaning(dotNet, nameAt(at, `${type.name}Statics`), ({ kind }) => kind === 'type');
  return found?.kind === 'type' ? found.type : undefined;
}

/** For the type's own name. */
export function staticSuggestions(context: Context, type: Type, at: Token): Suggestion[] {
  const constant = (name: string): Suggestion => ({ name, kind: 'constant', signature: '' });
  if (type.kind === 'enum') return type.names!.map(constant);
  const holder = classOf(type) ? type : staticsOf(context, type, at);
  const bounds = isOrdinal(type) && type.kind !== 'boolean' ? ['MinValue', 'MaxValue'].map(constant) : [];
  if (!holder) return bounds;
  const isWanted = ({ keyword, isClassMethod }: RoutineNode, owner?: ClassType): boolean =>
    (isClassMethod || keyword === 'constructor') &&
    (!libraryNameOf(holder) || !!(owner?.instance ?? owner)?.origin);
  const shared = basesOf(classOf(holder)).flatMap((base) => [...(base.shared?.values() ?? [])]);
  const properties = membersOf(holder, at.file).filter(
    (member) => member.kind === 'property' && member.isStatic,
  );
  const all = [
    ...shared.flatMap(suggestionsFor).map((suggestion) => declaredIn(classOf(holder), suggestion)),
    ...dataSuggestions(holder, properties),
    ...declaredSuggestions(holder, at.file, isWanted),
  ];
  return distinct([...all, ...bounds.filter(({ name }) => !all.some((other) => other.name === name))]);
}
