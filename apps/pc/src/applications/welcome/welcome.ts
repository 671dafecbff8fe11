import { type Phrase, phrase } from 'pc2005/base';
import { icon } from '../../art/icons.ts';
import { button, h } from '../../kit/dom.ts';
import { checkbox } from '../../kit/fields.ts';
import { switchLanguage } from '../../kit/language.ts';
import type { Pc } from '../../pc.ts';
import type { Launch } from '../../shell/launch.ts';
import { preference, setPreference } from '../../shell/preferences.ts';
import { singleWindow } from '../../shell/single-window.ts';
import { windows } from '../../shell/window-manager.ts';
import { type AppWindow, CLOSE } from '../../shell/window.ts';
import { Demo } from './demo.ts';
import './welcome.css';

const TITLE = phrase('Добро пожаловать', 'Welcome');
const HEADLINE = phrase('Две курсовые снова работают', 'Two courseworks run again');
const STORY = phrase(
  'Когда-то их написали на Паскале и сдали: «Пятнашки» на Delphi и «Крестики-нолики» на GraphABC. Этот компьютер по-настоящему выполняет Паскаль и помнит каждую клавишу, так что любую игру можно отмотать назад.',
  'They were once written in Pascal and handed in: the Fifteen puzzle in Delphi, and four in a row in GraphABC. This computer really runs Pascal and remembers every key, so any game can be wound back.',
);

function createOffers(pc: Pc, frame: AppWindow, demo: Demo): HTMLElement {
  function offer(
    picture: string,
    name: Phrase,
    about: Phrase,
    id: string,
    parameters = (): Launch => ({}),
  ): HTMLElement {
    return button([icon(picture), h('span', {}, h('b', {}, name), ' ', h('span', {}, about))], () => {
      frame.close();
      return pc.launch(id, parameters());
    });
  }
  return h(
    'div',
    { class: 'welcome-offers' },
    offer(
      'fifteen',
      phrase('Играть в «Пятнашки»', 'Play the Fifteen'),
      phrase(
        'Застрянете — компьютер подскажет кратчайший путь',
        'If you get stuck, it shows the shortest way',
      ),
      'fifteen',
      () => ({ start: 'new' }),
    ),
    offer(
      'tictactoe',
      phrase('Играть в «Крестики-нолики»', 'Play four in a row'),
      phrase('Четыре в ряд на поле 15×15, против компьютера', 'On a 15×15 board, against the computer'),
      'tictactoe',
      () => ({ opponent: 'easy' }),
    ),
    offer(
      'player',
      phrase('Смотреть запись', 'Watch a recording'),
      phrase('Перемотайте её и продолжите с любого хода', 'Wind it back, and take over from any move'),
      'player',
      () => ({ file: demo.path }),
    ),
    offer(
      'lessons',
      phrase('Учиться', 'Learn'),
      phrase('Как устроены обе игры, строка за строкой', 'How both games work, line by line'),
      'lessons',
    ),
  );
}

function openWindow(pc: Pc): { frame: AppWindow } {
  if (preference('welcome') === 'once') setPreference('welcome', 'never');
  const frame = windows.open({ title: TITLE, icon: 'welcome', isFixed: true }, []);
  const demo = new Demo(pc.drive, frame);
  const offers = createOffers(pc, frame, demo);
  const always = checkbox(
    phrase('Показывать при включении', 'Show at start-up'),
    preference('welcome') === 'always',
    (on) => setPreference('welcome', on ? 'always' : 'never'),
  );
  const story = h('div', { class: 'welcome-story' }, h('h3', {}, HEADLINE), h('p', {}, STORY));
  const foot = h(
    'div',
    { class: 'toolbar welcome-foot' },
    always,
    button(phrase('English', 'Русский'), switchLanguage),
    frame.commands.button({ label: CLOSE, keys: 'Escape', run: () => frame.close() }),
  );
  frame.body.append(h('div', { class: 'welcome' }, story, offers, demo.element), foot);
  frame.home = offers.firstElementChild as HTMLElement;
  frame.centre();
  return { frame };
}

const showWindow = singleWindow(openWindow);

export const open = (pc: Pc): void => void showWindow(pc);
