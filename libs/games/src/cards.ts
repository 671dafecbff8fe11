import type { GameCard } from './common/game-program.ts';
import { FIFTEEN_CARD } from './fifteen/card.ts';
import { TICTACTOE_CARD } from './tictactoe/card.ts';

/** Whatever only names the games imports these, so that in the browser it does not download them. */
export const GAME_CARDS: readonly GameCard[] = [FIFTEEN_CARD, TICTACTOE_CARD];

export function findCard(name: string): GameCard | undefined {
  return GAME_CARDS.find((card) => card.name === name.toLowerCase());
}
