import { PhrasedError } from 'pc2005/base';
import { type Program, Run, type Stop, shared } from 'pc2005/machine';
import { check } from './expectation.ts';
import { perform } from './perform.ts';
import { type Script, ScriptError, type Step, isAction } from './script.ts';
import type { Moment } from './timeline.ts';
import type { Work } from './work.ts';

/** How much virtual time a program gets to come to rest before it is taken for endless. */
const SETTLE_LIMIT_MS = 60_000;
const MAX_FAILURES = 1000;
const SLICE_MS = 20;
/** A page looks at its clock between slices, and a virtual millisecond of library routines may take it forty. */
const SHORT_SLICE_MS = 2;
/** An animation's time goes in drawing and pauses, which are quick, and each slice ends a stretch of compiled code. */
const PACED_SLICE_MS = 10;
export const STEPS_PER_YIELD = 256;
/** These look at the screen, so the program first comes to rest. */
const AT_REST = new Set<Step['kind']>(['expect', 'button']);

/** Plays a script forwards. Any way of cutting the playing into calls gives the same run. */
export class Player {
  run: Run;
  /** The next step to play. The end of the script, where the program comes to rest, is one more step. */
  index = 0;
  /** The `expect` and `button` lines that did not hold. */
  failures: ScriptError[] = [];
  /** When the last of the script's steps played so far was over. */
  stepStartMs = 0;
  /** Set by `stop` and by the limit: the program gets no more time to come to rest. */
  private halted = false;

  constructor(
    readonly program: Program,
    readonly script: Script,
    /** Throws at an `expect` that does not hold. */
    private readonly judge: typeof check = check,
  ) {
    this.run = new Run(shared(program), shared(script).seed, script.options);
  }

  get finished(): boolean {
    return this.index > this.script.steps.length;
  }

  /** Plays on until a time, or until step `index` is next, whichever comes first. */
  playTo(timeMs = Infinity, index = Infinity): this {
    while (!this.finished && this.index < index) {
      if (!this.play(this.script.steps[this.index], timeMs)) break;
      if (++this.index <= this.script.steps.length) this.stepStartMs = this.run.timeMs;
    }
    return this;
  }

  /** Plays on to a moment, or to the end of the script, in short steps. */
  *reach({ index, timeMs }: Moment = { index: this.script.steps.length + 1, timeMs: 0 }): Work<void> {
    while (this.index < index) {
      if (!this.playSlice() || this.index % STEPS_PER_YIELD === 0) yield this.index / index;
    }
    while (this.run.timeMs < timeMs && !this.playSlice(timeMs)) yield 1;
  }

  /**
   * Plays the script and, unless that says `stop`, lets the program go on by itself, timers and all, until `limitMs`.
   * A run that has stopped for input can be given some and played out again.
   */
  *playOut(limitMs: number): Work<Stop> {
    const { run, script } = this;
    while (this.index < script.steps.length) {
      const { index } = this;
      if (this.playSlice(limitMs, SLICE_MS) && this.index === index)
        return run.status === 'exited' ? run.stop : 'time';
      yield run.timeMs / limitMs;
    }
    if (script.steps.some(({ kind }) => kind === 'stop')) return run.stop;
    while (run.process.prepare?.() || run.turn(limitMs, SLICE_MS) !== 'idle') yield run.timeMs / limitMs;
    if (run.wakeMs === Infinity) return run.stop;
    run.runUntil(limitMs);
    return 'time';
  }

  /** Plays a short piece of the next step, and tells whether there is nothing more to play of it by `limitMs`. */
  playSlice(
    limitMs = Infinity,
    sliceMs: number = this.run.isComputing ? SHORT_SLICE_MS : PACED_SLICE_MS,
  ): boolean {
    const { index } = this;
    const startMs = Math.max(this.run.wakeMs, this.run.timeMs);
    // A Pascal program stops at round times anyway, to look for events, so a slice that ends at one costs it no more.
    const sliceEnd = Math.min(limitMs, (Math.floor(startMs / sliceMs) + 1) * sliceMs);
    return this.playTo(sliceEnd, index + 1).index > index || sliceEnd === limitMs;
  }

  /** Tells whether the step is over by `limitMs`. */
  private play(step: Step | undefined, limitMs: number): boolean {
    if (!step) return this.settle(limitMs);
    if (step.kind === 'wait') {
      const endMs = this.stepStartMs + step.ms;
      this.run.runUntil(Math.min(endMs, limitMs));
      return endMs <= limitMs || this.run.status === 'exited';
    }
    if (AT_REST.has(step.kind) && !this.settle(limitMs)) return false;
    try {
      if (step.kind === 'stop') this.halted = true;
      else if (step.kind === 'expect') this.judge(this.run, step);
      else if (isAction(step)) perform(this.run, step);
    } catch (error) {
      if (!(error instanceof PhrasedError)) throw error;
      if (this.failures.length < MAX_FAILURES)
        this.failures.push(new ScriptError(step.line ?? 1, error.phrase));
    }
    return true;
  }

  private settle(limitMs: number): boolean {
    const deadline = this.stepStartMs + SETTLE_LIMIT_MS;
    if (this.halted || this.run.settle(Math.min(deadline, limitMs))) return true;
    return (this.halted = deadline <= limitMs);
  }
}
