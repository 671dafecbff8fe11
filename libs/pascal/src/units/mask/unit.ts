import { MaskEdit } from 'pc2005/forms';
import type { UnitDefinition } from '../definition.ts';
import { making } from '../widgets/natives.ts';
import Mask from './Mask.pas?raw';

export const MASK = {
  name: 'Mask',
  sources: [Mask],
  natives: { NewMaskEdit: making(MaskEdit) },
} satisfies UnitDefinition;
