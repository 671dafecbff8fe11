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

const plainCourses = new WeakMap<Image, Course>();

export function plainCourse(image: Image): Course {
  if (!plainCourses.has(image)) plainCourses.set(image, new Course(image.code));
  return plainCourses.get(image)!;
}

const haltingCourses = new WeakMap<Image, Course>();

/** The same code, with a pause before every instruction. */
export function haltingCourse(image: Image): Course {
  if (!haltingCourses.has(image)) {
    const code = image.code.map((word, at) =>
      at % INSTRUCTION_SIZE === 0 ? opOf(word) + STARTS_STATEMENT : word,
    );
    haltingCourses.set(image, new Course(code));
  }
  return haltingCourses.get(image)!;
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
