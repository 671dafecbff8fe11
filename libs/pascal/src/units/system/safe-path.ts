import { Files } from '../../runtime/files.ts';
import { isInputOutputFault } from '../../runtime/io-checks.ts';
import type { Vm } from '../../vm/vm.ts';

/** A search tells of a bad path by a code, so it is no error here. */
export function safePathOf(vm: Vm, name: string): string | undefined {
  try {
    return vm.use(Files).pathOf(name);
  } catch (error) {
    if (isInputOutputFault(error)) return undefined;
    throw error;
  }
}
