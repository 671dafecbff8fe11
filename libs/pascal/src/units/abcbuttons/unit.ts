import type { UnitDefinition } from '../definition.ts';
import ABCButtons from './ABCButtons.pas?raw';

export const ABC_BUTTONS = {
  name: 'ABCButtons',
  sources: [ABCButtons],
  natives: {},
} satisfies UnitDefinition;
