import { extensionOf, unknownName } from 'pc2005/base';
import { GAMES, type GameProgram, findGame } from 'pc2005/games';

export function isPascal(program: string): boolean {
  return ['.pas', '.dpr', '.pp', '.lpr'].includes(extensionOf(program));
}

export function gameNamed(name: string): GameProgram {
  const game = findGame(name);
  if (game) return game;
  const known = GAMES.map((each) => each.name);
  throw unknownName('неизвестная программа', 'unknown program', name, known);
}
