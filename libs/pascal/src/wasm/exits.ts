// Compiled code has a way out at nearly every instruction. Each only tells its number, and the host does the rest.
import type { Frame } from './frame.ts';

export enum Reason {
  /** The budget, a breakpoint, or a jump out of the compiled loop. */
  Usual,
  /** An instruction has met a case that only the interpreter knows, such as an error. */
  Guard,
}

export interface Exit {
  /** Where the interpreter goes on. */
  readonly pc: number;
  /** The headers of inlined frames have yet to be written. */
  readonly frame: Frame;
  /** Ticks that are spent, but not yet taken from the budget. */
  readonly unpaid: number;
  readonly reason: Reason;
}

/** Those of all the modules that may call each other. */
export class Exits {
  private readonly all: Exit[] = [];

  numberOf(exit: Exit): number {
    return this.all.push(exit) - 1;
  }

  numbered(number: number): Exit {
    return this.all[number];
  }
}
