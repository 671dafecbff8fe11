import { type Phrase, phrase } from 'pc2005/base';
import type { Game, Mark } from 'pc2005/tictactoe';
import { TICTACTOE_CARD } from './card.ts';
import type { Table } from './screen.ts';

export const WORDS = {
  title: TICTACTOE_CARD.title,
  begin: phrase('Нажмите Enter, чтобы начать', 'Press Enter to start'),
  choose: phrase('Выберите соперника', 'Choose your opponent'),
  players: phrase('Кто играет', 'Who plays'),
  controls: phrase('Как играть', 'How to play'),
  goodbye: phrase('Спасибо за игру!', 'Thank you for playing!'),
};

export const RULES: readonly Phrase[] = [
  phrase('Двое по очереди ставят знаки на поле 15×15.', 'Two players take turns on a 15×15 board.'),
  phrase('Побеждает тот, кто выстроит четыре в ряд:', 'The first to line up four marks wins:'),
  phrase('по горизонтали, вертикали или диагонали.', 'across, down or diagonally.'),
];

const CONTROLS: readonly (readonly [key: Phrase, action: Phrase])[] = [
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

export const OPPONENT_NAMES: Readonly<Record<Table['opponent'], Phrase>> = {
  none: phrase('двое игроков', 'two players'),
  easy: phrase('компьютер, легко', 'computer, easy'),
  normal: phrase('компьютер, средне', 'computer, normal'),
  hard: phrase('компьютер, трудно', 'computer, hard'),
};

const TWO_PLAYERS = { X: phrase('первый игрок', 'first player'), O: phrase('второй игрок', 'second player') };

export function playerOf({ opponent, side }: Table, mark: Mark): Phrase {
  if (opponent === 'none') return TWO_PLAYERS[mark];
  return mark === side ? phrase('вы', 'you') : OPPONENT_NAMES[opponent];
}

export function playerLine(table: Table, mark: Mark): Phrase {
  const { ru, en } = playerOf(table, mark);
  return phrase(`${mark} — ${ru}`, `${mark}: ${en}`);
}

/** The keys that each screen adds, in the order of their rows. */
export function controlsOf({
  screen,
  opponent,
  side,
  hasSecondRules,
}: Table): (readonly [code: string, key: Phrase, action: Phrase])[] {
  const named = (code: string, action: Phrase): [string, Phrase, Phrase] => [
    code,
    phrase(code, code),
    action,
  ];
  const { ru, en } = OPPONENT_NAMES[opponent];
  const own =
    screen === 'start'
      ? [
          named('F3', phrase(`играют: ${ru}`, `players: ${en}`)),
          ...(opponent === 'none' ? [] : [named('F4', phrase(`ваш знак: ${side}`, `your mark: ${side}`))]),
        ]
      : [
          named('F3', phrase('подсказка', 'hint')),
          named('F4', phrase('угрозы', 'threats')),
          named('F7', phrase('отменить ход', 'undo')),
          ...(hasSecondRules ? [named('F2', phrase('начальный экран', 'start screen'))] : []),
        ];
  return [
    ...CONTROLS.map(([key, action], row) => [['', '', 'Space', 'Escape'][row], key, action] as const),
    ...own,
  ];
}
