import { excerpt } from 'pc2005/base';
import type { Json } from 'pc2005/machine';
import { type Field, fieldsOf } from '../ir/symbols.ts';
import {
  type ClassType,
  INTEGER,
  type Ordinal,
  type RecordType,
  type Type,
  type TypeOf,
  extendsObject,
  isArray,
  isOrdinal,
} from '../ir/types.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import type { Characters } from '../values/characters.ts';
import { type Whole, membersOf } from '../values/operations.ts';
import { elementsAt, isInMemory } from './arrays.ts';
import { SLOT_BYTES, type Spot, spotAt } from './format.ts';
import type { Vm } from './vm.ts';

export const MAX_STATE_VALUES = 2_000_000;
/** How many pointers in a row a value's JSON follows. */
export const MAX_FOLLOWED = 16;
/** Many variables may share one long string, so its length counts towards the budget. */
const CHARACTERS_IN_VALUE = 16;

export function ordinalJson(type: Ordinal, value: Whole, characters: Characters): Json {
  if (type.kind === 'boolean') return value !== 0;
  if (type.kind === 'char') return characters.text(Number(value));
  return type.names?.[Number(value)] ?? (typeof value === 'bigint' ? String(value) : value);
}

/** The class of what a reference points to, if that is an object. */
export function classAt({ ram, image }: Vm, object: number): ClassType | undefined {
  return isInMemory(ram, object, SLOT_BYTES) ? image.classes[ram.slotAt(object) - 1] : undefined;
}

/** The type whose constructor made an `object`, which may be an heir of the declared one. */
export function actualTypeAt({ ram, image }: Vm, address: number, declared: Type): RecordType | undefined {
  if (declared.kind !== 'record' || !declared.tag || !isInMemory(ram, address, byteSize(declared)))
    return undefined;
  const number = ram.view.getUint16(address + offsetOf(declared, declared.tag), true);
  const actual = image.classes[number - 1]?.instance;
  return extendsObject(actual, declared) ? actual : undefined;
}

/** A form has hundreds of members, and a trace asks for its fields at every step. */
const ownFields = new WeakMap<Type, readonly Field[]>();

function findOwnFields(type: Type): Field[] {
  if (type.kind === 'record') return fieldsOf(type).filter(({ name }) => name);
  let library = type.kind === 'class' ? type : undefined;
  while (library && !library.inLibrary) library = library.parent;
  return fieldsOf(type).slice(library ? fieldsOf(library).length : 0);
}

/** Of a class, those that the user declared. */
export function ownFieldsOf(type: Type): readonly Field[] {
  if (!ownFields.has(type)) ownFields.set(type, findOwnFields(type));
  return ownFields.get(type)!;
}

/** Reads values as JSON. Past `budget` values, arrays are cut short, so that any state can be printed. */
export class JsonReader {
  private readonly path: number[] = [];

  constructor(
    private readonly vm: Vm,
    private budget: number,
  ) {}

  read(spot: Spot): Json {
    const { ram, characters } = this.vm;
    const { address, type } = spot;
    this.budget--;
    if (isArray(type)) return this.elements(address, type);
    if (type.kind === 'record') return this.fields(address, actualTypeAt(this.vm, address, type) ?? type);
    const value = ram.read(spot);
    if (isOrdinal(type)) return ordinalJson(type, value as Whole, characters);
    switch (type.kind) {
      case 'real':
        return Number.isFinite(value) ? (value as number) : String(value);
      case 'string':
        this.budget -= Math.floor((value as string).length / CHARACTERS_IN_VALUE);
        return value as string;
      case 'set':
        return this.members(value as bigint, type.element ?? INTEGER);
      case 'class':
        return this.object(value as number);
      case 'pointer':
        return value === 0 ? null : this.target(value as number, type.target);
      default:
        return value === 0 ? null : type.name;
    }
  }

  private members(set: bigint, element: Ordinal): Json {
    const members = membersOf(set);
    this.budget -= Math.floor(members.length / CHARACTERS_IN_VALUE);
    return members.map((member) => ordinalJson(element, member, this.vm.characters));
  }

  private elements(address: number, type: TypeOf<'array' | 'dynamic' | 'open'>): Json {
    const { address: start, length } = elementsAt(this.vm.ram, address, type);
    const stride = byteSize(type.element);
    const items: Json[] = [];
    while (items.length < length && this.budget > 0)
      items.push(this.read(spotAt(start + items.length * stride, type.element)));
    return items;
  }

  private fields(address: number, type: Type): Json {
    const entry = (field: Field): [string, Json] => [
      field.name.toLowerCase(),
      this.read(spotAt(address + offsetOf(type, field), field.type)),
    ];
    return Object.fromEntries(ownFieldsOf(type).map(entry));
  }

  private object(address: number): Json {
    const type = classAt(this.vm, address);
    if (!type || type.inLibrary || !this.mayFollow(address)) return type?.name ?? null;
    return this.following(address, () => this.fields(address, type));
  }

  private target(address: number, type: Type | undefined): Json {
    if (!type || !this.mayFollow(address) || !isInMemory(this.vm.ram, address, byteSize(type))) return '^';
    return this.following(address, () => this.read(spotAt(address, type)));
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
}

/** A value as Pascal writes it, for people. */
export function describe(vm: Vm, spot: Spot, length = 60): string {
  const isQuoted = !['enum', 'integer', 'real'].includes(spot.type.kind);
  const write = (json: Json): string => {
    if (Array.isArray(json)) return `[${json.map(write).join(', ')}]`;
    if (json && typeof json === 'object') {
      const fields = Object.entries(json).map(([name, value]) => `${name}: ${write(value)}`);
      return `(${fields.join('; ')})`;
    }
    return typeof json === 'string' && isQuoted ? `'${excerpt(json, length)}'` : String(json ?? 'nil');
  };
  return excerpt(write(new JsonReader(vm, length).read(spot)), length);
}
