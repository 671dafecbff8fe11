import type { UnitDefinition } from '../definition.ts';
import Math from './Math.pas?raw';
import { FUNCTIONS_NATIVES } from './functions.ts';
import { LISTS_NATIVES } from './lists.ts';

export const MATH = {
  name: 'Math',
  sources: [Math],
  natives: { ...FUNCTIONS_NATIVES, ...LISTS_NATIVES },
} satisfies UnitDefinition;
