export { COMMON_OPTIONS, type GameProgram, type OptionValues } from './game-program.ts';
export { GAMES, findGame } from './games.ts';
export { type Question, answer, dateAnswer, spellMoves } from './questions.ts';
