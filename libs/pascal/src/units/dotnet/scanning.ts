import type { Text } from '../../values/text.ts';
import { joined } from '../../vm/native-call.ts';
import type { Vm } from '../../vm/vm.ts';
import type { TypedNative } from '../definition.ts';

/**
 * A native that is called again and again on one string, and pays for the part that it looks at.
 * An edited string is paid for whole each time, so such a loop asks for `Joined` first.
 */
export function scanning<Args extends unknown[], Result>(
  scan: (vm: Vm, text: string, ...args: Args) => Result,
): TypedNative<[text: Text, ...Args], Result> {
  function run(vm: Vm, text: Text, ...args: Args): Result {
    if (typeof text !== 'string') vm.spendOnText(text.length);
    return scan(vm, joined(vm, text), ...args);
  }
  return { run, scansText: true };
}
