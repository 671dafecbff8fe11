import { memoised } from '../ir/memoised.ts';
import type { Routine } from '../ir/symbols.ts';
import type { Token } from '../syntax/token.ts';
import type { Image } from './image.ts';
import { INSTRUCTION_SIZE, STARTS_STATEMENT, STOPS_HERE, opOf } from './ops.ts';

/** The run has just come to something worth compiling: a loop's top, a routine, or its rest after a call in a deep recursion. */
export type Hot = 'loop' | 'routine' | 'rest';

/** What `Course.heat` has past the address of each of those, and past a call's. A routine's `turns` are at calls that have other callees too. */
export const HEAT = { loop: 0, routine: 1, rest: 2, callee: 3, uses: 4, turns: 5 } as const;
export const MANY_CALLEES = -1;

/** How much more may be compiled before the host is next given its turn. */
export interface Allowance {
  instructions: number;
}

/** Where its count is. */
export const keyOf = (pc: number, hot: Hot): number => pc + HEAT[hot];

/** The code to run, and what the interpreter has seen of it. All runs of a program share one; it is no part of their state. */
export class Course {
  readonly heat: Int32Array;
  /** A run is mostly on it for a moment only. */
  isBrief = false;

  /** One that `isObserved` is for runs whose observer has a focus. */
  constructor(
    readonly code: Int32Array,
    readonly isObserved = false,
  ) {
    this.heat = new Int32Array(code.length);
  }

  heatOf(pc: number, kind: keyof typeof HEAT): number {
    return this.heat[pc + HEAT[kind]];
  }

  /** The number of the one routine that a call has called so far. */
  onlyCalleeAt(pc: number): number | undefined {
    const callee = this.heat[pc + HEAT.callee];
    return callee > 0 ? callee : undefined;
  }
}

/** The same code, with instructions before which a run pauses. Between those it goes at full speed. */
export class Stops extends Course {
  constructor({ code }: Pick<Image, 'code'>, addresses: Iterable<number>) {
    super(code.slice());
    for (const pc of addresses) if (!this.has(pc)) this.code[pc] += STOPS_HERE;
  }

  has(pc: number): boolean {
    return this.code[pc] >= STOPS_HERE;
  }
}

export function statementsWhere(
  { code, places, owners }: Image,
  test: (place: Token, routine: Routine) => boolean,
): number[] {
  return places.flatMap((place, instruction) => {
    const pc = instruction * INSTRUCTION_SIZE;
    return code[pc] >= STARTS_STATEMENT && test(place!, owners[instruction]) ? [pc] : [];
  });
}

const byStatement = new WeakMap<Course, Stops>();

export const observed = memoised(({ code }: Course): Course => new Course(code, true));

/** A course that also pauses before every statement. */
export function withEveryStatement(course: Course, image: Image): Stops {
  let stops = byStatement.get(course);
  if (!stops) {
    stops = new Stops(
      course,
      statementsWhere(image, () => true),
    );
    stops.isBrief = true;
    byStatement.set(course, stops);
  }
  return stops;
}

export const plainCourse = memoised(({ code }: Image): Course => new Course(code));
/** With a budget of 0, it pauses before each instruction. */
export const haltingCourse = memoised(
  ({ code }: Image): Course =>
    new Course(code.map((word, at) => (at % INSTRUCTION_SIZE === 0 ? opOf(word) + STARTS_STATEMENT : word))),
);
