import type { UnitDefinition } from '../definition.ts';
import Dispatcher from './Dispatcher.pas?raw';
import { DISPATCH_NATIVES } from './dispatch.ts';

export const DISPATCHER = {
  name: 'Dispatcher',
  isPrivate: true,
  sources: [Dispatcher],
  natives: DISPATCH_NATIVES,
} satisfies UnitDefinition;
