import { APPLICATIONS } from '../applications/applications.ts';
import { icon } from '../art/icons.ts';
import type { Pc } from '../pc.ts';
import { h, navigateByArrows } from '../kit/dom.ts';
import { balloons } from './balloon.ts';
import './desktop.css';
import type { Power } from './power.ts';
import { createStartMenu } from './start-menu.ts';
import { createTaskbar } from './taskbar.ts';
import { windows } from './window-manager.ts';

function createIcons({ launch }: Pc): HTMLElement {
  const icons = APPLICATIONS.filter(({ hidden }) => !hidden).map((application) => {
    const element = h('button', { type: 'button' }, icon(application.icon), application.title);
    // A mouse opens with a double click, as it did then; a finger or Enter opens at once.
    element.addEventListener('click', ({ detail, pointerType }) => {
      if (detail === 0 || detail === 2 || (pointerType === 'touch' && detail === 1))
        void launch(application.id);
    });
    return element;
  });
  const area = h('div', { class: 'desktop-icons' }, ...icons);
  for (const type of ['pointerdown', 'focusin'])
    area.addEventListener(type, () => windows.activate(undefined));
  navigateByArrows(area);
  return area;
}

/** F6 goes through the windows and then to Start, even out of a terminal or a form that keeps Tab for itself. */
function onSwitchKey(event: KeyboardEvent): void {
  if (event.key !== 'F6') return;
  event.preventDefault();
  const next = windows.windows[windows.windows.indexOf(windows.active!) + 1];
  windows.activate(next);
  if (!next) document.querySelector<HTMLElement>('.start-button')!.focus();
}

export function showDesktop(pc: Pc, power: Power): void {
  addEventListener('keydown', onSwitchKey, { capture: true });
  windows.area.append(h('h1', { class: 'unseen' }, 'PC 2005'), createIcons(pc));
  const [start, menu] = createStartMenu(pc, power);
  const taskbar = createTaskbar(start);
  start.after(menu);
  document.body.append(windows.area, balloons, taskbar);
}
