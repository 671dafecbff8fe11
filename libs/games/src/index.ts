export { GAME_CARDS, findCard } from './cards.ts';
export { type Cue, type Dashboard, type Outcome, dashboardOf } from './common/dashboard.ts';
export { dateAnswer } from './common/date-answer.ts';
export { clockText } from './fifteen/words.ts';
export { COMMON_OPTIONS, type GameProgram, type OptionValues } from './common/game-program.ts';
export { GAMES, findGame } from './games.ts';
export { type Question, answer, spellMoves } from './common/questions.ts';
export { OPPONENT_NAMES, RULES } from './tictactoe/words.ts';
