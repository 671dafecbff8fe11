import { unknownName } from 'pc2005/base';
import { type ButtonInfo, type Machine, type Run, windowNamed } from 'pc2005/machine';
import type { Action } from './script.ts';

export function findButton({ machine }: Pick<Run, 'machine'>, name: string): ButtonInfo {
  const buttons = machine.view?.buttons() ?? [];
  const wanted = name.toLowerCase();
  const button =
    buttons.find((candidate) => candidate.name.toLowerCase() === wanted) ??
    buttons.find((candidate) => candidate.caption.toLowerCase() === wanted);
  if (button) return button;
  const known = new Set(buttons.flatMap((candidate) => [candidate.name, candidate.caption]));
  throw unknownName('нет кнопки', 'there is no button', name, [...known]);
}

function requireWindow(machine: Machine, name: string): void {
  const windows = machine.view?.windows?.() ?? [];
  if (windowNamed(windows, name)) return;
  const known = new Set(windows.flatMap((candidate) => [candidate.name, candidate.title]));
  throw unknownName('нет окна', 'there is no window', name, [...known]);
}

/** Does to a run what the user did. Live play and replay both come through here. */
export function perform(run: Run, action: Action): void {
  if (run.status === 'exited') return;
  // A busy program may be about to open it.
  if (action.kind === 'window' && run.status === 'waiting') requireWindow(run.machine, action.name);
  deliver(run.machine, action);
  run.wake();
}

/** Puts an action into a machine's input buffer. */
export function deliver(machine: Machine, action: Action): void {
  const { input } = machine;
  switch (action.kind) {
    case 'press':
      input.key('down', action.code, action.text);
      input.key('up', action.code);
      break;
    case 'down':
    case 'up':
      input.key(action.kind, action.code, action.text);
      break;
    case 'click':
      input.mouse('mousedown', action.x, action.y, action.button);
      input.mouse('mouseup', action.x, action.y, action.button);
      break;
    case 'button': {
      const button = findButton({ machine }, action.name);
      if (button.enabled) deliver(machine, clickOn(button));
      break;
    }
    case 'set':
      input.set(action.name, action.value);
      break;
    case 'window':
    case 'wheel':
    case 'resize':
    case 'close':
      input.offer(action);
      break;
    default:
      input.mouse(action.kind, action.x, action.y, action.button);
  }
}

export function clickOn({ box }: ButtonInfo): Action {
  return { kind: 'click', x: (box.left + box.right) >> 1, y: (box.top + box.bottom) >> 1, button: 'left' };
}
