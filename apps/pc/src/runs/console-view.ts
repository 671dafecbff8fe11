import type { Terminal } from '@xterm/xterm';
import { AnsiView, type Machine, keystrokeFor } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { openTerminal } from '../screen/terminal.ts';
import type { AppWindow } from '../shell/window.ts';
import { h } from '../kit/dom.ts';
import type { RunView } from './canvas-view.ts';

export function consoleView({ console }: Machine, act: (action: Action) => void): RunView {
  const element = h('div');
  const ansi = new AnsiView();
  let terminal: Terminal | undefined;
  let [writing, stale] = [false, false];
  console.scrolledOff = [];

  /** One write at a time, so that a flood of output never piles up in the terminal. */
  function show(): void {
    stale = writing;
    if (!terminal || writing) return;
    writing = true;
    terminal.write(ansi.update(console), () => {
      writing = false;
      if (stale) show();
    });
  }

  function attach(frame: AppWindow): void {
    terminal = openTerminal(element, frame);
    // Keys pass through to the window, which knows their codes; only pasted text comes as data.
    terminal.attachCustomKeyEventHandler(() => false);
    terminal.onData((text) =>
      [...text].forEach((character) => act({ kind: 'press', ...keystrokeFor(character) })),
    );
    terminal.focus();
    frame.onClose(() => (terminal = undefined));
  }
  return { element, attach, show };
}
