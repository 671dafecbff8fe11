import { type Phrase, phrase } from 'pc2005/machine';
import type { Pc } from '../../pc.ts';
import { type Preference, preference, setPreference } from '../../shell/preferences.ts';
import { beep } from '../../shell/speaker.ts';
import { windows } from '../../shell/window-manager.ts';
import { button, h } from '../../kit/dom.ts';
import { checkbox } from '../../kit/fields.ts';

function toggle(label: Phrase, name: Preference, [off, on]: readonly string[]): HTMLElement {
  return checkbox(label, preference(name) === on, (checked) => {
    setPreference(name, checked ? on : off);
    if (name === 'sound') beep();
  });
}

export function open({ launch }: Pc): void {
  const form = h(
    'div',
    { class: 'preferences' },
    toggle(phrase('Классическая тема', 'Classic theme'), 'theme', ['xp', 'classic']),
    toggle(phrase('Эффект ЭЛТ-монитора', 'CRT monitor effect'), 'monitor', ['flat', 'crt']),
    toggle(phrase('Звук динамика', 'PC speaker'), 'sound', ['off', 'on']),
    toggle(phrase('Заставка через 5 минут', 'Screensaver after 5 minutes'), 'screensaver', ['off', 'on']),
    button(phrase('Показать заставку', 'Preview the screensaver'), () => launch('screensaver')),
  );
  windows.open(
    { title: phrase('Свойства: Экран', 'Display Properties'), icon: 'computer' },
    [form],
    form.querySelector('input')!,
  );
}
