import type { UnitDefinition } from '../definition.ts';
import source from './Overlay.pas?raw';

export const OVERLAY = { name: 'Overlay', sources: [source], natives: {} } satisfies UnitDefinition;
