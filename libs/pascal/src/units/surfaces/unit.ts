import type { UnitDefinition } from '../definition.ts';
import Surfaces from './Surfaces.pas?raw';
import { STORAGE_NATIVES } from './storage.ts';
import { DRAWING_NATIVES } from './drawing.ts';

export const SURFACES = {
  name: 'Surfaces',
  isPrivate: true,
  sources: [Surfaces],
  natives: { ...STORAGE_NATIVES, ...DRAWING_NATIVES },
} satisfies UnitDefinition;
