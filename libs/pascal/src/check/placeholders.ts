import { type Phrase, phrase } from 'pc2005/base';
import { type Names, type Scope, findMember } from '../ir/symbols.ts';
import type { Action } from '../ir/tree.ts';
import type { ClassType } from '../ir/types.ts';
import type { Place } from '../syntax/compile-error.ts';
import type { FormObject } from '../syntax/parse-form.ts';
import type { Token } from '../syntax/token.ts';
import type { Member, SourceModule, Statement, TypeNode } from '../syntax/tree.ts';
import type { Compilation, Context } from './context.ts';
import { isLackedTypeName } from './lacked-names.ts';

const PLACEHOLDER = 'tplaceholder';

export function addNote({ notes }: Compilation, { file, line }: Place, { ru, en }: Phrase): void {
  notes.push(phrase(`${file}:${line}: ${ru}`, `${file}:${line}: ${en}`));
}

export function componentClass({ classes }: Compilation, key: string): ClassType | undefined {
  return classes.findLast((known) => known.name.toLowerCase() === key && findMember(known, 'findcomponent'));
}

export const placeholderClass = (compilation: Compilation): ClassType | undefined =>
  componentClass(compilation, PLACEHOLDER);

const allIn = ({ children }: FormObject): FormObject[] =>
  children.flatMap((child) => [child, ...allIn(child)]);

function typesNamedBy(member: Member): (TypeNode | undefined)[] {
  if (member.kind === 'routine') return member.parameters?.map(({ type }) => type) ?? [];
  return member.kind === 'property' ? [] : [member.type];
}

/** The types of the fields and the parameters in a unit's classes. */
function typeNamesIn({ interface: { declarations } }: SourceModule): Token[] {
  return declarations
    .flatMap((declaration) => (declaration.kind === 'types' ? declaration.types : []))
    .flatMap(({ type }) => (type.kind === 'class' ? (type.members ?? []) : []))
    .flatMap(typesNamedBy)
    .flatMap((type) => (type?.kind === 'named' ? type.at : []));
}

const isKnownIn = (scope: Scope | undefined, key: string): boolean =>
  !!scope && (scope.names.has(key) || isKnownIn(scope.parent, key));

/**
 * Finds the components of a form that we lack, and tells whether there are any. If so, every type that the unit's
 * classes name and nobody declares is added to `names` as a placeholder, so that their handlers compile too.
 * One that is known to be Delphi's, such as `Variant`, is left to `lackedType`.
 */
export function admitPlaceholders(
  compilation: Compilation,
  form: FormObject,
  unit: SourceModule,
  scope: Scope,
  names: Names,
): boolean {
  const placeholder = placeholderClass(compilation);
  const ownTypes = unit.interface.declarations.flatMap((declaration) =>
    declaration.kind === 'types' ? declaration.types : [],
  );
  const isOwn = (key: string): boolean => ownTypes.some(({ name }) => name.key === key);
  const lacked = allIn(form).filter(({ type }) => !componentClass(compilation, type.key) && !isOwn(type.key));
  if (!placeholder || lacked.length === 0) return false;
  const noted = new Set<string>();
  for (const { name, type } of lacked) {
    if (name) compilation.lacked.set(name.key, type.text);
    if (noted.has(type.key)) continue;
    noted.add(type.key);
    addNote(
      compilation,
      type,
      phrase(
        `компонента ${type.text} здесь нет, вместо него заглушка`,
        `there is no control ${type.text} here, so a placeholder stands for it`,
      ),
    );
  }
  for (const { key, text } of typeNamesIn(unit))
    if (!isKnownIn(scope, key) && !isOwn(key) && (noted.has(key) || !isLackedTypeName(key)))
      names.set(key, { kind: 'type', name: text, type: placeholder });
  return true;
}

/** The class of a component that we lack, if a statement or its heading names one. */
export function lackedIn({ lacked }: Compilation, { text }: Statement): string | undefined {
  const words = lacked.size > 0 ? (text.replace(/'[^']*'/g, '').match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? []) : [];
  return words.map((word) => lacked.get(word.toLowerCase())).find(Boolean);
}

/** A statement that needs what we lack does nothing, so that the rest can run. */
export function skipped({ compilation }: Context, { at }: Statement, lacked: string): Action[] {
  addNote(
    compilation,
    at,
    phrase(
      `оператор пропущен: здесь нет ${lacked}`,
      `this statement is skipped, since there is no ${lacked} here`,
    ),
  );
  return [{ kind: 'step', at }];
}
