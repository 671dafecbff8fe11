import type { Dialect, Traits } from '../syntax/dialect.ts';
import type { Token } from '../syntax/token.ts';
import type { Routine, Variable } from './symbols.ts';
import type { ClassType, RecordType } from './types.ts';

/** All that a back end is given. It is plain data: no opcodes, closures or offsets. */
export interface CheckedProgram {
  readonly dialect: Dialect;
  readonly traits: Traits;
  /** Runs each unit's initialisation, the main program, and the finalisations. */
  readonly start: Routine;
  /** What `Halt` must still do, if anything: the user's exit procedures and finalisations, which are its `parts`. */
  readonly ending?: { readonly routine: Routine; readonly parts: readonly Routine[] };
  /** The user's main program, or the form's unit that stands for one. */
  readonly main: Routine;
  /** The `end` of the last module, where a run makes its last stop. */
  readonly last: { readonly routine: Routine; readonly end: Token };
  /** Routines and classes are numbered from 1, so that 0 is nil. */
  readonly routines: readonly Routine[];
  readonly classes: readonly ClassType[];
  readonly records: readonly RecordType[];
  /** All that lives as long as the program, typed constants and the library's variables included. */
  readonly statics: readonly Variable[];
  /** Those of them that the user declared as variables. */
  readonly globals: readonly Variable[];
  readonly sources: ReadonlyMap<string, string>;
}
