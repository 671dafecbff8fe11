import type { UnitDefinition } from '../definition.ts';
import ABCSprites from './ABCSprites.pas?raw';

export const ABC_SPRITES = {
  name: 'ABCSprites',
  sources: [ABCSprites],
  natives: {},
} satisfies UnitDefinition;
