import type { Machine } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { isTouch } from '../kit/device.ts';
import type { Screen } from './screen.ts';

const Button = { left: 0, middle: 1, right: 2 };
/** What one notch of a wheel scrolls by, in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** A real button lies over each painted one, and makes its own click unless the program must have the press itself. */
function isForProgram({ target, button }: PointerEvent): boolean {
  const isOnButton = target instanceof HTMLButtonElement && (isTouch() || !target.matches('.held'));
  return button === Button.right || (button === Button.left && !isOnButton);
}

export function listenToPointer(
  screen: Screen,
  machine: () => Machine,
  act: (action: Action) => void,
  onTouch = act,
): void {
  const { picture, canvas } = screen;
  let last = '';
  let isDown = false;
  let turned = 0;
  function send(kind: 'mousedown' | 'mouseup' | 'mousemove', event: PointerEvent): void {
    const { x, y } = screen.pixelAt(event);
    if (!Number.isFinite(x) || (kind === 'mousemove' && last === `${x} ${y}`)) return;
    last = `${x} ${y}`;
    (event.pointerType === 'touch' ? onTouch : act)({
      kind,
      x,
      y,
      button: event.button === Button.right ? 'right' : 'left',
    });
  }
  function onWheel(event: WheelEvent): void {
    if (!machine().input.listens.wheel || event.ctrlKey) return;
    event.preventDefault();
    turned += event.deltaY / NOTCH[event.deltaMode];
    const notches = Math.trunc(turned);
    turned -= notches;
    if (notches) act({ kind: 'wheel', ...screen.pixelAt(event), notches });
  }
  picture.addEventListener('pointerdown', (event) => {
    if (!isForProgram(event)) return;
    isDown = true;
    canvas.setPointerCapture(event.pointerId);
    send('mousedown', event);
  });
  picture.addEventListener('pointerup', (event) => {
    if (isDown && event.button !== Button.middle) send('mouseup', event);
    isDown = false;
  });
  picture.addEventListener('pointermove', (event) => {
    send('mousemove', event);
    canvas.style.cursor = machine().view?.cursorAt?.(screen.pixelAt(event)) ?? '';
  });
  picture.addEventListener('wheel', onWheel, { passive: false });
  picture.addEventListener('contextmenu', (event) => event.preventDefault());
}
