// The host's side of `queued-shortcuts.ts`.
import type { NativeCall } from '../vm/image.ts';
import type { CallsAhead, KeptCalls, Queueing } from '../vm/queueing.ts';
import { TICKS_PER_MICROSECOND, type Vm } from '../vm/vm.ts';
import { Control, QUEUE, QUEUED_CALL, WORD_BYTES } from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';

// The loops below pass each call, and the engine folds only a module's own constants into them.
const { native: NATIVE, count: COUNT, args: ARGS } = QUEUED_CALL;
const FIRST = QUEUE.start / WORD_BYTES;

type Words = Int32Array | readonly number[];
/** By a native's number. */
type Routines = readonly (Queueing<object> | undefined)[];

const after = (words: Words, call: number): number => call + ARGS + words[call + COUNT];

function copied(words: Words, start: number, end: number): number[] {
  const copy = new Array<number>(end - start);
  for (let at = start; at < end; at++) copy[at - start] = words[at];
  return copy;
}

/** The usual counts are spelled out, since an array of the arguments would take as long as many a call. */
function makeCall(routine: Queueing<object>, target: object, words: Words, call: number): void {
  const make = routine.make as (target: object, ...args: unknown[]) => void;
  const count = words[call + COUNT];
  const at = call + ARGS;
  if (routine.pointPrice) make(target, copied(words, at, at + count));
  else if (count === 0) make(target);
  else if (count === 1) make(target, words[at]);
  else if (count === 2) make(target, words[at], words[at + 1]);
  else if (count === 3) make(target, words[at], words[at + 1], words[at + 2]);
  else if (count === 4) make(target, words[at], words[at + 1], words[at + 2], words[at + 3]);
  else if (count === 6)
    make(target, words[at], words[at + 1], words[at + 2], words[at + 3], words[at + 4], words[at + 5]);
  else make(target, ...copied(words, at, at + count));
}

function keptCalls(routines: Routines, words: Words): KeptCalls {
  return (target) => {
    for (let call = 0; call < words.length; call = after(words, call))
      makeCall(routines[words[call + NATIVE]]!, target, words, call);
  };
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
    private readonly shared: SharedMemory,
  ) {
    this.routines = vm.image.natives.map(({ meaning }) => meaning?.queueing as Queueing<object> | undefined);
    this.targets = this.routines.map(() => undefined);
  }

  makeAll(): void {
    const { words } = this.shared;
    if (words[Control.QueuedBytes] === 0) return;
    this.next = FIRST;
    this.end = FIRST + words[Control.QueuedBytes] / WORD_BYTES;
    words[Control.QueuedBytes] = 0;
    while (this.next < this.end) {
      const call = this.next;
      const native = words[call + NATIVE];
      const routine = this.routines[native]!;
      const target = (this.targets[native] ??= this.targetOf(routine));
      this.next = after(words, call);
      makeCall(routine, target, words, call);
      routine.lookAhead?.(target, this);
    }
  }

  takeUpTo(last: Queueing): KeptCalls | undefined {
    const { routines, next: start, end } = this;
    const { words } = this.shared;
    let call = start;
    while (call < end && routines[words[call + NATIVE]]!.isKeepable) call = after(words, call);
    if (call === start || call === end || routines[words[call + NATIVE]] !== last) return undefined;
    this.next = call;
    return keptCalls(routines, copied(words, start, call));
  }

  /** In ticks, for a routine whose price is a function. */
  priceOf({ meaning }: NativeCall, first: number): number {
    const routine = meaning!.queueing!;
    const price = routine.price as (target: object, first: number) => number;
    return price(this.targetOf(routine), first) * TICKS_PER_MICROSECOND;
  }

  private targetOf({ target }: Pick<Queueing, 'target'>): object {
    return this.vm.use(target as new (vm: Vm) => object);
  }
}
