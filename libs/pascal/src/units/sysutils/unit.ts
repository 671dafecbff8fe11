import { type UnitDefinition, native } from '../definition.ts';
import { folderExists, makeFolder, removeFolder } from '../system/folders.ts';
import { PATHS_NATIVES } from '../system/paths.ts';
import Paths from '../system/Paths.pas?raw';
import Strings from '../strings/Strings.pas?raw';
import { nextMatch, sizeOfFile } from '../system/searching.ts';
import Conversions from './Conversions.pas?raw';
import Dates from './Dates.pas?raw';
import FileRoutines from './FileRoutines.pas?raw';
import StrUtils from './StrUtils.pas?raw';
import SysUtils from './SysUtils.pas?raw';
import { CONVERSIONS_NATIVES } from './conversions.ts';
import { FORMAT_VARIABLES_NATIVES } from './format-variables.ts';
import { STRINGS_NATIVES } from './strings.ts';
import { MOMENTS_NATIVES } from './moments.ts';

export const SYS_UTILS = {
  name: 'SysUtils',
  aliases: ['StrUtils'],
  sources: [SysUtils, Paths, Conversions, StrUtils, Dates, FileRoutines, Strings],
  natives: {
    ...CONVERSIONS_NATIVES,
    ...STRINGS_NATIVES,
    ...PATHS_NATIVES,
    ...MOMENTS_NATIVES,
    ...FORMAT_VARIABLES_NATIVES,
    NextMatch: native(nextMatch),
    SizeOfFile: native(sizeOfFile),
    DirectoryExists: native(folderExists),
    CreateDir: native(makeFolder),
    RemoveDir: native(removeFolder),
  },
} satisfies UnitDefinition;
