import { phrase } from 'pc2005/base';
import { icon } from '../art/icons.ts';
import type { Command, MenuItem } from '../kit/command.ts';
import { Commands } from '../kit/commands.ts';
import { contextMenu } from '../kit/context-menu.ts';
import { isTouch } from '../kit/device.ts';
import { button, h, setWords } from '../kit/dom.ts';
import { opensMenu } from '../kit/menu.ts';
import { showError } from '../shell/dialog.ts';
import './taskbar.css';
import { createTray } from '../shell/tray.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';

/** The narrowest button with the gap after it, for a mouse and for a finger. */
const LEAST_WIDTH = { mouse: 60, touch: 43 };
const ALL_WINDOWS = phrase('Все окна', 'All windows');

const SHOW_DESKTOP: Command = {
  label: phrase('Показать рабочий стол', 'Show the desktop'),
  run: () => windows.windows.forEach((window) => windows.minimise(window)),
};

/** A dialog is reached through its owner. */
const listedWindows = (): AppWindow[] => windows.windows.filter(({ options }) => !options.owner);
const isInFront = (window: AppWindow): boolean =>
  [windows.active, windows.active?.options.owner].includes(window);

function windowList(): MenuItem[] {
  return listedWindows().map((window) => ({
    label: window.title,
    icon: window.options.icon,
    run: () => windows.activate(window),
  }));
}

/** A button for each window. Those that do not fit are in a list behind one more, and the active one always fits. */
class Tasks {
  readonly element = h('div', { class: 'tasks' });
  private readonly buttons = new WeakMap<AppWindow, HTMLElement>();
  private readonly more = h('button', { type: 'button', class: 'more-tasks', 'aria-label': ALL_WINDOWS });
  private width = Infinity;

  constructor(private readonly commands: Commands) {
    opensMenu(this.more, commands, { label: ALL_WINDOWS, items: windowList });
    windows.addEventListener('change', () => this.show());
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.show();
    }).observe(this.element);
  }

  private show(): void {
    const all = listedWindows();
    const room = Math.max(Math.floor(this.width / LEAST_WIDTH[isTouch() ? 'touch' : 'mouse']), 1);
    const shown = all.length > room ? all.slice(0, room - 1) : all;
    const front = all.find(isInFront);
    if (front && shown.length > 0 && !shown.includes(front)) shown[shown.length - 1] = front;
    this.more.textContent = `+${all.length - shown.length}`;
    const elements = shown.map((window) => this.buttonOf(window));
    if (shown !== all) elements.push(this.more);
    // A button that is put back anew would lose a click, or the focus.
    const { children } = this.element;
    if (elements.length !== children.length || elements.some((element, at) => element !== children[at]))
      this.element.replaceChildren(...elements);
  }

  private buttonOf(window: AppWindow): HTMLElement {
    const element = this.buttons.get(window) ?? this.createButton(window);
    setWords(element.lastElementChild!, window.title);
    setWords(element, window.title, 'data-tip');
    element.ariaPressed = String(isInFront(window));
    return element;
  }

  private createButton(window: AppWindow): HTMLElement {
    const toggle = (): void => (isInFront(window) ? windows.minimise(window) : windows.activate(window));
    const element = button([icon(window.options.icon), h('span')], toggle);
    contextMenu(element, this.commands, () => window.systemMenu());
    this.buttons.set(window, element);
    return element;
  }
}

export function createTaskbar(startButton: HTMLElement): HTMLElement {
  const taskbar = h('nav', { class: 'taskbar', 'aria-label': phrase('Панель задач', 'Taskbar') });
  const commands = new Commands(taskbar, showError, () => undefined);
  taskbar.append(startButton, new Tasks(commands).element, createTray(commands));
  contextMenu(taskbar, commands, () => [SHOW_DESKTOP, { label: ALL_WINDOWS, items: windowList }]);
  // A click on the taskbar leaves the keys with the active window.
  taskbar.addEventListener('mousedown', (event) => event.preventDefault());
  return taskbar;
}
