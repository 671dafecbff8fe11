export { applyAnswer } from './answer.ts';
export { PICTURE_TYPES, auditLesson, auditWork, pictureFault } from './audit.ts';
export { Exercise, type Verdict, checkExercise, exercisesOf, namedFiles, tryExercise } from './exercise.ts';
export { isSameValue } from './guess.ts';
export {
  type FencedBlock,
  type Lesson,
  type Outline,
  type Page,
  type Piece,
  outlineOf,
  parseLesson,
} from './lesson.ts';
export { type Markdown, markdownIn, picturePath, picturesOf } from './markdown.ts';
export { resolvePath, subfolder } from './paths.ts';
export { type Guess, type Question, type Quiz, type Reply, isSettled, judgeGuess } from './questions.ts';
export {
  type LessonFault,
  type LessonProgram,
  type Part,
  Reading,
  type ShownPage,
  type Stage,
  debuggerFor,
  loadLessonProgram,
} from './reading.ts';
export type { RoutineListing } from './routines.ts';
export { samples } from './samples.ts';
export { type Viewpoint, Tour } from './tour.ts';
export { type Setback, type Trial, readTrials, runTrial, setbackWords } from './trial.ts';
export { parseFigure } from './figures/figure.ts';
export type { Box, Scene, Shape } from './figures/scene.ts';
export {
  type LessonLink,
  type LessonPlace,
  lessonFiles,
  packLessonLink,
  placeFrom,
  unpackLessonLink,
} from './link.ts';
export {
  type LessonSize,
  type Progress,
  type Replies,
  parseProgress,
  passedCount,
  printProgress,
  repliesFrom,
  withPage,
  withPassed,
} from './progress.ts';
export { histogramScene } from './figures/histogram.ts';
export { winningTreeScene } from './figures/winning-tree.ts';
