import { excerpt } from 'pc2005/base';
import { CHAR, type ClassType, INTEGER, STRING, type Type, isArray, isOrdinal } from '../ir/types.ts';
import { Files } from '../runtime/files.ts';
import { elementsOf } from '../vm/inspect.ts';
import type { Span } from '../vm/memory.ts';
import { type Scalar, characterAt, membersOf } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum, Shape } from './datum.ts';
import { dataFieldsOf } from './fields.ts';
import type { Cells, Handle } from './handle.ts';
import { LONGEST_TEXT, literalOf } from './literals.ts';

const NO_CELLS: Cells = { address: 0, cells: 0 };

export interface Naming {
  readonly name: string;
  readonly path: string;
  readonly place?: number;
  readonly isAlias?: boolean;
}

/** A value with no cells of its own: a character, a member of a set, a result that is not there yet. */
export function leaf(naming: Naming, type: Type, value: Scalar | undefined, handle: Handle): Datum {
  return {
    ...naming,
    type: type.name,
    shape: 'simple',
    text: value === undefined ? '?' : literalOf(value, type),
    number: value !== undefined && (isOrdinal(type) || type.kind === 'real') ? Number(value) : undefined,
    count: 0,
    children: [],
    child() {
      throw new RangeError(`${naming.path} has no parts`);
    },
    isDangling: false,
    holdsReferences: false,
    identity: `${naming.path}@${handle.parts[0]?.address}`,
    extent: NO_CELLS,
    handle,
    isAlias: false,
  };
}

/** Whether a value of the type keeps some of its parts elsewhere, in a dynamic array. */
function spreadsOut(type: Type): boolean {
  if (type.kind === 'array') return spreadsOut(type.element);
  return (
    isArray(type) || (type.kind === 'record' && dataFieldsOf(type).some((field) => spreadsOut(field.type)))
  );
}

function holdsReferences(type: Type): boolean {
  if (isArray(type)) return holdsReferences(type.element);
  if (type.kind === 'record') return dataFieldsOf(type).some((field) => holdsReferences(field.type));
  return type.kind === 'pointer' || type.kind === 'class';
}

/** The value at an address. With `isObject` it is an instance of the class, not a reference to one. */
export class StoredValue implements Datum {
  readonly name: string;
  readonly path: string;
  readonly place?: number;
  readonly isAlias: boolean;

  constructor(
    private readonly vm: Vm,
    naming: Naming,
    readonly address: number,
    readonly declared: Type,
    private readonly isObject = false,
  ) {
    this.name = naming.name;
    this.path = naming.path;
    this.place = naming.place;
    this.isAlias = !!naming.isAlias;
  }

  get type(): string {
    return this.declared.name.replaceAll('] of array [', ', ');
  }

  get shape(): Shape {
    const { declared } = this;
    if (isArray(declared)) return 'array';
    if (declared.kind === 'record' || this.isObject) return 'record';
    if (declared.kind === 'string' || declared.kind === 'set') return declared.kind;
    if (declared.kind === 'class') return this.instanceClass?.inLibrary ? 'simple' : 'reference';
    return declared.kind === 'pointer' ? 'reference' : 'simple';
  }

  get text(): string {
    const { shape, declared } = this;
    if (shape === 'array') return `[${this.listed(', ', (element) => element.text)}]`;
    if (shape === 'record') return `(${this.listed('; ', ({ name, text }) => `${name}: ${text}`)})`;
    if (declared.kind === 'file') return this.fileText;
    return this.instanceClass?.name ?? literalOf(this.scalar, declared);
  }

  get number(): number | undefined {
    return isOrdinal(this.declared) || this.declared.kind === 'real' ? Number(this.scalar) : undefined;
  }

