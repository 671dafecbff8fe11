import { h } from '../kit/dom.ts';
import type { Pc } from '../pc.ts';
import { balloons } from '../shell/balloon.ts';
import { windows } from '../shell/window-manager.ts';
import { DesktopIcons } from './desktop-icons.ts';
import './desktop.css';
import { createStartButton } from './start-button.ts';
import { createTaskbar } from './taskbar.ts';

/** F6 goes through the windows and then to Start, even out of a terminal or a form that keeps Tab for itself. */
function onSwitchKey(event: KeyboardEvent, start: HTMLElement): void {
  if (event.key !== 'F6' || document.querySelector('.boot, .screensaver')) return;
  event.preventDefault();
  const stops = windows.windows.filter((window) => !windows.dialogOf(window));
  const next = stops[stops.indexOf(windows.active!) + 1];
  windows.activate(next);
  if (!next) start.focus();
}

/** Tells the style sheets how much of the desktop the windows take. */
function showCoverage(): void {
  const shown = windows.windows.filter(({ element, options }) => !element.hidden && !options.dialog);
  const { classList } = document.body;
  classList.toggle('has-window', shown.length > 0);
  classList.toggle(
    'has-maximised',
    shown.some(({ isMaximised }) => isMaximised),
  );
}

export function showDesktop(pc: Pc, onBooted: () => unknown): void {
  const start = createStartButton(pc, onBooted);
  addEventListener('keydown', (event) => onSwitchKey(event, start), { capture: true });
  windows.addEventListener('change', showCoverage);
  windows.area.append(h('h1', { class: 'unseen' }, 'PC 2005'), new DesktopIcons(pc).element);
  document.body.append(windows.area, balloons, createTaskbar(start));
}
