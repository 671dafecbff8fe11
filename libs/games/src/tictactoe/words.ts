import { type Phrase, phrase } from 'pc2005/machine';
import type { Game } from 'pc2005/tictactoe';

export const WORDS = {
  title: phrase('Крестики-нолики', 'Tic-tac-toe'),
  begin: phrase('Нажмите Enter, чтобы начать', 'Press Enter to start'),
  controls: phrase('Как играть', 'How to play'),
  goodbye: phrase('Спасибо за игру!', 'Thank you for playing!'),
};

export const RULES: readonly Phrase[] = [
  phrase('Двое по очереди ставят знаки на поле 15×15.', 'Two players take turns on a 15×15 board.'),
  phrase('Побеждает тот, кто выстроит четыре в ряд:', 'The first to line up four marks wins:'),
  phrase('по горизонтали, вертикали или диагонали.', 'across, down or diagonally.'),
];

export const CONTROLS: readonly (readonly [key: Phrase, action: Phrase])[] = [
  [phrase('Стрелки', 'Arrows'), phrase('двигать курсор', 'move the cursor')],
  [phrase('Enter', 'Enter'), phrase('поставить знак', 'mark the cell')],
  [phrase('Пробел', 'Space'), phrase('начать заново', 'start again')],
  [phrase('Esc', 'Esc'), phrase('выйти', 'quit')],
];

const TURNS = { X: phrase('Ходят крестики', 'X to move'), O: phrase('Ходят нолики', 'O to move') };
const RESULTS = {
  X: phrase('Крестики выстроили ряд!', 'X has made a row!'),
  O: phrase('Нолики выстроили ряд!', 'O has made a row!'),
  draw: phrase('Ничья!', 'A draw!'),
};

export function statusLine({ result, turn }: Game): Phrase {
  return result ? RESULTS[result] : TURNS[turn];
}
