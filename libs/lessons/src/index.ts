export { applyAnswer, checkExercise, samples } from './exercise.ts';
export { type FencedBlock, type Lesson, type Page, type Piece, parseLesson } from './lesson.ts';
export { Tour } from './tour.ts';
export { parseFigure } from './figures/figure.ts';
export type { Box, Scene, Shape } from './figures/scene.ts';
