import type { UnitDefinition } from '../definition.ts';
import source from './CRT.pas?raw';
import { SCREEN_NATIVES } from './screen.ts';
import { TEXT_MODE_NATIVES } from './text-modes.ts';
import { DEVICES_NATIVES } from './devices.ts';

export const CRT = {
  name: 'CRT',
  aliases: ['WinCRT', 'ptcCRT'],
  sources: [source],
  natives: { ...SCREEN_NATIVES, ...TEXT_MODE_NATIVES, ...DEVICES_NATIVES },
} satisfies UnitDefinition;
