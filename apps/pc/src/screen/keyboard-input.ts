import { KEY_CODES, type Machine } from 'pc2005/machine';
import type { Action } from 'pc2005/session';

const KNOWN_CODES = new Set(KEY_CODES);
const BROWSER_KEYS = new Set(['Tab', 'F5', 'F6', 'F11', 'F12']);
/** Holding one of these would run through several screens of a game. */
const ONCE_KEYS = new Set(['Enter', 'NumpadEnter', 'Space', 'Escape', 'F2']);

/** Turns the keys pressed in an element into actions, by their place on the keyboard. */
export function listenToKeys(element: HTMLElement, { input }: Machine, act: (action: Action) => void): void {
  const codeOf = ({ code }: KeyboardEvent): string => (KNOWN_CODES.has(code) ? code : 'Unidentified');

  element.addEventListener('keydown', (event) => {
    const code = codeOf(event);
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey;
    const pressesButton =
      event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
    if (shortcut || pressesButton || (BROWSER_KEYS.has(code) && !(code === 'Tab' && input.listens.tab)))
      return;
    event.preventDefault();
    if (event.repeat && ONCE_KEYS.has(code) && !input.listens.text) return;
    const typed = [...event.key].length === 1 && !code.startsWith('Numpad');
    act({ kind: 'down', code, text: typed ? event.key : undefined });
  });
  element.addEventListener('keyup', (event) => act({ kind: 'up', code: codeOf(event) }));
  // A key released elsewhere would stay down for ever.
  element.addEventListener('focusout', () => [...input.held].forEach((code) => act({ kind: 'up', code })));
}
