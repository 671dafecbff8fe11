import type { UnitDefinition } from '../definition.ts';
import { PATHS_NATIVES } from '../system/paths.ts';
import Paths from '../system/Paths.pas?raw';
import SysUtils from './SysUtils.pas?raw';
import { CONVERSIONS_NATIVES } from './conversions.ts';
import { STRINGS_NATIVES } from './strings.ts';
import { MOMENTS_NATIVES } from './moments.ts';

export const SYS_UTILS = {
  name: 'SysUtils',
  aliases: ['StrUtils'],
  sources: [SysUtils, Paths],
  natives: { ...CONVERSIONS_NATIVES, ...STRINGS_NATIVES, ...PATHS_NATIVES, ...MOMENTS_NATIVES },
} satisfies UnitDefinition;
