import { excerpt, phrase, withSuggestion } from 'pc2005/base';
import {
  type ClassMember,
  type Entity,
  type Field,
  type Overloads,
  type Property,
  type Routine,
  type Scope,
  type Template,
  allMembers,
  findMember,
} from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import { NIL, type Type } from '../ir/types.ts';
import { CompileError, fail, unsupported } from '../syntax/compile-error.ts';
import { type Token, isLibraryFile } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { constant, variableValue } from './build.ts';
import type { Context } from './context.ts';
import { refuseOutsideDotNet } from './dot-net.ts';
import { genericCounts, instanceOf, refuseCount } from './generic-types.ts';
import { isLackedGlobal, refuseLackedName } from './lacked-names.ts';
import type { Intrinsic } from './library.ts';
import { readied } from './templates.ts';

/** What else a name may mean, in a call that its first meaning cannot take. */
type Fallback = () => Meaning | undefined;

export interface Routines {
  readonly kind: 'routines';
  readonly overloads: readonly Routine[];
  /** The generic ones. */
  readonly templates?: readonly Template[];
  readonly typeArguments?: readonly Type[];
  readonly self?: Value;
  /** What stands before the dot of an extension method, and is its first argument. */
  readonly receiver?: Value;
  readonly inherited?: boolean;
  readonly otherwise?: Fallback;
}

/** What a piece of a designator stands for, before it is read, called or assigned. */
export type Meaning =
  /** A cast of a variable, such as `byte(c)`, has a `target` that may be assigned. */
  | { readonly kind: 'value'; readonly value: Value; readonly target?: Value; readonly otherwise?: Fallback }
  | Routines
  | {
      readonly kind: 'property';
      readonly property: Property;
      readonly self: Value;
      readonly indices: readonly Expression[];
      readonly inherited?: boolean;
      readonly otherwise?: Fallback;
    }
  /** No variable, though it can be assigned, as a slice can. */
  | { readonly kind: 'computed'; readonly value: Value; readonly assign: (value: Value) => Action }
  | { readonly kind: 'character'; readonly text: Meaning; readonly index: Value }
  | { readonly kind: 'intrinsic'; readonly name: string; readonly check: Intrinsic }
  | Extract<Entity, { kind: 'type' | 'unit' }>;

/** Well-known names of other Pascals, so that using one is not called a typing slip. */
const FOREIGN_NAMES = new Set(
  `system decimal task parallel mutex semaphore monitor guid hashtable arraylist bitarray streamreader streamwriter
  filestream binaryreader binarywriter variant mem port ptr seg ofs intr initgraph findfirst findnext
  drawvideo fastdraw drawingcontext drawingvisual createvisual gbrush gpen colorbrush colorpen brushes`.split(
    /\s+/,
  ),
);

/** What pupils bring from Python. */
const IN_PASCAL = new Map([['len', 'Length']]);

export const fieldValue = (base: Value, field: Field): Value => ({
  kind: 'field',
  type: field.type,
  base,
  field,
});

/** Outside the library, its private members are not even known names. */
export function isInternal({ visibility, file = '' }: ClassMember, askingFile?: string): boolean {
  return visibility === 'private' && isLibraryFile(file) && !isLibraryFile(askingFile ?? '');
}

/** The library's units build on each other's private members, which no program's own name can then clash with. */
function isHidden(member: ClassMember, askingFile: string): boolean {
  if (isLibraryFile(member.file ?? '')) return isInternal(member, askingFile);
  return member.visibility === 'private' && member.file !== askingFile;
}

/** The members that may be named in an error or offered in completion. */
export function knownMembers(type: Type | undefined): ClassMember[] {
  return allMembers(type).filter((member) => member.name && !isInternal(member));
}

export function routinesIn(context: Context, groups: readonly Overloads[]): Routines {
  const overloads: Routine[] = [];
  const templates: Template[] = [];
  for (const group of groups) {
    const ready = readied(context, group);
    overloads.push(...ready.overloads);
    templates.push(...ready.templates);
  }
  return { kind: 'routines', overloads, templates };
}

function methodsOf(type: Type | undefined, at: Token): Overloads[] {
  if (type?.kind === 'record') return methodsOf(type.methods, at);
  if (type?.kind !== 'class') return [];
  const own = type.members.get(at.key);
  const overloads = own?.kind === 'routines' && !isInternal(own, at.file) ? [own] : [];
  const bases = type.isInterface ? [...type.interfaces!, type.parent] : [type.parent];
  return [...overloads, ...bases.flatMap((base) => methodsOf(base, at))];
}

