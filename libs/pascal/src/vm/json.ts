import { excerpt } from 'pc2005/base';
import type { Json } from 'pc2005/machine';
import { memoised } from '../ir/memoised.ts';
import { type Field, fieldsOf } from '../ir/symbols.ts';
import {
  INTEGER,
  type Ordinal,
  type RecordType,
  type Type,
  type TypeOf,
  extendsObject,
  isArray,
  isBigInteger,
  isOrdinal,
} from '../ir/types.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import type { Characters } from '../values/characters.ts';
import { type Whole, membersOf } from '../values/operations.ts';
import { elementsAt, isInMemory } from './arrays.ts';
import { type Collection, type Contents, classAt, contentsAt } from './contents.ts';
import { type Spot, spotAt } from './format.ts';
import { shownName } from './shown-names.ts';
import type { Vm } from './vm.ts';

export const MAX_STATE_VALUES = 2_000_000;
/** How many pointers in a row a value's JSON follows. */
export const MAX_FOLLOWED = 16;
/** Many variables may share one long string, so its length counts towards the budget. */
const CHARACTERS_IN_VALUE = 16;
const INNER_SHARE = 0.75;

export function ordinalJson(type: Ordinal, value: Whole, characters: Characters): Json {
  if (type.kind === 'boolean') return value !== 0;
  if (type.kind === 'char') return characters.text(Number(value));
  return type.names?.[Number(value)] ?? (typeof value === 'bigint' ? String(value) : value);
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

function findOwnFields(type: Type): Field[] {
  if (type.kind === 'record') return fieldsOf(type).filter(({ name }) => name);
  let library = type.kind === 'class' ? type : undefined;
  while (library && !library.inLibrary) library = library.parent;
  return fieldsOf(type).slice(library ? fieldsOf(library).length : 0);
}

/** Of a class, those that the user declared. */
export const ownFieldsOf: (type: Type) => readonly Field[] = memoised(findOwnFields);

/** What a collection or the like holds. The user's heir of one is shown by its own fields, if it has any. */
export function contentsOf(vm: Vm, { address, type }: Spot): Contents | undefined {
  if (type.kind === 'record') return type.origin && contentsAt(vm, address, type);
  const object = type.kind === 'class' ? vm.ram.slotAt(address) : 0;
  const actual = classAt(vm, object);
  return actual && ownFieldsOf(actual).length === 0 ? contentsAt(vm, object, actual) : undefined;
}

const fieldSpots = (address: number, type: Type): Spot[] =>
  fieldsOf(type).map((field) => spotAt(address + offsetOf(type, field), field.type));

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
    const contents = contentsOf(this.vm, spot);
    if (contents) return this.held(spot, contents);
    if (type.kind === 'record' && type.madeAs === 'tuple')
      return fieldSpots(address, type).map((part) => this.read(part));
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
        return type.isInteger
          ? this.digits(value as bigint)
          : this.members(value as bigint, type.element ?? INTEGER);
      case 'class':
        return this.object(value as number);
      case 'pointer':
        return value === 0 ? null : this.target(value as number, type.target);
      default:
        return value === 0 ? null : type.name;
    }
  }

  /** As a wide integer is: a number while a double holds it exactly. */
  private digits(value: bigint): Json {
    if (Number.isSafeInteger(Number(value))) return Number(value);
    const digits = String(value);
    this.budget -= Math.floor(digits.length / CHARACTERS_IN_VALUE);
    return digits;
  }

  private held({ address, type }: Spot, contents: Contents): Json {
    if (type.kind !== 'class') return this.contents(contents);
    const object = this.vm.ram.slotAt(address);
    return this.mayFollow(object) ? this.following(object, () => this.contents(contents)) : type.name;
  }

  private contents(contents: Contents): Json {
    if (contents.kind === 'lazy') return contents.type.name;
    if (contents.kind === 'wrapper') return contents.held ? this.read(contents.held) : null;
    if (contents.kind === 'range') {
      const [low, high] = contents.bounds.map((bound) => this.read(bound));
      return { low, high };
    }
    const { count, at, keyAt } = contents;
    const items: Json[] = [];
    for (let place = 0; place < count && this.budget > 0; place++)
      items.push(keyAt ? [this.read(keyAt(place)), this.read(at(place))] : this.read(at(place)));
    // JSON's keys are strings, so a dictionary by tuples or objects stays a list of pairs.
    return keyAt && !['record', 'class'].includes(keyAt(0).type.kind)
      ? Object.fromEntries(items as Json[][])
      : items;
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
      shownName(field).toLowerCase(),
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

export const BRACKETS: Readonly<Record<Collection | 'tuple', string>> = {
  list: '[]',
  chain: '[]',
  stack: '[]',
  queue: '[]',
  set: '{}',
  dictionary: '{}',
  tuple: '()',
};

/** Some parts between brackets, cut short past a length. */
export function listing(
  [open, close]: string,
  count: number,
  part: (place: number) => string,
  length: number,
  separator = ', ',
): string {
  let text = '';
  for (let place = 0; place < count && text.length <= length; place++)
    text += (place > 0 ? separator : '') + part(place);
  return open + excerpt(text, length) + close;
}

/** For the values that JSON would not tell from arrays and strings. */
function modernText(vm: Vm, spot: Spot, length: number): string | undefined {
  const { address, type } = spot;
  // Each level has less room, so a list that holds itself ends.
  const inner = (part: Spot): string =>
    length > 0 ? describe(vm, part, Math.floor(length * INNER_SHARE)) : '…';
  if (isBigInteger(type)) return String(vm.ram.read(spot));
  if (type.kind === 'record' && type.madeAs === 'tuple') {
    const parts = fieldSpots(address, type);
    return listing(BRACKETS.tuple, parts.length, (place) => inner(parts[place]), length);
  }
  if (isArray(type) && (type.element.origin || 'madeAs' in type.element)) {
    const span = elementsAt(vm.ram, address, type);
    const element = (place: number): Spot =>
      spotAt(span.address + place * byteSize(type.element), type.element);
    return listing(BRACKETS.list, span.length, (place) => inner(element(place)), length);
  }
  const contents = contentsOf(vm, spot);
  if (!contents) return undefined;
  if (contents.kind === 'lazy') return contents.type.name;
  if (contents.kind === 'range') return contents.bounds.map(inner).join('..');
  if (contents.kind === 'wrapper') return contents.held ? inner(contents.held) : 'nil';
  const { kind, count, at, keyAt } = contents;
  const part = (place: number): string => (keyAt ? `${inner(keyAt(place))}: ` : '') + inner(at(place));
  return listing(BRACKETS[kind], count, part, length);
}

/** A value as Pascal writes it, for people. */
export function describe(vm: Vm, spot: Spot, length = 60): string {
  const modern = modernText(vm, spot, length);
  if (modern !== undefined) return excerpt(modern, length);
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
