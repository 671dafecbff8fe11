import type { UnitDefinition } from '../definition.ts';
import Widgets from './Widgets.pas?raw';
import { CONTROLS_NATIVES } from './controls.ts';
import { EVENTS_NATIVES } from './events.ts';
import { LINES_NATIVES } from './lines.ts';

export const WIDGETS = {
  name: 'Widgets',
  isPrivate: true,
  sources: [Widgets],
  natives: { ...CONTROLS_NATIVES, ...LINES_NATIVES, ...EVENTS_NATIVES },
} satisfies UnitDefinition;
