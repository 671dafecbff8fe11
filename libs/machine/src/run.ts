import type { Dialect } from 'pc2005/base';
import { TICKS_PER_MS } from './clock.ts';
import { Machine, type Options } from './machine.ts';
import type { Process, Program, Status } from './program.ts';

/** What a turn came to. A process is `paused` when it stops with time to spare, as under a debugger. */
export type Turn = 'worked' | 'paused' | 'idle';

/** Why a run has gone no further. */
export type Stop = 'ended' | 'input' | 'time' | 'error';

/** A program on a machine of its own. The result never depends on how its time is cut into calls. */
export class Run {
  readonly machine: Machine;
  readonly process: Process;
  readonly dialect?: Dialect;
  status: Status = 'busy';
  /** The outside world's time, in whole milliseconds. It stops when the program ends. */
  timeMs = 0;

  /** A run that `isHeld` does nothing before its first turn. */
  constructor(program: Program, seed = 0, options: Options = {}, { isHeld = false } = {}) {
    this.machine = new Machine(seed, options);
    this.process = program.start(this.machine);
    this.dialect = program.dialect;
    if (!isHeld) this.runUntil(0);
  }

  /** When the program next acts without new input; infinite if it never will. */
  get wakeMs(): number {
    const { ticks, alarm } = this.machine.clock;
    if (this.status === 'exited') return Infinity;
    return Math.ceil((this.status === 'busy' ? ticks : Math.max(ticks, alarm)) / TICKS_PER_MS);
  }

  /** Whether the program is at work that nobody could tell from the same work done faster. */
  get isComputing(): boolean {
    return this.status === 'busy' && this.timeMs >= (this.machine.pace?.heldUntilMs ?? Infinity);
  }

  /** What to say of the run if it is left as it stands. */
  get stop(): Stop {
    if (this.status === 'exited') return this.process.failure ? 'error' : 'ended';
    return this.status === 'waiting' ? 'input' : 'time';
  }

  /**
   * Does the next thing that the program has to do by `limitMs`: wakes it for its timer, or runs it for up to `sliceMs`.
   * Every way of running a program is a loop of these turns.
   */
  turn(limitMs: number, sliceMs = Infinity): Turn {
    const { wakeMs } = this;
    const { clock } = this.machine;
    if (wakeMs > limitMs || wakeMs === Infinity) return 'idle';
    if (this.status === 'waiting') {
      this.rouseAtTick(clock.alarm);
      return 'worked';
    }
    const lastTick = Math.min(limitMs * TICKS_PER_MS, clock.ticks + Math.round(sliceMs * TICKS_PER_MS));
    this.status = this.process.resume(lastTick);
    this.machine.console.settle();
    this.timeMs = Math.max(this.timeMs, Math.min(Math.ceil(clock.ticks / TICKS_PER_MS), limitMs));
    return this.status === 'busy' && clock.ticks <= lastTick ? 'paused' : 'worked';
  }

  runUntil(timeMs: number): void {
    while (this.status !== 'exited') {
      if (this.turn(timeMs) !== 'idle') continue;
      this.timeMs = timeMs;
      return;
    }
  }

  /** Runs until the program waits for input or ends, and tells whether it got there by `limitMs`. */
  settle(limitMs: number): boolean {
    if (this.status === 'busy') this.turn(limitMs);
    if (this.status === 'busy') this.timeMs = limitMs;
    return this.status !== 'busy';
  }

  /** Lets a waiting program see what was just put into `machine.input`. */
  wake(): void {
    if (this.status !== 'waiting') return;
    this.rouse();
    this.runUntil(this.timeMs);
  }

  /** The same, but the program looks only at its next turn. */
  rouse(timeMs = this.timeMs): void {
    if (this.status === 'waiting') this.rouseAtTick(timeMs * TICKS_PER_MS);
  }

  private rouseAtTick(ticks: number): void {
    const { clock } = this.machine;
    clock.waited += Math.max(ticks - clock.ticks, 0);
    clock.ticks = Math.max(clock.ticks, ticks);
    this.status = 'busy';
  }
}
