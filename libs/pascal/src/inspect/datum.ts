import type { Collection } from '../vm/contents.ts';
import type { Extent, Handle } from './handle.ts';

/** A `reference` is a pointer or an object's variable; an object itself is a `record`, and a collection an `array`. */
export type Shape = 'simple' | 'string' | 'set' | 'array' | 'record' | 'reference';

/** A value of a paused program, as a tree. Its parts are made on demand, and hold only until the program moves. */
export interface Datum {
  /** A variable's or a field's name, or an element's index. */
  readonly name: string;
  /** As a program would write it: `a[2, 3]`, `head^.next`. */
  readonly path: string;
  /** Its place among its parent's children, from 0. */
  readonly place?: number;
  readonly type: string;
  readonly shape: Shape;
  /** Which of PascalABC.NET's values it is. A `lazy` sequence has no elements until the program walks it. */
  readonly kind?: Collection | 'tuple' | 'lazy';
  /** As Pascal writes it, cut short if it is long. */
  readonly text: string;
  /** A number's value, or an ordinal's place. */
  readonly number?: number;
  /** How many elements, characters, members or fields it has. */
  readonly count: number;
  child(index: number): Datum;
  /** All of them; for a long array, ask for each `child` that is needed. */
  readonly children: readonly Datum[];
  /** What a reference points to. */
  readonly target?: Datum;
  /** Whether what it points to has been given to `Dispose`. */
  readonly isDangling: boolean;
  /** Whether it is a reference, or is made of parts that may be. */
  readonly holdsReferences: boolean;
  /** Equal for two names of the same storage. */
  readonly identity: string;
  /** Its own bytes; for an array, those of its elements. */
  readonly extent: Extent;
  readonly handle: Handle;
  /** A parameter that is another variable under a new name. */
  readonly isAlias: boolean;
}
