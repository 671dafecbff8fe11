import { type Debugger, type Goal, LiveInput, NEVER, landmarksOf, withLandmarks } from 'pc2005/debugger';
import { type Action, LONGEST_DELAY_MS, type Work, runsAhead } from 'pc2005/session';
import { inSlices, nextTask } from '../kit/slices.ts';

const FRAME_MS = 20;
/** The real time for which a program runs ahead between two showings. */
const SPRINT_MS = 250;
const LONG_WAIT_MS = 300;

/** How a run goes forward: the pause between its frames, or between its statements if it is `stepwise`. */
interface Pace {
  /** It is told how much virtual time the last frame took. */
  pauseMs(frameMs: number): number;
  readonly isStepwise?: boolean;
}

const REAL_TIME: Pace = { pauseMs: (frameMs) => Math.min(Math.max(frameMs, FRAME_MS), LONGEST_DELAY_MS) };
const AT_ONCE: Pace = { pauseMs: () => 0 };

/** Moves a debugger through its run in real time, without holding up the page. */
export class Stepper {
  /** Whether it was a breakpoint that stopped the run here. */
  isAtBreakpoint = false;
  /** While it is set the session is between two moments, and not fit to be shown. */
  isWorking = false;
  /** While it is set, drawings, pauses and timers do not hold a run back. */
  isTurbo = false;
  /** Told when a seek or a search has taken long, and is not over. */
  onLongWait?: () => void;
  private working?: AbortController;
  /** Where the search that is under way began. */
  private searchStart?: number;
  private pace?: Pace;
  /** The command that waits for the move that is under way. */
  private queued?: () => unknown;
  /** What goes on when input arrives for a program that waits. */
  private onInput?: () => void;
  private readonly input = new LiveInput();

