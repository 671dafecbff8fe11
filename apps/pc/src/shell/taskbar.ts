import { phrase } from 'pc2005/machine';
import { icon } from '../art/icons.ts';
import { button, h, nodesOf, symbolButton } from '../kit/dom.ts';
import { language, onLanguageChange, switchLanguage } from '../kit/language.ts';
import './taskbar.css';
import { windows } from './window-manager.ts';
import type { AppWindow } from './window.ts';

const MINUTE_MS = 60_000;

function createClock(): HTMLElement {
  const clock = h('time');
  function show(): void {
    clock.textContent = new Date().toLocaleTimeString(language(), { hour: 'numeric', minute: '2-digit' });
  }
  function tick(): void {
    show();
    setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
  }
  onLanguageChange(show);
  tick();
  return clock;
}

function createTasks(): HTMLElement {
  const tasks = h('div', { class: 'tasks' });
  const buttons = new WeakMap<AppWindow, HTMLElement>();
  function taskButton(window: AppWindow): HTMLElement {
    const toggle = (): void =>
      windows.active === window ? windows.minimise(window) : windows.activate(window);
    const element = buttons.get(window) ?? button('', toggle);
    buttons.set(window, element);
    element.replaceChildren(...nodesOf([icon(window.options.icon), h('span', {}, window.title)]));
    element.ariaPressed = String(windows.active === window);
    return element;
  }
  windows.addEventListener('change', () => tasks.replaceChildren(...windows.windows.map(taskButton)));
  return tasks;
}

export function createTaskbar(startMenu: readonly HTMLElement[]): HTMLElement {
  const switchName = phrase('RU: переключить на английский', 'EN: switch to Russian');
  const tray = h(
    'div',
    { class: 'tray' },
    symbolButton(phrase('RU', 'EN'), switchName, switchLanguage),
    createClock(),
  );
  const taskbar = h(
    'nav',
    { class: 'taskbar', 'aria-label': phrase('Панель задач', 'Taskbar') },
    ...startMenu,
    createTasks(),
    tray,
  );
  // A click on the taskbar leaves the keys with the active window.
  taskbar.addEventListener('mousedown', (event) => event.preventDefault());
  return taskbar;
}
