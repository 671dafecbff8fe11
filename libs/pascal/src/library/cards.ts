// For the browser, `tools/build/units-on-demand.ts` replaces this file with cards that download their units.
import type { UnitCard } from './card.ts';
import { UNITS } from './catalogue.ts';

export const CARDS: readonly UnitCard[] = UNITS.map((unit) => ({ ...unit, content: unit }));
