import type { Type } from '../ir/types.ts';
import type { Scalar } from '../values/operations.ts';
import type { Native, NativeCall } from './image.ts';
import { type Vm, WAIT } from './vm.ts';

function argument(vm: Vm, address: number, type: Type): unknown {
  const { memory } = vm;
  switch (type.kind) {
    case 'boolean':
      return memory.num[address] !== 0;
    case 'open':
      return { address: memory.num[address], length: memory.num[address + 1] };
    case 'procedure':
      return memory.num[address];
    case 'string': {
      const text = memory.text(address);
      vm.spendOn(text.length >> 2);
      return text;
    }
    default:
      return memory.get(address, type);
  }
}

function runObserved(vm: Vm, run: Native, args: never[]): unknown {
  vm.memory.observer = vm.observer;
  try {
    return run(vm, ...args);
  } finally {
    vm.memory.observer = undefined;
  }
}

/** Tells whether the call was made; a native that must wait is tried again later. */
export function callNative(vm: Vm, { run, operands, types }: NativeCall, destination: number): boolean {
  const args: unknown[] = [];
  for (let at = 0; at < operands.length; at++)
    args.push(argument(vm, (operands[at] >> 1) + (vm.fp & -(operands[at] & 1)), types[at]));
  const result = vm.observer ? runObserved(vm, run, args as never[]) : run(vm, ...(args as never[]));
  if (result === WAIT) return false;
  if (Array.isArray(result)) result.forEach((cell: Scalar, at) => vm.memory.set(destination + at, cell));
  else if (result !== undefined && destination !== 0) vm.memory.set(destination, result as Scalar);
  return true;
}