/** A constant or a class field, unless an heir has a member of that name. */
function sharedMeaning(type: Type | undefined, key: string): Meaning | undefined {
  if (type?.kind === 'record') return sharedMeaning(type.methods, key);
  if (type?.kind !== 'class' || type.members.has(key)) return undefined;
  const entity = type.shared?.get(key);
  if (entity?.kind === 'variable') return { kind: 'value', value: variableValue(entity) };
  return entity?.kind === 'constant'
    ? { kind: 'value', value: entity.value }
    : sharedMeaning(type.parent, key);
}

export function memberMeaning(context: Context, self: Value, at: Token): Meaning | undefined {
  const type = self.type.kind === 'metaclass' ? self.type.target : self.type;
  const shared = sharedMeaning(type, at.key);
  if (shared) return shared;
  const member = findMember(type, at.key);
  if (!member || isHidden(member, at.file)) return undefined;
  if (member.kind === 'routines') return { self, ...routinesIn(context, methodsOf(type, at)) };
  if (self.type.kind === 'metaclass' && !(member.kind === 'property' && member.isStatic))
    fail(
      at,
      `«${at.text}» есть у объекта, а не у класса`,
      `"${at.text}" belongs to an object, not to its class`,
    );
  return member.kind === 'field'
    ? { kind: 'value', value: fieldValue(self, member) }
    : { kind: 'property', property: member, self, indices: [] };
}

function entityMeaning(context: Context, entity: Entity, at: Token): Meaning {
  const { library } = context.compilation;
  if (entity.kind === 'routines') return routinesIn(context, [entity]);
  if (entity.kind === 'generic')
    return { kind: 'type', name: entity.name, type: instanceOf(context, entity, [], at) };
  if (entity.kind === 'intrinsic')
    return {
      kind: 'intrinsic',
      name: entity.name,
      check: library.intrinsics.get(entity.name) ?? library.privateIntrinsics.get(entity.name)!,
    };
  if (entity.kind === 'property')
    return { kind: 'property', property: entity, self: constant(NIL, 0), indices: [] };
  if (entity.kind === 'variable') return { kind: 'value', value: variableValue(entity) };
  return entity.kind === 'constant' ? { kind: 'value', value: entity.value } : entity;
}

/** Routines of one name add up across scopes, nearest first. */
export function outerOverloads(scope: Scope | undefined, key: string): Overloads[] {
  const found: Overloads[] = [];
  for (; scope; scope = scope.parent) {
    const entity = scope.names.get(key);
    if (entity?.kind === 'routines') found.push(entity);
  }
  return found;
}

/** Extension methods lie among the other names, each with a dot before its own. */
export const extensionKey = (key: string): string => `.${key}`;
export const isExtensionKey = (key: string): boolean => key.startsWith('.');

export function visibleNames(
  scope: Scope | undefined,
  isWanted = (key: string): boolean => !isExtensionKey(key),
): string[] {
  if (!scope) return [];
  const own = [...scope.names].flatMap(([key, entity]) => (isWanted(key) ? entity : []));
  const members = isWanted('') ? knownMembers(scope.members?.type) : [];
  return [
    ...[...own, ...members].map(({ name }) => name.replace('&', '')),
    ...visibleNames(scope.parent, isWanted),
  ];
}

/** Russian letters that look like Latin ones, the commonest slip with two keyboard layouts. */
function latinised(name: string): string {
  return name.replace(
    /[асеорхукАВСЕНКМОРТХ]/g,
    (letter) => 'aceopxykABCEHKMOPTX'['асеорхукАВСЕНКМОРТХ'.indexOf(letter)],
  );
}

export function unknownWord(
  at: Token,
  known: readonly string[],
  ru = 'неизвестное имя',
  en = 'unknown name',
): never {
  const name = excerpt(at.text);
  const cause = phrase(`${ru} «${name}»`, `${en} "${name}"`);
  const latin = latinised(at.text);
  if (latin !== at.text && known.some((candidate) => candidate.toLowerCase() === latin.toLowerCase())) {
    fail(
      at,
      `${cause.ru}: в нём русские буквы вместо латинских`,
      `${cause.en}: it has Russian letters in place of Latin ones`,
    );
  }
  if (
    known.some(
      (candidate) => latinised(candidate).toLowerCase() === at.key && candidate.toLowerCase() !== at.key,
    )
  )
    fail(
      at,
      `${cause.ru}: оно описано русскими буквами, а здесь латинские`,
      `${cause.en}: it is declared in Russian letters, and these are Latin`,
    );
  throw new CompileError(at, withSuggestion(cause, IN_PASCAL.get(at.key) ?? at.text, known));
}

