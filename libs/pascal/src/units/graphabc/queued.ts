import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { beat } from '../../runtime/rhythm.ts';
import type { Elements } from '../../vm/native.ts';
import type { Queueing } from '../../vm/queueing.ts';
import type { Vm } from '../../vm/vm.ts';
import type { TypedNative } from '../definition.ts';
import { type PointRecord, coordinatesOf } from './drawing.ts';

interface Typed<Target, Args extends unknown[]> extends Omit<
  Queueing<Target>,
  'target' | 'make' | 'lasting'
> {
  readonly target: new (vm: Vm) => Target;
  readonly make: (target: Target, ...args: Args) => void;
  readonly lasting?: (target: Target, ...args: Args) => void;
}

/** All have the same fields in the same order, which the host's loop over the queue is quicker for. */
function routineOf<Args extends unknown[]>(
  { target, make, price, pointPrice, isKeepable, lasting, takeAhead }: Queueing,
  run: (vm: Vm, ...args: Args) => void,
): TypedNative<Args, void> {
  return {
    run,
    shortcut: 'queued',
    queueing: { target, make, price, pointPrice, isKeepable, lasting, takeAhead },
  };
}

/** A native whose calls compiled code may put off. A boolean then comes to it as a number. */
export function queued<Target extends object, Args extends (number | boolean)[]>(
  routine: Typed<Target, Args>,
): TypedNative<Args, void> {
  const { make, price = 0 } = routine;
  return routineOf(routine, (vm, ...args: Args) => {
    const target = vm.use(routine.target);
    const cost = typeof price === 'number' ? price : price(target, Number(args[0]));
    if (cost > 0) beat(vm.spend(cost));
    make(target, ...args);
  });
}

/** The same for a figure with corners. */
export function queuedFigure<Target extends object>(
  routine: Omit<Typed<Target, [coordinates: number[]]>, 'price' | 'pointPrice'>,
): TypedNative<[points: Elements<PointRecord>, count: number], void> {
  const priced = { ...routine, price: DRAWING_COST.shape, pointPrice: DRAWING_COST.corner };
  return routineOf(priced, (vm, points: Elements<PointRecord>, count: number) => {
    const coordinates = coordinatesOf(vm, points, count);
    routine.make(beat(vm).use(routine.target), coordinates);
  });
}
