// A program has one field on the screen. On the others it is run unseen, each time on a machine of its own.
import { type Phrase, phrase } from 'pc2005/base';
import { Machine, TICKS_PER_MS } from 'pc2005/machine';
import { PascalProcess } from '../../runtime/process.ts';
import type { Vm } from '../../vm/vm.ts';

const TRIAL_OPTION = 'trial field';
/** Two million statements. */
const MOST_WORK_TICKS = 200 * TICKS_PER_MS;
const LONGEST_TICKS = 600_000 * TICKS_PER_MS;
const SLICE_TICKS = 10 * TICKS_PER_MS;

export function atLine({ ru, en }: Phrase, line: number): Phrase {
  return phrase(`${ru} (строка ${line})`, `${en} (line ${line})`);
}

/** For an unseen run, the index of its field. */
export function fieldOnTrial({ machine }: Vm): number | undefined {
  return TRIAL_OPTION in machine.options ? Number(machine.options[TRIAL_OPTION]) : undefined;
}

/** What goes wrong on a field, if anything. `judge` is asked about a run that came to its end. */
export function tryField(
  vm: Vm,
  index: number,
  judge: (ended: Vm) => Phrase | undefined,
): Phrase | undefined {
  const machine = new Machine(0, { ...vm.machine.options, [TRIAL_OPTION]: String(index) });
  const { clock } = machine;
  const process = new PascalProcess(vm.image, machine, vm.host);
  let status = process.resume(SLICE_TICKS);
  while (status === 'busy' && clock.ticks - clock.slept < MOST_WORK_TICKS && clock.ticks < LONGEST_TICKS)
    status = process.resume(clock.ticks + SLICE_TICKS);
  vm.machine.clock.ticks += clock.ticks - clock.slept;
  if (process.failure) return atLine(process.failure.phrase, process.failure.line);
  if (status === 'busy') return phrase('программа не останавливается', 'the program does not stop');
  if (status === 'waiting') return phrase('программа ждёт ввода', 'the program waits for input');
  return judge(process.vm);
}
