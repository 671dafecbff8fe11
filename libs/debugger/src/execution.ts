import { type Program, Run, TICKS_PER_MS } from 'pc2005/machine';
import type { PascalProcess, PascalProgram, Stops } from 'pc2005/pascal';
import { type Action, type Header, Player, type Script, type Work, deliver, isAction } from 'pc2005/session';
import { takeReturn } from './frames.ts';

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

/** Where else a run that goes at full speed ends. */
export interface Bounds {
  readonly stops?: Stops;
  readonly endMs?: number;
  /** Where the watched frame is gone. */
  readonly atReturn?: boolean;
}

const SLICE_MS = 20;
/** A timer that wakes the program this often without a statement of the user's will never give one. */
export const MAX_EMPTY_SLICES = 20_000;

/** A Pascal run that can pause between any two statements. It is plain data. */
export class Execution extends Run {
  declare readonly process: PascalProcess;
  /** For each input so far, how many statements had begun when it came. */
  readonly inputSteps: number[] = [];

  constructor(program: PascalProgram, { seed, options }: Header) {
    super(program, seed, options, { isHeld: true });
    this.machine.console.scrolledOff = [];
  }

  get delivered(): number {
    return this.inputSteps.length;
  }

  get steps(): number {
    return this.process.vm.steps;
  }

  /** Does a little work towards `limit` statements. `arrived` is just before the next one, or at one of the bounds. */
  advance(
    inputs: readonly TimedAction[],
    limit: number,
    { stops, endMs = Infinity, atReturn = false }: Bounds = {},
  ): 'going' | 'arrived' | 'blocked' {
    const next = inputs.at(this.delivered);
    const lastTick = endMs * TICKS_PER_MS - 1;
    const sliceMs = Math.min((lastTick - this.machine.clock.ticks) / TICKS_PER_MS, SLICE_MS);
    if (sliceMs < 0) return 'arrived';
    this.process.stepLimit = limit;
    this.process.stops = stops;
    const turn = this.turn(next?.timeMs ?? Infinity, sliceMs);
    this.process.stepLimit = Infinity;
    this.process.stops = undefined;
    if (takeReturn(this.process.vm)) return atReturn ? 'arrived' : 'going';
    if (turn !== 'idle') return turn === 'paused' ? 'arrived' : 'going';
    if (!next || this.status === 'exited') return 'blocked';
    deliver(this.machine, next.action);
    this.inputSteps.push(this.steps);
    this.rouse(next.timeMs);
    return 'going';
  }
}
