import type { Action } from 'pc2005/session';
import type { Screen } from './screen.ts';

export function listenToPointer(screen: Screen, act: (action: Action) => void, onTouch = act): void {
  const { canvas } = screen;
  let last = '';
  function send(kind: 'mousedown' | 'mouseup' | 'mousemove', event: PointerEvent): void {
    const { x, y } = screen.pixelAt(event);
    if (!Number.isFinite(x) || (kind === 'mousemove' && last === `${x} ${y}`)) return;
    last = `${x} ${y}`;
    (event.pointerType === 'touch' ? onTouch : act)({
      kind,
      x,
      y,
      button: event.button === 2 ? 'right' : 'left',
    });
  }
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button === 1) return;
    canvas.setPointerCapture(event.pointerId);
    send('mousedown', event);
  });
  canvas.addEventListener('pointerup', (event) => event.button !== 1 && send('mouseup', event));
  canvas.addEventListener('pointermove', (event) => send('mousemove', event));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
