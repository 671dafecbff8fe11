// The host's side of `pure-calls.ts`, `aside-shortcuts.ts` and `charges.ts`.
import type { Text } from '../values/text.ts';
import { EFFORT } from '../vm/effort.ts';
import { type NativeCall, Passing } from '../vm/image.ts';
import { type Vm, ticksForText } from '../vm/vm.ts';
import type { CallQueue } from './call-queue.ts';
import { Control } from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';
import type { TextLines } from './text-lines.ts';

/** It leaves a call to the interpreter: one that fails, costs too much, or gives what needs a handle too many. */
const UNDONE = NaN;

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
    if (call.args[0]?.passing === Passing.EditedText) return this.scanned(call, first, second, third);
    if (call.meaning?.queueing) return this.queue.priceOf(call, first);
    if (call.meaning?.name === 'aside') this.queue.makeAll();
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
    return this.paidFor(result);
  }

  /** For a native that walks a string, and tells its cost to the clock. */
  private scanned({ run, args }: NativeCall, first: number, second: number, third: number): number {
    const { vm } = this;
    const { clock } = vm.machine;
    const { ticks } = clock;
    this.ticks = 0;
    const text = this.argument(args[0].passing, first);
    const wanted = this.argument(args[1].passing, second);
    const last = this.argument(args[2].passing, third);
    if (typeof text !== 'string' || wanted === undefined || last === undefined) return UNDONE;
    const result = (run as (vm: Vm, ...values: unknown[]) => unknown)(vm, text, wanted, last);
    this.ticks += clock.ticks - ticks;
    clock.ticks = ticks;
    return this.paidFor(result);
  }

  private paidFor(result: unknown): number {
    const number = this.numberFor(result);
    return this.ticks === 0 || Number.isNaN(number) || this.isPaid() ? number : UNDONE;
  }

  private numberFor(result: unknown): number {
    if (typeof result === 'number') return result;
    if (typeof result === 'boolean') return result ? 1 : 0;
    if (typeof result === 'bigint') return Number.isSafeInteger(Number(result)) ? Number(result) : UNDONE;
    return result === undefined || this.vm.heap.isDue ? UNDONE : this.lines.numberFor(result as Text);
  }

  private isPaid(): boolean {
    const { words } = this.shared;
    if (this.ticks > words[Control.Spare]) return false;
    words[Control.Spare] -= this.ticks;
    this.vm.effort += this.ticks * EFFORT.interpretedTick;
    return true;
  }

  /** `undefined` for a string in pieces that would have to be joined. */
  private argument(passing: Passing, given: number): Text | number | boolean | undefined {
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
    const a = this.argument(args[0].passing, first);
    if (a === undefined) return UNDONE;
    if (args.length === 1) return compute(a);
    const b = this.argument(args[1].passing, second);
    if (b === undefined) return UNDONE;
    if (args.length === 2) return compute(a, b);
    const c = this.argument(args[2].passing, third);
    return c === undefined ? UNDONE : compute(a, b, c);
  }
}
