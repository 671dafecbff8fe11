import { type Phrase, phrase } from 'pc2005/base';
import { type Work, asPart } from 'pc2005/session';
import type { Assignment, Solution } from './assignment.ts';
import { judge } from './judge.ts';
import { type Mark, causeWords } from './outcome.ts';
import type { Entry } from './roll.ts';

/** One pupil's line of the table. */
export interface Row {
  readonly entry: Entry;
  readonly marks: readonly Mark[];
}

export const passedOf = (marks: readonly Mark[]): number =>
  marks.filter(({ result }) => result === 'ok').length;

/** Always from the source. */
export function* marksOf(assignment: Assignment, solution: Solution): Work<Mark[]> {
  const { tests } = assignment.task;
  const marks: Mark[] = [];
  for (const [index, test] of tests.entries()) {
    if (marks[0]?.result === 'compile') marks.push(marks[0]);
    else {
      const { result, cause, place } = yield* asPart(judge(assignment, solution, test), index, tests.length);
      marks.push({ result, cause, place });
    }
    yield (index + 1) / tests.length;
  }
  return marks;
}

export function* rowOf(assignment: Assignment, entry: Entry): Work<Row> {
  const { solution, problem: cause } = entry;
  const marks = solution
    ? yield* marksOf(assignment, solution)
    : assignment.task.tests.map((): Mark => ({ result: 'damaged', cause }));
  return { entry, marks };
}

/** What is to be said of a row beside its marks: whose attempt it is, and its first failure. */
export function remarksOf({ entry, marks }: Row): Phrase[] {
  const failed = marks.findIndex(({ result }) => result !== 'ok');
  if (failed < 0) return [...entry.notes];
  const { ru, en } = causeWords(marks[failed]);
  const isOfWhole = ['compile', 'damaged'].includes(marks[failed].result);
  return [
    ...entry.notes,
    isOfWhole ? { ru, en } : phrase(`тест ${failed + 1}: ${ru}`, `test ${failed + 1}: ${en}`),
  ];
}
