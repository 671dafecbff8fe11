import {
  CHAR,
  type ClassType,
  INTEGER,
  STRING,
  type Type,
  UNTYPED,
  isArray,
  isBigInteger,
  isOrdinal,
} from '../ir/types.ts';
import { Files } from '../runtime/files.ts';
import { byteSize, layoutOf, offsetOf } from '../semantics/layout.ts';
import { type Scalar, membersOf } from '../values/operations.ts';
import { characterAt } from '../values/text.ts';
import { type Span, elementsAt, isInMemory } from '../vm/arrays.ts';
import { isDisposed } from '../vm/blocks.ts';
import { type Contents, type Items, classAt, readableBase } from '../vm/contents.ts';
import { SLOT_BYTES, type Spot, bytesAt, spotAt } from '../vm/format.ts';
import { BRACKETS, actualTypeAt, contentsOf, listing } from '../vm/json.ts';
import { shownName } from '../vm/shown-names.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum, Shape } from './datum.ts';
import { dataFieldsOf } from './fields.ts';
import type { Extent, Handle } from './handle.ts';
import { LONGEST_TEXT, literalOf } from './literals.ts';

const NOWHERE: Extent = { address: 0, bytes: 0 };
/** A collection may hold itself, or a chain of others. */
const MOST_NESTED_COLLECTIONS = 8;

export interface Naming {
  readonly name: string;
  readonly path: string;
  readonly place?: number;
  readonly isAlias?: boolean;
  /** The value that it is a part of. */
  readonly whole?: StoredValue;
}

/** A value with no bytes of its own: a character, a member of a set, a result that is not there yet. */
export function leaf(
  { characters }: Vm,
  naming: Naming,
  type: Type,
  value: Scalar | undefined,
  handle: Handle,
): Datum {
  return {
    ...naming,
    type: type.name,
    shape: 'simple',
    text: value === undefined ? '?' : literalOf(value, type, characters),
    number: value !== undefined && (isOrdinal(type) || type.kind === 'real') ? Number(value) : undefined,
    count: 0,
    children: [],
    child() {
      throw new RangeError(`${naming.path} has no parts`);
    },
    isDangling: false,
    holdsReferences: false,
    identity: `${naming.path}@${handle.parts[0]?.address}`,
    extent: NOWHERE,
    handle,
    isAlias: false,
  };
}

/** Whether a value of the type keeps some of its parts elsewhere, in a dynamic array or a collection. */
function spreadsOut(type: Type): boolean {
  if (type.kind === 'array') return spreadsOut(type.element);
  if (readableBase(type)) return true;
  return (
    isArray(type) || (type.kind === 'record' && dataFieldsOf(type).some((field) => spreadsOut(field.type)))
  );
}

/** A record may hold an array or a list of its own kind; `around` are those being looked through. */
export function holdsReferences(type: Type, around: readonly Type[] = []): boolean {
  if (around.includes(type)) return false;
  const holds = (part: Type): boolean => holdsReferences(part, [...around, type]);
  if (isArray(type)) return holds(type.element);
  if (readableBase(type) === type) return type.origin!.args.some(holds);
  if (type.kind === 'record') return dataFieldsOf(type).some((field) => holds(field.type));
  return type.kind === 'pointer' || type.kind === 'class';
}

/** The character that a handle is about, if it is about one. */
export function characterIn({ ram }: Vm, { parts, character }: Handle): string | undefined {
  if (!character || !isInMemory(ram, parts[0].address, parts[0].bytes)) return undefined;
  const [{ address }] = parts;
  return (ram.read({ address, type: STRING, format: character.format }) as string)[character.place];
}

const extentOf = (spot: Spot): Extent => ({ address: spot.address, bytes: bytesAt(spot) });

/** The value at an address. With `isObject` it is an instance of the class, not a reference to one. */
export class StoredValue implements Datum {
  readonly name: string;
  readonly path: string;
  readonly place?: number;
  readonly isAlias: boolean;
  readonly spot: Spot;
  readonly type: string;
  private readonly whole?: StoredValue;
  private readonly contents?: Contents;
  /** Where the boxes lie that `spot` was taken out of. */
  private readonly wrappers: Extent[] = [];
  /** It is a collection, but lies too deep in others to be opened. */
  private readonly isCut: boolean = false;

