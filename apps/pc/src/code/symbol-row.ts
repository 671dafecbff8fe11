import { cursorCharLeft, cursorCharRight, indentMore } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { phrase } from 'pc2005/base';
import { h, symbolButton } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import { acceptAny } from './completion.ts';
import './symbol-row.css';

const SYMBOLS = [
  ';',
  ':=',
  '(',
  ')',
  "'",
  ',',
  '=',
  ':',
  '[',
  ']',
  '<',
  '>',
  '+',
  '-',
  '*',
  '/',
  '{',
  '}',
  '^',
];

/** What Pascal needs and a soft keyboard hides; the style sheet shows it only under touch. */
export function symbolRow(current: () => EditorView | undefined): HTMLElement {
  function key(symbol: string, name: Words, act: (view: EditorView) => unknown): HTMLElement {
    const element = symbolButton(symbol, name, () => {
      const view = current();
      view?.focus();
      return view && act(view);
    });
    element.toggleAttribute('data-repeats', true);
    return element;
  }
  const typing = (symbol: string): HTMLElement =>
    key(symbol, symbol, (view) =>
      view.dispatch(view.state.replaceSelection(symbol), { userEvent: 'input.type', scrollIntoView: true }),
    );
  const row = h(
    'div',
    { class: 'symbol-row', role: 'group', 'aria-label': phrase('Знаки', 'Symbols') },
    key('Tab', 'Tab', (view) => acceptAny(view) || indentMore(view)),
    ...SYMBOLS.map(typing),
    key('←', phrase('Влево', 'Left'), cursorCharLeft),
    key('→', phrase('Вправо', 'Right'), cursorCharRight),
  );
  // The focus stays in the code, and so the soft keyboard stays up.
  row.addEventListener('mousedown', (event) => event.preventDefault());
  return row;
}
