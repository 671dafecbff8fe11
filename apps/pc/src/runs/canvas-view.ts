import type { Machine } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { ScreenButtons } from '../screen/screen-buttons.ts';
import { Screen } from '../screen/screen.ts';
import { TextInput } from '../screen/text-input.ts';
import type { AppWindow } from '../shell/window.ts';

export interface Picture {
  /** Its pointer is for the window's controls to hear. */
  readonly screen: Screen;
  readonly textInput: TextInput;
}

/** How a run window shows its program. */
export interface RunView {
  /** It has the keys. */
  readonly element: HTMLElement;
  /** A console has none. */
  readonly picture?: Picture;
  /** Called once the element is in a window. */
  attach(frame: AppWindow): void;
  show(): void;
}

export function canvasView(machine: Machine, act: (action: Action) => void): RunView {
  const screen = new Screen();
  // A game knows which of its buttons may be pressed twice; a Pascal program hears every click.
  const repeats = (name: string): boolean => machine.input.listens.text || name === 'Undo' || name === 'Redo';
  const buttons = new ScreenButtons(screen, act, repeats);
  const textInput = new TextInput(screen.element, () => machine, act);
  Object.assign(screen.element, { tabIndex: 0, role: 'application', ariaLabel: machine.title });
  screen.show(machine.frame());
  let frame: AppWindow | undefined;
  return {
    element: screen.element,
    picture: { screen, textInput },
    attach: (own) => (frame = own).onClose(() => screen.dispose()),
    show() {
      const { width, height } = screen.canvas;
      screen.show(machine.frame());
      if (width !== screen.canvas.width || height !== screen.canvas.height) frame?.centre();
      buttons.show(machine.view?.buttons() ?? []);
      textInput.follow();
    },
  };
}
