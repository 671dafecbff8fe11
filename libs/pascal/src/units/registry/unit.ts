import type { UnitDefinition } from '../definition.ts';
import Registry from './Registry.pas?raw';

export const REGISTRY = { name: 'Registry', sources: [Registry], natives: {} } satisfies UnitDefinition;
