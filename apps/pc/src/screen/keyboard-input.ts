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
  if (code === 'F10' && !listens.keys && display === 'graph') return false;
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

/** Turns the keys pressed in an element into actions, by their place on the keyboard. */
export function listenToKeys(
  element: HTMLElement,
  machine: Machine,
  act: (action: Action) => void,
  signal?: AbortSignal,
): void {
  const { input } = machine;
  function onKeyDown(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (event.defaultPrevented || !isForProgram(event, code, machine)) return;
    // Ctrl+C still copies what is selected in a console.
    if (!isControlled(event) || code !== 'KeyC') event.preventDefault();
    if (event.repeat && (code.startsWith('Control') || (ONCE_KEYS.has(code) && !input.listens.text))) return;
    act({ kind: 'down', code, text: textOf(event, code) });
  }
  function onKeyUp(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (input.held.has(code)) act({ kind: 'up', code });
  }
  element.addEventListener('keydown', onKeyDown, { signal });
  element.addEventListener('keyup', onKeyUp, { signal });
  // A key released elsewhere would stay down for ever.
  element.addEventListener('focusout', () => [...input.held].forEach((code) => act({ kind: 'up', code })), {
    signal,
  });
}
