import { PhrasedError, problem } from 'pc2005/base';
import type { Surface } from 'pc2005/graphabc';
import { CompileError } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import type { Assignment, Solution } from './assignment.ts';
import { mishapOf } from './mishap.ts';
import { readPicture } from './pictures.ts';
import { Stand, compiledFor } from './stand.ts';
import type { Test } from './task.ts';

/** What a teacher's own program may write for one test, give or take. */
const MOST_EXPECTED = 1_000_000;

const drawnByModel = new WeakMap<Assignment, Map<Test, Surface>>();

/** Runs the teacher's program to its end, or throws why it has not got there. */
export function* runOwn(assignment: Assignment, own: Solution, test: Test, seed?: number): Work<Stand> {
  const stand = new Stand(yield* compiledFor(assignment, own, test), seed);
  if (seed !== undefined) stand.run.machine.random.Randomize();
  const { timeMs } = assignment.task;
  const mishap = mishapOf(stand, yield* stand.play(timeMs, MOST_EXPECTED), timeMs);
  if (!mishap) return stand;
  throw mishap.place ? new CompileError(mishap.place, mishap.cause!) : new PhrasedError(mishap.cause!);
}

export function* expectedPictureOf(assignment: Assignment, test: Test): Work<Surface> {
  const known = drawnByModel.get(assignment) ?? new Map<Test, Surface>();
  drawnByModel.set(assignment, known);
  if (known.has(test)) return known.get(test)!;
  const file = test.expected.trim();
  const { model } = assignment;
  if (!file && !model)
    throw problem(
      'для картинки нужен её файл или решение учителя',
      "a picture test needs its file, or the teacher's solution",
    );
  const picture = file
    ? readPicture(file, assignment.require(file))
    : (yield* runOwn(assignment, model!, test)).run.machine.frame();
  known.set(test, picture);
  return picture;
}
