// When a run goes over to compiled code. What is kept here lies beside the `Vm`, which must stay plain data.
import { type Allowance, type Course, FIRST_HOT, type Hot, keyOf } from '../vm/course.ts';
import type { Stop } from '../vm/interpreter.ts';
import type { Vm } from '../vm/vm.ts';
import { Compilation } from './compilation.ts';
import { Engine } from './engine.ts';

/** Rounds or calls, once the compiler has been started. */
const HOT = 1500;
/** Above any threshold, and far from an overflow. */
const STILL_HOT = 2 ** 20;
/** A copy of a run may be wanted for a few steps only, so it first interprets about as long as moving its bytes takes. */
const LEAST_WAIT = 300;
const BYTES_PER_WAIT = 4000;
/** The interpreter is done with fewer ticks than this before compiled code has been entered. */
const LEAST_BUDGET = 8;
/** What is not compiled yet is interpreted until it is hot again, which earns about as long for compiling. */
const COOLED = 100;
const EARNED_INSTRUCTIONS = 20;
const NEVER_AGAIN = -(2 ** 31);

const compilations = new WeakMap<Course, Compilation>();
const engines = new WeakMap<Vm, Engine | undefined>();
const waits = new WeakMap<Vm, number>();

const isEager = ({ host }: Vm): boolean => host.compiling === 'at once';

/** How often something must have run to be worth compiling; nothing if the run is to be interpreted. */
export function hotnessFor(vm: Vm, course: Course, budget: number): number | undefined {
  if (budget < LEAST_BUDGET || (engines.has(vm) && !engines.get(vm)?.isUsable)) return undefined;
  if (isEager(vm)) return 0;
  return engines.has(vm) || compilations.has(course) ? HOT : FIRST_HOT;
}

/** A host may lack WebAssembly, forbid it, or have no room for it. The run is then only slower. */
function attempt<Result>(vm: Vm, action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (isEager(vm)) throw error;
    return undefined;
  }
}

function engineFor(vm: Vm): Engine | undefined {
  if (!engines.has(vm)) {
    const waited = (waits.get(vm) ?? 0) + 1;
    waits.set(vm, waited);
    if (waited < LEAST_WAIT + vm.ram.bytes.length / BYTES_PER_WAIT && !isEager(vm)) return undefined;
    engines.set(
      vm,
      attempt(vm, () => new Engine(vm)),
    );
  }
  return engines.get(vm);
}

/** Goes on from a hot loop or routine. Gives nothing if the interpreter is to go on. */
export function runCompiled(
  vm: Vm,
  course: Course,
  hot: Hot,
  budget: number,
  allowance: Allowance,
): Stop | undefined {
  const key = keyOf(vm.pc, hot);
  course.heat[key] = STILL_HOT;
  const engine = engineFor(vm);
  if (!engine?.isUsable) return undefined;
  if (!compilations.has(course)) compilations.set(course, new Compilation(vm.image, course));
  const compilation = compilations.get(course)!;
  const entry = attempt(vm, () =>
    engine.entryFor(compilation, hot, isEager(vm) ? { instructions: Infinity } : allowance),
  );
  if (entry === 'unfinished') {
    course.heat[key] = COOLED;
    allowance.instructions += EARNED_INSTRUCTIONS;
    return undefined;
  }
  if (entry) return engine.run(compilation, entry, budget);
  course.heat[key] = NEVER_AGAIN;
  return undefined;
}
