import type { MenuItem } from './command.ts';
import type { Commands } from './commands.ts';
import { swallowRestOfPress } from './echoes.ts';
import { MENU } from './menu-bar.ts';
import { openMenu } from './menu.ts';
import { type Anchor, pointAnchor } from './place.ts';

const LONG_PRESS_MS = 550;
const STEADY_PIXELS = 10;

/** Where the keys act: the current row of a list, else the focused element's corner. */
function keyboardAnchor(focused: Element): Anchor {
  const row = document.getElementById(focused.getAttribute('aria-activedescendant') ?? '');
  const { left, top, bottom } = (row ?? focused).getBoundingClientRect();
  return row ? { left, right: left, top, bottom } : pointAnchor(left, top);
}

/**
 * A menu for the right button, the Menu key, Shift+F10 and a long press.
 * `itemsFor` is given the event, and may first select what lies under it. With no items the browser's menu stays.
 */
export function contextMenu(
  element: HTMLElement,
  commands: Commands,
  itemsFor: (event: MouseEvent | KeyboardEvent) => readonly MenuItem[],
): void {
  let pressing: { timer: number; x: number; y: number } | undefined;

  function show(event: MouseEvent | KeyboardEvent): boolean {
    const items = event.defaultPrevented && event.type !== 'pointerdown' ? [] : itemsFor(event);
    if (items.length === 0) return false;
    event.preventDefault();
    const isByKeyboard = event instanceof KeyboardEvent;
    const anchor = isByKeyboard ? keyboardAnchor(event.target as Element) : pointAnchor(event.x, event.y);
    openMenu({ label: MENU, items, commands, anchor, isByKeyboard });
    return true;
  }

  function endPress(): void {
    clearTimeout(pressing?.timer);
    pressing = undefined;
  }

  element.addEventListener('contextmenu', (event) => {
    const isByFinger = !!pressing;
    endPress();
    if (show(event) && isByFinger) swallowRestOfPress();
  });
  element.addEventListener('keydown', (event) => {
    if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) show(event);
  });
  // Safari on a phone sends no `contextmenu`. In text, a long press is the phone's own way to select.
  element.addEventListener('pointerdown', (event) => {
    endPress();
    const isInText = (event.target as Element).closest('input, textarea, [contenteditable]');
    if (event.pointerType !== 'touch' || !event.isPrimary || isInText) return;
    const timer = window.setTimeout(() => show(event) && swallowRestOfPress(), LONG_PRESS_MS);
    pressing = { timer, x: event.x, y: event.y };
  });
  element.addEventListener('pointermove', ({ x, y }) => {
    if (pressing && Math.hypot(x - pressing.x, y - pressing.y) > STEADY_PIXELS) endPress();
  });
  for (const type of ['pointerup', 'pointercancel']) element.addEventListener(type, endPress);
}
