// An exception's way to its handler, and the object that stands for a run-time error there.
import { type Phrase, excerpt, phrase } from 'pc2005/base';
import type { Failure } from 'pc2005/machine';
import { memoised } from '../ir/memoised.ts';
import { fieldsOf } from '../ir/symbols.ts';
import { type ClassType, descends } from '../ir/types.ts';
import { offsetOf } from '../semantics/layout.ts';
import { Raised, RuntimeFault, classicMessage, dotNetMessage } from '../values/faults.ts';
import { EFFORT } from '../vm/effort.ts';
import { describeFailure } from '../vm/failure.ts';
import { SLOT_BYTES, type Spot, spotAt } from '../vm/format.ts';
import { findHandler, isSureToBeHandled } from '../vm/handlers.ts';
import { FRAME } from '../vm/stack.ts';
import type { Vm } from '../vm/vm.ts';

const EXCEPTION_MICROSECONDS = 100;
/** What `IOResult` gives for it. */
const NO_SUCH_FILE = 2;
const LONGEST_MESSAGE = 500;

/** An exception's first field is its message. Its address is from the object's start. */
const messageIn = memoised((exception: ClassType): Spot => {
  const [message] = fieldsOf(exception);
  return spotAt(offsetOf(exception, message), message.type);
});

const baseClassOf = (vm: Vm): ClassType => vm.classNamed('Exception')!;

function messageOf(vm: Vm, object: number): Spot {
  const { address, type, format } = messageIn(baseClassOf(vm));
  return { address: object + address, type, format };
}

/** Nothing, for an error that cannot be caught. */
function classOf(vm: Vm, error: RuntimeFault | Raised): ClassType | undefined {
  if (error instanceof Raised) return vm.classOf(error.object);
  if (!error.className) return undefined;
  // A lazy unit's class exists only in a program that names it.
  const isFiner = error.ioCode === NO_SUCH_FILE && vm.traits.isDotNet;
  const finer = isFiner ? vm.classNamed('FileNotFoundException') : undefined;
  return finer ?? vm.classNamed(error.className) ?? baseClassOf(vm);
}

function objectFor(vm: Vm, error: RuntimeFault, { id }: ClassType): number {
  const object = vm.newObject(id);
  const original = vm.traits.isDotNet ? dotNetMessage : classicMessage;
  const message = vm.machine.display === 'console' ? original(error) : vm.machine.say(error.phrase);
  vm.ram.write(messageOf(vm, object), message);
  return object;
}

function wordsOf(vm: Vm, error: RuntimeFault | Raised): Phrase {
  if (error instanceof RuntimeFault) return error.phrase;
  const type = vm.classOf(error.object);
  const text = descends(type, baseClassOf(vm))
    ? `${type.name}: ${excerpt(vm.ram.read(messageOf(vm, error.object)) as string, LONGEST_MESSAGE)}`
    : type.name;
  return phrase(`исключение ${text}`, `unhandled exception ${text}`);
}

/** Takes the run to the innermost handler. Where there is none, it gives the report. */
export function unwind(vm: Vm, error: RuntimeFault | Raised): Failure | undefined {
  vm.spend(EXCEPTION_MICROSECONDS).payAll();
  vm.effort += EFFORT.exception;
  vm.exceptions++;
  const isNew = error instanceof RuntimeFault || !error.again;
  const type = isNew ? classOf(vm, error) : undefined;
  const mayBeReported = isNew && (!type || vm.reportsHandled || !isSureToBeHandled(vm, type));
  if (mayBeReported) vm.raised = describeFailure(vm, wordsOf(vm, error));
  const handler = type || !isNew ? findHandler(vm) : undefined;
  if (!handler) return vm.raised ?? describeFailure(vm, wordsOf(vm, error));
  // The object may take the place of a passed frame, so this comes first.
  for (let { frame } = vm; frame !== handler.frame; frame = vm.ram.slots[frame + FRAME.caller])
    if (frame * SLOT_BYTES === vm.watchedFrame) vm.watchedFrame *= -1;
  try {
    // Making the object may replace the buffer.
    const object = error instanceof Raised ? error.object : objectFor(vm, error, type!);
    vm.ram.slots[handler.slot] = object;
  } catch (further) {
    // There may be no memory left for it.
    if (further instanceof RuntimeFault) return unwind(vm, further);
    throw further;
  }
  vm.pc = handler.pc;
  vm.frame = handler.frame;
  vm.stack.use(handler.segment);
  return undefined;
}
