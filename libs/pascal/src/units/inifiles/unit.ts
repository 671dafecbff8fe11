import type { UnitDefinition } from '../definition.ts';
import IniFiles from './IniFiles.pas?raw';

export const INI_FILES = { name: 'IniFiles', sources: [IniFiles], natives: {} } satisfies UnitDefinition;
