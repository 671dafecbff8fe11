import { parseModule } from '../syntax/parse-declaration.ts';
import { Shelf } from '../syntax/shelf.ts';
import type { Token } from '../syntax/token.ts';
import type { Section, SourceModule } from '../syntax/tree.ts';
import { fileOf } from './card.ts';
import { CARDS } from './cards.ts';
import type { UnitDefinition } from '../units/definition.ts';

/** A private unit goes by its file's name. No program can write that, nor stand in for it with a unit of its own. */
function disguised(name: Token): Token {
  const unit = CARDS.find((candidate) => candidate.isPrivate && candidate.name === name.text);
  return unit ? { ...name, text: fileOf(unit), key: fileOf(unit).toLowerCase() } : name;
}

/** The other units that any of the parts uses, each once. */
function outsideUses(parts: readonly SourceModule[]): Section['uses'] {
  const used = parts.flatMap((part) => [...part.interface.uses, ...part.implementation.uses]);
  const byKey = new Map(used.map(({ name }) => [name.key, name]));
  for (const part of parts) byKey.delete(part.name!.key);
  return [...byKey.values()].map((name) => ({ name: disguised(name) }));
}

/** Joins a unit's files into one tree: all their interfaces, and then all their implementations. */
export function parseUnit(unit: UnitDefinition): SourceModule {
  const parts = unit.sources.map((source) => parseModule(source, fileOf(unit), { isLibrary: true }));
  const named = parts.find(({ name }) => name!.text === unit.name)!;
  return {
    ...named,
    name: disguised(named.name!),
    interface: {
      uses: outsideUses(parts),
      declarations: parts.flatMap((part) => part.interface.declarations),
    },
    implementation: { uses: [], declarations: parts.flatMap((part) => part.implementation.declarations) },
    main: { ...named.main, statements: parts.flatMap((part) => part.main.statements) },
    finalization: parts.toReversed().flatMap((part) => part.finalization),
  };
}

export const isLazy = ({ sources }: UnitDefinition): boolean => sources[0].includes('{$lazy}');

/** A lazy unit's tree without its routines and types, which wait on the shelf. */
export function shelveUnit(unit: UnitDefinition): { tree: SourceModule; shelf: Shelf } {
  const shelf = new Shelf(fileOf(unit));
  return { tree: parseUnit({ ...unit, sources: unit.sources.map((source) => shelf.stock(source)) }), shelf };
}
