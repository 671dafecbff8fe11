import type { UnitDefinition } from '../definition.ts';
import Timers from './Timers.pas?raw';

export const TIMERS = {
  name: 'Timers',
  sources: [Timers],
  natives: {},
} satisfies UnitDefinition;
