import { type Dialect, type Phrase, phrase } from 'pc2005/base';

export const TEST_KINDS = ['output', 'script', 'picture', 'field'] as const;
export type TestKind = (typeof TEST_KINDS)[number];

export interface Test {
  readonly kind: TestKind;
  readonly isHidden: boolean;
  /** What the program reads; or the script, or the executor's field. */
  readonly input: string;
  /** The output, or a picture's file. A picture without one is as the model answer draws it. */
  readonly expected: string;
  /** Where its block opens, if it was read from a file. */
  readonly line?: number;
}

export interface Comparison {
  /** Spaces and line breaks count too. */
  readonly isExact: boolean;
  /** How far a number may be from the expected one. */
  readonly tolerance?: number;
}

/** What a task's file says. Paths are relative to that file. */
export interface Task extends Comparison {
  /** All of the file but its `task` and `test` blocks: the statement, hints and the teacher's notes. */
  readonly prose: string;
  /** The starting code. */
  readonly file: string;
  /** Tells it from another task of the same title, however it is edited. */
  readonly id?: string;
  /** Words that ask for input do not count as output. */
  readonly allowsPrompts: boolean;
  /** Of virtual work, for one test. */
  readonly timeMs: number;
  readonly dialect?: Dialect;
  readonly solution?: string;
  readonly generator?: string;
  /** Files that every run gets as the teacher has them. */
  readonly data: readonly string[];
  readonly tests: readonly Test[];
}

export const USUAL_TIME_MS = 1000;
export const LONGEST_TIME_MS = 60_000;
export const MOST_TESTS = 500;
export const MOST_TASK_BYTES: number = 16 * 2 ** 20;

/** These have an input and an expected result; the others are one text. */
export const hasTwoParts = (kind: TestKind): boolean => kind === 'output' || kind === 'picture';

const SECOND_MS = 1000;

export function timeWords(ms: number): Phrase {
  const seconds = String(ms / SECOND_MS);
  return phrase(`${seconds.replace('.', ',')} с`, `${seconds} s`);
}
