import { PhrasedError, phraseOf } from 'pc2005/base';
import { CompileError, type PascalProgram, placeOf } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import type { Assignment, Solution } from './assignment.ts';
import { byScript } from './by-script.ts';
import { mishapOf } from './mishap.ts';
import { STEPS_INTO_LOOP, momentOf } from './moment.ts';
import type { Outcome } from './outcome.ts';
import { expectedPictureOf } from './own-run.ts';
import { Stand, compiledFor } from './stand.ts';
import type { Test } from './task.ts';
import { byField, byOutput, byPicture } from './verdicts.ts';

function* byRun(assignment: Assignment, program: PascalProgram, test: Test): Work<Outcome> {
  const picture = test.kind === 'picture' ? yield* expectedPictureOf(assignment, test) : undefined;
  const { timeMs } = assignment.task;
  const stand = new Stand(program);
  const ending = yield* stand.play(timeMs, test.expected.length);
  const compared = picture
    ? byPicture(stand, picture)
    : (test.kind === 'field' ? byField : byOutput)(stand, ending, test, assignment);
  const mishap = mishapOf(stand, ending, timeMs);
  const writer =
    !mishap &&
    compared.difference &&
    compared.actual === stand.run.machine.console.transcript &&
    stand.writerOf(compared.difference.actual.start);
  const isEndless = ending === 'time' || ending === 'flood';
  // The debugger stands before the statement that is to blame.
  const position = isEndless
    ? Math.min(stand.steps, STEPS_INTO_LOOP)
    : Math.max((writer || stand.steps) - 1, 0);
  return { ...compared, ...mishap, moment: momentOf(program, { ...stand.header, steps: [] }, position) };
}

/** Throws only for a fault of the task. Whatever the solution does is an outcome. */
export function* judge(assignment: Assignment, solution: Solution, test: Test): Work<Outcome> {
  yield* assignment.supplies();
  const expected = test.kind === 'output' ? test.expected : undefined;
  let program: PascalProgram;
  try {
    program = yield* compiledFor(assignment, solution, test);
  } catch (error) {
    return {
      result: 'compile',
      cause: phraseOf(error),
      place: error instanceof CompileError ? placeOf(error) : undefined,
      expected,
    };
  }
  try {
    return yield* test.kind === 'script' ? byScript(program, test) : byRun(assignment, program, test);
  } catch (error) {
    if (error instanceof PhrasedError) throw error;
    // Even a fault of the PC's own, met by one program, must leave the class its marks.
    return { result: 'error', cause: phraseOf(error), expected };
  }
}
