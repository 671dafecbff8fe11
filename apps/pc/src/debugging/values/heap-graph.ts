import { type Datum, originalOf } from 'pc2005/pascal';

export const MOST_NODES = 150;
/** Of an array of pointers, only so many elements are followed. */
const MOST_ELEMENTS = 64;

export interface Link {
  readonly pointer: Datum;
  /** Nothing for nil, or for a node beyond the limit. */
  readonly to?: HeapNode;
}

/** Something that `New` or a constructor made. */
export interface HeapNode {
  readonly datum: Datum;
  /** Given to `Dispose`, yet still pointed at. */
  readonly isDisposed: boolean;
  readonly links: Link[];
  /** The variables that point at it. */
  readonly tags: Datum[];
}

export interface HeapGraph {
  /** Oldest first, as far as addresses tell, so that a new node does not reshuffle the picture. */
  readonly nodes: readonly HeapNode[];
  readonly isCut: boolean;
}

function pointersIn(value: Datum): Datum[] {
  if (value.shape === 'reference') return [value];
  if (!value.holdsReferences) return [];
  const count = value.shape === 'array' ? Math.min(value.count, MOST_ELEMENTS) : value.count;
  const pointers: Datum[] = [];
  for (let index = 0; index < count && pointers.length < MOST_NODES; index++)
    pointers.push(...pointersIn(value.child(index)));
  return pointers;
}

/** What can be reached from `variables`, nearest first. Only the `named` ones are written above their nodes. */
export function heapOf(variables: readonly Datum[], named: readonly Datum[]): HeapGraph {
  const nodes = new Map<string, HeapNode>();
  let isCut = false;
  function reach({ target, isDangling }: Datum): HeapNode | undefined {
    if (!target || nodes.has(target.identity)) return target && nodes.get(target.identity);
    // A pointer to a variable gets an arrow to where that is drawn.
    if (originalOf(target, variables).length > 0) return undefined;
    isCut ||= nodes.size >= MOST_NODES;
    if (!isCut) nodes.set(target.identity, { datum: target, isDisposed: isDangling, links: [], tags: [] });
    return nodes.get(target.identity);
  }
  for (const pointer of named.flatMap(pointersIn)) {
    const tags = reach(pointer)?.tags;
    if (!tags?.some(({ path }) => path === pointer.path)) tags?.push(pointer);
  }
  variables.flatMap(pointersIn).forEach(reach);
  for (const { datum, links, isDisposed } of nodes.values())
    for (const pointer of isDisposed ? [] : pointersIn(datum)) links.push({ pointer, to: reach(pointer) });
  const byAge = [...nodes.values()].sort((a, b) => a.datum.extent.address - b.datum.extent.address);
  return { nodes: byAge, isCut };
}
