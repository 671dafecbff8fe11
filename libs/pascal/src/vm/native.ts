import type { Native, Shortcut } from './image.ts';

// What a native of the library sees of a program's data. It knows nothing of the heap.
// Booleans are booleans; chars, enumerations, objects, classes and procedure values are numbers; sets are bigints;
// an int64 is a `Whole`. A record, as an argument, an element or a result, is the array of its fields' values.

/** A `var` parameter. */
export interface Reference<Value> {
  /** For a file variable, which `Files` knows by address, and for an untyped parameter, which has only bytes. */
  readonly address: number;
  get(): Value;
  set(value: Value): void;
}

/** An open array. */
export interface Elements<Value> {
  readonly length: number;
  at(index: number): Value;
  all(): Value[];
}

/** What stands behind an `external` routine of a library unit. */
export interface NativeRoutine {
  readonly run: Native;
  /** It depends on its arguments alone, so a constant may use it; of a `Vm` it is then given only `traits` and `characters`. */
  readonly isPure?: boolean;
  /** Being pure, it is given `formats` too. A watch may use it, but a constant may not. */
  readonly readsFormats?: boolean;
  /** It looks at only a part of its first argument, a `Text`, which is therefore neither joined nor paid for. */
  readonly scansText?: boolean;
  readonly shortcut?: Shortcut;
  /** `{$I-}` applies to it. */
  readonly isInputOutput?: boolean;
}
