import type { UnitDefinition } from '../units/definition.ts';
import {
  DOT_NET_UNIT,
  FORGOTTEN_IN_DOT_NET,
  OFTEN_FORGOTTEN,
  type UnitCard,
  fileOf,
  publicNames,
} from './card.ts';
import { UNITS } from './catalogue.ts';
import { parseUnit } from './parse-unit.ts';

/** Each unit's card without its content, for a build that downloads the units. */
export function remoteCards(): Omit<UnitCard, 'content'>[] {
  const faces = new Map(UNITS.map((unit) => [unit, parseUnit(unit).interface]));
  const usedBy = (user: UnitDefinition): UnitDefinition[] =>
    UNITS.filter((unit) =>
      faces
        .get(user)!
        .uses.some(({ name }) => [unit.name, fileOf(unit), ...(unit.aliases ?? [])].includes(name.text)),
    );
  return UNITS.map((unit) => {
    const { name, aliases, isPrivate } = unit;
    const needs = new Set(usedBy(unit));
    for (const needed of needs) for (const further of usedBy(needed)) needs.add(further);
    const names = [...OFTEN_FORGOTTEN, ...FORGOTTEN_IN_DOT_NET, DOT_NET_UNIT].includes(name)
      ? publicNames(faces.get(unit)!.declarations)
      : undefined;
    return {
      name,
      aliases,
      isPrivate,
      needs: [...needs].map((needed) => needed.name),
      names: names && [...new Set(names)],
    };
  });
}
