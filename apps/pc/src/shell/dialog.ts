import { extensionOf, phrase, phraseOf, placedPhrase } from 'pc2005/machine';
import { ScriptError } from 'pc2005/session';
import { type Child, button, h } from '../ui/dom.ts';
import type { Words } from '../ui/language.ts';
import { windows } from './window-manager.ts';
import type { AppWindow } from './window.ts';

export interface Choice {
  readonly label: Words;
  readonly action?: () => unknown;
}

export const CANCEL: Choice = { label: phrase('Отмена', 'Cancel') };

/** Enter in a field takes the first choice; Escape closes the box. */
export function showDialog(
  title: Words,
  content: Child[],
  choices: readonly Choice[] = [{ label: 'OK' }],
): AppWindow {
  const text = h('div', { class: 'dialog-text', role: 'alert' }, ...content);
  const buttons = choices.map(({ label, action }) =>
    button(label, () => {
      dialog.close();
      return action?.();
    }),
  );
  const row = h('div', { class: 'toolbar dialog-buttons' }, ...buttons);
  const dialog = windows.open(
    { title, icon: 'computer', dialog: true },
    [text, row],
    text.querySelector('input') ?? buttons[0],
  );
  dialog.element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') dialog.close();
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement) buttons[0].click();
    else return;
    event.preventDefault();
  });
  return dialog;
}

export function showError(error: unknown, subject?: string): void {
  const place = error instanceof ScriptError ? `${subject}:${error.line}` : subject;
  const sentence = (text: string): string =>
    place ? `${place}: ${text}` : text.charAt(0).toUpperCase() + text.slice(1);
  const { ru, en } = placedPhrase(error);
  showDialog(phrase('Ошибка', 'Error'), [phrase(sentence(ru), sentence(en))]);
}

/** Asks for a line of text. If `accept` throws, it asks again with the reason and what was typed. */
export function askText(
  title: Words,
  question: Words,
  value: string,
  accept: (answer: string) => void,
  fault?: Words,
): void {
  const field = h('input', { value, spellcheck: 'false' });
  function action(): void {
    try {
      accept(field.value);
    } catch (error) {
      askText(title, question, field.value, accept, phraseOf(error));
    }
  }
  showDialog(
    title,
    [fault && h('p', { class: 'error' }, fault), h('label', {}, question, field)],
    [{ label: 'OK', action }, CANCEL],
  );
  field.setSelectionRange(0, value.length - extensionOf(value).length);
}
