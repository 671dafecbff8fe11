import { phrase } from 'pc2005/machine';
import { APPLICATIONS } from '../applications/applications.ts';
import { icon } from '../art/icons.ts';
import type { Pc } from '../pc.ts';
import { type Child, button, h, navigateByArrows } from '../kit/dom.ts';
import { switchLanguage } from '../kit/language.ts';
import type { Power } from './power.ts';
import { windows } from './window-manager.ts';

/** The Start button and its menu. */
export function createStartMenu({ launch }: Pc, power: Power): HTMLElement[] {
  const start = button([icon('computer'), phrase('пуск', 'start')], () => show(!!menu.hidden), {
    class: 'start-button',
    'aria-expanded': 'false',
  });
  const item = (label: Child[], action: () => unknown): HTMLElement =>
    button(label, () => {
      show(false);
      return action();
    });
  const programs = APPLICATIONS.filter(({ hidden }) => !hidden).map((application) =>
    item([icon(application.icon), application.title], () => launch(application.id)),
  );
  const menu: HTMLElement = h(
    'div',
    { class: 'start-menu', hidden: true },
    h('header', {}, icon('fifteen'), phrase('Студент', 'Student')),
    h('div', { class: 'programs' }, ...programs),
    h(
      'footer',
      {},
      item([phrase('English', 'Русский')], switchLanguage),
      item([phrase('Перезагрузка', 'Restart')], () => power.restart()),
      item([phrase('Выключение', 'Shut down')], () => power.shutDown()),
    ),
  );

  function show(open: boolean): void {
    menu.hidden = !open;
    start.ariaExpanded = String(open);
    if (open) programs[0].focus();
    else (windows.active ?? start).focus();
  }

  const isOutside = (target: EventTarget | null): boolean =>
    ![menu, start].some((part) => part.contains(target as Node));
  for (const type of ['pointerdown', 'focusin']) {
    addEventListener(type, ({ target }) => {
      if (menu.hidden || !isOutside(target)) return;
      menu.hidden = true;
      start.ariaExpanded = 'false';
    });
  }
  menu.addEventListener('keydown', ({ key }) => key === 'Escape' && show(false));
  navigateByArrows(menu);
  return [start, menu];
}