  constructor(
    public session: Debugger,
    private readonly hitsBreakpoint: Goal,
    private readonly onMoved: () => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => this.working?.abort());
  }

  /** Whether the run will go further by itself, or when it gets its input. */
  get isGoing(): boolean {
    return !!this.pace;
  }

  /** For a command that starts from where the run stands. In the midst of another move that is nowhere, so the latest waits. */
  whenSettled(command: () => unknown): void {
    this.queued = this.isBetweenPlaces ? command : undefined;
    if (!this.queued) command();
  }

  /** Does one job at a time: a new one ends the one before. Returns nothing if it was ended so. */
  perform<Result>(work: Work<Result>): Promise<{ result?: Result; signal: AbortSignal }> {
    this.pace = undefined;
    this.queued = undefined;
    const timer = setTimeout(() => this.onLongWait?.(), LONG_WAIT_MS);
    return this.work(work).finally(() => clearTimeout(timer));
  }

  /** The same for a search through the past, which passes moments that the user has not chosen. */
  search<Result>(work: Work<Result>): Promise<{ result?: Result }> {
    const start = this.searchStart ?? this.session.position;
    const outcome = this.perform(work);
    this.searchStart = start;
    return outcome;
  }

  seek(position: number): Promise<unknown> {
    return this.perform(this.session.seek(Math.max(position, 0)));
  }

  /** A search that is given up leaves the run where it was. */
  pause(): Promise<unknown> {
    if (this.pace && !this.pace.isStepwise && this.isRunningAhead)
      return this.perform(this.noticingBreakpoint(this.session.comeToRest(this.hitsBreakpoint)));
    return this.seek(this.searchStart ?? this.session.position);
  }

  backTo(goal: Goal): Promise<unknown> {
    return this.search(this.session.backward(goal));
  }

  backToBreakpoint(): Promise<unknown> {
    return this.search(this.noticingBreakpoint(this.session.backward(this.hitsBreakpoint)));
  }

  /** Runs at the speed of live play to a goal or a breakpoint, waiting for input where the program does. */
  run(goal: Goal): Promise<unknown> {
    return this.start(goal, REAL_TIME);
  }

  /** The same, with no waiting for the program's clock. */
  hurry(goal: Goal): Promise<void> {
    return this.advance(goal, AT_ONCE);
  }

  /** One statement at a time. */
  walk(pauseMs: () => number): Promise<unknown> {
    return this.start(NEVER, { pauseMs, isStepwise: true });
  }

  /** Takes what the keyboard and the mouse do. A program that stands waiting for it goes on to its next statement. */
  give(action: Action): void {
    // A search passes through moments that the user has not chosen, and a press would start a future from one.
    if (this.isWorking && !this.pace && action.kind !== 'up' && action.kind !== 'mouseup') return;
    if (!this.input.pass(this.session, action, this.pace === REAL_TIME)) return;
    if (this.onInput) return this.onInput();
    if (this.pace || this.isWorking) return;
    if (this.session.blocked) void this.hurry(() => true);
    else this.onMoved();
  }

  private get isBetweenPlaces(): boolean {
    return this.pace ? this.pace === AT_ONCE && !this.session.blocked : this.isWorking;
  }

  private get isRunningAhead(): boolean {
    const { blocked, execution } = this.session;
    return !blocked && runsAhead(execution, this.isTurbo || this.pace === AT_ONCE);
  }

  private *noticingBreakpoint(work: Work<unknown>): Work<void> {
    yield* work;
    this.isAtBreakpoint = this.hitsBreakpoint(this.session.vm);
  }

  /** A run starts before its first statement, so it never arrives at a breakpoint there. */
  private start(goal: Goal, pace: Pace): Promise<unknown> {
    const { session } = this;
    const stopsAtOnce = session.position === 0 && !this.isAtBreakpoint && this.hitsBreakpoint(session.vm);
    return stopsAtOnce ? this.perform(this.noticingBreakpoint(session.seek(0))) : this.advance(goal, pace);
  }

  private async work<Result>(work: Work<Result>): Promise<{ result?: Result; signal: AbortSignal }> {
    this.working?.abort();
    this.onInput = undefined;
    this.searchStart = undefined;
    this.isAtBreakpoint = false;
    this.isWorking = true;
    const { signal } = (this.working = new AbortController());
    const result = await inSlices(work, signal).finally(() => (this.isWorking &&= signal.aborted));
    if (signal.aborted) return { result, signal };
    this.searchStart = undefined;
    this.onMoved();
    if (this.queued) this.whenSettled(this.queued);
    return { result, signal };
  }

  /** One frame's worth of a run, or one statement; gives that frame's virtual time. The pace is dropped once there is nowhere further to go. */
  private *stride(goal: Goal, { isStepwise = false }: Pace): Work<number> {
    const { session } = this;
    let isMet = false;
    const isWanted: Goal = (vm) => {
      this.isAtBreakpoint = this.hitsBreakpoint(vm);
      isMet = goal(vm) || this.isAtBreakpoint;
      return isMet || isStepwise;
    };
    const isStop = isStepwise ? isWanted : withLandmarks(isWanted, landmarksOf([goal, this.hitsBreakpoint]));
    const sprintEnd = performance.now() + SPRINT_MS;
    for (;;) {
      const frameStartMs = session.execution.machine.clock.ms;
      const hasStopped = yield* session.forward(isStop, FRAME_MS);
      if (isMet || session.execution.status === 'exited') this.pace = undefined;
      if (hasStopped || !this.isRunningAhead || performance.now() >= sprintEnd)
        return session.execution.machine.clock.ms - frameStartMs;
      yield 0;
    }
  }

  private async advance(goal: Goal, pace: Pace): Promise<void> {
    const lastInput = this.session.inputs.at(-1);
    this.pace = pace;
    const { result: frameMs = 0, signal } = await this.work(this.stride(goal, pace));
    if (signal.aborted || !this.pace) return;
    const again = (): unknown => signal.aborted || this.advance(goal, pace);
    // Pasted text comes all at once, and the rest of it may have arrived meanwhile.
    if (this.session.blocked && this.session.inputs.at(-1) === lastInput) this.onInput = again;
    else if (this.isRunningAhead && !pace.isStepwise) void nextTask().then(again);
    else setTimeout(again, pace.pauseMs(frameMs));
  }
}
