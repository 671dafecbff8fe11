import { type Allowance, type Course, observed } from '../vm/course.ts';
import { EFFORT } from '../vm/effort.ts';
import { type Stop, interpret } from '../vm/interpreter.ts';
import type { Vm } from '../vm/vm.ts';
import { compileAhead, hotnessFor, runCompiled } from '../wasm/back-end.ts';

/** A count of rounds passes this only as it wraps. */
const NEVER_HOT = 2 ** 31 - 1;
/** In instructions. The least is some 10 ms of work in a cold engine; a host that gives a long budget is in no hurry to stop. */
const COMPILED_AT_ONCE = { least: 100, perTick: 1 / 125 };

/** For all that is run before the host next has its turn. */
export const allowanceFor = (ticks: number): Allowance => ({
  instructions: COMPILED_AT_ONCE.least + ticks * COMPILED_AT_ONCE.perTick,
});

/** Tells whether there was anything to compile. */
export const compilePiece = (vm: Vm): boolean => compileAhead(vm, allowanceFor(0));

/** Runs for at most `budget` ticks, and pauses before the next statement. What runs often is compiled. */
export function execute(vm: Vm, budget: number, usual: Course, allowance: Allowance): Stop {
  const { observer, host } = vm;
  const course = observer?.focus ? observed(usual) : usual;
  const { clock } = vm.machine;
  const end = clock.ticks + budget;
  const left = (): number => Math.max(end - clock.ticks, 0);
  // Only the interpreter reports all that it does.
  const mayCompile = (!observer || course.isObserved) && host.compiling !== 'never';
  for (;;) {
    const hottest = (mayCompile ? hotnessFor(vm, left()) : undefined) ?? NEVER_HOT;
    const before = clock.ticks - clock.slept;
    const stop = interpret(vm, left(), course, hottest);
    vm.effort += (clock.ticks - clock.slept - before) * EFFORT.interpretedTick;
    if (stop !== 'loop' && stop !== 'routine' && stop !== 'rest') return stop;
    if (hottest === NEVER_HOT) continue;
    const outcome = runCompiled(vm, course, stop, left(), allowance);
    if (outcome) return outcome;
  }
}
