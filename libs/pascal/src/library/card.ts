import type { Declaration } from '../syntax/tree.ts';
import type { UnitDefinition } from '../units/definition.ts';

/** What is known of a unit before it is downloaded. */
export interface UnitCard extends Pick<UnitDefinition, 'name' | 'aliases' | 'isPrivate'> {
  /** The units that it uses, directly or not, so that they all download at once. */
  readonly needs?: readonly string[];
  /** What it declares, in lower case, if a forgotten `uses` is looked for here. */
  readonly names?: readonly string[];
  /** The unit itself, or the way to download it. */
  readonly content: UnitDefinition | (() => Promise<UnitDefinition>);
}

export const fileOf = ({ name }: Pick<UnitCard, 'name'>): string => `<${name}>`;

/** Where a name is looked for when its `uses` was forgotten. */
export const OFTEN_FORGOTTEN = ['CRT', 'GraphABC', 'Math', 'SysUtils', 'Forms', 'Graph'];

export const FORGOTTEN_IN_DOT_NET = ['CRT', 'GraphABC', 'School'];

/** Its names tell that a program is PascalABC.NET's. */
export const DOT_NET_UNIT = 'DotNet';

function publicNamesIn(declaration: Declaration): string[] {
  if (declaration.kind === 'types')
    return declaration.types.flatMap(({ name }) => (name.switches.lazy ? name.key : []));
  // An undeclared `e` is a slip, and no sign of the constant of .NET.
  if (!('name' in declaration) || declaration.name.key.length === 1) return [];
  // A routine without a description is for the library's own use.
  const isPublic =
    declaration.kind !== 'routine' ||
    (declaration.description && !declaration.directives.has('extensionmethod'));
  return isPublic ? [declaration.name.key] : [];
}

export const publicNames = (declarations: readonly Declaration[]): string[] =>
  declarations.flatMap(publicNamesIn);
