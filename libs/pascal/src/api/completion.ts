import type { Phrase } from 'pc2005/base';
import { knownMembers } from '../check/names.ts';
import type { ClassMember, Entity, Scope } from '../ir/symbols.ts';
import type { Compiled } from './compile.ts';
import { nameInHeading } from '../intrinsics/definition.ts';
import { intrinsics } from '../intrinsics/intrinsics.ts';
import type { Place } from '../syntax/compile-error.ts';

export interface Suggestion {
  readonly name: string;
  readonly kind: 'routine' | 'variable' | 'constant' | 'type' | 'property';
  /** A routine's parameters, or a value's type. */
  readonly signature: string;
  readonly about?: string;
  /** A routine's whole heading. */
  readonly heading?: string;
  /** `about` in both languages. */
  readonly description?: Phrase;
  /** Where one of the user's own routines is declared. */
  readonly place?: Place;
}

const placeOf = ({ file, line, column }: Place): Place => ({ file, line, column });

function suggestionsFor(entity: Entity | ClassMember): Suggestion[] {
  const { name } = entity;
  const afterName = (heading: string): string =>
    heading
      .slice(heading.toLowerCase().lastIndexOf(name.toLowerCase(), heading.search(/[(:]|$/)) + name.length)
      .replace(/\s+/g, ' ');
  switch (entity.kind) {
    case 'routines':
      return entity.overloads.map(({ node, inLibrary }) => ({
        name,
        kind: 'routine',
        signature: afterName(node!.text),
        about: node!.description?.en,
        heading: node!.text,
        description: node!.description,
        place: inLibrary ? undefined : placeOf(node!.name),
      }));
    case 'intrinsic': {
      const { heading, description } = intrinsics().find((known) => nameInHeading(known.heading) === name)!;
      return [
        {
          name,
          kind: 'routine',
          signature: afterName(heading),
          about: description.en,
          heading,
          description,
        },
      ];
    }
    case 'constant':
      return [{ name, kind: 'constant', signature: '' }];
    case 'type':
    case 'generic':
    case 'unit':
      return [{ name, kind: 'type', signature: '' }];
    default:
      return [
        {
          name,
          kind: entity.kind === 'variable' ? 'variable' : 'property',
          signature: `: ${entity.type.name}`,
        },
      ];
  }
}

/** The names known on a line of a file, or with a `path` such as `Window` or `a.b`, the members of that. */
export function suggestionsAt(
  { loader }: Compiled,
  file: string,
  line: number,
  path: readonly string[] = [],
): Suggestion[] {
  const module = loader.started.findLast(
    (candidate) => candidate.file.toLowerCase() === file.toLowerCase() && candidate.context,
  );
  const around = loader.compilation.routines.filter(
    ({ node }) =>
      node?.body &&
      node.body.end.file === file &&
      (node.body.declarations[0] ? node.name.line : node.body.begin.line) <= line &&
      line <= node.body.end.line,
  );
  const scopes = (scope: Scope | undefined): Entity[] =>
    scope ? [...scope.names.values(), ...scopes(scope.parent)] : [];
  const own = around.toReversed().flatMap(({ variables, owner }) => [...variables, ...knownMembers(owner)]);
  let known: (Entity | ClassMember)[] = [
    ...own,
    ...scopes(module?.context?.scope),
    ...loader.compilation.globals,
  ];
  for (const name of path) {
    const found = known.find((entity) => entity.name.toLowerCase() === name.toLowerCase());
    known =
      found && 'type' in found
        ? knownMembers(found.type).filter((member) => member.visibility !== 'private' || member.file === file)
        : [];
  }
  return [...new Set(known)].flatMap(suggestionsFor);
}
