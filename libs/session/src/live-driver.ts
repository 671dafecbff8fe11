import type { HostClock } from './host-clock.ts';
import type { LiveSession } from './live-session.ts';
import type { Action } from './script.ts';
import { type Thinker, Thinking } from './thinking.ts';

/** Input is timed to a hundredth of a second, which keeps recordings short. */
const GRAIN_MS = 10;
/** How long one turn may hold the host's thread. */
const TURN_MS = 12;
/** A host's timer overflows beyond this. */
const LONGEST_DELAY_MS = 2 ** 30;

/** Keeps a session's virtual time in step with real time. An idle program sets no timer. */
export class LiveDriver<Question> {
  private readonly thinking: Thinking<Question>;
  private originMs: number;
  private alarm?: { readonly due: number; cancel(): void };
  private stopped = false;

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

  act(action: Action): void {
    if (this.stopped) return;
    this.catchUp();
    this.session.act(action);
    this.schedule();
    this.onChange();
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

  private catchUp(): void {
    const { run } = this.session;
    const started = this.clock.now();
    const targetMs = Math.floor((started - this.originMs) / GRAIN_MS) * GRAIN_MS;
    while (run.timeMs < targetMs && run.status !== 'exited') {
      run.runUntil(Math.min(Math.max(run.wakeMs, run.timeMs + 1), targetMs));
      if (run.timeMs < targetMs && this.clock.now() - started > TURN_MS) {
        // The host cannot keep up, so virtual time falls behind rather than the page freezing.
        this.originMs = started - run.timeMs;
        return;
      }
    }
  }

  private schedule(): void {
    if (this.stopped) return;
    const { wakeMs, machine } = this.session.run;
    this.thinking.follow(machine.question);
    const due = this.originMs + Math.ceil(wakeMs / GRAIN_MS) * GRAIN_MS;
    // Most keys leave a game's timer where it was.
    if (due === this.alarm?.due) return;
    this.alarm?.cancel();
    this.alarm = undefined;
    if (due === Infinity) return;
    const delayMs = Math.min(Math.max(Math.ceil(due - this.clock.now()), 0), LONGEST_DELAY_MS);
    this.alarm = { due, cancel: this.clock.after(delayMs, () => this.wake()) };
  }

  private wake(): void {
    this.alarm = undefined;
    this.catchUp();
    this.schedule();
    this.onChange();
  }
}
