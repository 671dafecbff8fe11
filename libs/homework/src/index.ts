export { Assignment, type Solution, isSameLineage, solutionOf } from './assignment.ts';
export {
  auditTask,
  generatedTests,
  modelWarning,
  newTest,
  requireSound,
  withModelOutputs,
} from './authoring.ts';
export { type Collected, collect, isLitter } from './collect.ts';
export type { Span } from './compare.ts';
export { COLUMN_TITLES, marksCsv } from './csv.ts';
export { envelopeKindOf } from './envelope.ts';
export {
  HAND_IN_EXTENSION,
  type HandIn,
  LONGEST_NAME,
  packHandIn,
  plainName,
  readHandIn,
} from './hand-in.ts';
export { HANDOUT_EXTENSION, type Handout, handOut, readHandout, workingFiles } from './handout.ts';
export { judge } from './judge.ts';
export { linkOf, linksIn, textInLink } from './links.ts';
export { type Row, marksOf, passedOf, remarksOf, rowOf } from './marks.ts';
export { type Mark, type Outcome, RESULTS, causeWords } from './outcome.ts';
export { type Preview, previewOf } from './preview.ts';
export { type Entry, byName, rollOf, shownName } from './roll.ts';
export { parseTolerance } from './settings.ts';
export { NO_TASK, parseTask, printTask, statementOf } from './task-text.ts';
export {
  LONGEST_TIME_MS,
  MOST_TESTS,
  TEST_KINDS,
  type Task,
  type Test,
  type TestKind,
  hasTwoParts,
  timeWords,
} from './task.ts';
