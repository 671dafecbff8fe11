import type { Phrase } from 'pc2005/base';
import { nameInHeading } from '../intrinsics/definition.ts';
import { intrinsics } from '../intrinsics/intrinsics.ts';
import { type UnitSummary, unitSummaries } from '../library/summaries.ts';
import type { Token } from '../syntax/token.ts';
import type { Member, TypeDefinition } from '../syntax/tree.ts';

export interface LibraryRoutine {
  readonly unit: string;
  readonly name: string;
  readonly heading: string;
  readonly description: Phrase;
}

const INTRODUCTION = `# Pascal library reference

Generated from the declarations in \`libs/pascal/src/units\` and \`intrinsics\`; \`npx vitest run reference --update\` rewrites it. A class is listed with its own public members, and has those of its parent too.
`;

export const ACCESSOR = /^[gs]et_/;
const SELF_TYPE = /\(Self[\w, ]*: ((?:\([^)]*\)|[^;)])+)/;
const IMPLIED =
  'Every PascalABC.NET program has it, without a `uses`. Many of its routines have further overloads, which completion lists.\n';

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

export function publicNamesOf(member: Member): readonly Token[] {
  if (member.visibility === 'private' || member.visibility === 'protected') return [];
  return member.kind === 'variables' ? member.names : [member.name];
}

/** Nothing for another kind of type, or for a forward declaration. */
function rowOnClass({ name, type, typeParameters }: TypeDefinition): string[] {
  const isLazyRecord = type.kind === 'object' && name.switches.lazy;
  if (!(type.kind === 'class' || isLazyRecord) || !type.members) return [];
  const members = new Set(type.members.flatMap(publicNamesOf).map(({ text }) => text.replace('&', '')));
  const parent = type.parent ? `(${type.parent.at.text})` : '';
  const list =
    members.size > 0 ? `: ${[...members].filter((member) => !ACCESSOR.test(member)).join(', ')}` : '';
  const parameters = typeParameters ? `<${typeParameters.map(({ text }) => text).join(', ')}>` : '';
  const kind = type.kind === 'object' ? 'record' : type.isInterface ? 'interface' : 'class';
  return [`- \`${name.text.replace('&', '')}${parameters} = ${kind}${parent}\`${list}\n`];
}

/** The names of the extension methods, by the type of their `Self`. */
function rowsOnExtensions({ declarations }: UnitSummary): string[] {
  const byType = new Map<string, Set<string>>();
  for (const declaration of declarations) {
    if (declaration.kind !== 'routine' || !declaration.directives.has('extensionmethod')) continue;
    const [, type] = SELF_TYPE.exec(declaration.text) ?? [];
    if (type) byType.set(type, (byType.get(type) ?? new Set()).add(declaration.name.text.replace('&', '')));
  }
  return [...byType].map(([type, names]) => `- Methods of \`${type}\`: ${[...names].sort().join(', ')}\n`);
}

function sectionOn(unit: UnitSummary): string {
  const aliases = unit.aliases.length > 0 ? `Also answers to ${unit.aliases.join(', ')}.\n` : '';
  const routines = routinesOf(unit).map(
    ({ heading, description }) =>
      `- \`${heading.replace(/^(procedure|function) /, '')}\`: ${description.en}\n`,
  );
  const classes = unit.declarations.flatMap((declaration) =>
    declaration.kind === 'types' ? declaration.types.flatMap(rowOnClass) : [],
  );
  return [
    `## ${unit.name}\n`,
    unit.isImplied ? IMPLIED : aliases,
    [...routines, ...classes, ...rowsOnExtensions(unit)].join(''),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The reference page, made from the routines' own declarations. */
export function libraryReference(): string {
  return [INTRODUCTION, ...unitSummaries().map(sectionOn)].join('\n');
}
