import type { Run } from 'pc2005/machine';
import { type HostClock, LONGEST_DELAY_MS } from './host-clock.ts';
import type { LiveSession } from './live-session.ts';
import { type Action, MAX_WAIT_MS } from './script.ts';
import { type Thinker, Thinking } from './thinking.ts';

/** Input is timed to a hundredth of a second, which keeps recordings short. */
const GRAIN_MS = 10;
/** How long one turn may hold the host's thread. */
const TURN_MS = 12;
/** The same for a program that hurries. With the heaviest slice on top, Stop still takes under 100 ms. */
const HURRIED_TURN_MS = 18;
/**
 * The virtual time between two looks at the host's clock. However quick the slices have been,
 * the next millisecond may be of library routines that take the host forty.
 */
const SLICE_MS = 2;
/** In real time. */
const QUICK_SLICE_MS = 2;
/** No run hurries beyond this, so that its recording stays within a script's ten years. */
const HORIZON_MS = 5 * MAX_WAIT_MS;
/** A hurrying program is shown once it has worked `factor` times as long as the host took for all else, within these bounds. */
const SHOWING = { leastMs: 40, mostMs: 500, factor: 20 };

/** Whether a live run need not keep step with real time just now. */
export function runsAhead(run: Run, isTurbo: boolean): boolean {
  if (run.wakeMs >= HORIZON_MS) return false;
  if (!isTurbo) return run.isComputing;
  // A held button repeats by an alarm, which would make a thousand clicks of one.
  return run.status === 'busy' ? !run.machine.pace?.isAwaitingKey : !run.machine.input.heldButton;
}

/**
 * Keeps a session's virtual time in step with real time, and lets it run ahead while the program only computes.
 * An idle program sets no timer.
 */
export class LiveDriver<Question> {
  private readonly thinking: Thinking<Question>;
  private originMs: number;
  private alarm?: { readonly due: number; cancel(): void };
  private stopped = false;
  private turbo = false;
  /** It is shorter after a slow slice, and at first, when the host's engine is cold. */
  private sliceMs = 1;
  private shownAtMs = -Infinity;
  /** The real time that the program has had since then. */
  private workedMs = 0;

  constructor(
    readonly session: LiveSession,
    private readonly clock: HostClock,
    private readonly onChange: () => void,
    thinker: Thinker<Question>,
  ) {
    this.thinking = new Thinking(thinker, (action) => this.act(action));
    this.originMs = clock.now() - session.run.timeMs;
    this.schedule();
  }

  /** While it is on, drawings, pauses and timers hold nothing back either. */
  get isTurbo(): boolean {
    return this.turbo;
  }

  set isTurbo(isOn: boolean) {
    this.turbo = isOn;
    this.schedule();
  }

  /** Whether the program is going on by itself, rather than waiting for its user or its timer. */
  get isAtWork(): boolean {
    const { status, machine } = this.session.run;
    return !this.stopped && (this.isHurrying || (status === 'busy' && !machine.pace?.isAwaitingKey));
  }

  act(action: Action): void {
    if (this.stopped) return;
    this.advance(false);
    this.session.act(action);
    this.schedule();
    this.show();
  }

  /** Runs the first grain of time now, so that a short program is over before the next frame. */
  headStart(): void {
    if (this.stopped) return;
    this.alarm?.cancel();
    this.originMs -= GRAIN_MS;
    this.wake();
  }

  stop(): void {
    this.stopped = true;
    this.thinking.follow(undefined);
    this.alarm?.cancel();
  }

  private get isHurrying(): boolean {
    return runsAhead(this.session.run, this.turbo);
  }

  /** The virtual time that goes with a real one. */
  private presentAt(now: number): number {
    return Math.floor((now - this.originMs) / GRAIN_MS) * GRAIN_MS;
  }

  /** One turn: up to the present and, if the program `mayHurry`, beyond. */
  private advance(mayHurry: boolean): void {
    const { run } = this.session;
    const started = this.clock.now();
    let now = started;
    let targetMs = this.presentAt(now);
    while (run.status !== 'exited') {
      const { isHurrying } = this;
      if (isHurrying ? !mayHurry : run.timeMs >= targetMs) break;
      if (now - started > (isHurrying ? HURRIED_TURN_MS : TURN_MS)) {
        // The host cannot keep up, so virtual time falls behind rather than the page freezing.
        this.originMs = Math.max(this.originMs, started - run.timeMs);
        break;
      }
      if (isHurrying && run.process.prepare?.()) {
        now = this.clock.now();
        continue;
      }
      const sliceEndMs = Math.max(run.wakeMs, run.timeMs + this.sliceMs);
      run.runUntil(isHurrying ? sliceEndMs : Math.min(sliceEndMs, targetMs));
      const before = now;
      now = this.clock.now();
      this.sliceMs = now - before > QUICK_SLICE_MS ? 1 : SLICE_MS;
      if (!isHurrying) continue;
      // Time that was gained or lost is not made up for, so a pause that comes next takes its true length.
      const evenOriginMs = now - run.timeMs;
      this.originMs = Math.min(Math.max(this.originMs, evenOriginMs - GRAIN_MS), evenOriginMs);
      targetMs = this.presentAt(now);
    }
    this.workedMs += now - started;
  }

  private schedule(): void {
    if (this.stopped) return;
    const { clock, isHurrying } = this;
    const { wakeMs, machine } = this.session.run;
    this.thinking.follow(machine.question);
    const due = isHurrying ? -Infinity : this.originMs + Math.ceil(wakeMs / GRAIN_MS) * GRAIN_MS;
    // Most keys leave a game's timer where it was.
    if (due === this.alarm?.due) return;
    this.alarm?.cancel();
    this.alarm = undefined;
    if (due === Infinity) return;
    const wake = (): void => this.wake();
    const delayMs = Math.min(Math.max(Math.ceil(due - clock.now()), 0), LONGEST_DELAY_MS);
    this.alarm = { due, cancel: isHurrying && clock.soon ? clock.soon(wake) : clock.after(delayMs, wake) };
  }

  private wake(): void {
    this.alarm = undefined;
    this.advance(true);
    this.schedule();
    const sinceMs = this.clock.now() - this.shownAtMs;
    const dueMs = Math.max((sinceMs - this.workedMs) * SHOWING.factor, SHOWING.leastMs);
    if (!this.isHurrying || sinceMs >= Math.min(dueMs, SHOWING.mostMs)) this.show();
  }

  private show(): void {
    this.shownAtMs = this.clock.now();
    this.workedMs = 0;
    this.onChange();
  }
}
