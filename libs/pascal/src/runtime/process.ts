import { PhrasedError } from 'pc2005/base';
import {
  type Failure,
  type FileWork,
  type Machine,
  type Process,
  type State,
  type Status,
  TICKS_PER_MS,
} from 'pc2005/machine';
import type { Host } from '../vm/host.ts';
import type { Image } from '../vm/image.ts';
import { Events } from './events.ts';
import { allowanceFor, compilePiece, execute } from './execute.ts';
import { Files } from './files.ts';
import { unwind } from './unwinding.ts';
import { type Raised, RuntimeFault, WILD_POINTER } from '../values/faults.ts';
import { callStack, spotOf } from '../vm/call-stack.ts';
import { JsonReader, MAX_STATE_VALUES } from '../vm/json.ts';
import { shownName } from '../vm/shown-names.ts';
import type { Stop } from '../vm/interpreter.ts';
import { type Allowance, type Course, type Stops, plainCourse, withEveryStatement } from '../vm/course.ts';
import { Vm } from '../vm/vm.ts';

/** Events and timers break into a busy program at these fixed times, so slicing the run changes nothing. */
const POLL_TICKS = 10 * TICKS_PER_MS;
const FEW_TICKS = 1000;
/** The host's own error, when an address is outside the buffer. */
const OUTSIDE_MEMORY = /DataView|out.of.bounds/i;

export class PascalProcess implements Process {
  readonly copyable = true;
  readonly vm: Vm;
  failure?: Failure;
  /** The debugger's: `resume` does not begin a statement beyond this count. */
  stepLimit = Infinity;
  /** The debugger's too: nor does it begin one of these instructions. */
  stops?: Stops;
  private nextPoll = POLL_TICKS;
  private isEnding = false;

  constructor(image: Image, machine: Machine, host: Host) {
    machine.input.listens.text = true;
    this.vm = new Vm(image, machine, host);
  }

  get exitCode(): number | undefined {
    return this.vm.exitCode;
  }

  resume(untilTicks: number): Status {
    const { vm } = this;
    const { clock } = vm.machine;
    const events = vm.use(Events);
    const allowance = allowanceFor(untilTicks - clock.ticks);
    clock.alarm = Infinity;
    while (clock.ticks <= untilTicks) {
      if (vm.halted) return 'exited';
      if (vm.atStatement && clock.ticks >= this.nextPoll) {
        this.nextPoll = (Math.floor(clock.ticks / POLL_TICKS) + 1) * POLL_TICKS;
        events.dispatchIfDue(false);
      }
      if ((vm.atStatement && vm.steps >= this.stepLimit) || this.stops?.has(vm.pc)) break;
      if (vm.watchedFrame < 0) break;
      const stop = this.advance(untilTicks + 1 - clock.ticks, allowance);
      if (stop === 'halted') this.end();
      else if (stop === 'waiting' && clock.ticks <= untilTicks && !events.dispatchIfDue(true))
        return 'waiting';
    }
    return 'busy';
  }

  prepare(): boolean {
    return !this.vm.halted && compilePiece(this.vm);
  }

  state(): State {
    const reader = new JsonReader(this.vm, MAX_STATE_VALUES);
    return Object.fromEntries(
      this.vm.image.globals.map((variable) => [
        shownName(variable).toLowerCase(),
        reader.read(spotOf(this.vm, variable)),
      ]),
    );
  }

  fileWork(): FileWork {
    return this.vm.use(Files).work();
  }

  private advance(mostTicks: number, allowance: Allowance): Stop {
    const { vm } = this;
    const toNextLook = Math.min(this.nextPoll - vm.machine.clock.ticks, this.stepLimit - vm.steps);
    const course = this.stops ?? plainCourse(vm.image);
    // The library's loops spend ticks but begin no statement, and only a statement is worth looking at.
    if (toNextLook < FEW_TICKS && vm.routine.inLibrary)
      return this.execute(Math.min(mostTicks, POLL_TICKS), withEveryStatement(course, vm.image), allowance);
    return this.execute(Math.max(Math.min(mostTicks, toNextLook), 0), course, allowance);
  }

  private execute(budget: number, course: Course, allowance: Allowance): Stop {
    const { vm } = this;
    let stop: Stop;
    try {
      stop = execute(vm, budget, course, allowance);
    } catch (error) {
      if (error instanceof PhrasedError) return this.raise(new RuntimeFault(error.phrase));
      if (error instanceof RuntimeFault) return this.raise(error);
      if (error instanceof RangeError && OUTSIDE_MEMORY.test(error.message)) return this.raise(WILD_POINTER);
      throw error;
    }
    const { raising } = vm;
    vm.raising = undefined;
    return raising ? this.raise(raising) : stop;
  }

  private raise(error: RuntimeFault | Raised): Stop {
    const failure = unwind(this.vm, error);
    if (!failure) return 'paused';
    this.failure = failure;
    return 'halted';
  }

  /** Lets a program that has called `Halt` run its finalisations, and tells whether it has any to run. */
  private beginEnding(): boolean {
    const { vm } = this;
    const { ending } = vm.image;
    if (!ending || !vm.halted || this.isEnding) return false;
    this.isEnding = true;
    if ([...callStack(vm)].some(({ routine }) => ending.parts.includes(routine))) return false;
    vm.finishWith(ending.routine.id);
    return true;
  }

  private end(): void {
    if (this.beginEnding()) return;
    this.vm.halted = true;
    this.vm.use(Files).closeAll();
  }
}
