import type { Phrase } from 'pc2005/base';
import { nameInHeading } from '../intrinsics/definition.ts';
import { intrinsics } from '../intrinsics/intrinsics.ts';
import { type UnitSummary, unitSummaries } from '../library/library.ts';

export interface LibraryRoutine {
  readonly unit: string;
  readonly name: string;
  readonly heading: string;
  readonly description: Phrase;
}

const INTRODUCTION = `# Pascal library reference

Generated from the declarations in \`libs/pascal/src/units\` and \`intrinsics\`; \`npx vitest run reference --update\` rewrites it.
`;

function routinesOf({ name: unit, routines }: UnitSummary): LibraryRoutine[] {
  const builtIn = unit === 'System' ? intrinsics() : [];
  return [
    ...builtIn.map(({ heading, description }) => ({
      unit,
      name: nameInHeading(heading),
      heading,
      description,
    })),
    ...routines.map(({ name, text, description }) => ({
      unit,
      name: name.text,
      heading: text,
      description: description!,
    })),
  ];
}

/** Every routine that a program may call, in the order of declaration. */
export function libraryRoutines(): LibraryRoutine[] {
  return unitSummaries().flatMap(routinesOf);
}

function sectionOn(unit: UnitSummary): string {
  const aliases = unit.aliases.length > 0 ? `Also answers to ${unit.aliases.join(', ')}.\n\n` : '';
  const lines = routinesOf(unit).map(
    ({ heading, description }) =>
      `- \`${heading.replace(/^(procedure|function) /, '')}\`: ${description.en}\n`,
  );
  return `## ${unit.name}\n\n${aliases}${lines.join('')}`;
}

/** The reference page, made from the routines' own declarations. */
export function libraryReference(): string {
  return [INTRODUCTION, ...unitSummaries().map(sectionOn)].join('\n');
}
