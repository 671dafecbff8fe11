import type { UnitDefinition } from '../definition.ts';
import source from './Strings.pas?raw';

export const STRINGS = { name: 'Strings', sources: [source], natives: {} } satisfies UnitDefinition;
