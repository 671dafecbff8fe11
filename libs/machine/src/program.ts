import type { Machine } from './machine.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };
export type State = Readonly<Record<string, Json>>;

/** `busy` covers both computing and sleeping: either way the program goes on when its clock's time comes. */
export type Status = 'busy' | 'waiting' | 'exited';

export interface Process {
  /** Runs until the program waits for input, ends, or its clock passes `untilTicks`. */
  resume(untilTicks: number): Status;
  state(): State;
}

export interface Program {
  readonly name: string;
  start(machine: Machine): Process;
}
