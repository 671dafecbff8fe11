import type { UnitDefinition } from '../definition.ts';
import Contnrs from './Contnrs.pas?raw';

export const CONTNRS = { name: 'Contnrs', sources: [Contnrs], natives: {} } satisfies UnitDefinition;
