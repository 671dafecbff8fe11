import { type InputEvent, type KeyEvent, TICKS_PER_MS } from 'pc2005/machine';
import type { Vm } from '../vm/vm.ts';
import { beat } from './rhythm.ts';

export interface Timer {
  intervalMs: number;
  /** In ticks; infinite while it is stopped. */
  due: number;
}

/** A part of the PC's hardware that works beside the program. */
export interface Device {
  hear?(event: InputEvent): void;
  /** Called each time that handlers could break into the program. */
  tick?(): void;
  /** Called before the program looks for a key. */
  beforeKey?(): void;
}

const MAX_UNREAD = 1_000_000;

/** A queue that takes from its head in constant time. */
class Queue<Item> {
  private items: Item[] = [];
  private head = 0;

  get size(): number {
    return this.items.length - this.head;
  }

  push(item: Item): void {
    if (this.size < MAX_UNREAD) this.items.push(item);
  }

  take(): Item | undefined {
    const item = this.items[this.head++];
    if (this.head >= this.items.length) {
      this.items = [];
      this.head = 0;
    }
    return item;
  }
}

/** Hands each input both to the console and to the event handlers, so that CRT and GraphABC work together. */
export class Events {
  readonly keys = new Queue<KeyEvent>();
  readonly forHandlers = new Queue<InputEvent>();
  readonly timers: Timer[] = [];
  readonly devices: Device[] = [];
  /** The Pascal routine that calls the handlers. */
  dispatcher = 0;
  dispatching = false;
  /** Whether it has run since the program last asked. */
  dispatched = false;
  private unseen = false;

  constructor(private readonly vm: Vm) {}

  get nextDue(): number {
    return this.timers.reduce((soonest, { due }) => Math.min(soonest, due), Infinity);
  }

  collect(): void {
    for (let event; (event = this.vm.machine.readEvent());) {
      if (event.kind === 'down') this.keys.push(event);
      for (const device of this.devices) device.hear?.(event);
      if (!this.dispatcher || event.kind === 'set') continue;
      this.forHandlers.push(event);
      this.unseen = true;
    }
  }

  setTimer(number: number, intervalMs: number, running: boolean): void {
    const interval = Math.max(intervalMs, 1);
    this.timers[number] = {
      intervalMs: interval,
      due: running ? this.vm.machine.clock.ticks + interval * TICKS_PER_MS : Infinity,
    };
  }

  /** The timer that has been due longest, or -1. Like Windows, it drops the ticks that a slow handler missed. */
  takeDueTimer(now = this.vm.machine.clock.ticks): number {
    const { nextDue } = this;
    const number = nextDue <= now ? this.timers.findIndex((timer) => timer?.due === nextDue) : -1;
    const timer = this.timers[number];
    if (timer)
      timer.due +=
        (Math.floor((now - timer.due) / (timer.intervalMs * TICKS_PER_MS)) + 1) *
        timer.intervalMs *
        TICKS_PER_MS;
    return number;
  }

  /** Call where a timer could fire. While one is running, the program's time must be the user's. */
  keepTimersTrue(): void {
    if (this.nextDue < Infinity) beat(this.vm);
  }

  /** Breaks into the program if there is something for the handlers. A waiting program is otherwise given an alarm. */
  dispatchIfDue(waiting: boolean): boolean {
    for (const device of this.devices) device.tick?.();
    if (!this.dispatcher || this.dispatching) return false;
    this.collect();
    this.keepTimersTrue();
    const { clock } = this.vm.machine;
    if (this.nextDue > clock.ticks && !(waiting ? this.unseen : this.forHandlers.size > 0)) {
      if (waiting) clock.alarm = this.nextDue;
      return false;
    }
    this.unseen = false;
    this.dispatching = true;
    this.dispatched = true;
    this.vm.interrupt(this.dispatcher);
    return true;
  }
}
