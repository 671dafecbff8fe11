export { type Cue, type Dashboard, type Outcome, dashboardOf } from './common/dashboard.ts';
export { clockText } from './fifteen/words.ts';
export { COMMON_OPTIONS, type GameProgram, type OptionValues } from './common/game-program.ts';
export { GAMES, findGame } from './games.ts';
export { type Question, answer, dateAnswer, spellMoves } from './common/questions.ts';
export { OPPONENT_NAMES, RULES } from './tictactoe/words.ts';
