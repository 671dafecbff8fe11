import { phrase } from 'pc2005/base';
import { type Action, shortKeyName } from 'pc2005/session';
import { icon } from '../art/icons.ts';
import { button, h } from '../kit/dom.ts';
import './pad.css';

/** What a program reads: single keys, a form's fields, or whole lines. */
const LAYOUTS = {
  keys: ['Escape', 'ArrowUp', 'Space', 'Enter', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  form: ['Escape', 'Tab', 'Enter'],
  lines: ['Backspace', 'Enter'],
};
const CAPS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backspace: '← Backspace',
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
};
const REPEAT = { afterMs: 400, everyMs: 80 };

/** It is down for as long as the finger is, and an arrow repeats. */
function createKey(code: string, act: (action: Action) => void): HTMLElement {
  const cap = code === 'Space' ? phrase('Пробел', 'Space') : (CAPS[code] ?? code);
  const name = code.startsWith('Arrow') && shortKeyName(code);
  const key = h('button', { type: 'button', 'aria-label': name, 'data-repeats': true }, cap);
  key.style.setProperty('--place', shortKeyName(code).toLowerCase());
  let timer: number | undefined;
  function pressDown(delayMs: number): void {
    act({ kind: 'down', code });
    if (code.startsWith('Arrow') && key.isConnected)
      timer = window.setTimeout(pressDown, delayMs, REPEAT.everyMs);
  }
  key.addEventListener('pointerdown', ({ pointerId }) => {
    key.setPointerCapture(pointerId);
    clearTimeout(timer);
    pressDown(REPEAT.afterMs);
  });
  key.addEventListener('lostpointercapture', () => {
    clearTimeout(timer);
    act({ kind: 'up', code });
  });
  // A click without a pointer comes from a key or a screen reader.
  key.addEventListener('click', ({ detail }) => detail === 0 && act({ kind: 'press', code }));
  return key;
}

/** Stands in for the keyboard on a touch screen; the style sheet hides it elsewhere. */
export function createPad(
  layout: keyof typeof LAYOUTS,
  act: (action: Action) => void,
  onKeyboard: () => void,
): HTMLElement {
  const keyboard = button(icon('tools/keyboard'), onKeyboard, {
    'aria-label': phrase('Клавиатура', 'Keyboard'),
  });
  const keys = LAYOUTS[layout].map((code) => createKey(code, act));
  const pad = h('div', { class: `pad ${layout}` }, ...keys, keyboard);
  // The keys, and the soft keyboard, stay with the program.
  pad.addEventListener('mousedown', (event) => event.preventDefault());
  pad.addEventListener('contextmenu', (event) => event.preventDefault());
  return pad;
}
