import type { UnitDefinition } from '../definition.ts';
import source from './Dos.pas?raw';
import { CLOCK_NATIVES } from './clock.ts';
import { FILE_NATIVES } from './files.ts';
import { INTERRUPT_NATIVES } from './interrupts.ts';
import { VECTOR_NATIVES } from './vectors.ts';

export const DOS = {
  name: 'Dos',
  sources: [source],
  natives: { ...CLOCK_NATIVES, ...FILE_NATIVES, ...INTERRUPT_NATIVES, ...VECTOR_NATIVES },
} satisfies UnitDefinition;
