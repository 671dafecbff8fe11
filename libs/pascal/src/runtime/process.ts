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
import { descends } from '../ir/types.ts';
import type { Image } from '../vm/image.ts';
import { Events } from './events.ts';
import { Files } from './files.ts';
import { describeFailure } from '../vm/failure.ts';
import { Raised, RuntimeFault, classicMessage } from '../values/faults.ts';
import { JsonReader, MAX_STATE_CELLS } from '../vm/inspect.ts';
import { type Stop, execute } from '../vm/interpreter.ts';
import { Vm } from '../vm/vm.ts';

/** Events and timers break into a busy program at these fixed times, so slicing the run changes nothing. */
const POLL_TICKS = 10 * TICKS_PER_MS;
const EXCEPTION_MICROSECONDS = 100;
/** An exception's first field is its message. */
const MESSAGE = 1;

export class PascalProcess implements Process {
  readonly copyable = true;
  readonly vm: Vm;
  failure?: Failure;
  /** The debugger's: `resume` does not begin a statement beyond this count. */
  stepLimit = Infinity;
  private nextPoll = POLL_TICKS;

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
      if (vm.atStatement && vm.steps >= this.stepLimit) break;
      const stop = this.execute(
        Math.max(
          Math.min(untilTicks + 1 - clock.ticks, this.nextPoll - clock.ticks, this.stepLimit - vm.steps),
          0,
        ),
      );
      if (stop === 'halted') this.end();
      else if (stop === 'waiting' && clock.ticks <= untilTicks && !events.dispatchIfDue(true))
        return 'waiting';
    }
    return 'busy';
  }

  state(): State {
    const reader = new JsonReader(this.vm, MAX_STATE_CELLS);
    return Object.fromEntries(
      this.vm.image.globals.map(({ name, offset, type }) => [name.toLowerCase(), reader.read(offset, type)]),
    );
  }

  fileWork(): FileWork {
    return this.vm.use(Files).work();
  }

  private execute(budget: number): Stop {
    try {
      return execute(this.vm, budget);
    } catch (error) {
      if (error instanceof PhrasedError) return this.unwind(new RuntimeFault(error.phrase));
      if (error instanceof RuntimeFault || error instanceof Raised) return this.unwind(error);
      throw error;
    }
  }

  private unwind(error: RuntimeFault | Raised): Stop {
    const { vm } = this;
    vm.spend(EXCEPTION_MICROSECONDS);
    if (error instanceof RuntimeFault || !error.again)
      vm.raised = describeFailure(vm, error instanceof Raised ? this.wordsOf(error.object) : error.phrase);
    const handler = error instanceof Raised || error.className ? vm.handlers.pop() : undefined;
    if (!handler) {
      this.failure = vm.raised;
      return 'halted';
    }
    const object = error instanceof Raised ? error.object : vm.newObject(vm.classNamed(error.className!)!.id);
    if (error instanceof RuntimeFault)
      vm.memory.set(
        object + MESSAGE,
        vm.machine.display === 'console' ? classicMessage(error) : vm.machine.say(error.phrase),
      );
    vm.memory.num[handler.address] = object;
    [vm.pc, vm.fp] = [handler.pc, handler.fp];
    vm.useSegment(handler.segment);
    return 'paused';
  }

  private wordsOf(object: number): Phrase {
    const type = this.vm.classOf(object);
    const text = descends(type, this.vm.classNamed('Exception')!)
      ? `${type.name}: ${excerpt(this.vm.memory.text(object + MESSAGE), 500)}`
      : type.name;
    return phrase(`исключение ${text}`, `unhandled exception ${text}`);
  }

  private end(): void {
    this.vm.halted = true;
    this.vm.use(Files).closeAll();
  }
}
