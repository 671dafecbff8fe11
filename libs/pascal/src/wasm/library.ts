// Functions that are written here by hand and are the same for all programs. They have a module of their own,
// and the first entries of the table.
import { Body } from './body.ts';
import {
  BLOCK,
  type Code,
  END,
  I32,
  LOOP,
  branch,
  branchIf,
  call,
  callFromTable,
  choose,
  get,
  giveBack,
  i32,
  set,
  when,
} from './instructions.ts';
import { Control, REFUSED, addTo } from './memory-map.ts';
import { COMPILED_TYPE, FIRST_COMPILED, PARAMETER_COUNT } from './module.ts';

export const LIBRARY_NAMES = [
  'wholeCopy',
  'putCodes',
  'madeFrom',
  'duplicate',
  'renewed',
  'joined',
  'part',
  'cut',
  'without',
  'inserted',
  'reversed',
  'wideNumeral',
  'spelled',
  'spelledToZero',
  'loaded',
  'stored',
  'storedLetters',
  'firstPlace',
  'position',
  'placeOfText',
  'placeOfAny',
  'replacedAll',
  'free',
  'order',
  'decimal',
  'hash',
] as const;

export type LibraryName = (typeof LIBRARY_NAMES)[number];

/** Each takes up to three `i32`s and gives one. One that gives `REFUSED` has changed nothing that can be seen. */
export type Definition = (writer: Writer, ...parameters: Code[]) => Code;

export interface Counter {
  readonly value: Code;
  set(value: Code): void;
  add(amount: number): void;
}

/** Writes one of them, statement by statement. */
export class Writer {
  readonly body = new Body();

  keep(value: Code): Code {
    return this.body.keep(I32, value);
  }

  counter(first: Code): Counter {
    const { body } = this;
    const local = body.local(`counter ${body.locals.length}`, I32);
    const assign = (value: Code): void => body.emit(set(local, value));
    assign(first);
    return {
      value: get(local),
      set: assign,
      add: (amount) => assign(i32.add(get(local), i32.const(amount))),
    };
  }

  giveIf(condition: Code, result: Code): void {
    this.body.emit(when(condition, giveBack(result)));
  }

  refuseIf(condition: Code): void {
    this.giveIf(condition, i32.const(REFUSED));
  }

  /** The result of a call, whose refusal is passed on. */
  granted(result: Code): Code {
    const value = this.keep(result);
    this.refuseIf(i32.eq(value, i32.const(REFUSED)));
    return value;
  }

  when(condition: Code, work: () => void): void {
    this.body.emit(when(condition, this.body.capture(work)));
  }

  while(condition: Code, round: () => void): void {
    const { body } = this;
    body.emit(BLOCK, LOOP, branchIf(i32.eqz(condition), 1), body.capture(round), branch(0), END, END);
  }
}

const padded = (args: readonly Code[]): Code[] =>
  Array.from({ length: PARAMETER_COUNT }, (_, index) => args[index] ?? i32.const(0));

/** From inside the library. */
export const callOwn = (name: LibraryName, ...args: Code[]): Code =>
  call(FIRST_COMPILED + LIBRARY_NAMES.indexOf(name), ...padded(args));

/** From a program's code. */
export const askLibrary = (name: LibraryName, ...args: Code[]): Code => [
  addTo(Control.LibraryCalls, 1),
  callFromTable(COMPILED_TYPE, i32.const(LIBRARY_NAMES.indexOf(name)), ...padded(args)),
];

export function orByHost({ body }: Pick<Writer, 'body'>, byLibrary: Code, byHost: Code): Code {
  const given = body.keep(I32, byLibrary);
  return choose(I32, i32.eq(given, i32.const(REFUSED)), byHost, given);
}

/** A routine's entry in the table is its number plus this. */
export const FIRST_ROUTINE_ENTRY: number = LIBRARY_NAMES.length;
