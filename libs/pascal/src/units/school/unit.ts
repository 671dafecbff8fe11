import type { Vm } from '../../vm/vm.ts';
import { FAULT, type UnitDefinition, native } from '../definition.ts';
import Addresses from './Addresses.pas?raw';
import School from './School.pas?raw';

/** Exam programs ask this of millions of numbers. It takes at most 23,170 divisions. */
function leastFactor(vm: Vm, n: number, from: number): number {
  let factor = from;
  while (factor * factor <= n && n % factor !== 0) factor += factor === 2 ? 1 : 2;
  vm.spendOnSteps((factor - from) >> 2);
  return factor * factor <= n ? factor : n;
}

export const SCHOOL = {
  name: 'School',
  sources: [School, Addresses],
  natives: {
    LeastFactor: native(leastFactor),
    Fault: FAULT,
  },
} satisfies UnitDefinition;
