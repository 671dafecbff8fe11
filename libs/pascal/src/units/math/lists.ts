import { indexFault } from '../../values/faults.ts';
import type { Elements } from '../../vm/native.ts';
import { type TypedNative, native } from '../definition.ts';

/** What `Vm.spendOn` is charged for each value. */
const WORK_PER_VALUE = 8;

function summary(combine: (a: number, b: number) => number): TypedNative<[values: Elements<number>], number> {
  return native((vm, values: Elements<number>) => {
    vm.spendOn(values.length * WORK_PER_VALUE);
    return values.length > 0 ? values.all().reduce((total, value) => combine(total, value)) : 0;
  });
}

export const LISTS_NATIVES = {
  Sum: summary((a, b) => a + b),
  SumInt: summary((a, b) => a + b),
  MinValue: summary(Math.min),
  MaxValue: summary(Math.max),
  RandomFrom: native(({ machine }, values: Elements<number>) => {
    if (values.length === 0) throw indexFault(0, 0, -1);
    return values.at(machine.random.Random(values.length));
  }),
};
