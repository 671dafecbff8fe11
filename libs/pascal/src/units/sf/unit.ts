import type { UnitDefinition } from '../definition.ts';
import source from './SF.pas?raw';

export const SF = {
  name: 'SF',
  sources: [source],
  natives: {},
} satisfies UnitDefinition;
