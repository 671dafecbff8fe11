import { type Machine, type Pace, TICKS_PER_MS } from 'pc2005/machine';
import type { Beats } from '../vm/queueing.ts';
import type { Vm } from '../vm/vm.ts';

/** A program that goes on computing for this long after a beat is not working on a frame. */
const USUAL_HOLD_MS = 100;
/** Work of such a length between two beats is taken for an empty loop that paces an animation. */
const BUSY_PAUSE_MS = { least: 10, most: 2500 };
/** A program that has made one such pause may make a longer one. */
const BUSY_HOLD = { leastMs: 1000, factor: 1.5 };
/** A program waits for the clock if it reads it so many times, each soon after the last. Fewer only time a search. */
const CLOCK_WATCH = { readings: 8, withinMs: 50 };
/** A round of `repeat Delay(10) until KeyPressed` takes no more statements than this. */
const EMPTY_ROUND_TICKS = 4;

/**
 * Tells a program that only computes from one that must keep step with real time.
 * A beat is whatever shows the passing of time: a drawing, a pause, a sound, a timer, a look at the keyboard.
 * Text that is only added to the output is none.
 */
export class Rhythm implements Pace, Beats {
  private readonly machine: Machine;
  private holdMs = USUAL_HOLD_MS;
  private beatTicks = -Infinity;
  private workAtBeat = -Infinity;
  private workAtPoll = -Infinity;
  private isPollingIdly = false;
  private readingMs = -Infinity;
  private readings = 0;
  private isHeldForGood = false;

  constructor(vm: Vm) {
    this.machine = vm.machine;
    vm.beats = this;
  }

  get heldUntilMs(): number {
    return this.isHeldForGood || this.machine.tone ? Infinity : this.beatTicks / TICKS_PER_MS + this.holdMs;
  }

  get isAwaitingKey(): boolean {
    return this.isPollingIdly && this.work - this.workAtPoll <= TICKS_PER_MS;
  }

  /** The ticks that went neither in sleeping nor in waiting. */
  private get work(): number {
    const { ticks, slept, waited } = this.machine.clock;
    return ticks - slept - waited;
  }

  /** Compiled code tells of its beats a little later. */
  beat(ticksAgo = 0): void {
    const work = this.work - ticksAgo;
    const pauseMs = (work - this.workAtBeat) / TICKS_PER_MS;
    if (pauseMs > BUSY_PAUSE_MS.most) this.holdMs = USUAL_HOLD_MS;
    else if (pauseMs >= BUSY_PAUSE_MS.least)
      this.holdMs = Math.max(this.holdMs, BUSY_HOLD.leastMs, pauseMs * BUSY_HOLD.factor);
    this.workAtBeat = work;
    this.beatTicks = this.machine.clock.ticks - ticksAgo;
  }

  sleep(ms: number): void {
    this.machine.clock.sleep(ms);
    if (ms > 0) this.beat();
  }

  /** The program has asked whether a key is pressed, which began at `startTicks`. */
  poll(startTicks: number, isPressed: boolean): void {
    const { work } = this;
    const ownTicks = this.machine.clock.ticks - startTicks;
    this.isPollingIdly = !isPressed && work - ownTicks - this.workAtPoll <= EMPTY_ROUND_TICKS;
    this.workAtPoll = work;
    this.beat();
  }

  /** Gives the time in milliseconds. */
  readClock(): number {
    const { ms } = this.machine.clock;
    this.readings = ms - this.readingMs <= CLOCK_WATCH.withinMs ? this.readings + 1 : 1;
    this.readingMs = ms;
    if (this.readings >= CLOCK_WATCH.readings) this.beat();
    return ms;
  }

  /** For a program that can draw, or see the time, with no call that could be noticed. */
  holdForGood(): void {
    this.isHeldForGood = true;
  }
}

/** Notes a beat, for a native that goes on with the same VM. */
export function beat(vm: Vm): Vm {
  vm.use(Rhythm).beat();
  return vm;
}
