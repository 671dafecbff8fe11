import { phrase } from 'pc2005/base';
import { button, h, symbolButton } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import './balloon.css';
import type { Choice } from './dialog.ts';

const PASSING_MS = 6000;

export const balloons = h('div', { class: 'balloons', role: 'status' });
// A click on a note leaves the keys with the active window.
balloons.addEventListener('mousedown', (event) => event.preventDefault());

let passing: HTMLElement | undefined;

/** A note above the clock, over any that are there. It never takes the keys from a game. */
export function showBalloon(
  text: Words,
  choices: readonly Choice[] = [],
  onDismiss?: () => void,
): HTMLElement {
  const closing = (action?: () => unknown) => (): unknown => {
    balloon.remove();
    return action?.();
  };
  const balloon: HTMLElement = h(
    'div',
    { class: 'balloon' },
    h('p', {}, text),
    symbolButton('×', phrase('Скрыть', 'Dismiss'), closing(onDismiss), 'dismiss'),
    ...choices.map(({ label, action }) => button(label, closing(action))),
  );
  balloons.append(balloon);
  return balloon;
}

/** A confirmation, which goes away by itself, or when the next one comes. */
export function showPassingNote(text: Words): void {
  passing?.remove();
  const balloon = (passing = showBalloon(text));
  setTimeout(() => balloon.remove(), PASSING_MS);
}
