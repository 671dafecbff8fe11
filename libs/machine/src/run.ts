import { TICKS_PER_MS } from './clock.ts';
import { Machine, type Options } from './machine.ts';
import type { Process, Program, Status } from './program.ts';

/** A program on a machine of its own. The result never depends on how its time is cut into calls. */
export class Run {
  readonly machine: Machine;
  readonly process: Process;
  status: Status = 'busy';
  /** The outside world's time, in whole milliseconds. It stops when the program ends. */
  timeMs = 0;

  constructor(program: Program, seed = 0, options: Options = {}) {
    this.machine = new Machine(seed, options);
    this.process = program.start(this.machine);
    this.runUntil(0);
  }

  /** When the program next acts without new input; infinite if it never will. */
  get wakeMs(): number {
    const { ticks, alarm } = this.machine.clock;
    if (this.status === 'exited') return Infinity;
    return Math.ceil((this.status === 'busy' ? ticks : Math.max(ticks, alarm)) / TICKS_PER_MS);
  }

  runUntil(timeMs: number): void {
    const { clock } = this.machine;
    while (this.status !== 'exited') {
      if (this.wakeMs > timeMs) {
        this.timeMs = timeMs;
        return;
      }
      if (this.status === 'waiting') clock.ticks = Math.max(clock.ticks, clock.alarm);
      this.resume(timeMs);
    }
  }

  /** Runs until the program waits for input or ends, and tells whether it got there by `limitMs`. */
  settle(limitMs: number): boolean {
    if (this.status === 'busy' && this.wakeMs <= limitMs) this.resume(limitMs);
    if (this.status === 'busy') this.timeMs = limitMs;
    return this.status !== 'busy';
  }

  /** Lets a waiting program see what was just put into `machine.input`. */
  wake(): void {
    if (this.status !== 'waiting') return;
    const { clock } = this.machine;
    clock.ticks = Math.max(clock.ticks, this.timeMs * TICKS_PER_MS);
    this.status = 'busy';
    this.runUntil(this.timeMs);
  }

  private resume(limitMs: number): void {
    this.status = this.process.resume(limitMs * TICKS_PER_MS);
    const reached = Math.ceil(this.machine.clock.ticks / TICKS_PER_MS);
    this.timeMs = Math.max(this.timeMs, Math.min(reached, limitMs));
  }
}
