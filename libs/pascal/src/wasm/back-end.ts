// When a run goes over to compiled code. What is kept here lies beside the `Vm`, which must stay plain data.
import { type Allowance, type Course, type Hot, keyOf } from '../vm/course.ts';
import type { Stop } from '../vm/interpreter.ts';
import type { Vm } from '../vm/vm.ts';
import { Compilation, STILL_HOT } from './compilation.ts';
import { Engine } from './engine.ts';

/** In rounds. */
const HOT = 500;
/**
 * In `Vm.effort`. A test of homework, or a copy that is wanted for a few steps, is over before compiled code would pay.
 * So a run is first interpreted about as long as it takes to compile, or only to link, and to move its bytes.
 */
const WAIT = { toCompile: 3_000_000, toLink: 200_000, perByte: 0.05 };
/** The interpreter is done with fewer ticks than this before compiled code has been entered. */
const LEAST_BUDGET = 8;
/** What is not compiled yet is interpreted until it is hot again. */
const COOLED = 100;
/** What starting an engine may take, in instructions' worth of compiling. */
const ENGINE_WORK = 200;
const NEVER_AGAIN = -(2 ** 31);

const compilations = new WeakMap<Course, Compilation>();
const engines = new WeakMap<Vm, Engine | undefined>();
/** When each run first had something hot. */
const firstEfforts = new WeakMap<Vm, number>();
/** For each run, the compilation in which it last began a module. */
const awaited = new WeakMap<Vm, Compilation>();

const isEager = ({ host }: Vm): boolean => host.compiling === 'at once';
const isInPieces = (vm: Vm): boolean => !isEager(vm) && vm.host.compiling !== 'in one go';

/** How often something must have run to be worth compiling; nothing if the run is to be interpreted. */
export function hotnessFor(vm: Vm, budget: number): number | undefined {
  if (budget < LEAST_BUDGET || (engines.has(vm) && !engines.get(vm)?.isUsable)) return undefined;
  return isEager(vm) ? 0 : HOT;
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

/** For a host that expects a long run: a download that began only then would have to wait for its turns. Here it is at hand. */
export function fetchBackEnd(): void {}

/** For a run that had something hot before this code was downloaded. */
export function waitFrom(vm: Vm, effort: number): void {
  firstEfforts.set(vm, effort);
}

function hasWaited(vm: Vm, course: Course): boolean {
  if (!firstEfforts.has(vm)) waitFrom(vm, vm.effort);
  const wait = (compilations.has(course) ? WAIT.toLink : WAIT.toCompile) + vm.ram.bytes.length * WAIT.perByte;
  return isEager(vm) || vm.effort - firstEfforts.get(vm)! >= wait;
}

function compileIfChosen(vm: Vm, compilation: Compilation, hot: Hot, given: Allowance): void {
  const { choice, course } = compilation;
  const key = keyOf(vm.pc, hot);
  const allowance = isInPieces(vm) ? given : { instructions: Infinity };
  if (!compilation.finish(allowance) || compilation.isTried(key)) return;
  const chosen = isEager(vm) ? choice.asItIs(vm, hot) : choice.regionFor(vm, hot);
  if (!chosen) return;
  course.heat[chosen.key] = STILL_HOT;
  awaited.set(vm, compilation);
  compilation.begin(chosen);
  compilation.finish(allowance);
}

/** Goes on with a module that a run has begun, and tells whether there was one. */
export function compileAhead(vm: Vm, allowance: Allowance): boolean {
  const compilation = awaited.get(vm);
  if (!compilation?.isBusy) return false;
  attempt(vm, () => compilation.finish(allowance));
  return true;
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
  course.heat[key] = COOLED;
  if (!engines.has(vm) && hasWaited(vm, course)) {
    const engine = attempt(vm, () => new Engine(vm));
    engines.set(vm, engine);
    allowance.instructions -= ENGINE_WORK;
  }
  const engine = engines.get(vm);
  if (!engine?.isUsable) return undefined;
  if (!compilations.has(course)) compilations.set(course, new Compilation(vm.image, course));
  const compilation = compilations.get(course)!;
  if (vm.ram.upperBytes) compilation.noteUpperBytes();
  if (!compilation.isTried(key)) {
    attempt(vm, () => compileIfChosen(vm, compilation, hot, allowance));
    if (!compilation.isTried(key)) return undefined;
  }
  const entry = engine.linked(compilation, key) ?? attempt(vm, () => engine.link(compilation, key));
  course.heat[key] = entry ? STILL_HOT : NEVER_AGAIN;
  return entry && engine.run(compilation, entry, budget);
}
