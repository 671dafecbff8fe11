import { Rhythm } from '../../runtime/rhythm.ts';
import { checkArgument } from '../../values/arguments.ts';
import { fault } from '../../values/faults.ts';
import { clearScreen } from '../crt/screen.ts';
import { native } from '../definition.ts';
import type { Vm } from '../../vm/vm.ts';
import { BOOT_DAY, BOOT_MS, DAY_MS, momentOf } from './calendar.ts';

const PROGRAM_PATH = 'C:\\Project1.exe';

export type DateTimeRecord = [
  year: number,
  month: number,
  day: number,
  hour: number,
  minute: number,
  second: number,
  ms: number,
];

function currentDateTime(vm: Vm): DateTimeRecord {
  const { year, month, day, hour, minute, second, ms } = momentOf(
    BOOT_DAY + (BOOT_MS + vm.use(Rhythm).readClock()) / DAY_MS,
  );
  return [year, month, day, hour, minute, second, ms];
}

export const RUN_NATIVES = {
  Sleep: native((vm, ms: number) => {
    // .NET takes -1 too.
    checkArgument(vm, 'Sleep', ms, -1);
    vm.use(Rhythm).sleep(ms);
  }),
  ParamStr: native((vm, index: number) => {
    checkArgument(vm, 'ParamStr', index, 0, 0);
    return index === 0 ? PROGRAM_PATH : '';
  }),
  Milliseconds: native((vm) => vm.use(Rhythm).readClock() | 0),
  CurrentDateTime: native(currentDateTime),
  Cls: native(clearScreen),
  Halt: native((vm, code: number) => {
    vm.halted = true;
    vm.exitCode = code;
  }),
  GetExitCode: native((vm) => vm.exitCode ?? 0),
  SetExitCode: native((vm, code: number) => {
    vm.exitCode = code;
  }),
  RunError: native((_, code: number): void =>
    fault(undefined, `ошибка выполнения ${code}`, `run-time error ${code}`),
  ),
  Assert: native((_, holds: boolean, message: string) => {
    if (!holds)
      fault('EAssertionFailed', message || 'условие Assert не выполнено', message || 'an assertion failed');
  }),
};
