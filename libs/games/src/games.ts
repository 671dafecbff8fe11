import { fifteen } from './fifteen/program.ts';
import type { GameProgram } from './common/game-program.ts';
import { tictactoe } from './tictactoe/program.ts';

export const GAMES: readonly GameProgram[] = [fifteen, tictactoe];

export function findGame(name: string): GameProgram | undefined {
  return GAMES.find((game) => game.name === name.toLowerCase());
}
