import { type UnitDefinition, pure } from '../definition.ts';
import { upperCase } from '../system/letter-case.ts';
import VirtualKeys from '../keys/VirtualKeys.pas?raw';
import Types from './Types.pas?raw';
import Classes from './Classes.pas?raw';

export const CLASSES = {
  name: 'Classes',
  aliases: ['Types', 'Windows'],
  sources: [VirtualKeys, Types, Classes],
  natives: { AnsiUpperCase: pure(upperCase) },
} satisfies UnitDefinition;
