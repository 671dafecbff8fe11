import { type Phrase, phrase } from 'pc2005/base';
import { icon } from '../../art/icons.ts';
import { isTouch } from '../../kit/device.ts';
import { h } from '../../kit/dom.ts';
import { groupBox } from '../../kit/fields.ts';
import { showDialog } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import './game-dialogs.css';

const RULES: Readonly<Record<string, Record<'aim' | 'keys' | 'touch', Phrase>>> = {
  fifteen: {
    aim: phrase(
      'Расставьте фишки по порядку от 1 до 15, сдвигая их в пустую клетку. Время идёт с первого хода; каждая сдвинутая фишка — один ход.',
      'Put the tiles in order from 1 to 15 by sliding them into the blank. The timer starts at the first move, and each tile that slides is one move.',
    ),
    keys: phrase(
      'Стрелки или цифры 4, 6, 8 и 5 сдвигают фишку. Щелчок по фишке на одной линии с пустой клеткой сдвигает весь ряд. Esc прерывает поиск подсказки.',
      'The arrows, or 4, 6, 8 and 5 on the numpad, slide a tile. A click on a tile in line with the blank slides the whole run. Esc stops the search for a hint.',
    ),
    touch: phrase(
      'Проведите пальцем, чтобы сдвинуть фишку. Касание фишки на одной линии с пустой клеткой сдвигает весь ряд.',
      'Swipe to slide a tile. A tap on a tile in line with the blank slides the whole run.',
    ),
  },
  tictactoe: {
    aim: phrase(
      'Двое по очереди ставят знаки на поле 15×15; начинают крестики. Побеждает тот, кто выстроит четыре в ряд: по горизонтали, вертикали или диагонали.',
      'Two players take turns on a 15×15 board, and X starts. The first to line up four marks wins: across, down or diagonally.',
    ),
    keys: phrase(
      'Щёлкните по клетке или подведите курсор стрелками и нажмите Enter. «Угрозы» отмечают кружком клетки, где выйдет тройка, и точкой — где победа.',
      'Click a cell, or move the cursor with the arrows and press Enter. Threats puts a ring where a side would make three, and a dot where it would win.',
    ),
    touch: phrase(
      'Первое касание выбирает клетку, второе или большая кнопка ставит знак. Двумя пальцами поле можно увеличить.',
      'One tap chooses a cell; a second tap, or the big button, places the mark. Pinch to enlarge the board.',
    ),
  },
};

export function showRules(game: string, owner: AppWindow): void {
  const { aim, keys, touch } = RULES[game];
  const controls = groupBox(phrase('Управление', 'Controls'), isTouch() ? touch : keys);
  showDialog(
    phrase('Правила', 'Rules'),
    [h('div', { class: 'game-lead' }, icon(game), aim), controls],
    undefined,
    owner,
  );
}
