import { phrase } from 'pc2005/base';
import { GAME_OPTIONS, GAME_TERMS, type GameCard } from '../common/game-program.ts';

export const FIFTEEN_CARD: GameCard = {
  ...GAME_TERMS,
  name: 'fifteen',
  title: phrase('Пятнашки', 'Fifteen'),
  options: { ...GAME_OPTIONS, deal: ['fair', 'original'] },
  commands: { new: [], daily: [], position: 'text', undo: [], redo: [], hint: [], solve: [], cancel: [] },
};
