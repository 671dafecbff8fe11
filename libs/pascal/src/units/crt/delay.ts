import { phrase } from 'pc2005/base';
import { Rhythm } from '../../runtime/rhythm.ts';
import { checkArgument } from '../../values/arguments.ts';
import type { Vm } from '../../vm/vm.ts';

/** No pause is meant to be this long. */
const ABSURD_MS = 10_000;
/** Nor is a pause of more than this meant to come again and again. */
const LONGEST_REPEATED_MS = 3000;
/** This may be meant, or may not. */
const DOUBTFUL_MS = 2000;
const SPEED_UP = 100;

/**
 * On the PCs of 2005, Turbo Pascal's `Delay` often ran about a hundred times too fast, and pupils made up for that
 * with huge numbers. A graphics program that shows such numbers gets the same speed from then on.
 * Where it is not sure, the user is told how to ask for that speed.
 */
class Pace {
  private isFast = false;
  private hasAdvised = false;
  /** Where the last long pause was called. */
  private longPause = -1;

  constructor(private readonly vm: Vm) {}

  realMs(ms: number, mayDecide: boolean): number {
    const { pc } = this.vm;
    const isRepeated = ms >= DOUBTFUL_MS && pc === this.longPause;
    if (ms >= DOUBTFUL_MS) this.longPause = pc;
    if (!this.isFast && (ms >= ABSURD_MS || isRepeated)) {
      if (mayDecide && ms > LONGEST_REPEATED_MS) this.speedUp(ms);
      else if (!this.hasAdvised) this.advise(ms);
    }
    return this.isFast ? ms / SPEED_UP : ms;
  }

  private speedUp(ms: number): void {
    this.isFast = true;
    this.vm.machine.notes.push(
      phrase(
        `Delay(${ms}) подобран для быстрого компьютера: паузы сокращены в ${SPEED_UP} раз`,
        `Delay(${ms}) was tuned on a fast PC, so pauses are ${SPEED_UP} times shorter`,
      ),
    );
  }

  private advise(ms: number): void {
    this.hasAdvised = true;
    this.vm.machine.notes.push(
      phrase(
        `Delay(${ms}) ждёт ${ms / 1000} с. Если это слишком долго, в окне программы выберите «Программа → Короткий Delay»`,
        `Delay(${ms}) waits ${ms / 1000} s. If that is too long, choose Program → Short Delay in its window, or "option delay short" in a script`,
      ),
    );
  }
}

function realMs(vm: Vm, ms: number): number {
  const { traits, machine, hasSecondRules } = vm;
  const isUnderDos = traits.isSixteenBit && machine.view !== undefined;
  const asked = isUnderDos ? ms & 0xffff : ms;
  if (machine.options.delay === 'short') return asked / SPEED_UP;
  return isUnderDos || (hasSecondRules && !traits.isDotNet) ? vm.use(Pace).realMs(asked, isUnderDos) : asked;
}

export function delay(vm: Vm, ms: number): void {
  // .NET takes -1 too.
  checkArgument(vm, 'Sleep', ms, -1);
  vm.use(Rhythm).sleep(realMs(vm, ms));
}
