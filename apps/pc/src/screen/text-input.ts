import { phrase } from 'pc2005/base';
import { type Machine, keystrokeFor } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { isTouch } from '../kit/device.ts';
import { h } from '../kit/dom.ts';
import { retyping } from './retyping.ts';

/** A soft keyboard reports no Backspace in an empty field, so there is always something to delete. */
const PADDING = '\n';

/**
 * Reports the text that reaches a field without key events: from a soft keyboard, an input method or the clipboard.
 * Whatever is taken back, as a word is corrected, comes as `\b`.
 */
function listenToText(field: HTMLTextAreaElement, onText: (text: string, isPasted: boolean) => void): void {
  let before = PADDING;
  function follow(isComposing: boolean, isPasted = false): void {
    const text = retyping(before, field.value);
    // Changing the field would break off the word that is being composed.
    before = isComposing ? field.value : PADDING;
    if (!isComposing) field.value = PADDING;
    if (text) onText(text, isPasted);
  }
  field.value = PADDING;
  field.addEventListener('input', (event) =>
    follow(event.isComposing, event.inputType === 'insertFromPaste'),
  );
  field.addEventListener('compositionend', () => follow(false));
}

/** An unseen real field inside a painted screen, through which a program's `TEdit`, `TMemo` or `readln` is typed. */
export class TextInput {
  private readonly field = h('textarea', {
    class: 'text-input',
    tabindex: -1,
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    'aria-label': phrase('Ввод текста', 'Text input'),
  });
  private wasWanted = false;

  /** `host` has the keys at other times, and hears the field's own. */
  constructor(
    private readonly host: HTMLElement,
    private readonly machine: () => Machine,
    act: (action: Action) => void,
  ) {
    host.append(this.field);
    host.addEventListener('focus', () => this.wasWanted && !isTouch() && this.open());
    listenToText(this.field, (text, isPasted) => {
      for (const code of [...machine().input.held]) act({ kind: 'up', code });
      for (const character of isPasted ? this.fitted(text) : text)
        act({ kind: 'press', ...keystrokeFor(character) });
    });
  }

  /** A phone shows its keyboard only if this is called within a tap, and keeps in sight the place that is `share` of the way down. */
  open(share = 0): void {
    this.field.style.top = `${Math.min(Math.max(share, 0), 1) * 99}%`;
    this.field.focus({ preventScroll: true });
  }

  close(): void {
    if (document.activeElement === this.field) this.host.focus({ preventScroll: true });
  }

  toggle(): void {
    if (document.activeElement === this.field) this.close();
    else this.open();
  }

  /** Takes the keys while the program wants text. On a phone a form's field waits for a tap. */
  follow(): void {
    const { line } = this.machine().input.listens;
    const isWanted =
      line ||
      !!this.machine()
        .view?.fields?.()
        .some(({ isFocused }) => isFocused);
    if (isWanted === this.wasWanted) return;
    this.wasWanted = isWanted;
    if (!isWanted) this.close();
    else if (document.activeElement === this.host && (line || !isTouch())) this.open();
  }

  /** A pasted tab must not move the focus, nor a line end press a one-line field's Enter. */
  private fitted(text: string): string {
    const isOneLine = this.machine()
      .view?.fields?.()
      .some(({ isFocused, isMultiline }) => isFocused && !isMultiline);
    return (isOneLine ? text.replace(/\n+$/, '').replaceAll('\n', ' ') : text).replaceAll('\t', ' ');
  }
}
