// The first release kept each simple value in a cell of its own, and let programs read those. This shows
// today's bytes so. A cell's address is that of its variable or heap block, plus its number there.
import { type Field, type Variable, fieldsOf } from '../ir/symbols.ts';
import { INTEGER, type Type, type TypeOf, arrayOf, countOf, isArray } from '../ir/types.ts';
import { byteSize, layoutOf, offsetOf, visitValues } from '../semantics/layout.ts';
import type { Scalar, Whole } from '../values/operations.ts';
import { elementsAt, isInMemory } from './arrays.ts';
import { callStack, spotOf } from './call-stack.ts';
import { Format, SLOT_BYTES, type Spot, bytesAt, holdsReferences, spotAt } from './format.ts';
import type { Image } from './image.ts';
import { classAt } from './contents.ts';
import { describe } from './json.ts';
import type { Vm } from './vm.ts';

/** A variable or a heap block. An object's `type` is its class. */
interface Region extends Spot {
  readonly isObject?: boolean;
}

/** A value, with the address of its first cell. */
interface Part extends Region {
  readonly cell: number;
}

const cellsOf = ({ type, isObject }: Region): number =>
  isObject ? fieldsOf(type).reduce((cells, field) => cells + field.type.size, 1) : type.size;

const bytesOf = (region: Region): number =>
  region.isObject ? layoutOf(region.type as TypeOf<'class'>).bytes : bytesAt(region);

/** What a value refers to. */
function targetOf(vm: Vm, address: number, type: Type): Region | undefined {
  if (isArray(type)) {
    const elements = elementsAt(vm.ram, address, type);
    return spotAt(elements.address, arrayOf({ ...INTEGER, low: 1, high: elements.length }, type.element));
  }
  const target = vm.ram.slotAt(address);
  const own = type.kind === 'class' ? classAt(vm, target) : undefined;
  if (own) return { ...spotAt(target, own), isObject: true };
  const pointed = type.kind === 'pointer' ? type.target : undefined;
  return pointed && isInMemory(vm.ram, target, byteSize(pointed)) ? spotAt(target, pointed) : undefined;
}

function* variablesOf(vm: Vm): Generator<Region> {
  for (const variable of vm.image.statics) yield spotOf(vm, variable);
  for (const { routine, fp } of callStack(vm))
    for (const variable of routine.variables)
      if (!variable.indirect && variable.owner === routine) yield spotOf(vm, variable, fp);
}

/** The variables, and then all that they lead to. */
function* regionsOf(vm: Vm): Generator<Region> {
  const regions = [...variablesOf(vm)];
  yield* regions;
  const seen = new Set([0]);
  const follow = (type: Type, address: number): void => {
    const target = holdsReferences(type) ? targetOf(vm, address, type) : undefined;
    if (target && !seen.has(target.address)) seen.add(regions[regions.push(target) - 1].address);
  };
  for (const region of regions) {
    const { address, type, isObject } = region;
    yield region;
    if (isObject)
      for (const field of fieldsOf(type)) visitValues(field.type, follow, address + offsetOf(type, field));
    else if (holdsReferences(type)) visitValues(type, follow, address);
  }
}

/** The parts that hold a cell, or a byte, from the whole region down to a simple value. */
function partsAround(vm: Vm, measure: 'cell' | 'address', wanted: number): Part[] {
  const extentOf = measure === 'cell' ? cellsOf : bytesOf;
  const holds = (part: Part): boolean => wanted >= part[measure] && wanted < part[measure] + extentOf(part);
  const inside = (whole: Part): Part | undefined => {
    const { address, cell, type, isObject } = whole;
    if (type.kind === 'array') {
      const index = Math.floor((wanted - whole[measure]) / (extentOf(whole) / countOf(type.index)));
      const element = spotAt(address + index * byteSize(type.element), type.element);
      return { ...element, cell: cell + index * type.element.size };
    }
    const fields = isObject || type.kind === 'record' ? fieldsOf(type) : [];
    return fields
      .map((field) => ({
        ...spotAt(address + offsetOf(type, field), field.type),
        cell: cell + cellOffsetOf(type, field),
      }))
      .find(holds);
  };
  for (const region of regionsOf(vm)) {
    const parts: Part[] = [{ ...region, cell: region.address }];
    if (!holds(parts[0])) continue;
    for (let part = inside(parts[0]); part; part = inside(part)) parts.push(part);
    return parts;
  }
  return [];
}

/** Globals never move, and a search through history asks for the same one at every step. */
const globalParts = new WeakMap<Image, Map<number, Part | undefined>>();

