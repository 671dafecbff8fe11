import { Rhythm } from '../../runtime/rhythm.ts';
import type { Vm } from '../../vm/vm.ts';
import { BOOT_DAY, BOOT_MS, DAY_MS } from '../system/calendar.ts';

/** DOS's date and time, which a program may set. */
export class WallClock {
  private bootMs = BOOT_DAY * DAY_MS + BOOT_MS;

  constructor(private readonly vm: Vm) {}

  /** From the start of Delphi's day 0. */
  get ms(): number {
    return this.bootMs + this.vm.use(Rhythm).readClock();
  }

  set ms(now: number) {
    this.bootMs = now - this.vm.machine.clock.ms;
  }
}
