import { Machine, type Program, type Status, TICKS_PER_MS } from 'pc2005/machine';
import type { PascalProcess, PascalProgram } from 'pc2005/pascal';
import { type Action, type Header, Player, type Script, type Work, deliver, isAction } from 'pc2005/session';

export interface TimedAction {
  readonly timeMs: number;
  readonly action: Action;
}

/** When a script's inputs reach its program. */
export function* timedActions(program: Program, script: Script): Work<TimedAction[]> {
  const player = new Player(program, script);
  const inputs: TimedAction[] = [];
  for (const [index, step] of script.steps.slice(0, script.steps.findLastIndex(isAction) + 1).entries()) {
    while (!player.playSlice()) yield index / script.steps.length;
    if (isAction(step) && !player.failures.some(({ line }) => line === step.line))
      inputs.push({ timeMs: player.run.timeMs, action: step });
  }
  return inputs;
}

const SLICE_TICKS = 20 * TICKS_PER_MS;
/** A timer that wakes the program this often without a statement of the user's will never give one. */
export const MAX_EMPTY_SLICES = 20_000;

/** A Pascal run that can pause between any two statements. It keeps the clock as `Run` does, and is plain data. */
export class Execution {
  readonly machine: Machine;
  readonly process: PascalProcess;
  status: Status = 'busy';
  /** For each input so far, how many statements had begun when it came. */
  readonly inputSteps: number[] = [];

  constructor(program: PascalProgram, { seed, options }: Header) {
    this.machine = new Machine(seed, options);
    this.machine.console.scrolledOff = [];
    this.process = program.start(this.machine) as PascalProcess;
  }

  get delivered(): number {
    return this.inputSteps.length;
  }

  get steps(): number {
    return this.process.vm.steps;
  }

  /** Does a little work towards `limit` statements. `arrived` is just before the next one. */
  advance(inputs: readonly TimedAction[], limit: number): 'going' | 'arrived' | 'blocked' {
    const { machine, process } = this;
    const { clock } = machine;
    const next = inputs[this.delivered];
    const until = next ? next.timeMs * TICKS_PER_MS : Infinity;
    if (this.status === 'exited') return 'blocked';
    if (this.status === 'busy' && clock.ticks <= until) {
      const end = Math.min(until, clock.ticks + SLICE_TICKS);
      process.stepLimit = limit;
      this.status = process.resume(end);
      return this.status === 'busy' && clock.ticks <= end ? 'arrived' : 'going';
    }
    const byAlarm = this.status === 'waiting' && clock.alarm <= until && clock.alarm < Infinity;
    if (!byAlarm && !next) return 'blocked';
    if (!byAlarm) {
      deliver(machine, next.action);
      this.inputSteps.push(this.steps);
    }
    if (this.status === 'waiting') clock.ticks = Math.max(clock.ticks, byAlarm ? clock.alarm : until);
    this.status = 'busy';
    return 'going';
  }
}
