import type { UnitDefinition } from '../definition.ts';
import IniFile from './IniFile.pas?raw';

export const INI_FILE = { name: 'IniFile', sources: [IniFile], natives: {} } satisfies UnitDefinition;