/** The simple value that a cell belongs to. */
function partWith(vm: Vm, cell: number): Part | undefined {
  const find = (): Part | undefined => partsAround(vm, 'cell', cell).at(-1);
  const { image } = vm;
  if (cell >= image.staticEnd * SLOT_BYTES) return find();
  if (!globalParts.has(image)) globalParts.set(image, new Map());
  const known = globalParts.get(image)!;
  if (!known.has(cell)) known.set(cell, find());
  return known.get(cell);
}

function cellOffsetOf(owner: Type, field: Field): number {
  const fields = fieldsOf(owner);
  const first = owner.kind === 'class' ? 1 : 0;
  return fields.slice(0, fields.indexOf(field)).reduce((cells, { type }) => cells + type.size, first);
}

const views = new WeakMap<Vm, CellView>();

/** @deprecated */
export class CellView {
  /** By cell: a number. */
  readonly num: Readonly<Record<number, number>> = this.indexed((cell) => this.numberAt(cell));
  /** By cell: a string, a set, or an integer too wide for a double. */
  readonly ref: Readonly<Record<number, string | bigint | undefined>> = this.indexed((cell) => {
    const value = this.scalarAt(cell);
    return typeof value === 'number' ? undefined : value;
  });

  private constructor(private readonly vm: Vm) {}

  /** The view is kept beside the `Vm`, which must stay plain data. */
  static of(vm: Vm): CellView {
    if (!views.has(vm)) views.set(vm, new CellView(vm));
    return views.get(vm)!;
  }

  text(cell: number): string {
    return String(this.ref[cell] ?? '');
  }

  whole(cell: number): Whole {
    return this.scalarAt(cell) as Whole;
  }

  get(cell: number, type: Type): Scalar {
    return type.kind === 'string' ? this.text(cell) : this.scalarAt(cell);
  }

  lengthOf(array: number): number {
    return array && countOf((partsAround(this.vm, 'cell', array)[0].type as TypeOf<'array'>).index);
  }

  /** The cell that holds a byte. */
  cellAt(address: number): number {
    return partsAround(this.vm, 'address', address).at(-1)?.cell ?? address;
  }

  /** The value of a type that starts at a cell. */
  spotAt(cell: number, type: Type): Spot {
    const { address = cell, format = Format.Slot } = partWith(this.vm, cell) ?? {};
    return { address, type, format };
  }

  private indexed<Value>(read: (cell: number) => Value): Record<number, Value> {
    const isIndex = (key: string | symbol): boolean => typeof key === 'string' && /^\d+$/.test(key);
    return new Proxy({}, { get: (_, key) => (isIndex(key) ? read(Number(key)) : undefined) });
  }

  private scalarAt(cell: number): Scalar {
    const { ram } = this.vm;
    const part = partWith(this.vm, cell);
    if (!part) return 0;
    // An object's class, an open array's length, or a method pointer's object.
    if (part.isObject || cell > part.cell) return ram.slotAt(part.address + (cell - part.cell) * SLOT_BYTES);
    const value = ram.read(part);
    return part.type.kind === 'pointer' || part.type.kind === 'open' ? this.cellAt(value as number) : value;
  }

  private numberAt(cell: number): number {
    const value = this.scalarAt(cell);
    if (typeof value === 'string') return 0;
    return typeof value === 'number' || Number.isSafeInteger(Number(value)) ? Number(value) : NaN;
  }
}

/** Gives variables and fields the `offset` that they were released with. */
export function addCellOffsets({ homes, records, classes }: Image): void {
  const give = (owner: object, value: number): unknown =>
    Object.defineProperty(owner, 'offset', { value, configurable: true });
  for (const [variable, { offset }] of homes) if (variable.name) give(variable, offset);
  for (const type of [...records, ...classes.filter(({ inLibrary }) => !inLibrary)])
    for (const field of fieldsOf(type)) give(field, cellOffsetOf(type, field));
}

/** @deprecated The variable's first cell. */
export function variableAddress(vm: Vm, variable: Variable, fp = 0): number {
  const { address } = spotOf(vm, variable, fp);
  return variable.indirect ? vm.memory.cellAt(address) : address;
}

/** @deprecated Where an array's cells are, and the number of its first element. */
export function elementsOf(
  memory: CellView,
  address: number,
  type: TypeOf<'array' | 'dynamic' | 'open'>,
): { address: number; length: number; low: number } {
  if (type.kind === 'array') return { address, length: countOf(type.index), low: type.index.low };
  const first = memory.num[address];
  return {
    address: first,
    length: type.kind === 'open' ? memory.num[address + 1] : memory.lengthOf(first),
    low: 0,
  };
}

/** @deprecated The value at a cell, as Pascal writes it. */
export function describeValue(vm: Vm, address: number, type: Type, length?: number): string {
  return describe(vm, vm.memory.spotAt(address, type), length);
}
