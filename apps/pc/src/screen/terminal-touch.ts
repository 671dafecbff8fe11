import { phrase } from 'pc2005/base';
import { h, symbolButton } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';

const KEYS: readonly (readonly [code: string, symbol: string, name: Words])[] = [
  ['Escape', 'Esc', 'Esc'],
  ['Tab', 'Tab', 'Tab'],
  ['ArrowLeft', '←', phrase('Влево', 'Left')],
  ['ArrowUp', '↑', phrase('Вверх', 'Up')],
  ['ArrowDown', '↓', phrase('Вниз', 'Down')],
  ['ArrowRight', '→', phrase('Вправо', 'Right')],
  ['Enter', '↵', 'Enter'],
];

/** The keys that a soft keyboard lacks; the style sheet shows them only under touch. */
export function keyRow(press: (code: string) => void, ...more: HTMLElement[]): HTMLElement {
  const keys = KEYS.map(([code, symbol, name]) => symbolButton(symbol, name, () => press(code)));
  for (const key of keys) key.toggleAttribute('data-repeats');
  const row = h('div', { class: 'key-row' }, ...keys, ...more);
  // The focus stays in the terminal, and so the soft keyboard stays as it is.
  row.addEventListener('mousedown', (event) => event.preventDefault());
  return row;
}

export interface Gestures {
  /** The finger has moved this far left and up. */
  onDrag(across: number, down: number): void;
  /** The fingers are this many times farther apart than before. */
  onPinch(ratio: number): void;
}

export function listenToGestures(element: HTMLElement, gestures: Gestures): void {
  const fingers = new Map<number, PointerEvent>();
  const distance = (a: PointerEvent, b: PointerEvent): number =>
    Math.max(Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY), 1);
  element.addEventListener('pointerdown', (event) => {
    if (event.pointerType !== 'touch') return;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
  });
  element.addEventListener('pointermove', (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    if (other) gestures.onPinch(distance(event, other) / distance(last, other));
    else gestures.onDrag(last.clientX - event.clientX, last.clientY - event.clientY);
  });
  for (const name of ['pointerup', 'pointercancel'] as const)
    element.addEventListener(name, ({ pointerId }) => fingers.delete(pointerId));
}
