import type { UnitDefinition } from '../definition.ts';
import Surfaces from './Surfaces.pas?raw';
import { STORAGE_NATIVES } from './storage.ts';
import { DRAWING_NATIVES } from './drawing.ts';
import { SCAN_LINES_NATIVES } from './scan-lines.ts';

export const SURFACES = {
  name: 'Surfaces',
  isPrivate: true,
  sources: [Surfaces],
  natives: { ...STORAGE_NATIVES, ...DRAWING_NATIVES, ...SCAN_LINES_NATIVES },
} satisfies UnitDefinition;
