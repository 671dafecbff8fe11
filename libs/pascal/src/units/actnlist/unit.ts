import type { UnitDefinition } from '../definition.ts';
import ActnList from './ActnList.pas?raw';

export const ACTN_LIST = { name: 'ActnList', sources: [ActnList], natives: {} } satisfies UnitDefinition;
