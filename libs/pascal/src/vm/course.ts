import type { Routine } from '../ir/symbols.ts';
import type { Token } from '../syntax/token.ts';
import type { Image } from './image.ts';
import { INSTRUCTION_SIZE, STARTS_STATEMENT, STOPS_HERE, opOf } from './ops.ts';

/** The code to run, and how often each part of it has been. All runs of a program share one; it is no part of their state. */
export class Course {
  /** The rounds of a loop, at the address of its top; the calls of a routine, at one past its entry. */
  readonly heat: Int32Array;

  constructor(readonly code: Int32Array) {
    this.heat = new Int32Array(code.length);
  }
}

/** The same code, with statements before which a run pauses. Between those it goes at full speed. */
export class Stops extends Course {
  constructor({ code, places, owners }: Image, isStop: (place: Token, routine: Routine) => boolean) {
    super(code.slice());
    places.forEach((place, instruction) => {
      const pc = instruction * INSTRUCTION_SIZE;
      if (code[pc] >= STARTS_STATEMENT && isStop(place!, owners[instruction])) this.code[pc] += STOPS_HERE;
    });
  }

  has(pc: number): boolean {
    return this.code[pc] >= STOPS_HERE;
  }
}

function forEachImage(make: (image: Image) => Course): (image: Image) => Course {
  const made = new WeakMap<Image, Course>();
  return (image) => {
    if (!made.has(image)) made.set(image, make(image));
    return made.get(image)!;
  };
}

export const plainCourse = forEachImage(({ code }) => new Course(code));
export const everyStatement = forEachImage((image) => new Stops(image, () => true));
/** With a budget of 0, it pauses before each instruction. */
export const haltingCourse = forEachImage(
  ({ code }) =>
    new Course(code.map((word, at) => (at % INSTRUCTION_SIZE === 0 ? opOf(word) + STARTS_STATEMENT : word))),
);
