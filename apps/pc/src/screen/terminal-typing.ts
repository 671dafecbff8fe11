import { KEY_CODES } from 'pc2005/machine';
import { retyping } from './retyping.ts';

/** The `keyCode` of every key of an Android keyboard, and of any that an input method takes. */
const COMPOSING = 229;

function isSoftKey({ code, key, keyCode, isComposing }: KeyboardEvent): boolean {
  const hasPlace = code !== 'Unidentified' && KEY_CODES.includes(code);
  const edits = [...key].length === 1 || ['Enter', 'Backspace', 'Unidentified'].includes(key);
  return isComposing || keyCode === COMPOSING || (!hasPlace && edits);
}

/**
 * Reads what a soft keyboard or an input method does to the terminal's hidden field, as it happens.
 * xterm.js would show a word only once it is finished, and not at all in a running program.
 */
export function listenToTyping(
  host: HTMLElement,
  field: HTMLTextAreaElement,
  type: (text: string) => void,
): void {
  const takeOver = (event: Event): void => event.stopPropagation();
  let before = '';
  for (const name of ['keypress', 'compositionstart', 'compositionupdate', 'compositionend'])
    host.addEventListener(name, takeOver, true);
  host.addEventListener(
    'keydown',
    (event) => {
      if (!isSoftKey(event)) return;
      takeOver(event);
      // An empty field has no change to report.
      if (event.key === 'Backspace' && !field.value) type('\b');
    },
    true,
  );
  host.addEventListener(
    'beforeinput',
    (event) => {
      before = field.value;
      // The browser would report several lines in pieces that overlap.
      if (event.inputType !== 'insertText' || !event.data?.includes('\n')) return;
      event.preventDefault();
      type(event.data);
    },
    true,
  );
  host.addEventListener(
    'input',
    (event) => {
      takeOver(event);
      const { inputType, data } = event as InputEvent;
      // xterm.js has taken the text from the paste event.
      if (inputType === 'insertFromPaste') return void (field.value = '');
      const text = inputType === 'insertText' && data ? data : retyping(before, field.value);
      if (text.includes('\n')) field.value = '';
      before = field.value;
      type(text);
    },
    true,
  );
}
