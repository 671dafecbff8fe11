import { isExtensionKey } from '../check/names.ts';
import type { ClassMember, Entity, Scope } from '../ir/symbols.ts';
import type { Type } from '../ir/types.ts';
import type { Compiled } from './compile.ts';
import { membersOf, memberSuggestions, spokenMembers } from './members.ts';
import { type Suggestion, distinct, suggestionsFor } from './suggestion.ts';

function entitiesIn(scope: Scope | undefined): Entity[] {
  if (!scope) return [];
  const own = [...scope.names].flatMap(([key, entity]) => (isExtensionKey(key) ? [] : entity));
  return [...own, ...entitiesIn(scope.parent)];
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
  const own = around
    .toReversed()
    .flatMap(({ variables, owner }) => [...variables, ...spokenMembers(owner?.instance ?? owner)]);
  let known: (Entity | ClassMember)[] = [
    ...own,
    ...entitiesIn(module?.context?.scope),
    ...loader.compilation.globals,
  ];
  let type: Type | undefined;
  for (const name of path) {
    const found = known.find((entity) => entity.name.toLowerCase() === name.toLowerCase());
    type = found && 'type' in found ? found.type : undefined;
    known = membersOf(type, file);
  }
  if (type && module) return memberSuggestions(module.context!, type, file);
  return distinct(known.flatMap(suggestionsFor));
}
