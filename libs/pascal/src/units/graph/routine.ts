import { type TypedNative, native } from '../definition.ts';
import { Bgi } from './bgi.ts';

/** A native that needs only the unit's own state. */
export function routine<Args extends unknown[], Result>(
  run: (bgi: Bgi, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return native((vm, ...args: Args) => run(vm.use(Bgi), ...args));
}