  constructor(
    private readonly vm: Vm,
    naming: Naming,
    spot: Spot,
    private readonly isObject = false,
  ) {
    const actual = actualTypeAt(vm, spot.address, spot.type);
    this.spot = actual ? { ...spot, type: actual } : spot;
    this.type = this.declared.name.replaceAll('] of array [', ', ');
    this.contents = isObject ? undefined : contentsOf(vm, spot);
    while (
      this.contents?.kind === 'wrapper' &&
      this.contents.held &&
      this.wrappers.length < MOST_NESTED_COLLECTIONS
    ) {
      this.wrappers.push(extentOf(this.spot));
      this.spot = this.contents.held;
      this.contents = contentsOf(vm, this.spot);
    }
    this.whole = naming.whole;
    this.isCut = this.liesTooDeep();
    this.name = naming.name;
    this.path = naming.path;
    this.place = naming.place;
    this.isAlias = !!naming.isAlias;
  }

  get address(): number {
    return this.spot.address;
  }

  get declared(): Type {
    return this.spot.type;
  }

  get items(): Items | undefined {
    const { contents } = this;
    return contents && 'count' in contents && !this.isCut ? contents : undefined;
  }

  get kind(): Datum['kind'] {
    const { declared, contents } = this;
    if (contents) return contents.kind === 'lazy' ? 'lazy' : this.items?.kind;
    return declared.kind === 'record' && declared.madeAs === 'tuple' ? 'tuple' : undefined;
  }

  get shape(): Shape {
    const { declared } = this;
    if (isArray(declared) || this.items) return 'array';
    if (this.contents || isBigInteger(declared)) return 'simple';
    if (declared.kind === 'record' || this.isObject) return 'record';
    if (declared.kind === 'string' || declared.kind === 'set') return declared.kind;
    if (declared.kind === 'class') return this.instanceClass?.inLibrary ? 'simple' : 'reference';
    return declared.kind === 'pointer' ? 'reference' : 'simple';
  }

  get text(): string {
    const { shape, declared } = this;
    if (declared === UNTYPED) return '…';
    if (shape === 'array' || shape === 'record') return this.partsText;
    if (this.contents) return this.textOf(this.contents);
    if (declared.kind === 'file') return this.fileText;
    return this.instanceClass?.name ?? literalOf(this.scalar, declared, this.vm.characters);
  }

  get number(): number | undefined {
    return isOrdinal(this.declared) || this.declared.kind === 'real' ? Number(this.scalar) : undefined;
  }

  get count(): number {
    switch (this.shape) {
      case 'array':
        return this.items?.count ?? this.elements.length;
      case 'record':
        return dataFieldsOf(this.declared).length;
      case 'string':
        return (this.scalar as string).length;
      case 'set':
        return membersOf(this.scalar as bigint).length;
      default:
        return 0;
    }
  }

  get children(): Datum[] {
    return Array.from({ length: this.count }, (_, index) => this.child(index));
  }

  child(index: number): Datum {
    const { vm, declared, path, items } = this;
    if (items) return this.item(items, index);
    if (isArray(declared)) {
      const { address, low } = this.elements;
      const name = literalOf(
        low + index,
        declared.kind === 'array' ? declared.index : INTEGER,
        vm.characters,
      );
      const own =
        path.endsWith(']') && !this.whole?.items ? `${path.slice(0, -1)}, ${name}]` : `${path}[${name}]`;
      return new StoredValue(
        vm,
        { name, path: own, place: index, whole: this },
        spotAt(address + index * byteSize(declared.element), declared.element),
      );
    }
    if (declared.kind === 'string') {
      const name = String(index + 1);
      const code = characterAt(vm.characters, this.scalar as string, index + 1, 0);
      const character = { place: index, format: this.spot.format };
      return leaf(vm, { name, path: `${path}[${name}]` }, CHAR, code, { ...this.handle, character });
    }
    if (declared.kind === 'set') {
      const member = membersOf(this.scalar as bigint)[index];
      const naming = { name: '', path: `${path} ∋ ${member}` };
      return leaf(vm, naming, declared.element ?? INTEGER, member, this.handle);
    }
    const field = dataFieldsOf(declared)[index];
    const name = shownName(field);
    return new StoredValue(
      vm,
      { name, path: `${path}.${name}`, place: index, whole: this },
      spotAt(this.address + offsetOf(declared, field), field.type),
    );
  }

  get target(): Datum | undefined {
    const { vm, declared, path, instanceClass } = this;
    if (this.shape !== 'reference') return undefined;
    const address = vm.ram.slotAt(this.address);
    if (instanceClass) return new StoredValue(vm, { name: '', path }, spotAt(address, instanceClass), true);
    const target = declared.kind === 'pointer' ? declared.target : undefined;
    return target && isInMemory(vm.ram, address, byteSize(target))
      ? new StoredValue(vm, { name: '', path: `${path}^` }, spotAt(address, target))
      : undefined;
  }

