import type { UnitDefinition } from '../definition.ts';
import Figures from './Figures.pas?raw';
import { FIGURES_NATIVES } from './natives.ts';

export const FIGURES = {
  name: 'Figures',
  isPrivate: true,
  sources: [Figures],
  natives: FIGURES_NATIVES,
} satisfies UnitDefinition;
