import { excerpt } from 'pc2005/base';
import type { Json } from 'pc2005/machine';
import { type ClassMember, FRAME, type Routine, type Variable, allMembers } from '../check/symbols.ts';
import {
  type ClassType,
  INTEGER,
  type Ordinal,
  type Type,
  type TypeOf,
  countOf,
  isArray,
  isOrdinal,
} from '../ir/types.ts';
import type { Token } from '../syntax/token.ts';
import { charText } from '../values/characters.ts';
import type { Memory, Span } from './memory.ts';
import { INSTRUCTION_SIZE } from './ops.ts';
import { type Whole, membersOf } from '../values/operations.ts';
import type { Vm } from './vm.ts';

export interface StackFrame {
  readonly routine: Routine;
  readonly at: Token;
  readonly fp: number;
}

/** The frames of the user's routines, innermost first. */
export function* callStack({ image, memory, pc: top, fp: topFrame }: Vm): Generator<StackFrame> {
  for (
    let [pc, fp] = [top, topFrame];
    fp !== 0;
    [pc, fp] = [memory.num[fp + FRAME.returnTo] - INSTRUCTION_SIZE, memory.num[fp + FRAME.caller]]
  ) {
    const at = image.places[pc / INSTRUCTION_SIZE];
    if (at) yield { routine: image.owners[pc / INSTRUCTION_SIZE], at, fp };
  }
}

export function variableAddress({ memory }: Vm, { owner, offset, indirect }: Variable, fp = 0): number {
  const own = owner ? fp + offset : offset;
  return indirect ? memory.num[own] : own;
}

/** Where an array's elements are, and the number of the first. */
export function elementsOf(
  memory: Memory,
  address: number,
  type: TypeOf<'array' | 'dynamic' | 'open'>,
): Span & { low: number } {
  if (type.kind === 'array') return { address, length: countOf(type.index), low: type.index.low };
  const start = memory.num[address];
  return {
    address: start,
    length: type.kind === 'open' ? memory.num[address + 1] : memory.lengthOf(start),
    low: 0,
  };
}

export function ordinalJson(type: Ordinal, value: Whole): Json {
  if (type.kind === 'boolean') return value !== 0;
  if (type.kind === 'char') return charText(Number(value));
  return type.names?.[Number(value)] ?? (typeof value === 'bigint' ? String(value) : value);
}

export const MAX_STATE_CELLS = 2_000_000;
/** How many pointers in a row a value's JSON follows. */
export const MAX_FOLLOWED = 16;

/** Reads values as JSON. Past `budget` cells, arrays are cut short, so that any state can be printed. */
export class JsonReader {
  private readonly path: number[] = [];

  constructor(
    private readonly vm: Vm,
    private budget: number,
  ) {}

  read(address: number, type: Type): Json {
    const { memory } = this.vm;
    this.budget--;
    if (isOrdinal(type)) return ordinalJson(type, memory.whole(address));
    if (isArray(type)) {
      const { address: start, length } = elementsOf(memory, address, type);
      const items: Json[] = [];
      while (items.length < length && this.budget > 0)
        items.push(this.read(start + items.length * type.element.size, type.element));
      return items;
    }
    const value = memory.num[address];
    switch (type.kind) {
      case 'real':
        return value;
      case 'string':
        return memory.text(address);
      case 'set':
        return membersOf(memory.get(address, type) as bigint).map((member) =>
          ordinalJson(type.element ?? INTEGER, member),
        );
      case 'record':
        return this.fields(address, allMembers(type));
      case 'class': {
        const own = this.vm.image.classes[memory.num[value] - 1];
        if (!own || own.inLibrary || !this.mayFollow(value)) return own?.name ?? null;
        const declared = (level: ClassType | undefined): ClassMember[] =>
          level && !level.inLibrary ? [...declared(level.parent), ...level.members.values()] : [];
        return this.following(value, () => this.fields(value, declared(own)));
      }
      case 'pointer':
        return value === 0
          ? null
          : type.target && this.mayFollow(value)
            ? this.following(value, () => this.read(value, type.target!))
            : '^';
      default:
        return value === 0 ? null : type.name;
    }
  }

  private mayFollow(address: number): boolean {
    return this.budget > 0 && this.path.length < MAX_FOLLOWED && !this.path.includes(address);
  }

  private following(address: number, read: () => Json): Json {
    this.path.push(address);
    const json = read();
    this.path.pop();
    return json;
  }

  private fields(address: number, members: readonly ClassMember[]): Json {
    return Object.fromEntries(
      members.flatMap((field) =>
        field.kind === 'field'
          ? [[field.name.toLowerCase(), this.read(address + field.offset, field.type)]]
          : [],
      ),
    );
  }
}

/** A value as Pascal writes it, for people. */
export function describeValue(vm: Vm, address: number, type: Type, length = 60): string {
  const write = (json: Json): string => {
    if (Array.isArray(json)) return `[${json.map(write).join(', ')}]`;
    if (json && typeof json === 'object')
      return `(${Object.entries(json)
        .map(([name, value]) => `${name}: ${write(value)}`)
        .join('; ')})`;
    return typeof json === 'string' && type.kind !== 'enum' && type.kind !== 'integer'
      ? `'${excerpt(json, length)}'`
      : String(json ?? 'nil');
  };
  return excerpt(write(new JsonReader(vm, length).read(address, type)), length);
}
