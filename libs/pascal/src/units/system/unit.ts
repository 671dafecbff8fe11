import type { UnitDefinition } from '../definition.ts';
import DateTimes from './DateTimes.pas?raw';
import Paths from './Paths.pas?raw';
import System from './System.pas?raw';
import { FOLDERS_NATIVES } from './folders.ts';
import { NUMBERS_NATIVES } from './numbers.ts';
import { RANDOM_NATIVES } from './random.ts';
import { STRINGS_NATIVES } from './strings.ts';
import { FILES_NATIVES } from './files.ts';
import { PATHS_NATIVES } from './paths.ts';
import { RUN_NATIVES } from './run.ts';
import { CLASSES_NATIVES } from './classes.ts';

export const SYSTEM = {
  name: 'System',
  aliases: ['Utils', 'PABCSystem', 'PABCExtensions'],
  sources: [System, Paths, DateTimes],
  natives: {
    ...NUMBERS_NATIVES,
    ...RANDOM_NATIVES,
    ...STRINGS_NATIVES,
    ...FILES_NATIVES,
    ...PATHS_NATIVES,
    ...FOLDERS_NATIVES,
    ...RUN_NATIVES,
    ...CLASSES_NATIVES,
  },
} satisfies UnitDefinition;
