import type { Machine } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { listenToPointer } from '../screen/pointer-input.ts';
import { ScreenButtons } from '../screen/screen-buttons.ts';
import { Screen } from '../screen/screen.ts';
import { withSwipes } from '../screen/touch-input.ts';
import type { AppWindow } from '../shell/window.ts';

/** How a run window shows its program. */
export interface RunView {
  /** It has the keys. */
  readonly element: HTMLElement;
  /** Called once the element is in a window. */
  attach(frame: AppWindow): void;
  show(): void;
}

export function canvasView(machine: Machine, act: (action: Action) => void, swipes: boolean): RunView {
  const screen = new Screen();
  const buttons = new ScreenButtons(screen, act);
  Object.assign(screen.element, { tabIndex: 0, role: 'application', ariaLabel: machine.title });
  listenToPointer(screen, act, swipes ? withSwipes(act) : act);
  screen.show(machine.frame());
  let frame: AppWindow | undefined;
  return {
    element: screen.element,
    attach: (own) => (frame = own).onClose(() => screen.dispose()),
    show() {
      const { width, height } = screen.canvas;
      screen.show(machine.frame());
      if (width !== screen.canvas.width || height !== screen.canvas.height) frame?.centre();
      buttons.show(machine.view?.buttons() ?? []);
    },
  };
}
