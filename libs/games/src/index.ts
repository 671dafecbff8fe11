export { COMMON_OPTIONS, type GameProgram, type OptionValues } from './game-program.ts';
export { GAMES, findGame } from './games.ts';
export { type Question, answer, spellMoves } from './questions.ts';
