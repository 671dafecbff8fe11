import { type Machine, keystrokeFor } from 'pc2005/machine';
import type { Action } from 'pc2005/session';
import { ProgramOutput } from '../screen/terminal-output.ts';
import { TerminalView } from '../screen/terminal.ts';
import type { RunView } from './canvas-view.ts';

/** Presses the keys that would type a text. */
export function typeInto(act: (action: Action) => void, text: string): void {
  for (const character of text) act({ kind: 'press', ...keystrokeFor(character) });
}

/** A console program's terminal. The keys pass through it to `listenToKeys`, which knows their codes. */
export class ConsoleView implements RunView {
  readonly element: HTMLElement;
  readonly view: TerminalView;
  private output?: ProgramOutput;
  private give: (action: Action) => void = () => undefined;
  private signal?: AbortSignal;

  constructor() {
    this.view = new TerminalView({
      onText: (text) => typeInto(this.give, text),
      onKey: (code) => this.give({ kind: 'press', code }),
      takesKeys: () => false,
    });
    this.element = this.view.element;
  }

  /** Call once the element is in the page. */
  open(signal: AbortSignal): void {
    this.signal = signal;
    this.view.open(signal);
  }

  attach({ signal }: { readonly signal: AbortSignal }): void {
    this.open(signal);
    this.focus();
  }

  /** Turns to a run. For a second one that is much quicker than opening another terminal. */
  follow({ console }: Machine, act: (action: Action) => void): void {
    this.give = act;
    this.output?.erase();
    this.output = new ProgramOutput(this.view, console);
  }

  focus(): void {
    this.view.terminal.focus();
  }

  show(): void {
    if (this.signal?.aborted === false) this.output?.show();
  }
}

export function consoleView(machine: Machine, act: (action: Action) => void): RunView {
  const view = new ConsoleView();
  view.follow(machine, act);
  return view;
}
