import { type Phrase, phrase } from 'pc2005/base';
import { RUSSIAN } from './russian.ts';
import { intrinsics } from '../intrinsics/intrinsics.ts';
import { libraryUnits } from './units.ts';

export interface LibraryRoutine {
  readonly unit: string;
  readonly name: string;
  readonly heading: string;
  readonly description: Phrase;
}

export const describedAs = (about: string): Phrase => phrase(RUSSIAN[about] ?? about, about);

/** Every routine that a program may call, in the order of declaration. */
export function libraryRoutines(): LibraryRoutine[] {
  return Object.entries(libraryUnits()).flatMap(([names, build]) => {
    const [unit] = names.split(' ');
    const natives = build()
      .natives.filter(({ about }) => about)
      .map(({ heading, about }) => ({ heading, description: describedAs(about) }));
    return [...(unit === 'System' ? intrinsics() : []), ...natives].map(({ heading, description }) => ({
      unit,
      name: /^(?:procedure |function )?(\w+)/.exec(heading)![1],
      heading,
      description,
    }));
  });
}

/** The reference page, made from the routines' own declarations. */
export function libraryReference(): string {
  const routines = libraryRoutines();
  const sections = Object.keys(libraryUnits()).flatMap((names) => {
    const [name, ...aliases] = names.split(' ');
    const lines = routines
      .filter(({ unit }) => unit === name)
      .map(
        ({ heading, description }) =>
          `- \`${heading.replace(/^(procedure|function) /, '')}\`: ${description.en}\n`,
      );
    if (lines.length === 0) return [];
    const others = aliases.length > 0 ? `Also answers to ${aliases.join(', ')}.\n\n` : '';
    return `## ${name}\n\n${others}${lines.join('')}`;
  });
  return [
    '# Pascal library reference\n\nGenerated from the declarations in `libs/pascal/src/library`; `npx vitest run -u reference` rewrites it.\n',
    ...sections,
  ].join('\n');
}
