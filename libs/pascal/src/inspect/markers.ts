import { memoised } from '../ir/memoised.ts';
import type { Value } from '../ir/tree.ts';
import type { Routine, Variable } from '../ir/symbols.ts';
import { type Type, isArray } from '../ir/types.ts';
import { RuntimeFault } from '../values/faults.ts';
import { callStack, isWithin } from '../vm/call-stack.ts';
import { shownName } from '../vm/shown-names.ts';
import type { Vm } from '../vm/vm.ts';
import { Evaluator } from './evaluator.ts';
import { type Indexing, indexingsOf } from './indexing.ts';
import { StoredValue } from './stored-value.ts';

/** A variable that stands for a place in an array or a string. */
export interface Marker {
  readonly name: string;
  /** The `identity` of the whole array. */
  readonly array: string;
  /** 0 for a row of a grid, 1 for its column. */
  readonly dimension: number;
  /** Counted from 0; it may lie outside the array. */
  readonly place: number;
}

/** A deep recursion repeats its routines, so the rest of the stack would add nothing. */
const MOST_FRAMES = 100;

const userRoutinesOf = memoised(({ owners }: Vm['image']): Routine[] =>
  [...new Set(owners)].filter(({ inLibrary }) => !inLibrary),
);

function rootOf(place: Value): Variable {
  if (place.kind === 'variable') return place.variable;
  return rootOf(place.kind === 'deref' ? place.pointer : (place as Value & { kind: 'field' }).base);
}

const nameOf = (place: Value): string => shownName(place.kind === 'field' ? place.field : rootOf(place));

function firstIndexOf(type: Type, dimension: number): number {
  if (dimension > 0 && isArray(type)) return firstIndexOf(type.element, dimension - 1);
  return type.kind === 'array' ? type.index.low : Number(type.kind === 'string');
}

function markerOf(vm: Vm, evaluator: Evaluator, { array, dimension, index }: Indexing): Marker[] {
  try {
    const { identity } = new StoredValue(vm, { name: '', path: '' }, evaluator.spotOf(array));
    const place = Number(evaluator.valueOf(index)) - firstIndexOf(array.type, dimension);
    return [{ name: nameOf(index), array: identity, dimension, place }];
  } catch (error) {
    // The array may be behind a pointer that is still nil.
    if (error instanceof RuntimeFault) return [];
    throw error;
  }
}

/** The markers as the call `depth` frames out sees them: its own, its callers', and the global ones. */
export function markersAt(vm: Vm, depth = 0): Marker[] {
  const running = new Set<Routine>();
  let passed = 0;
  for (const { routine } of callStack(vm)) {
    if (passed++ >= depth) running.add(routine);
    if (passed > depth + MOST_FRAMES) break;
  }
  const isAlive = (place: Value): boolean => {
    const root = rootOf(place);
    const { owner } = root;
    return (
      !owner || ([...running].some((routine) => isWithin(routine, owner)) && root !== owner.resultVariable)
    );
  };
  const evaluator = new Evaluator(vm, depth);
  const markers = [...new Set([...running, ...userRoutinesOf(vm.image)])]
    .flatMap((routine) => indexingsOf(routine))
    .filter(({ array, index }) => isAlive(array) && isAlive(index))
    .flatMap((indexing) => markerOf(vm, evaluator, indexing));
  // Of two markers with one name, the nearer routine's is meant.
  const keyOf = ({ array, dimension, name }: Marker): string => `${array} ${dimension} ${name.toLowerCase()}`;
  const nearest = new Map(markers.toReversed().map((marker) => [keyOf(marker), marker]));
  return [...nearest.values()].reverse().filter(({ name }) => name);
}
