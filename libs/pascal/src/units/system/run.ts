import { fault } from '../../values/faults.ts';
import { clearScreen } from '../crt/screen.ts';
import { native } from '../definition.ts';

export const RUN_NATIVES = {
  Sleep: native(({ machine }, ms: number) => machine.clock.sleep(ms)),
  Milliseconds: native(({ machine }) => machine.clock.ms | 0),
  Cls: native(clearScreen),
  Halt: native((vm, code: number) => {
    vm.halted = true;
    vm.exitCode = code;
  }),
  Assert: native((_, holds: boolean, message: string) => {
    if (!holds)
      fault('EAssertionFailed', message || 'условие Assert не выполнено', message || 'an assertion failed');
  }),
};
