import type { Type, TypeOf } from '../ir/types.ts';
import { byteSize, layoutOf } from '../semantics/layout.ts';
import type { Scalar } from '../values/operations.ts';
import { CHARACTER_BYTES, type Text } from '../values/text.ts';
import type { Span } from './arrays.ts';
import { SLOT_BYTES, type Spot, formatOf, spotAt } from './format.ts';
import { type NativeArgument, type NativeCall, Passing } from './image.ts';
import type { Elements, Reference } from './native.ts';
import { slotOf } from './ops.ts';
import type { Ram } from './ram.ts';
import { type Vm, WAIT } from './vm.ts';

/** A value as a native sees it. */
type Plain = Scalar | boolean | readonly Plain[];

const fieldSpots = new WeakMap<Type, readonly Spot[]>();

/** With their addresses from the record's start. */
function fieldsIn(record: TypeOf<'record'>): readonly Spot[] {
  const known = fieldSpots.get(record);
  if (known) return known;
  const spots = [...layoutOf(record).offsets].map(([field, offset]) => spotAt(offset, field.type));
  fieldSpots.set(record, spots);
  return spots;
}

function readPlain(ram: Ram, address: number, type: Type, format = formatOf(type)): Plain {
  if (type.kind === 'record')
    return fieldsIn(type).map((field) => readPlain(ram, address + field.address, field.type, field.format));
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
  constructor(
    private readonly ram: Ram,
    readonly address: number,
    readonly length: number,
    private readonly element: Type,
  ) {}

  at(index: number): Plain {
    return readPlain(this.ram, this.address + index * byteSize(this.element), this.element);
  }

  all(): Plain[] {
    return Array.from({ length: this.length }, (_, index) => this.at(index));
  }
}

function chargedText(vm: Vm, text: Text): Text {
  vm.spendOnText(text.length);
  return text;
}

function joined({ heap }: Vm, text: Text): string {
  if (typeof text !== 'string') heap.noteGrowth(text.length * CHARACTER_BYTES);
  return String(text);
}

function argument(vm: Vm, { operand, type, passing }: NativeArgument): unknown {
  const { ram } = vm;
  const number = slotOf(operand, vm.frame);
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
  const first = argument(vm, args[0]) as never;
  if (args.length === 1) return run(vm, first);
  const second = argument(vm, args[1]) as never;
  if (args.length === 2) return run(vm, first, second);
  const values: never[] = [first, second];
  for (let at = values.length; at < args.length; at++) values.push(argument(vm, args[at]) as never);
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
