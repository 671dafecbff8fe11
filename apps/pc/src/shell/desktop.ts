import { APPLICATIONS, launch } from '../applications/applications.ts';
import { icon } from '../art/icons.ts';
import { h, navigateByArrows } from '../ui/dom.ts';
import { balloons } from './balloon.ts';
import './desktop.css';
import { createTaskbar } from './taskbar.ts';
import { windows } from './window-manager.ts';

function createIcons(): HTMLElement {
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

export function showDesktop(): void {
  windows.area.append(h('h1', { class: 'unseen' }, 'PC 2005'), createIcons());
  document.body.append(windows.area, balloons, createTaskbar());
}
