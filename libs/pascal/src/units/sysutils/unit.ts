import type { UnitDefinition } from '../definition.ts';
import { PATHS_NATIVES } from '../system/paths.ts';
import SysUtils from './SysUtils.pas?raw';
import { CONVERSIONS_NATIVES } from './conversions.ts';
import { STRINGS_NATIVES } from './strings.ts';
import { MOMENTS_NATIVES } from './moments.ts';

export const SYS_UTILS = {
  name: 'SysUtils',
  aliases: ['StrUtils'],
  sources: [SysUtils],
  natives: { ...CONVERSIONS_NATIVES, ...STRINGS_NATIVES, ...PATHS_NATIVES, ...MOMENTS_NATIVES },
} satisfies UnitDefinition;
