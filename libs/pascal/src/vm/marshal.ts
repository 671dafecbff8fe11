import type { Signature } from '../check/symbols.ts';
import type { Type } from '../ir/types.ts';
import type { Scalar } from '../values/operations.ts';
import type { Memory, Span } from './memory.ts';
import type { Elements, NativeRoutine, Reference } from './native.ts';

function load(memory: Memory, address: number, type: Type): unknown {
  if (type.kind !== 'record')
    return type.kind === 'boolean' ? memory.num[address] !== 0 : memory.get(address, type);
  const fields = [...type.members.values()].filter((member) => member.kind === 'field');
  return fields.map((field) => load(memory, address + field.offset, field.type));
}

function referenceTo(memory: Memory, address: number, type: Type): Reference<unknown> {
  return {
    address,
    get: () => load(memory, address, type),
    set: (value) => memory.set(address, value as Scalar),
  };
}

function elementsIn(memory: Memory, { address, length }: Span, type: Type): Elements<unknown> {
  const at = (index: number): unknown => load(memory, address + index * type.size, type);
  return { length, at, all: () => Array.from({ length }, (_, index) => at(index)) };
}

/** Hands a native its `var` parameters and open arrays as `Reference` and `Elements`, in place of addresses. */
export function marshalled(native: NativeRoutine, { parameters }: Signature): NativeRoutine {
  if (!parameters.some(({ mode, type }) => mode === 'var' || type.kind === 'open')) return native;
  return {
    ...native,
    run: (vm, ...args) => {
      const given = parameters.map(({ mode, type }, index) => {
        if (type.kind === 'open') return elementsIn(vm.memory, args[index], type.element);
        return mode === 'var' ? referenceTo(vm.memory, args[index], type) : args[index];
      });
      return native.run(vm, ...(given as never[]));
    },
  };
}
