import type { Routine } from '../ir/symbols.ts';
import type { Course } from '../vm/course.ts';
import type { Exits } from './exits.ts';
import type { Region } from './region.ts';
import type { Survey } from './survey.ts';

/** A part of compiling, which yields how many instructions' worth of work it has just done. */
export type Job<Result> = Generator<number, Result, void>;

/** What the modules of one course share. */
export interface Common {
  readonly survey: Survey;
  readonly course: Course;
  readonly exits: Exits;
  /** Instructions whose guards fail too often. They are compiled in their general form, or left to the host. */
  readonly troublesome: ReadonlySet<number>;
  /** The program's `BigInteger`s are often too large for compiled code. */
  readonly hasLargeIntegers: boolean;
  /** A run has had `Ram.upperBytes`. Most never do, and their code is much shorter. */
  readonly hasUpperBytes: boolean;
}

/** What the functions of one module share. */
export interface Surroundings extends Common {
  /** Of a routine that is in this module, or is taken into it now. */
  functionOf(routine: Routine): number | undefined;
  /** The same for the rest of a routine from an address. */
  restFrom(pc: number): number | undefined;
  /** A call goes through the table, which should have the routines that such calls have led to. */
  noteUnknownCallee(): void;
  /** The routine's code, if it is worth inlining into a frame of some depth. */
  toInline(routine: Routine, depth: number): Region | undefined;
}
