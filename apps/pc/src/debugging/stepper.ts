import { Debugger, type Goal, timedActions } from 'pc2005/debugger';
import { type Folder, pascalProgram } from 'pc2005/pascal';
import type { Action, Script, Work } from 'pc2005/session';
import { inSlices } from '../kit/slices.ts';

const FRAME_MS = 20;

export const NEVER: Goal = () => false;

/** A debugger at the start of a script's run. */
export function* debugScript(name: string, folder: Folder, script: Script): Work<Debugger> {
  const program = pascalProgram(name, folder, { traced: true });
  return new Debugger(program, script, yield* timedActions(program, script));
}

/** Moves a debugger through its run in real time, without holding up the page. */
export class Stepper {
  private working?: AbortController;
  /** What goes on when input arrives for a program that waits. */
  private onInput?: () => void;

  constructor(
    public session: Debugger,
    private readonly isAtBreakpoint: Goal,
    private readonly onMoved: () => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.working?.abort());
  }

  /** Does one job at a time: a new one ends the one before. Returns nothing if it was ended so. */
  async perform<Result>(work: Work<Result>): Promise<{ result?: Result; signal: AbortSignal }> {
    this.working?.abort();
    this.onInput = undefined;
    const { signal } = (this.working = new AbortController());
    const result = await inSlices(work, signal);
    if (!signal.aborted) this.onMoved();
    return { result, signal };
  }

  seek(position: number): Promise<unknown> {
    return this.perform(this.session.seek(Math.max(position, 0)));
  }

  pause(): Promise<unknown> {
    return this.seek(this.session.position);
  }

  backTo(goal: Goal): Promise<unknown> {
    return this.perform(this.session.backward(goal));
  }

  backToBreakpoint(): Promise<unknown> {
    return this.backTo(this.isAtBreakpoint);
  }

  /** Runs at the program's own speed to a goal or a breakpoint, waiting for input where the program does. */
  run(goal: Goal): Promise<void> {
    return this.advance(goal, () => FRAME_MS);
  }

  /** The same, with no waiting for the program's clock. */
  hurry(goal: Goal): Promise<void> {
    return this.advance(goal, () => 0);
  }

  /** One statement at a time. */
  walk(pauseMs: () => number): Promise<void> {
    return this.advance(NEVER, pauseMs, true);
  }

  give(action: Action): void {
    this.session.give(action);
    (this.onInput ?? this.onMoved)();
  }

  private async advance(goal: Goal, pauseMs: () => number, isStepwise = false): Promise<void> {
    const lastInput = this.session.inputs.at(-1);
    let isMet = false;
    const stops: Goal = (vm) => {
      isMet = goal(vm) || this.isAtBreakpoint(vm);
      return isMet || isStepwise;
    };
    const { signal } = await this.perform(this.session.forward(stops, FRAME_MS));
    const again = (): unknown => signal.aborted || this.advance(goal, pauseMs, isStepwise);
    if (signal.aborted || isMet) return;
    // Pasted text comes all at once, and the rest of it may have arrived meanwhile.
    if (this.session.blocked && this.session.inputs.at(-1) === lastInput) this.onInput = again;
    else setTimeout(again, pauseMs());
  }
}
