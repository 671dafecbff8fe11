import { intrinsics, libraryUnits } from './units.ts';

/** The reference page, made from the routines' own declarations. */
export function libraryReference(): string {
  const sections = Object.entries(libraryUnits()).flatMap(([names, build]) => {
    const [name, ...aliases] = names.split(' ');
    const routines = [...(name === 'System' ? intrinsics() : []), ...build().natives].filter(
      ({ about }) => about,
    );
    if (routines.length === 0) return [];
    const others = aliases.length > 0 ? `Also answers to ${aliases.join(', ')}.\n\n` : '';
    return `## ${name}\n\n${others}${routines.map(({ heading, about }) => `- \`${heading.replace(/^(procedure|function) /, '')}\`: ${about}\n`).join('')}`;
  });
  return [
    '# Pascal library reference\n\nGenerated from the declarations in `libs/pascal/src/library`; `npx vitest run -u reference` rewrites it.\n',
    ...sections,
  ].join('\n');
}
