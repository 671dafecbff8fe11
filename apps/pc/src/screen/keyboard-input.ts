import { KEY_CODES, type Machine, keystrokeFor } from 'pc2005/machine';
import type { Action } from 'pc2005/session';

const KNOWN_CODES = new Set(KEY_CODES);
const BROWSER_KEYS = new Set(['Tab', 'F5', 'F6', 'F11', 'F12']);
/** Holding one of these would run through several screens of a game. */
const ONCE_KEYS = new Set(['Enter', 'NumpadEnter', 'Space', 'Escape', 'F2']);
/** What a program may have with Ctrl. The browser keeps its tabs, address, reload, zoom and paste. */
const CONTROL_KEYS = /^(Key[^WTNLRV]|Arrow|Control|Shift|Home|End|Enter|Space|Backspace|Delete)/;
const DEVELOPER_KEYS = /^Key[IJ]/;
/** The `keyCode` of a key whose text is still to come from a soft keyboard or an input method. */
const PENDING_TEXT = 229;
const CONTROL_MASK = 0x1f;

const isCharacter = (key: string): boolean => [...key].length === 1;

/** A soft keyboard's keys have no place, only a meaning. */
function codeOf({ code, key }: KeyboardEvent): string {
  return (
    [code, key].find((name) => KNOWN_CODES.has(name)) ??
    (isCharacter(key) && !code ? keystrokeFor(key).code : 'Unidentified')
  );
}

/** Ctrl with the left Alt is how some layouts type. */
const isControlled = ({ ctrlKey, altKey }: KeyboardEvent): boolean => ctrlKey && !altKey;

function isForProgram(event: KeyboardEvent, code: string, { input: { listens }, display }: Machine): boolean {
  if (event.metaKey || event.keyCode === PENDING_TEXT || event.key === 'Dead') return false;
  if (event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ')) return false;
  // It opens the window's menu, unless the program may want it.
  if (code === 'F10' && !listens.keys && !listens.menu && display === 'graph') return false;
  if (isControlled(event))
    return listens.text && CONTROL_KEYS.test(code) && !(event.shiftKey && DEVELOPER_KEYS.test(code));
  return event.ctrlKey === event.altKey && (!BROWSER_KEYS.has(code) || (code === 'Tab' && listens.tab));
}

/** Ctrl with a letter types its control code, #1 to #26, which a recording spells out. */
function textOf(event: KeyboardEvent, code: string): string | undefined {
  if (isControlled(event) && code.startsWith('Key'))
    return String.fromCharCode(code.charCodeAt('Key'.length) & CONTROL_MASK);
  return isCharacter(event.key) && !code.startsWith('Numpad') ? event.key : undefined;
}

/** Turns the keys pressed in an element into actions, by their place on the keyboard. A run that goes back gets a new machine. */
export function listenToKeys(
  element: HTMLElement,
  machine: () => Machine,
  act: (action: Action) => void,
  signal?: AbortSignal,
): void {
  // A paused program has yet to hear of the keys that are down.
  const pressed = new Set<string>();
  function release(code: string): void {
    if (pressed.delete(code) || machine().input.held.has(code)) act({ kind: 'up', code });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (event.defaultPrevented || !isForProgram(event, code, machine())) return;
    // Ctrl+C still copies what is selected in a console.
    if (!isControlled(event) || code !== 'KeyC') event.preventDefault();
    const comesOnce = code.startsWith('Control') || (ONCE_KEYS.has(code) && !machine().input.listens.text);
    if (event.repeat && comesOnce) return;
    pressed.add(code);
    act({ kind: 'down', code, text: textOf(event, code) });
  }
  element.addEventListener('keydown', onKeyDown, { signal });
  element.addEventListener('keyup', (event) => release(codeOf(event)), { signal });
  // A key released elsewhere would stay down for ever.
  element.addEventListener(
    'focusout',
    () => new Set([...machine().input.held, ...pressed]).forEach(release),
    {
      signal,
    },
  );
}