export function findMeaning(
  context: Context,
  at: Token,
  accepts: (meaning: Meaning) => boolean,
): Meaning | undefined {
  for (let scope: Scope | undefined = context.scope; scope; scope = scope.parent) {
    const entity = scope.names.get(at.key);
    const meaning = entity
      ? entityMeaning(context, entity, at)
      : scope.members && memberMeaning(context, scope.members, at);
    if (!meaning || !accepts(meaning)) continue;
    const groups = entity?.kind === 'routines' ? outerOverloads(scope, at.key) : [];
    return groups.length > 1 ? routinesIn(context, groups) : meaning;
  }
  return undefined;
}

export function lookUp(
  context: Context,
  at: Token,
  accepts: (meaning: Meaning) => boolean = () => true,
): Meaning {
  const meaning = findMeaning(context, at, accepts);
  if (meaning) return meaning;
  const extensions = context.self ? outerOverloads(context.scope, extensionKey(at.key)) : [];
  if (extensions.length > 0) return { ...routinesIn(context, extensions), receiver: context.self };
  if (context.compilation.hasForms) refuseLackedName(context, at, visibleNames(context.scope));
  if (FOREIGN_NAMES.has(at.key)) unsupported(at, at.text);
  const counts = genericCounts(context, at);
  if (counts.length > 0) refuseCount(at, counts, 0);
  const { library, dotNet } = context.compilation;
  const unit = library.unitWith(at.key, !!dotNet);
  if (!dotNet && !unit && library.isDotNetName(at.key)) refuseOutsideDotNet(context, at);
  if (unit)
    fail(
      at,
      `«${at.text}» есть в модуле ${unit}: добавьте «uses ${unit};»`,
      `"${at.text}" is in the unit ${unit}: add "uses ${unit};"`,
    );
  return unknownWord(at, visibleNames(context.scope));
}

export function isDeclared(context: Context, at: Token): boolean {
  for (let scope: Scope | undefined = context.scope; scope; scope = scope.parent)
    if (scope.names.has(at.key) || (scope.members && memberMeaning(context, scope.members, at))) return true;
  return false;
}

/** The library's routine of a name, though the program may have one of its own. */
export function libraryRoutine(context: Context, at: Token): Meaning {
  const isOwn = (meaning: Meaning): boolean => meaning.kind === 'routines' && meaning.overloads[0]?.inLibrary;
  return lookUp(context, at, (meaning) => meaning.kind === 'intrinsic' || isOwn(meaning));
}

export function intrinsicNamed(context: Context, at: Token): Meaning | undefined {
  for (let scope: Scope | undefined = context.scope; scope; scope = scope.parent) {
    const entity = scope.names.get(at.key);
    if (entity?.kind === 'intrinsic') return entityMeaning(context, entity, at);
  }
  return undefined;
}

/** Our units are not divided as Delphi's are, so `Math.Floor` or `Windows.Sleep` may lie in another. */
function elsewhereInLibrary({ scope: innermost }: Context, key: string): Entity | undefined {
  for (let scope: Scope | undefined = innermost; scope; scope = scope.parent) {
    for (const unit of scope.names.values())
      if (unit.kind === 'unit' && unit.inLibrary && unit.names.has(key)) return unit.names.get(key);
  }
  return undefined;
}

/** Before a dot, a program's or a unit's own name gives all that it declares, exported or not. */
export function ownModule(context: Context, at: Token): (Meaning & { kind: 'unit' }) | undefined {
  let scope: Scope | undefined = context.scope;
  while (scope && scope.moduleKey !== at.key) scope = scope.parent;
  if (!scope || context.routine.inLibrary) return undefined;
  // A project may be called Printer and still mean Delphi's.
  if (context.compilation.hasForms && isLackedGlobal(at.key)) return undefined;
  const other = findMeaning(context, at, () => true);
  if (other && other.kind !== 'unit') return undefined;
  return { kind: 'unit', name: at.text, names: new Map([...scope.parent!.names, ...scope.names]) };
}

export function unitMember(context: Context, unit: Meaning & { kind: 'unit' }, at: Token): Meaning {
  const entity =
    unit.names.get(at.key) ??
    (unit.inLibrary && unit.name !== 'System' ? elsewhereInLibrary(context, at.key) : undefined);
  if (entity) return entityMeaning(context, entity, at);
  return unit.name === 'System'
    ? unsupported(at, `System.${at.text}`)
    : unknownWord(at, visibleNames({ names: unit.names }));
}
