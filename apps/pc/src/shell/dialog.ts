import { type Phrase, extensionOf, phrase, phraseOf, placedPhrase } from 'pc2005/base';
import { ScriptError } from 'pc2005/session';
import { type IconName, icon } from '../art/icons.ts';
import { type Child, button, h, navigateByArrows } from '../kit/dom.ts';
import { type Words, sentence } from '../kit/language.ts';
import { playSound } from './sound.ts';
import { windows } from './window-manager.ts';
import type { AppWindow } from './window.ts';

export interface Choice {
  readonly label: Words;
  readonly action?: () => unknown;
}

const TEXT_FIELD = 'input:not([type=checkbox])';

export const CANCEL: Choice = { label: phrase('Отмена', 'Cancel') };

/** Enter in a field takes the first choice; Escape closes the box. An `owner` waits until it is closed. */
export function showDialog(
  title: Words,
  content: Child[],
  choices: readonly Choice[] = [{ label: 'OK' }],
  owner?: AppWindow,
  picture?: IconName,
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
    { title, icon: picture ?? 'computer', dialog: true, owner },
    [h('div', { class: 'dialog-page' }, picture && icon(picture), text), row],
    text.querySelector<HTMLElement>(TEXT_FIELD) ?? buttons[0],
  );
  dialog.element.addEventListener('keydown', (event) => {
    // A key that is still held from the window beneath must not answer the question.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    else if (event.key === 'Escape') dialog.close();
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement) buttons[0].click();
    else return;
    event.preventDefault();
  });
  navigateByArrows(row);
  return dialog;
}

export function errorWords(error: unknown, subject?: string): Phrase {
  const place = error instanceof ScriptError ? `${subject}:${error.line}` : subject;
  const cause = placedPhrase(error);
  return place ? phrase(`${place}: ${cause.ru}`, `${place}: ${cause.en}`) : sentence(cause);
}

export function showErrorBox(content: Child[], choices?: readonly Choice[]): AppWindow {
  playSound('error');
  return showDialog(phrase('Ошибка', 'Error'), content, choices, undefined, 'error');
}

export function showError(error: unknown, subject?: string): void {
  showErrorBox([errorWords(error, subject)]);
}

/** Gives the value of the button that is pressed, or nothing for Cancel. */
export function choose<Value>(
  title: Words,
  content: Child[],
  options: readonly (readonly [label: Words, value: Value])[],
  owner?: AppWindow,
): Promise<Value | undefined> {
  return new Promise((resolve) => {
    const choices = options.map(([label, value]) => ({ label, action: () => resolve(value) }));
    const isForm = content.some((part) => part instanceof Element && part.querySelector(TEXT_FIELD));
    // A button closes the box first, and acts in the same turn.
    showDialog(title, content, [...choices, CANCEL], owner, isForm ? undefined : 'question').onClose(() =>
      queueMicrotask(() => resolve(undefined)),
    );
  });
}

/** Asks for a file's name. If `accept` throws, it asks again with the reason and what was typed. */
export async function askName<Result>(
  title: Words,
  value: string,
  accept: (answer: string) => Promise<Result>,
  owner: AppWindow,
  fault?: Words,
): Promise<Result | undefined> {
  const field = h('input', { value, spellcheck: 'false' });
  const content = [
    fault && h('p', { class: 'error' }, fault),
    h('label', {}, phrase('Имя:', 'Name:'), field),
  ];
  const answered = choose(title, content, [['OK', true]], owner);
  field.setSelectionRange(0, value.length - extensionOf(value).length);
  if (!(await answered)) return undefined;
  return accept(field.value).catch((error: unknown) =>
    askName(title, field.value, accept, owner, sentence(phraseOf(error))),
  );
}
