export { applyAnswer, checkExercise, samples } from './exercise.ts';
export { type FencedBlock, type Lesson, type Page, type Piece, parseLesson } from './lesson.ts';
export { Tour } from './tour.ts';
