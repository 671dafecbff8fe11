import { beat } from '../../runtime/rhythm.ts';
import { type TypedNative, native } from '../definition.ts';
import { Bgi } from './bgi.ts';

/** A native that needs only the unit's own state. A change of palette or page moves the picture as a drawing does. */
export function routine<Args extends unknown[], Result>(
  run: (bgi: Bgi, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return native((vm, ...args: Args) => run(beat(vm).use(Bgi), ...args));
}
