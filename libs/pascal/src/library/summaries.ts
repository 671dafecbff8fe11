import type { Declaration, RoutineNode } from '../syntax/tree.ts';
import { DOT_NET_UNIT } from './card.ts';
import { CARDS } from './cards.ts';
import { wholeUnits } from './library.ts';

/** What the reference tells of a unit. */
export interface UnitSummary {
  readonly name: string;
  readonly aliases: readonly string[];
  /** A dialect has it without a `uses`, where it cannot be named. */
  readonly isImplied: boolean;
  readonly routines: readonly RoutineNode[];
  readonly declarations: readonly Declaration[];
}

export function unitSummaries(): UnitSummary[] {
  const documented = CARDS.filter(({ isPrivate, name }) => !isPrivate || name === DOT_NET_UNIT);
  const units = wholeUnits(documented);
  return documented.map((unit, index) => {
    const { declarations } = units[index].tree.interface;
    const routines = declarations.flatMap((declaration) =>
      declaration.kind === 'routine' && declaration.description ? [declaration] : [],
    );
    return {
      name: unit.name,
      aliases: unit.aliases ?? [],
      isImplied: !!unit.isPrivate,
      routines,
      declarations,
    };
  });
}
