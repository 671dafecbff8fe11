import { type Phrase, phrase } from 'pc2005/base';
import { button, h } from '../../kit/dom.ts';
import { type Choices, checkbox, dropDown, groupBox, radioGroup, slider } from '../../kit/fields.ts';
import type { Pc } from '../../pc.ts';
import { SAVERS, saverPath } from '../../runs/saver.ts';
import { audioOutput } from '../../shell/audio.ts';
import type { Preference } from '../../shell/preferences.ts';
import { play } from '../../shell/tunes.ts';
import type { Draft } from './draft.ts';

export interface Page {
  readonly key: string;
  readonly label: Phrase;
  readonly element: HTMLElement;
}

const THEMES: Choices<string> = [
  ['xp', phrase('Синяя тема', 'Blue theme')],
  ['classic', phrase('Классическая тема', 'Classic theme')],
];
const WALLPAPERS: Choices<string> = [
  ['none', phrase('(нет)', '(None)')],
  ['meadow', phrase('Берёзы у реки', 'Birches by the River')],
  ['winter', phrase('Зимний вечер', 'Winter Evening')],
  ['waves', phrase('Синяя волна', 'Blue Wave')],
  ['blackboard', phrase('Доска в кабинете', 'Blackboard')],
  ['tiles', phrase('Фишки', 'Tiles')],
];
const WAITS: Choices<string> = [1, 2, 5, 10, 30].map((count) => [
  String(count),
  phrase(`${count} мин`, `${count} min`),
]);

function toggle(draft: Draft, name: Preference, label: Phrase, [off, on] = ['off', 'on']): HTMLElement {
  const element = checkbox(label, false, (checked) => draft.set(name, checked ? on : off));
  draft.watch(() => ((element.control as HTMLInputElement).checked = draft.get(name) === on));
  return element;
}

function labelledList(draft: Draft, name: Preference, label: Phrase, choices: Choices<string>): HTMLElement {
  const list = dropDown(label, choices, '', (value) => draft.set(name, value));
  draft.watch(() => (list.value = draft.get(name)));
  return h('label', { class: 'display-row' }, h('span', {}, label, ':'), list);
}

function appearance(draft: Draft): HTMLElement[] {
  const themes = radioGroup(phrase('Окна и кнопки', 'Windows and buttons'), THEMES, '', (theme) =>
    draft.set('theme', theme),
  );
  const radios = themes.querySelectorAll('input');
  draft.watch(() =>
    THEMES.forEach(([theme], index) => (radios[index].checked = theme === draft.get('theme'))),
  );
  const crt = toggle(draft, 'monitor', phrase('Эффект ЭЛТ-монитора', 'CRT monitor effect'), ['flat', 'crt']);
  return [themes, groupBox(phrase('Эффекты', 'Effects'), crt)];
}

function wallpaper(draft: Draft): HTMLElement[] {
  const label = phrase('Фоновый рисунок', 'Wallpaper');
  const list = dropDown(label, WALLPAPERS, '', (name) => draft.set('wallpaper', name), WALLPAPERS.length);
  draft.watch(() => {
    const themesOwn = draft.get('theme') === 'classic' ? 'none' : 'meadow';
    list.value = draft.get('wallpaper').replace('auto', themesOwn);
  });
  return [h('span', {}, label, ':'), list];
}

function screensaver({ launch }: Pc, draft: Draft): HTMLElement[] {
  const preview = button(phrase('Просмотр', 'Preview'), () =>
    launch('screensaver', { name: draft.get('saver') }),
  );
  const source = button(phrase('Исходный код', 'Source Code'), () =>
    launch('pascal', { file: saverPath(draft.get('saver')) }),
  );
  return [
    toggle(draft, 'screensaver', phrase('Включать заставку', 'Use a screensaver')),
    labelledList(draft, 'saver', phrase('Заставка', 'Screensaver'), SAVERS),
    labelledList(draft, 'idle', phrase('Интервал', 'Wait'), WAITS),
    h('div', { class: 'display-row' }, h('span'), preview, source),
  ];
}

function sound(draft: Draft): HTMLElement[] {
  const label = phrase('Громкость', 'Volume');
  const volume = slider(label, { min: 0, max: 100, value: 0 }, (level) => draft.set('volume', String(level)));
  draft.watch(() => (volume.value = draft.get('volume')));
  const test = button(phrase('Проверить', 'Test'), () =>
    play('start', audioOutput(Number(draft.get('volume')))),
  );
  return [
    toggle(
      draft,
      'sound',
      phrase('Звуки компьютера, игр и программ', 'Sounds of the PC, games and programs'),
    ),
    h('label', { class: 'display-row' }, h('span', {}, label, ':'), volume),
    h('div', { class: 'display-row' }, h('span'), test),
  ];
}

export function createPages(pc: Pc, draft: Draft): Page[] {
  const page = (key: string, label: Phrase, content: HTMLElement[]): Page => ({
    key,
    label,
    element: h('div', { class: 'display-page' }, ...content),
  });
  return [
    page('theme', phrase('Тема', 'Theme'), appearance(draft)),
    page('wallpaper', phrase('Фон', 'Desktop'), wallpaper(draft)),
    page('saver', phrase('Заставка', 'Screensaver'), screensaver(pc, draft)),
    page('sound', phrase('Звук', 'Sound'), sound(draft)),
  ];
}
