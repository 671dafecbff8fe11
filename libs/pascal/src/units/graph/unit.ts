import type { UnitDefinition } from '../definition.ts';
import source from './Graph.pas?raw';
import { IMAGE_NATIVES } from './images.ts';
import { MODE_NATIVES } from './modes.ts';
import { SHAPE_NATIVES } from './shapes.ts';
import { STYLE_NATIVES } from './styles.ts';
import { TEXT_NATIVES } from './text.ts';

export const GRAPH = {
  name: 'Graph',
  aliases: ['ptcGraph'],
  sources: [source],
  natives: { ...MODE_NATIVES, ...STYLE_NATIVES, ...SHAPE_NATIVES, ...TEXT_NATIVES, ...IMAGE_NATIVES },
} satisfies UnitDefinition;
