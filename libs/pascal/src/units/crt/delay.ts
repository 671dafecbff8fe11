import { phrase } from 'pc2005/base';
import { checkArgument } from '../../values/arguments.ts';
import type { Vm } from '../../vm/vm.ts';

/** No pause is meant to be this long. */
const ABSURD_MS = 10_000;
/** Nor is a pause of more than this meant to come again and again. */
const LONGEST_REPEATED_MS = 3000;
const SPEED_UP = 100;

/**
 * On the PCs of 2005, Turbo Pascal's `Delay` often ran about a hundred times too fast, and pupils made up for that
 * with huge numbers. A graphics program that shows such numbers gets the same speed from then on.
 */
class Pace {
  private isFast = false;
  /** Where the last long pause was called. */
  private longPause = -1;

  constructor(private readonly vm: Vm) {}

  realMs(ms: number): number {
    const { pc, machine } = this.vm;
    const isLong = ms > LONGEST_REPEATED_MS;
    if (!this.isFast && (ms >= ABSURD_MS || (isLong && pc === this.longPause))) {
      this.isFast = true;
      machine.notes.push(
        phrase(
          `Delay(${ms}) подобран для быстрого компьютера: паузы сокращены в ${SPEED_UP} раз`,
          `Delay(${ms}) was tuned on a fast PC, so pauses are ${SPEED_UP} times shorter`,
        ),
      );
    }
    if (isLong) this.longPause = pc;
    return this.isFast ? ms / SPEED_UP : ms;
  }
}

export function delay(vm: Vm, ms: number): void {
  // .NET takes -1 too.
  checkArgument(vm, 'Sleep', ms, -1);
  const isUnderDos = vm.traits.isSixteenBit && vm.machine.view !== undefined;
  vm.machine.clock.sleep(isUnderDos ? vm.use(Pace).realMs(ms & 0xffff) : ms);
}
