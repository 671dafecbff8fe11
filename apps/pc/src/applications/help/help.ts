import { type Phrase, phrase } from 'pc2005/machine';
import { windows } from '../../shell/window-manager.ts';
import { EVICTION } from '../../storage/eviction.ts';
import { h } from '../../kit/dom.ts';

const SECTIONS: readonly (readonly [heading: Phrase, text: Phrase])[] = [
  [
    phrase('Две курсовые', 'The two courseworks'),
    phrase(
      '«Пятнашки» были формой на Delphi: шестнадцать картинок, две кнопки и массив 4×4. «Крестики-нолики» — программой на GraphABC: поле 15×15, четыре в ряд, двое за одной клавиатурой. От первой остались листинг и записка, от второй — только записка.',
      'The Fifteen was a Delphi form: sixteen pictures, two buttons and a 4×4 array. Tic-tac-toe was a GraphABC program: a 15×15 board, four in a row, two people at one keyboard. The first left a listing and a report; the second, only its report.',
    ),
  ],
  [
    phrase('Чем мы отличаемся', 'Where we differ'),
    phrase(
      'Наша раздача всегда решается, а у оригинала — лишь в половине случаев. Добавлены стрелки, мышь, счётчик ходов, подсказки, отмена и игра с компьютером. Опечатки в поздравлении — авторские. Листинги в папке Pascal написаны заново.',
      "Our deals can always be solved; only half of the original's can. We added arrows, the mouse, a move count, hints, undo and a computer opponent. The spelling of the Russian win message is the author's. The listings in the Pascal folder were written anew.",
    ),
  ],
  [phrase('Где лежат ваши файлы', 'Where your files are'), EVICTION],
  [
    phrase('Клавиши', 'Keys'),
    phrase(
      'F6 переходит между окнами и кнопкой «Пуск». В «Пятнашках»: F2 — новая игра, F3 — подсказка, F4 — решить, F7 и F8 — отменить и вернуть, F9 — расклад дня. Каждая игра записывается: её можно пересмотреть и отправить ссылкой.',
      'F6 moves between the windows and the Start button. In the Fifteen: F2 deals, F3 hints, F4 solves, F7 and F8 undo and redo, and F9 is the daily deal. Every game is recorded, so you can watch it again and send it as a link.',
    ),
  ],
];

export function open(): void {
  const title = phrase('Справка', 'Help');
  const page = h(
    'div',
    { class: 'help', tabindex: 0, role: 'group', 'aria-label': title },
    ...SECTIONS.flatMap(([heading, text]) => [h('h3', {}, heading), h('p', {}, text)]),
  );
  windows.open({ title, icon: 'file', size: [520, 440] }, [page], page);
}
