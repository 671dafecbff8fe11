import { SpinEdit } from 'pc2005/forms';
import type { UnitDefinition } from '../definition.ts';
import { making } from '../widgets/natives.ts';
import Spin from './Spin.pas?raw';

export const SPIN = {
  name: 'Spin',
  sources: [Spin],
  natives: { NewSpinEdit: making(SpinEdit) },
} satisfies UnitDefinition;
