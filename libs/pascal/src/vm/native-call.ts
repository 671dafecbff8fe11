import { memoised } from '../ir/memoised.ts';
import type { Type, TypeOf } from '../ir/types.ts';
import { byteSize, layoutOf } from '../semantics/layout.ts';
import type { Scalar } from '../values/operations.ts';
import { CHARACTER_BYTES, type Text } from '../values/text.ts';
import type { Span } from './arrays.ts';
import { Format, SLOT_BYTES, type Spot, formatOf, spotAt } from './format.ts';
import { type NativeArgument, type NativeCall, Passing } from './image.ts';
import type { Elements, Reference } from './native.ts';
import { slotOf } from './ops.ts';
import type { Ram } from './ram.ts';
import { type Vm, WAIT } from './vm.ts';

/** A value as a native sees it. */
type Plain = Scalar | boolean | readonly Plain[];

/** With their addresses from the record's start. */
const fieldsIn = memoised((record: TypeOf<'record'>): readonly Spot[] =>
  [...layoutOf(record).offsets].map(([field, offset]) => spotAt(offset, field.type)),
);

function readFields(ram: Ram, address: number, fields: readonly Spot[]): Plain[] {
  const values = new Array<Plain>(fields.length);
  for (let index = 0; index < fields.length; index++) {
    const { address: offset, type, format } = fields[index];
    // A figure's every corner comes this way.
    values[index] =
      format === Format.Int32 && type.kind === 'integer'
        ? ram.view.getInt32(address + offset, true)
        : readPlain(ram, address + offset, type, format);
  }
  return values;
}

function readPlain(ram: Ram, address: number, type: Type, format = formatOf(type)): Plain {
  if (type.kind === 'record') return readFields(ram, address, fieldsIn(type));
  const value = ram.read({ address, type, format });
  return type.kind === 'boolean' ? value !== 0 : value;
}

function writePlain(ram: Ram, address: number, type: Type, value: Plain, format = formatOf(type)): void {
  if (type.kind !== 'record') return ram.write({ address, type, format }, value as Scalar | boolean);
  fieldsIn(type).forEach((field, index) =>
    writePlain(ram, address + field.address, field.type, (value as readonly Plain[])[index], field.format),
  );
}

class VariableReference implements Reference<Plain> {
  constructor(
    private readonly ram: Ram,
    readonly address: number,
    private readonly type: Type,
  ) {}

  get(): Plain {
    return readPlain(this.ram, this.address, this.type);
  }

  set(value: Plain): void {
    writePlain(this.ram, this.address, this.type, value);
  }
}

class OpenArray implements Elements<Plain>, Span {
  private readonly stride: number;
  private readonly fields?: readonly Spot[];

  constructor(
    private readonly ram: Ram,
    readonly address: number,
    readonly length: number,
    private readonly element: Type,
  ) {
    this.stride = byteSize(element);
    this.fields = element.kind === 'record' ? fieldsIn(element) : undefined;
  }

  at(index: number): Plain {
    const { ram, fields } = this;
    const address = this.address + index * this.stride;
    return fields ? readFields(ram, address, fields) : readPlain(ram, address, this.element);
  }

  all(): Plain[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }

  integers(count: number): number[] {
    const { view } = this.ram;
    const values = new Array<number>(count);
    for (let index = 0; index < count; index++)
      values[index] = view.getInt32(this.address + index * Int32Array.BYTES_PER_ELEMENT, true);
    return values;
  }
}

function chargedText(vm: Vm, text: Text): Text {
  vm.spendOnText(text.length);
  return text;
}

export function joined({ heap }: Vm, text: Text): string {
  if (typeof text !== 'string' && !text.isJoined) heap.noteGrowth(text.length * CHARACTER_BYTES);
  return String(text);
}

/** Most are numbers, and this much is small enough to be inlined at each use. */
function argument(vm: Vm, given: NativeArgument): never {
  const number = slotOf(given.operand, vm.frame);
  return (given.passing === Passing.Number ? vm.ram.slots[number] : converted(vm, given, number)) as never;
}

function converted(vm: Vm, { type, passing }: NativeArgument, number: number): unknown {
  const { ram } = vm;
  const slot = ram.slots[number];
  switch (passing) {
    case Passing.Number:
      return slot;
    case Passing.Boolean:
      return slot !== 0;
    case Passing.Scalar:
      return ram.fromSlot(slot, type);
    case Passing.Text:
      return joined(vm, chargedText(vm, ram.handles.text(slot)));
    case Passing.EditedText:
      return vm.hasSecondRules ? ram.handles.text(slot) : chargedText(vm, ram.handles.text(slot));
    case Passing.Reference:
      return new VariableReference(ram, slot, type);
    case Passing.Record:
      return readPlain(ram, slot, type);
    case Passing.Elements:
      return new OpenArray(ram, slot, ram.slots[number + 1], (type as TypeOf<'open'>).element);
  }
}

function putResult(ram: Ram, slot: number, type: Type, result: unknown): void {
  if (type.kind === 'record') writePlain(ram, slot * SLOT_BYTES, type, result as Plain);
  else if (type.kind === 'open') ram.slots.set([(result as Span).address, (result as Span).length], slot);
  else ram.slots[slot] = ram.toSlot(result as Scalar);
}

/** The usual counts are spelled out, since an array of the arguments would take as long as many a native. */
function invoked(vm: Vm, { run, args }: NativeCall): unknown {
  if (args.length === 0) return run(vm);
  const first = argument(vm, args[0]);
  if (args.length === 1) return run(vm, first);
  const second = argument(vm, args[1]);
  if (args.length === 2) return run(vm, first, second);
  const third = argument(vm, args[2]);
  if (args.length === 3) return run(vm, first, second, third);
  const fourth = argument(vm, args[3]);
  if (args.length === 4) return run(vm, first, second, third, fourth);
  const fifth = argument(vm, args[4]);
  if (args.length === 5) return run(vm, first, second, third, fourth, fifth);
  const sixth = argument(vm, args[5]);
  if (args.length === 6) return run(vm, first, second, third, fourth, fifth, sixth);
  const values = [first, second, third, fourth, fifth, sixth];
  for (let at = values.length; at < args.length; at++) values.push(argument(vm, args[at]));
  return run(vm, ...values);
}

function observed(vm: Vm, call: NativeCall): unknown {
  vm.ram.observer = vm.observer;
  try {
    return invoked(vm, call);
  } finally {
    vm.ram.observer = undefined;
  }
}

/** Tells whether the call was made; a native that must wait is tried again later. */
export function callNative(vm: Vm, call: NativeCall, destination: number): boolean {
  const { result: type } = call;
  const result = vm.observer ? observed(vm, call) : invoked(vm, call);
  if (result === WAIT) return false;
  if (type.kind !== 'void' && !(type.kind === 'record' && !result))
    putResult(vm.ram, destination, type, result ?? 0);
  vm.heap.collectIfDue();
  return true;
}
