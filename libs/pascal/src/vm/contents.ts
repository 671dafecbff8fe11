// What the values of the unit DotNet hold. It reads their private fields, since looking must not run the program.
import { type Field, findMember } from '../ir/symbols.ts';
import { type ClassType, type Type, type TypeOf, basesOf, libraryNameOf } from '../ir/types.ts';
import { byteSize, offsetOf } from '../semantics/layout.ts';
import { type Span, elementsAt, isInMemory } from './arrays.ts';
import { SLOT_BYTES, type Spot, spotAt } from './format.ts';
import type { Vm } from './vm.ts';

export type Collection = 'list' | 'chain' | 'stack' | 'queue' | 'set' | 'dictionary';

/** A collection's elements, in the order that `foreach` gives them. */
export interface Items {
  readonly kind: Collection;
  readonly count: number;
  at(place: number): Spot;
  keyAt?(place: number): Spot;
  /** The array that they lie in, if they do. */
  readonly store?: Span & { readonly element: Type };
  /** They lie there one after another, from the first. */
  readonly isInOrder?: boolean;
  /** A field that changes when they come or go. */
  readonly tally: Spot;
}

export type Contents =
  | Items
  /** It only stands for another value, or for nil. */
  | { readonly kind: 'wrapper'; readonly held?: Spot }
  | { readonly kind: 'range'; readonly bounds: readonly Spot[] }
  /** A sequence that is computed as it is walked. */
  | { readonly kind: 'lazy'; readonly type: Type };

const NO_SLOT = -1;

/** The class of what a reference points to, if that is an object. */
export function classAt({ ram, image }: Vm, object: number): ClassType | undefined {
  return isInMemory(ram, object, SLOT_BYTES) ? image.classes[ram.slotAt(object) - 1] : undefined;
}

/** An object or a record of the library's, read by the names of its fields. */
class Instance {
  constructor(
    private readonly vm: Vm,
    readonly address: number,
    readonly type: Type,
  ) {}

  spot(key: string): Spot {
    const field = findMember(this.type, key) as Field;
    return spotAt(this.address + offsetOf(this.type, field), field.type);
  }

  number(key: string): number {
    return Number(this.vm.ram.read(this.spot(key)));
  }

  object(key: string): Instance | undefined {
    const type = classAt(this.vm, this.number(key));
    return type && new Instance(this.vm, this.number(key), type);
  }

  array(key: string): Span & { element: Type; at(index: number): Spot } {
    const { address, type } = this.spot(key) as Spot & { type: TypeOf<'dynamic'> };
    const span = elementsAt(this.vm.ram, address, type);
    const { element } = type;
    return { ...span, element, at: (index) => spotAt(span.address + index * byteSize(element), element) };
  }
}

/** Walks no further than it is asked. In the midst of a change a walk may end early, and then repeats its last. */
function remembering<Item>(walk: Iterator<Item>): (place: number) => Item {
  const seen: Item[] = [];
  return (place) => {
    for (let next; seen.length <= place && !(next = walk.next()).done;) seen.push(next.value);
    return seen[Math.min(place, seen.length - 1)];
  };
}

function* inOrder<Node>(
  top: Node | undefined,
  below: (node: Node, side: number) => Node | undefined,
): Generator<Node> {
  if (top === undefined) return;
  yield* inOrder(below(top, 0), below);
  yield top;
  yield* inOrder(below(top, 1), below);
}

function* chainFrom(node: Instance | undefined): Generator<Instance> {
  for (; node; node = node.object('after')) yield node;
}

function listed(kind: Collection, list: Instance | undefined, gone = 0): Items | undefined {
  if (!list) return undefined;
  const items = list.array('items');
  const count = Math.max(Math.min(list.number('size'), items.length) - gone, 0);
  const at = (place: number): Spot => items.at(kind === 'stack' ? count - 1 - place : gone + place);
  const store = { ...items, address: items.at(gone).address, length: count };
  return { kind, count, at, store, isInOrder: kind !== 'stack', tally: list.spot('size') };
}

const isTree = (table: Instance): boolean => libraryNameOf(table.type) === 'SearchTree';

