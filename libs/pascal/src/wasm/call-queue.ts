// The host's side of `queued-shortcuts.ts`.
import { shared } from 'pc2005/machine';
import type { NativeCall } from '../vm/image.ts';
import type { CallsAhead, KeptCalls, Queueing } from '../vm/queueing.ts';
import { TICKS_PER_MICROSECOND, type Vm } from '../vm/vm.ts';
import { Control, QUEUE, QUEUED_CALL, WORD_BYTES } from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';

// The loops below pass each call, and the engine folds only a module's own constants into them.
const { native: NATIVE, count: COUNT, args: ARGS } = QUEUED_CALL;
const FIRST = QUEUE.start / WORD_BYTES;

/** By a native's number. */
type Routines = readonly (Queueing<object> | undefined)[];
type Maker = (target: object, ...args: unknown[]) => void;

const after = (words: Int32Array, call: number): number => call + ARGS + words[call + COUNT];

function argumentsAt(words: Int32Array, call: number): number[] {
  const args = new Array<number>(words[call + COUNT]);
  for (let index = 0; index < args.length; index++) args[index] = words[call + ARGS + index];
  return args;
}

/** The usual counts are spelled out, since an array of the arguments would take as long as many a call. */
function invoke(make: Maker, target: object, words: Int32Array, call: number): void {
  const count = words[call + COUNT];
  const at = call + ARGS;
  if (count === 0) make(target);
  else if (count === 1) make(target, words[at]);
  else if (count === 2) make(target, words[at], words[at + 1]);
  else if (count === 3) make(target, words[at], words[at + 1], words[at + 2]);
  else if (count === 4) make(target, words[at], words[at + 1], words[at + 2], words[at + 3]);
  else if (count === 6)
    make(target, words[at], words[at + 1], words[at + 2], words[at + 3], words[at + 4], words[at + 5]);
  else make(target, ...argumentsAt(words, call));
}

function makeCall(routine: Queueing<object>, target: object, words: Int32Array, call: number): void {
  const make = routine.make as Maker;
  if (routine.pointPrice) make(target, argumentsAt(words, call));
  else invoke(make, target, words, call);
}

class CopiedCalls implements KeptCalls {
  private words = new Int32Array(0);
  private length = 0;

  constructor(private readonly routines: Routines) {}

  copy(source: Int32Array, start: number, end: number): this {
    const length = (this.length = end - start);
    if (length > this.words.length) this.words = new Int32Array(length);
    const { words } = this;
    for (let at = 0; at < length; at++) words[at] = source[start + at];
    return this;
  }

  makeOn(target: object): void {
    const { routines, words } = this;
    for (let call = 0; call < this.length; call = after(words, call))
      makeCall(routines[words[call + NATIVE]]!, target, words, call);
  }
}

/** The queue is empty whenever the host looks at the library's state, so it is no part of a run's. */
export class CallQueue implements CallsAhead {
  private readonly routines: Routines;
  /** By a native's number, once it has been called. */
  private readonly targets: (object | undefined)[];
  private next = FIRST;
  private end = FIRST;

  constructor(
    private readonly vm: Vm,
    private readonly memory: SharedMemory,
  ) {
    this.routines = shared(
      vm.image.natives.map(({ meaning }) => meaning?.queueing as Queueing<object> | undefined),
    );
    this.targets = this.routines.map(() => undefined);
  }

  makeAll(): void {
    const { words } = this.memory;
    if (words[Control.QueuedBytes] === 0) return;
    this.next = FIRST;
    this.end = FIRST + words[Control.QueuedBytes] / WORD_BYTES;
    words[Control.QueuedBytes] = 0;
    while (this.next < this.end) {
      const call = this.next;
      const routine = this.routines[words[call + NATIVE]]!;
      const target = this.targetAt(call);
      this.next = after(words, call);
      if (!routine.takeAhead?.(target, this)) makeCall(routine, target, words, call);
    }
  }

  findEnd(last: Queueing): number | undefined {
    const { routines, end } = this;
    const { words } = this.memory;
    let call = this.next;
    while (call < end && routines[words[call + NATIVE]]!.isKeepable) call = after(words, call);
    return call < end && routines[words[call + NATIVE]] === last ? words[call + ARGS] : undefined;
  }

  take(unwanted: KeptCalls = new CopiedCalls(this.routines)): KeptCalls {
    const { routines, next: start } = this;
    const { words } = this.memory;
    let call = start;
    for (; routines[words[call + NATIVE]]!.isKeepable; call = after(words, call)) {
      const { lasting } = routines[words[call + NATIVE]]!;
      if (lasting) invoke(lasting as Maker, this.targetAt(call), words, call);
    }
    this.next = after(words, call);
    return (unwanted as CopiedCalls).copy(words, start, call);
  }

  /** In ticks, for a routine whose price is a function. */
  priceOf({ meaning }: NativeCall, first: number): number {
    const routine = meaning!.queueing!;
    const price = routine.price as (target: object, first: number) => number;
    return price(this.targetOf(routine), first) * TICKS_PER_MICROSECOND;
  }

  private targetAt(call: number): object {
    const native = this.memory.words[call + NATIVE];
    return (this.targets[native] ??= this.targetOf(this.routines[native]!));
  }

  private targetOf({ target }: Pick<Queueing, 'target'>): object {
    return this.vm.use(target as new (vm: Vm) => object);
  }
}
