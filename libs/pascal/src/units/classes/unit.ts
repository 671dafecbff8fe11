import type { UnitDefinition } from '../definition.ts';
import VirtualKeys from '../keys/VirtualKeys.pas?raw';
import Lists from './Lists.pas?raw';
import Streams from './Streams.pas?raw';
import StringLists from './StringLists.pas?raw';
import Types from './Types.pas?raw';
import Windows from './Windows.pas?raw';
import { CLASSES_NATIVES } from './natives.ts';
import Classes from './Classes.pas?raw';

export const CLASSES = {
  name: 'Classes',
  aliases: ['Types', 'Windows'],
  sources: [VirtualKeys, Types, Windows, Lists, Streams, StringLists, Classes],
  natives: CLASSES_NATIVES,
} satisfies UnitDefinition;
