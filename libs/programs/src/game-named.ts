import { type GameProgram, findGame } from 'pc2005/games';
import { gameNameOf } from './names.ts';

export function gameNamed(name: string): GameProgram {
  return findGame(gameNameOf(name))!;
}
