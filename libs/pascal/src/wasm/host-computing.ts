// The host's side of `pure-calls.ts` and `aside-shortcuts.ts`.
import type { Text } from '../values/text.ts';
import { type NativeCall, Passing } from '../vm/image.ts';
import { CHARGED_TEXT, type Vm } from '../vm/vm.ts';

/** It leaves a call to the interpreter: one that fails, costs time, or gives what needs a handle too many. */
const REFUSED = NaN;

/** `undefined` for an argument that would cost time. */
function argument(vm: Vm, passing: Passing, given: number): Text | number | boolean | undefined {
  if (passing === Passing.Boolean) return given !== 0;
  if (passing !== Passing.Text && passing !== Passing.EditedText) return given;
  const text = vm.ram.handles.textNumbered(given);
  return text.length < CHARGED_TEXT || (passing === Passing.EditedText && vm.hasSecondRules)
    ? text
    : undefined;
}

function called(vm: Vm, call: NativeCall, first: number, second: number, third: number): unknown {
  const { args } = call;
  const compute = call.compute as (...values: unknown[]) => unknown;
  if (args.length === 0) return compute();
  const a = argument(vm, args[0].passing, first);
  if (a === undefined) return REFUSED;
  if (args.length === 1) return compute(a);
  const b = argument(vm, args[1].passing, second);
  if (b === undefined) return REFUSED;
  if (args.length === 2) return compute(a, b);
  const c = argument(vm, args[2].passing, third);
  return c === undefined ? REFUSED : compute(a, b, c);
}

/** It gets three numbers, of which it may want fewer. */
function calledAside(vm: Vm, call: NativeCall, first: number, second: number, third: number): number {
  const run = call.run as (vm: Vm, ...values: number[]) => number | boolean | undefined;
  return Number(run(vm, first, second, third) ?? 0);
}

/** A string's new handle is given by its number. */
export function computeOnHost(
  vm: Vm,
  call: NativeCall,
  first: number,
  second: number,
  third: number,
): number {
  if (!call.compute) return calledAside(vm, call, first, second, third);
  let result: unknown;
  try {
    result = called(vm, call, first, second, third);
  } catch {
    return REFUSED;
  }
  if (typeof result === 'number') return result;
  if (typeof result === 'boolean') return result ? 1 : 0;
  if (typeof result === 'bigint') return Number.isSafeInteger(Number(result)) ? Number(result) : REFUSED;
  if (result === undefined || vm.heap.isDue) return REFUSED;
  const isCharged =
    typeof result === 'string' &&
    result.length >= CHARGED_TEXT &&
    call.args[0]?.passing === Passing.EditedText;
  return isCharged ? REFUSED : vm.ram.handles.numberFor(result as Text);
}
