import { extensionOf, unknownName } from 'pc2005/base';
import { GAME_CARDS, findCard } from 'pc2005/games';

export function isPascal(program: string): boolean {
  return ['.pas', '.dpr', '.pp', '.lpr'].includes(extensionOf(program));
}

/** A game's name as the game spells it. */
export function gameNameOf(text: string): string {
  const card = findCard(text);
  if (card) return card.name;
  const known = GAME_CARDS.map(({ name }) => name);
  throw unknownName('неизвестная программа', 'unknown program', text, known);
}
