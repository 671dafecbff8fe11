import type { Dialect, Phrase } from 'pc2005/base';
import type { DiskFile } from './disk.ts';
import type { Machine, Options } from './machine.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };
export type State = Readonly<Record<string, Json>>;

/** `busy` covers both computing and sleeping: either way the program goes on when its clock's time comes. */
export type Status = 'busy' | 'waiting' | 'exited';

export interface Failure {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly phrase: Phrase;
  /** The source line, the values in it, and the calls that led there. */
  readonly details: readonly Phrase[];
}

export interface WrittenFile extends DiskFile {
  /** Its bytes are UTF-8, which a host may turn into the encoding of the file that they replace. */
  readonly isText: boolean;
}

/** What a run has done to its folder. */
export interface FileWork {
  readonly written: readonly WrittenFile[];
  /** Erased at some time. One that is among the written too has been made anew. */
  readonly erased: readonly string[];
}

/** How far a game has got. */
export type Progress = 'no move' | 'under way' | 'over';

export interface Process {
  /** Runs until the program waits for input, ends, or its clock passes `untilTicks`. */
  resume(untilTicks: number): Status;
  /**
   * Does a short piece of work that will make the program quicker, and tells whether there was any. It changes nothing in the run.
   * A host that is in a hurry does all of it before it resumes.
   */
  prepare?(): boolean;
  state(): State;
  /** As it would be if every open file were closed now. Asking does not change the run. */
  fileWork?(): FileWork;
  /** Why the program ended, if by an error. */
  readonly failure?: Failure;
  /** What the program ended with, as in `Halt(3)`. */
  readonly exitCode?: number;
  /** Set while all of its state is plain data, so that `deepCopy` makes a snapshot. */
  readonly copyable?: boolean;
}

export interface Program {
  readonly name: string;
  /** The one that a Pascal program was compiled in. */
  readonly dialect?: Dialect;
  /** What a run must have set while it is played live. */
  readonly liveOptions?: Options;
  start(machine: Machine): Process;
  /** Only a game can tell. */
  progress?(state: State): Progress;
  /** The files that its runs have read so far, which a recording must carry. */
  usedFiles?(): readonly DiskFile[];
}
