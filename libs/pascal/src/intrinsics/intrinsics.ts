import { dataIntrinsics } from './data.ts';
import type { IntrinsicRoutine } from './definition.ts';
import { formatIntrinsic } from './format.ts';
import { halvesIntrinsics } from './halves.ts';
import { inputOutputIntrinsics } from './input-output.ts';
import { memoryIntrinsics } from './memory.ts';
import { ordinalIntrinsics } from './ordinals.ts';

export function intrinsics(): IntrinsicRoutine[] {
  return [
    ...inputOutputIntrinsics(),
    ...ordinalIntrinsics(),
    ...halvesIntrinsics(),
    ...dataIntrinsics(),
    ...memoryIntrinsics(),
    formatIntrinsic(),
  ];
}
