import { type InputEvent, TICKS_PER_MS } from 'pc2005/machine';
import { type Device, Events } from '../../runtime/events.ts';
import { Rhythm } from '../../runtime/rhythm.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { TIMER_TICK_MS } from '../hardware/bios-data.ts';
import { KeyboardPort, signalOf } from '../hardware/keyboard.ts';
import { PacedQueue } from '../hardware/paced-queue.ts';

/** As `Dos.pas` numbers them. */
enum Raised {
  Nothing,
  Timer,
  Keyboard,
}

/** The number of this unit's timer among the program's. */
const TIMER = 0;
/** A long `Delay` is made up for with no more ticks than this. */
const MOST_TICKS_OWED = 1200;

/** The timer's and the keyboard's interrupts, which come between the program's statements. */
class Controller implements Device {
  private readonly queue = new PacedQueue<number>();
  private signals: number[] = [];
  private ticksGiven: number;

  constructor(private readonly vm: Vm) {
    vm.use(Events).devices.push(this);
    vm.use(Rhythm).holdForGood();
    this.ticksGiven = this.ticksPassed;
  }

  private get ticksPassed(): number {
    return Math.floor(this.vm.machine.clock.ticks / TICKS_PER_MS / TIMER_TICK_MS);
  }

  hear(event: InputEvent): void {
    const signal = signalOf(event);
    if (signal !== undefined) this.queue.push(signal, this.vm.machine.clock.ticks, true);
  }

  take(): Raised {
    const { vm } = this;
    const events = vm.use(Events);
    while (events.forHandlers.take());
    events.takeDueTimer();
    this.signals.push(...this.queue.takeDue(vm.machine.clock.ticks));
    const signal = this.signals.shift();
    vm.use(KeyboardPort).handled = signal;
    if (signal !== undefined) return Raised.Keyboard;
    this.ticksGiven = Math.max(this.ticksGiven, this.ticksPassed - MOST_TICKS_OWED);
    if (this.ticksGiven >= this.ticksPassed) return Raised.Nothing;
    this.ticksGiven++;
    return Raised.Timer;
  }
}

export const VECTOR_NATIVES = {
  StartInterrupts: native((vm, dispatch: number, isWanted: boolean) => {
    const events = vm.use(Events);
    if (isWanted) vm.use(Controller);
    if (isWanted) vm.use(KeyboardPort);
    events.dispatcher = isWanted ? dispatch : 0;
    events.setTimer(TIMER, Math.floor(TIMER_TICK_MS / 2), isWanted);
  }),
  TakeInterrupt: native((vm): number => vm.use(Controller).take()),
  EndInterrupts: native((vm) => {
    vm.use(Events).dispatching = false;
  }),
};
