import { type Phrase, PhrasedError, excerpt, phrase } from 'pc2005/base';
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
import { memoised } from '../ir/memoised.ts';
import { fieldsOf } from '../ir/symbols.ts';
import { type ClassType, descends } from '../ir/types.ts';
import { offsetOf } from '../semantics/layout.ts';
import type { Image } from '../vm/image.ts';
import { Events } from './events.ts';
import { execute } from './execute.ts';
import { Files } from './files.ts';
import { EFFORT } from '../vm/effort.ts';
import { describeFailure } from '../vm/failure.ts';
import { Raised, RuntimeFault, WILD_POINTER, classicMessage, dotNetMessage } from '../values/faults.ts';
import { callStack, spotOf } from '../vm/call-stack.ts';
import { type Spot, spotAt } from '../vm/format.ts';
import { openHandlers } from '../vm/handlers.ts';
import { JsonReader, MAX_STATE_VALUES } from '../vm/json.ts';
import { shownName } from '../vm/shown-names.ts';
import type { Stop } from '../vm/interpreter.ts';
import { type Course, type Stops, plainCourse, withEveryStatement } from '../vm/course.ts';
import { Vm } from '../vm/vm.ts';

/** Events and timers break into a busy program at these fixed times, so slicing the run changes nothing. */
const POLL_TICKS = 10 * TICKS_PER_MS;
const FEW_TICKS = 1000;
const EXCEPTION_MICROSECONDS = 100;
/** What `IOResult` gives for it. */
const NO_SUCH_FILE = 2;
const LONGEST_MESSAGE = 500;
/** The host's own error, when an address is outside the buffer. */
const OUTSIDE_MEMORY = /DataView|out.of.bounds/i;

/** An exception's first field is its message. Its address is from the object's start. */
const messageIn = memoised((exception: ClassType): Spot => {
  const [message] = fieldsOf(exception);
  return spotAt(offsetOf(exception, message), message.type);
});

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
    clock.alarm = Infinity;
    while (clock.ticks <= untilTicks) {
      if (vm.halted) return 'exited';
      if (vm.atStatement && clock.ticks >= this.nextPoll) {
        this.nextPoll = (Math.floor(clock.ticks / POLL_TICKS) + 1) * POLL_TICKS;
        events.dispatchIfDue(false);
      }
      if ((vm.atStatement && vm.steps >= this.stepLimit) || this.stops?.has(vm.pc)) break;
      const stop = this.advance(untilTicks + 1 - clock.ticks);
      if (stop === 'halted') this.end();
      else if (stop === 'waiting' && clock.ticks <= untilTicks && !events.dispatchIfDue(true))
        return 'waiting';
    }
    return 'busy';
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

  private advance(mostTicks: number): Stop {
    const { vm } = this;
    const toNextLook = Math.min(this.nextPoll - vm.machine.clock.ticks, this.stepLimit - vm.steps);
    const course = this.stops ?? plainCourse(vm.image);
    // The library's loops spend ticks but begin no statement, and only a statement is worth looking at.
    if (toNextLook < FEW_TICKS && vm.routine.inLibrary)
      return this.execute(Math.min(mostTicks, POLL_TICKS), withEveryStatement(course, vm.image));
    return this.execute(Math.max(Math.min(mostTicks, toNextLook), 0), course);
  }

  private execute(budget: number, course: Course): Stop {
    const { vm } = this;
    let stop: Stop;
    try {
      stop = execute(vm, budget, course);
    } catch (error) {
      if (error instanceof PhrasedError) return this.unwind(new RuntimeFault(error.phrase));
      if (error instanceof RuntimeFault) return this.unwind(error);
      if (error instanceof RangeError && OUTSIDE_MEMORY.test(error.message)) return this.unwind(WILD_POINTER);
      throw error;
    }
    const { raising } = vm;
    vm.raising = undefined;
    return raising ? this.unwind(raising) : stop;
  }

  private unwind(error: RuntimeFault | Raised, handlers = openHandlers(this.vm)): Stop {
    const { vm } = this;
    vm.spend(EXCEPTION_MICROSECONDS).payAll();
    vm.effort += EFFORT.exception;
    if (error instanceof RuntimeFault || !error.again)
      vm.raised = describeFailure(vm, error instanceof Raised ? this.wordsOf(error.object) : error.phrase);
    const handler = error instanceof Raised || error.className ? handlers.next().value : undefined;
    if (!handler) {
      this.failure = vm.raised;
      return 'halted';
    }
    try {
      const object = error instanceof Raised ? error.object : this.exceptionFor(error);
      vm.ram.slots[handler.slot] = object;
    } catch (further) {
      // There may be no memory left for the exception itself.
      if (further instanceof RuntimeFault) return this.unwind(further, handlers);
      throw further;
    }
    vm.pc = handler.pc;
    vm.frame = handler.frame;
    vm.stack.use(handler.segment);
    return 'paused';
  }

  private exceptionFor(error: RuntimeFault): number {
    const { vm } = this;
    // A lazy unit's class exists only in a program that names it.
    const finer =
      error.ioCode === NO_SUCH_FILE && vm.traits.isDotNet
        ? vm.classNamed('FileNotFoundException')
        : undefined;
    const object = vm.newObject((finer ?? vm.classNamed(error.className!) ?? vm.classNamed('Exception')!).id);
    const original = vm.traits.isDotNet ? dotNetMessage : classicMessage;
    const message = vm.machine.display === 'console' ? original(error) : vm.machine.say(error.phrase);
    vm.ram.write(this.messageOf(object), message);
    return object;
  }

  private messageOf(object: number): Spot {
    const { address, type, format } = messageIn(this.vm.classNamed('Exception')!);
    return { address: object + address, type, format };
  }

  private wordsOf(object: number): Phrase {
    const type = this.vm.classOf(object);
    const text = descends(type, this.vm.classNamed('Exception')!)
      ? `${type.name}: ${excerpt(this.vm.ram.read(this.messageOf(object)) as string, LONGEST_MESSAGE)}`
      : type.name;
    return phrase(`исключение ${text}`, `unhandled exception ${text}`);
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
