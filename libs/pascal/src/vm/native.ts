import type { Compute } from '../semantics/site.ts';
import type { Traits } from '../syntax/dialect.ts';
import { charactersOf } from '../values/characters.ts';
import type { Formats } from '../values/formats.ts';
import type { Meaning, Native, Shortcut } from './image.ts';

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
  /** The first so many of the 32-bit integers that the elements are made of. It is several times quicker than `at`. */
  integers(count: number): number[];
}

/** What stands behind an `external` routine of a library unit. */
export interface NativeRoutine {
  readonly run: Native;
  /** It depends on its arguments alone, so a constant may use it; of a `Vm` it is then given only `traits`, `characters` and `raise`. */
  readonly isPure?: boolean;
  /** The same function without its first parameter, if it has no use for that. */
  readonly compute?: Compute;
  /** Being pure, it is given `formats` too. A watch may use it, but a constant may not. */
  readonly readsFormats?: boolean;
  /** It looks at only a part of its first argument, a `Text`, which is therefore neither joined nor paid for. */
  readonly scansText?: boolean;
  readonly shortcut?: Shortcut;
  readonly devices?: Meaning['devices'];
  readonly queueing?: Meaning['queueing'];
  /** `{$I-}` applies to it. */
  readonly isInputOutput?: boolean;
}

function thrown(error: unknown): never {
  throw error;
}

/** A pure routine as a function of its arguments. */
export function computeOf(routine: NativeRoutine, traits: Traits, formats?: Formats): Compute | undefined {
  const { run, compute, isPure, readsFormats } = routine;
  if (!isPure || (readsFormats && !formats)) return undefined;
  const dialect = { traits, characters: charactersOf(traits), formats, raise: thrown };
  return compute ?? ((...args) => run(dialect as never, ...args));
}
