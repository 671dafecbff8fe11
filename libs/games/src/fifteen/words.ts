import { isSolvable } from 'pc2005/fifteen';
import { type Phrase, phrase } from 'pc2005/machine';
import type { Puzzle } from './screen.ts';

export const WORDS = {
  title: phrase('Пятнашки', 'Fifteen'),
  newGame: phrase('Новая игра', 'New game'),
  exit: phrase('Выход', 'Exit'),
  // The spelling is the coursework's.
  win: phrase('Похдравляю! Вы выйграли!', 'Congratulations! You have won!'),
  blank: phrase('пусто', 'blank'),
};

export function movesLine({ moves }: Puzzle): Phrase {
  return phrase(`Ходов: ${moves}`, `Moves: ${moves}`);
}

export function statusLine({ playing, board }: Puzzle): Phrase {
  if (!isSolvable(board)) return phrase('Этот расклад неразрешим!', 'This deal is unsolvable!');
  if (!playing) return phrase('Тренировка. F2 — новая игра', 'Practice. F2 starts a game');
  return phrase('Расставьте фишки по порядку', 'Put the tiles in order');
}
