import type { Point } from 'pc2005/graphabc';
import { type Action, shortKeyName } from 'pc2005/session';
import { h, symbolButton } from '../kit/dom.ts';

const PAD = {
  Escape: 'Esc',
  ArrowUp: '↑',
  F2: 'F2',
  Space: '␣',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Enter: 'Enter',
};
const SWIPE_PIXELS = 24;

/** Stands in for the keys on a phone; the style sheet hides it elsewhere. */
export function createPad(act: (action: Action) => void): HTMLElement {
  return h(
    'div',
    { class: 'pad' },
    ...Object.entries(PAD).map(([code, label]) =>
      symbolButton(label, shortKeyName(code), () => act({ kind: 'press', code })),
    ),
  );
}

/** Turns a swipe into an arrow key. A tap is still a click, but only once the finger is lifted. */
export function withSwipes(act: (action: Action) => void): (action: Action) => void {
  let start: Point | undefined;
  return (action) => {
    if (action.kind === 'mousedown') start = action;
    if (action.kind !== 'mouseup' || !start) return;
    const [right, down] = [action.x - start.x, action.y - start.y];
    const arrow =
      Math.abs(right) > Math.abs(down) ? (right > 0 ? 'Right' : 'Left') : down > 0 ? 'Down' : 'Up';
    act(
      Math.hypot(right, down) < SWIPE_PIXELS
        ? { kind: 'click', x: start.x, y: start.y, button: action.button }
        : { kind: 'press', code: `Arrow${arrow}` },
    );
    start = undefined;
  };
}
