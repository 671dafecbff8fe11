import type { UnitDefinition } from '../definition.ts';
import DateUtils from './DateUtils.pas?raw';

export const DATE_UTILS = { name: 'DateUtils', sources: [DateUtils], natives: {} } satisfies UnitDefinition;
