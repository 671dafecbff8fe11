// The host's side of `pure-calls.ts`, `aside-shortcuts.ts` and `charges.ts`.
import { isBigInteger } from '../ir/types.ts';
import type { Text } from '../values/text.ts';
import { EFFORT } from '../vm/effort.ts';
import { type NativeArgument, type NativeCall, Passing } from '../vm/image.ts';
import { type Vm, ticksForText } from '../vm/vm.ts';
import type { CallQueue } from './call-queue.ts';
import { Control } from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';
import type { TextLines } from './text-lines.ts';

/** It leaves a call to the interpreter: one that fails, costs too much, or gives what needs a handle too many. */
const UNDONE = NaN;

/** Work on a `BigInteger` of more bits would take too long to be done twice. */
const MOST_BITS = 16_384n;
const LARGEST = 1n << MOST_BITS;
const LEAST = -LARGEST;
/** One operand is mostly a base or a digit, and making it anew would take as long as the operation. */
const SMALL_INTEGERS = Array.from({ length: 256 }, (_, number) => BigInt(number));

/** Calls the natives that need none of the `Vm` brought up to date. */
export class HostComputing {
  /** What the present call costs. */
  private ticks = 0;

  constructor(
    private readonly vm: Vm,
    private readonly shared: SharedMemory,
    private readonly lines: TextLines,
    private readonly queue: CallQueue,
  ) {}

  /** A native is given three numbers, of which it may want fewer. A string's new handle is given by its number. */
  result(call: NativeCall, first: number, second: number, third: number): number {
    if (call.compute) return this.pure(call, first, second, third);
    if (call.attempt) return call.attempt(this.vm, first) ?? UNDONE;
    const { name, queueing } = call.meaning!;
    if (queueing) return this.queue.priceOf(call, first);
    if (name === 'aside') this.queue.makeAll();
    else if (name !== 'lookUp') return this.metered(call, first, second, third);
    const run = call.run as (vm: Vm, ...values: number[]) => number | boolean | undefined;
    return Number(run(this.vm, first, second, third) ?? 0);
  }

  private pure(call: NativeCall, first: number, second: number, third: number): number {
    const { vm } = this;
    let result: unknown;
    this.ticks = 0;
    try {
      result = this.computed(call, first, second, third);
    } catch {
      return UNDONE;
    }
    if (typeof result === 'string' && vm.hasSecondRules && call.args[0]?.passing === Passing.EditedText)
      this.ticks += ticksForText(result.length);
    return this.paidFor(call, result);
  }

  /** For a native that tells its cost to the clock. The interpreter calls it again if the budget is short of that. */
  private metered(call: NativeCall, first: number, second: number, third: number): number {
    const { vm } = this;
    const { args } = call;
    const { clock } = vm.machine;
    const { ticks } = clock;
    this.ticks = 0;
    const a = this.argument(args[0], first);
    const b = args.length > 1 ? this.argument(args[1], second) : 0;
    const c = args.length > 2 ? this.argument(args[2], third) : 0;
    if (a === undefined || typeof a === 'object' || b === undefined || c === undefined) return UNDONE;
    try {
      const result = (call.run as (vm: Vm, ...values: unknown[]) => unknown)(vm, a, b, c);
      this.ticks += clock.ticks - ticks;
      return this.paidFor(call, result ?? 0);
    } catch {
      return UNDONE;
    } finally {
      clock.ticks = ticks;
    }
  }

  private paidFor(call: NativeCall, result: unknown): number {
    const number = this.numberFor(call, result);
    return this.ticks === 0 || Number.isNaN(number) || this.isPaid() ? number : UNDONE;
  }

  private numberFor(call: NativeCall, result: unknown): number {
    const { heap, ram } = this.vm;
    if (typeof result === 'number') return result;
    if (typeof result === 'boolean') return result ? 1 : 0;
    if (result === undefined) return UNDONE;
    if (typeof result !== 'bigint') return heap.isDue ? UNDONE : this.lines.numberFor(result as Text);
    if (isBigInteger(call.result)) return heap.isDue ? UNDONE : ram.toSlot(result);
    return Number.isSafeInteger(Number(result)) ? Number(result) : UNDONE;
  }

  private isPaid(): boolean {
    const { words } = this.shared;
    if (this.ticks > words[Control.Spare]) return false;
    words[Control.Spare] -= this.ticks;
    this.vm.effort += this.ticks * EFFORT.interpretedTick;
    return true;
  }

  private bigInteger(slot: number): bigint | undefined {
    if (slot >= 0 && slot < SMALL_INTEGERS.length) return SMALL_INTEGERS[slot];
    const value = this.vm.ram.bits(slot);
    return value < LARGEST && value > LEAST ? value : undefined;
  }

  /** `undefined` for a string in pieces that would have to be joined, and for a huge number. */
  private argument(
    { passing, type }: NativeArgument,
    given: number,
  ): Text | number | bigint | boolean | undefined {
    if (passing === Passing.Scalar && isBigInteger(type)) return this.bigInteger(given);
    if (passing === Passing.Boolean) return given !== 0;
    if (passing !== Passing.Text && passing !== Passing.EditedText) return given;
    const { ram, hasSecondRules } = this.vm;
    const text = ram.handles.textNumbered(given);
    if (passing === Passing.EditedText && hasSecondRules) return text;
    this.ticks += ticksForText(text.length);
    return typeof text === 'string' && (this.ticks === 0 || this.ticks <= this.shared.words[Control.Spare])
      ? text
      : undefined;
  }

  private computed(call: NativeCall, first: number, second: number, third: number): unknown {
    const { args } = call;
    const compute = call.compute as (...values: unknown[]) => unknown;
    if (args.length === 0) return compute();
    const a = this.argument(args[0], first);
    if (a === undefined) return UNDONE;
    if (args.length === 1) return compute(a);
    const b = this.argument(args[1], second);
    if (b === undefined) return UNDONE;
    if (args.length === 2) return compute(a, b);
    const c = this.argument(args[2], third);
    return c === undefined ? UNDONE : compute(a, b, c);
  }
}
