// One line of the completion list.
import type { Phrase } from 'pc2005/base';
import { nameInHeading } from '../intrinsics/definition.ts';
import { intrinsics } from '../intrinsics/intrinsics.ts';
import type { ClassMember, Entity, Overloads } from '../ir/symbols.ts';
import { type Type, libraryNameOf } from '../ir/types.ts';
import { type Place, placeOf } from '../syntax/compile-error.ts';
import { type Token, isLibraryFile } from '../syntax/token.ts';
import type { RoutineNode } from '../syntax/tree.ts';

/** What the glossary knows a name of the library by. */
export interface Term {
  readonly kind: 'type' | 'member' | 'extension';
  /** A member's class, or the first word of the type of an extension method's `Self`. */
  readonly owner?: string;
  readonly name: string;
}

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
  readonly term?: Term;
}

/** The types that some type parameters stand for, by their names in lower case. */
export type Known = ReadonlyMap<string, Type>;

const NAME = /^&?[\p{L}_][\p{L}\p{N}_]*$/u;
const TYPE_NAME = /(?<=(?:[:<(,>]|\bof)\s*)[\p{L}_][\p{L}\p{N}_]*/gu;
/** With the separator that follows it. */
const SELF_PARAMETER = /^\((?:var |const )?Self(?:, ?|: [^;]*; ?)/i;
const ONLY_SELF = /^\((?:var |const )?Self: [^;]*?\)(?=:|$)/i;

const SELF_FAMILY = /\(.*?: (\w*)/s;

const RESULT = /(?<=^|[)>]): [^:]*$/;

export const unescaped = (name: string): string => name.replace('&', '');

export const angled = (names: readonly Token[] = []): string =>
  names.length > 0 ? `<${names.map(({ text }) => text).join(', ')}>` : '';

/** Operators and what the checker has made up cannot be typed after a dot, or anywhere. */
export function isSpoken({ name }: { name: string }): boolean {
  return (
    NAME.test(name) && !/^operator(im|ex)plicit$|^operator(div|mod|and|or|xor|not|shl|shr|in)$/.test(name)
  );
}

function afterName(heading: string, name: string): string {
  const start = heading.toLowerCase().lastIndexOf(name.toLowerCase(), heading.search(/[(:<](?!\w+>\.)|$/));
  // A constructor need not have its name written.
  const rest = start < 0 ? heading.replace(/^[^(]*/, '') : heading.slice(start + name.length);
  return rest.replace(/\s+/g, ' ');
}

/** As it is called: an extension method without its `Self`, and a generic with the types that are known put in. */
export function routineSuggestion(node: RoutineNode, known: Known = new Map()): Suggestion {
  const { name, text, keyword, description, directives, typeParameters = [] } = node;
  const written = afterName(text, name.text).replace(/^<[^>]*>/, '');
  const isExtension = directives.has('extensionmethod');
  const called = isExtension ? written.replace(SELF_PARAMETER, '(').replace(ONLY_SELF, '') : written;
  const typed = called.replace(TYPE_NAME, (word, at: number) => {
    const type = /^\s*:/.test(called.slice(at + word.length))
      ? undefined
      : known.get(word.toLowerCase())?.name;
    // `(a, b) -> c` would take two values, not one tuple.
    return type?.startsWith('(') && called.startsWith(' ->', at + word.length) ? `(${type})` : (type ?? word);
  });
  const signature = angled(typeParameters.filter(({ key }) => !known.has(key))) + typed.replaceAll('&', '');
  const isOwn = !isLibraryFile(name.file);
  const spoken = unescaped(name.text);
  return {
    name: spoken,
    kind: 'routine',
    signature,
    about: description?.en,
    heading: isExtension || known.size > 0 ? `${keyword} ${name.text}${signature}` : text,
    description,
    place: isOwn ? placeOf(name) : undefined,
    term:
      isExtension && !isOwn
        ? { kind: 'extension', owner: SELF_FAMILY.exec(text)?.[1], name: spoken }
        : undefined,
  };
}

const nodesOf = ({ overloads, templates = [] }: Overloads): RoutineNode[] =>
  [...overloads, ...templates].map(({ node }) => node!);

const typeTerm = (name: string, inLibrary: boolean): Term | undefined =>
  inLibrary ? { kind: 'type', name: unescaped(name) } : undefined;

export function suggestionsFor(entity: Entity | ClassMember): Suggestion[] {
  const { name } = entity;
  if (!isSpoken(entity)) return [];
  switch (entity.kind) {
    case 'routines':
      return nodesOf(entity).map((node) => routineSuggestion(node));
    case 'intrinsic': {
      const { heading, description } = intrinsics().find((known) => nameInHeading(known.heading) === name)!;
      const signature = afterName(heading, name);
      return [{ name, kind: 'routine', signature, about: description.en, heading, description }];
    }
    case 'constant':
      return [{ name, kind: 'constant', signature: '' }];
    case 'generic': {
      const { typeParameters, name: at } = entity.definition;
      return [
        {
          name,
          kind: 'type',
          signature: angled(typeParameters),
          term: typeTerm(name, isLibraryFile(at.file)),
        },
      ];
    }
    case 'type':
      return [
        { name, kind: 'type', signature: '', term: typeTerm(name, libraryNameOf(entity.type) === name) },
      ];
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

/** Of those that are written alike, such as a method and the one that it overrides, the first is meant. */
export function distinct(suggestions: readonly Suggestion[]): Suggestion[] {
  const seen = new Set<string>();
  return suggestions.filter(({ name, kind, signature }) => {
    const key = `${kind} ${name}${kind === 'type' ? signature : signature.replace(RESULT, '')}`.toLowerCase();
    return !seen.has(key) && seen.add(key);
  });
}