/** A key that is being placed is not in the tree yet, and comes last. */
function* slotsOf({ ram }: Vm, table: Instance): Generator<number> {
  const seen = new Set<number>();
  if (isTree(table)) {
    const children = table.array('children');
    const known = (slot: number): number | undefined => (slot === NO_SLOT ? undefined : slot);
    const below = (slot: number, side: number): number | undefined =>
      known(ram.view.getInt32(children.at(slot).address + side * Int32Array.BYTES_PER_ELEMENT, true));
    for (const slot of inOrder(known(table.number('root')), below)) {
      seen.add(slot);
      yield slot;
    }
  }
  const taken = table.array('istaken');
  for (let slot = 0; slot < taken.length; slot++) if (!seen.has(slot) && ram.read(taken.at(slot))) yield slot;
}

function keyed(vm: Vm, owner: Instance, kind: Collection): Items | undefined {
  const table = owner.object('table');
  if (!table) return undefined;
  const keys = table.array('keys');
  const store = kind === 'set' ? keys : owner.array('stored');
  const isInOrder = !isTree(table) && table.number('size') === table.number('slotcount');
  const slotAt = isInOrder ? (place: number): number => place : remembering(slotsOf(vm, table));
  // A new key's value may have no room yet.
  const count = Math.min(table.number('size'), store.length);
  const at = (place: number): Spot => store.at(Math.min(slotAt(place) ?? 0, store.length - 1));
  const keyAt = kind === 'set' ? undefined : (place: number): Spot => keys.at(slotAt(place) ?? 0);
  return { kind, count, at, keyAt, store, isInOrder, tally: table.spot('size') };
}

const range = (own: Instance): Contents => ({ kind: 'range', bounds: [own.spot('low'), own.spot('high')] });
const wrapper =
  (key: string) =>
  (own: Instance): Contents => ({ kind: 'wrapper', held: own.spot(key) });

const READERS: Readonly<Record<string, (own: Instance, vm: Vm) => Contents | undefined>> = {
  List: (own) => listed('list', own),
  Stack: (own) => listed('stack', own.object('list')),
  Queue: (own) => listed('queue', own.object('list'), own.number('gone')),
  IGrouping: (own) => listed('list', own.object('items')),
  ISet: (own, vm) => keyed(vm, own, 'set'),
  IDictionary: (own, vm) => keyed(vm, own, 'dictionary'),
  LinkedList(own) {
    const head = own.object('head');
    const nodeAt = remembering(chainFrom(head));
    const at = (place: number): Spot => nodeAt(place).spot('value');
    return { kind: 'chain', count: head ? own.number('size') : 0, at, tally: own.spot('size') };
  },
  SetOf(own) {
    const root = own.object('root');
    const nodeAt = remembering(inOrder(root, (node, side) => node.object(side ? 'greater' : 'lesser')));
    const at = (place: number): Spot => nodeAt(place).spot('member');
    return { kind: 'set', count: root?.number('size') ?? 0, at, tally: own.spot('root') };
  },
  Nullable: (own) => ({ kind: 'wrapper', held: own.number('isheld') ? own.spot('held') : undefined }),
  Boxed: wrapper('value'),
  LinkedListNode: wrapper('value'),
  BigInteger: wrapper('bits'),
  StringBuilder: wrapper('held'),
  IntRange: range,
  CharRange: range,
  RealRange: range,
};

/** The library's type by which a value's contents are read: its own, or an ancestor. */
export function readableBase(type: Type): Type | undefined {
  if (Object.hasOwn(READERS, libraryNameOf(type) ?? '')) return type;
  return type.kind === 'class' && type.parent ? readableBase(type.parent) : undefined;
}

/** What the object or the record at an address holds, if it is one of these. */
export function contentsAt(vm: Vm, address: number, type: Type): Contents | undefined {
  const base = readableBase(type);
  if (base) return READERS[libraryNameOf(base)!](new Instance(vm, address, base), vm);
  const bases = type.kind === 'class' && type.inLibrary && type.origin ? basesOf(type) : [];
  const sequence = bases.find((each) => libraryNameOf(each) === 'IEnumerable');
  return sequence && { kind: 'lazy', type: sequence };
}
