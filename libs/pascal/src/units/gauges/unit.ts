import { Gauge } from 'pc2005/forms';
import type { UnitDefinition } from '../definition.ts';
import { making } from '../widgets/natives.ts';
import Gauges from './Gauges.pas?raw';

export const GAUGES = {
  name: 'Gauges',
  sources: [Gauges],
  natives: { NewGauge: making(Gauge) },
} satisfies UnitDefinition;