  get isDangling(): boolean {
    return this.declared.kind === 'pointer' && isDisposed(this.vm.ram.view, this.scalar as number);
  }

  get holdsReferences(): boolean {
    return holdsReferences(this.declared);
  }

  get extent(): Extent {
    const { declared, address } = this;
    const store = this.items?.store;
    if (store) return { address: store.address, bytes: store.length * byteSize(store.element) };
    if (!isArray(declared))
      return { address, bytes: this.isObject ? layoutOf(declared as ClassType).bytes : bytesAt(this.spot) };
    const elements = this.elements;
    return { address: elements.address, bytes: elements.length * byteSize(declared.element) };
  }

  get identity(): string {
    // A collection's elements move as it grows.
    if (this.items) return `${this.items.kind}@${this.items.tally.address}`;
    const { address, bytes } = this.extent;
    // Empty arrays are all nil, yet none is another's name.
    return `${this.shape}@${bytes > 0 ? address : this.address}+${bytes}`;
  }

  get handle(): Handle {
    const { declared, items } = this;
    // An open array is the caller's; which array a dynamic one refers to is part of its value.
    const reference =
      declared.kind === 'dynamic' || items ? [{ address: this.address, bytes: SLOT_BYTES }] : [];
    const parts = [...reference, this.extent, ...(items ? [extentOf(items.tally)] : []), ...this.wrappers];
    return {
      parts: this.hasPartsElsewhere
        ? parts.concat(this.children.flatMap(({ handle }) => handle.parts))
        : parts,
    };
  }

  /** Whether something inside it lies outside its `extent`. */
  get hasPartsElsewhere(): boolean {
    const { declared, items } = this;
    if (items) return items.store ? spreadsOut(items.store.element) : items.kind !== 'set';
    if (isArray(declared)) return spreadsOut(declared.element);
    return this.shape === 'record' && dataFieldsOf(declared).some(({ type }) => spreadsOut(type));
  }

  /** Until the program has used a file there is no service to ask, and looking must not make one. */
  private get fileText(): string {
    const name = this.scalar === 0 ? undefined : this.vm.use(Files).nameAt(this.address);
    return name === undefined ? '?' : `${this.type} ${literalOf(name, STRING, this.vm.characters)}`;
  }

  private get scalar(): Scalar {
    return this.vm.ram.read(this.spot);
  }

  private get instanceClass(): ClassType | undefined {
    const { vm, declared, address, isObject } = this;
    return declared.kind === 'class' && !isObject ? classAt(vm, vm.ram.slotAt(address)) : undefined;
  }

  private get elements(): Span & { low: number } {
    const { vm, declared, address } = this;
    return isArray(declared) ? elementsAt(vm.ram, address, declared) : { address: 0, length: 0, low: 0 };
  }

  private get partsText(): string {
    const { kind, count, shape } = this;
    const isRecord = shape === 'record' && !kind;
    const part = (index: number): string => {
      const { name, text } = this.child(index);
      return isRecord || kind === 'dictionary' ? `${name}: ${text}` : text;
    };
    if (isRecord) return listing('()', count, part, LONGEST_TEXT, '; ');
    return listing(BRACKETS[kind === 'lazy' ? 'list' : (kind ?? 'list')], count, part, LONGEST_TEXT);
  }

  private textOf(contents: Contents): string {
    if (contents.kind === 'lazy') return contents.type.name;
    if (contents.kind === 'range') return contents.bounds.map((bound) => this.textAt(bound)).join('..');
    return contents.kind === 'wrapper' && !contents.held ? 'nil' : '…';
  }

  private textAt(spot: Spot): string {
    return new StoredValue(this.vm, { name: '', path: '', whole: this }, spot).text;
  }

  private item({ kind, at, keyAt }: Items, place: number): Datum {
    const name = keyAt ? this.textAt(keyAt(place)) : String(place);
    const path = kind === 'list' || keyAt ? `${this.path}[${name}]` : `${this.path}.ElementAt(${name})`;
    return new StoredValue(this.vm, { name, path, place, whole: this }, at(place));
  }

  private liesTooDeep(): boolean {
    const own = this.items?.tally.address;
    let depth = 0;
    for (let outer = own === undefined ? undefined : this.whole; outer; outer = outer.whole)
      if (outer.items && (outer.items.tally.address === own || ++depth >= MOST_NESTED_COLLECTIONS))
        return true;
    return false;
  }
}