  get count(): number {
    switch (this.shape) {
      case 'array':
        return this.elements.length;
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
    const { vm, declared, path } = this;
    if (isArray(declared)) {
      const { address, low } = this.elements;
      const name = literalOf(low + index, declared.kind === 'array' ? declared.index : INTEGER);
      const own = path.endsWith(']') ? `${path.slice(0, -1)}, ${name}]` : `${path}[${name}]`;
      return new StoredValue(
        vm,
        { name, path: own, place: index },
        address + index * declared.element.size,
        declared.element,
      );
    }
    if (declared.kind === 'string') {
      const name = String(index + 1);
      const code = characterAt(this.scalar as string, index + 1);
      return leaf({ name, path: `${path}[${name}]` }, CHAR, code, { ...this.handle, character: index });
    }
    if (declared.kind === 'set') {
      const member = membersOf(this.scalar as bigint)[index];
      const naming = { name: '', path: `${path} ∋ ${member}` };
      return leaf(naming, declared.element ?? INTEGER, member, this.handle);
    }
    const { name, offset, type } = dataFieldsOf(declared)[index];
    return new StoredValue(vm, { name, path: `${path}.${name}`, place: index }, this.address + offset, type);
  }

  get target(): Datum | undefined {
    const { vm, declared, path, instanceClass } = this;
    const address = vm.memory.num[this.address];
    if (this.shape !== 'reference') return undefined;
    if (instanceClass) return new StoredValue(vm, { name: '', path }, address, instanceClass, true);
    const target = declared.kind === 'pointer' ? declared.target : undefined;
    return target && this.isInMemory(address, target.size)
      ? new StoredValue(vm, { name: '', path: `${path}^` }, address, target)
      : undefined;
  }

  get isDangling(): boolean {
    return this.declared.kind === 'pointer' && this.vm.disposed.has(this.scalar as number);
  }

  get holdsReferences(): boolean {
    return holdsReferences(this.declared);
  }

  get extent(): Cells {
    const { declared, address } = this;
    if (!isArray(declared))
      return { address, cells: this.isObject ? (declared as ClassType).instanceSize : declared.size };
    const elements = this.elements;
    return { address: elements.address, cells: elements.length * declared.element.size };
  }

  get identity(): string {
    const { address, cells } = this.extent;
    // Empty arrays are all nil, yet none is another's name.
    return `${this.shape}@${cells > 0 ? address : this.address}+${cells}`;
  }

  get handle(): Handle {
    const { declared } = this;
    // An open array is the caller's; which array a dynamic one refers to is part of its value.
    const parts =
      declared.kind === 'dynamic' ? [{ address: this.address, cells: 1 }, this.extent] : [this.extent];
    return {
      parts: this.hasPartsElsewhere
        ? parts.concat(this.children.flatMap(({ handle }) => handle.parts))
        : parts,
    };
  }

  /** Whether something inside it lies outside its `extent`. */
  get hasPartsElsewhere(): boolean {
    const { declared } = this;
    if (isArray(declared)) return spreadsOut(declared.element);
    return this.shape === 'record' && dataFieldsOf(declared).some(({ type }) => spreadsOut(type));
  }

  /** Until the program has used a file there is no service to ask, and looking must not make one. */
  private get fileText(): string {
    const name = this.scalar === 0 ? undefined : this.vm.use(Files).nameAt(this.address);
    return name === undefined ? '?' : `${this.type} ${literalOf(name, STRING)}`;
  }

  private get scalar(): Scalar {
    return this.vm.memory.get(this.address, this.declared);
  }

  private get instanceClass(): ClassType | undefined {
    const { memory, image } = this.vm;
    if (this.declared.kind !== 'class' || this.isObject) return undefined;
    return image.classes[memory.num[memory.num[this.address]] - 1];
  }

  /** A pointer that was cast, or a variant record, can make nonsense of a length. */
  private get elements(): Span & { low: number } {
    const { declared } = this;
    const none = { address: 0, length: 0, low: 0 };
    if (!isArray(declared)) return none;
    const elements = elementsOf(this.vm.memory, this.address, declared);
    return this.isInMemory(elements.address, elements.length * declared.element.size) ? elements : none;
  }

  private isInMemory(address: number, cells: number): boolean {
    const isWhole = Number.isInteger(address) && Number.isInteger(cells);
    return isWhole && address > 0 && cells >= 0 && address + cells <= this.vm.memory.num.length;
  }

  private listed(separator: string, write: (part: Datum) => string): string {
    const { count } = this;
    let text = '';
    for (let index = 0; index < count && text.length <= LONGEST_TEXT; index++)
      text += (index > 0 ? separator : '') + write(this.child(index));
    return excerpt(text, LONGEST_TEXT);
  }
}
