import type { Machine, WindowInfo } from 'pc2005/machine';
import { type Action, clickOn } from 'pc2005/session';
import { isTouch } from '../kit/device.ts';
import { ScreenButtons } from '../screen/screen-buttons.ts';
import { Screen } from '../screen/screen.ts';
import { TextInput } from '../screen/text-input.ts';
import type { AppWindow } from '../shell/window.ts';

export interface Picture {
  /** Its pointer is for the window's controls to hear. */
  readonly screen: Screen;
  readonly textInput: TextInput;
  /** Which of the program's windows it shows, if that has any. */
  window(): WindowInfo | undefined;
}

/** How a run window shows its program. */
export interface RunView {
  /** It has the keys. */
  readonly element: HTMLElement;
  /** A console has none. */
  readonly picture?: Picture;
  /** Gives the program what the user does in this view. */
  act?(action: Action): void;
  /** Called once the element is in a window. */
  attach(frame: AppWindow): void;
  show(): void;
}

/** A phone has room for one window, so there the view follows the active one. */
function firstWindow({ view }: Machine): WindowInfo | undefined {
  return view?.windows?.().find(({ isActive }) => isActive || !isTouch());
}

/** Input goes to the active window, so another is first chosen; one behind a modal window takes none. */
function actIn(window: WindowInfo | undefined, action: Action, act: (action: Action) => void): void {
  if (!window || window.isActive || action.kind === 'up' || action.kind === 'mouseup') return act(action);
  if (window.isBlocked || action.kind === 'mousemove') return;
  const button = action.kind === 'button' && window.buttons().find(({ name }) => name === action.name);
  act({ kind: 'window', name: window.name });
  if (action.kind !== 'window') act(button ? clickOn(button) : action);
}

export function canvasView(
  machine: Machine,
  actInRun: (action: Action) => void,
  window = (): WindowInfo | undefined => firstWindow(machine),
): RunView {
  const act = (action: Action): void => actIn(window(), action, actInRun);
  const screen = new Screen();
  // A game knows which of its buttons may be pressed twice; a Pascal program hears every click.
  const repeats = (name: string): boolean => machine.input.listens.text || name === 'Undo' || name === 'Redo';
  const buttons = new ScreenButtons(screen, act, repeats);
  const textInput = new TextInput(screen.element, () => machine, act);
  Object.assign(screen.element, { tabIndex: 0, role: 'application', ariaLabel: machine.title });
  screen.show((window() ?? machine).frame());
  let frame: AppWindow | undefined;
  let shownName = window()?.name;
  return {
    element: screen.element,
    picture: { screen, textInput, window },
    act,
    attach: (own) => (frame = own).onClose(() => screen.dispose()),
    show() {
      const { width, height } = screen.canvas;
      const own = window();
      screen.show((own ?? machine).frame());
      const isResized = width !== screen.canvas.width || height !== screen.canvas.height;
      // A form that grows stays where it is, if it can: its menu may be open under the mouse.
      if (isResized && (own ? own.name !== shownName : !frame?.isSizedByUser)) frame?.centre();
      else if (isResized && !frame?.isSizedByUser) frame?.placement.keepInside();
      shownName = own?.name;
      buttons.show((own ?? machine.view)?.buttons() ?? []);
      if (own?.isActive !== false) textInput.follow();
    },
  };
}
