import { phrase } from 'pc2005/base';
import { SIDE, columnOf, rowOf } from 'pc2005/tictactoe';
import { GAME_OPTIONS, GAME_TERMS, type GameCard } from '../common/game-program.ts';
import { OPPONENTS } from './screen.ts';

const SIDES = ['x', 'o'];
const CELLS = Array.from({ length: SIDE * SIDE }, (_, cell) => `${columnOf(cell) + 1} ${rowOf(cell) + 1}`);

export const TICTACTOE_CARD: GameCard = {
  ...GAME_TERMS,
  name: 'tictactoe',
  title: phrase('Крестики-нолики', 'Tic-tac-toe'),
  options: { ...GAME_OPTIONS, opponent: OPPONENTS, side: SIDES },
  commands: {
    new: [],
    start: [],
    undo: [],
    hint: [],
    threats: [],
    opponent: OPPONENTS,
    side: SIDES,
    cursor: CELLS,
  },
};
