// The help on the types and methods of DotNet and School.
import { type Phrase, phrase } from 'pc2005/base';
import { unitSummaries } from '../library/summaries.ts';
import type { Declaration, Member, TypeDefinition } from '../syntax/tree.ts';
import { ACCESSOR, type LibraryRoutine, publicNamesOf } from './reference.ts';
import { type Term, angled, isSpoken, routineSuggestion, unescaped } from './suggestion.ts';

const UNITS = ['DotNet', 'School'];

interface Topic {
  readonly term: Term;
  readonly heading: string;
}

function topicsOnMember(owner: string, member: Member): Topic[] {
  return publicNamesOf(member)
    .map(({ text }) => unescaped(text))
    .filter((name) => isSpoken({ name }) && !ACCESSOR.test(name) && name !== 'Open')
    .map((name) => ({
      term: { kind: 'member', owner, name },
      heading:
        member.kind === 'routine'
          ? `${member.keyword} ${owner}.${name}${routineSuggestion(member).signature}`
          : `${owner}.${name}`,
    }));
}

function topicsOnType({ name: { text }, type, typeParameters }: TypeDefinition): Topic[] {
  const name = unescaped(text);
  const members = type.kind === 'class' || type.kind === 'object' ? (type.members ?? []) : [];
  return [
    { term: { kind: 'type', name }, heading: `type ${name}${angled(typeParameters)}` },
    ...members.flatMap((member) => topicsOnMember(name, member)),
  ];
}

function topicsOn(declaration: Declaration): Topic[] {
  if (declaration.kind === 'types') return declaration.types.flatMap(topicsOnType);
  if (declaration.kind !== 'routine') return [];
  const { term } = routineSuggestion(declaration);
  const heading = declaration.text.replace(/\s+/g, ' ').replaceAll('&', '');
  return term && isSpoken(term) ? [{ term, heading }] : [];
}

/** The public types, their members and the extension methods. */
export function glossaryTopics(): (Topic & { readonly unit: string })[] {
  return unitSummaries()
    .filter(({ name }) => UNITS.includes(name))
    .flatMap(({ name: unit, declarations }) =>
      declarations.flatMap(topicsOn).map((topic) => ({ ...topic, unit })),
    );
}

export class Glossary {
  constructor(readonly sentences: ReadonlyMap<string, Phrase>) {}

  /** The key of the sentence that explains a term. The classes of other units have none. */
  keyOf({ kind, owner, name }: Term): string | undefined {
    if (kind === 'member' && !this.sentences.has(owner!)) return undefined;
    const keys = kind === 'type' ? [name] : [`${owner}.${name}`, `.${name}`];
    return keys.find((key) => this.sentences.has(key));
  }

  describe(term: Term | undefined): Phrase | undefined {
    const key = term && this.keyOf(term);
    return key ? this.sentences.get(key) : undefined;
  }

  /** For the reference, where a type's member is named as `List.Add`. It needs all the units. */
  entries(): LibraryRoutine[] {
    return glossaryTopics().flatMap(({ unit, term, heading }) => {
      const description = this.describe(term);
      const name = term.kind === 'member' ? `${term.owner}.${term.name}` : term.name;
      return description ? { unit, name, heading, description } : [];
    });
  }
}

/** In the browser the sentences are a download of their own. */
export async function loadGlossary(): Promise<Glossary> {
  const { ROWS } = await import('./glossary-table.ts');
  return new Glossary(
    new Map(ROWS.flatMap(([keys, ru, en]) => keys.split(' ').map((key) => [key, phrase(ru, en)]))),
  );
}
