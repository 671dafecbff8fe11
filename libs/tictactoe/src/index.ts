export { type Board, CENTRE, type Mark, SIDE, cellAt, columnOf, rowOf, rowsOf, wrapped } from './board.ts';
export { type Game, NEW_GAME, type Result, play } from './game.ts';
export { LEVELS, type Level } from './levels.ts';
export { chooseMove, threatsOf } from './opponent.ts';
export { forcedWin } from './threat-search.ts';
export { Pobeditel } from './winner.ts';
