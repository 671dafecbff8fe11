import type { RunStart } from 'pc2005/drive';
import { findCard } from 'pc2005/games';
import type { Action } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { typeInto } from '../../runs/console-view.ts';
import { LiveRun } from '../../runs/live-run.ts';
import { listenToKeys } from '../../screen/keyboard-input.ts';
import { ProgramOutput } from '../../screen/terminal-output.ts';
import type { TerminalView } from '../../screen/terminal.ts';
import { Speaker } from '../../shell/speaker.ts';

/** A game's digits are the numpad's, which a laptop lacks. */
function onNumpad(action: Action): Action {
  return 'code' in action ? { ...action, code: action.code.replace('Digit', 'Numpad') } : action;
}

/** A text-mode program that has borrowed the console's terminal. */
export class AttachedProgram {
  readonly act: (action: Action) => void;
  private readonly live: LiveRun;
  private readonly output: ProgramOutput;
  private readonly speaker = new Speaker(0);
  private readonly lifetime = new AbortController();

  /** `onEnd` is given the wait until the terminal is back. */
  constructor(
    pc: Pc,
    private readonly start: RunStart,
    view: TerminalView,
    private readonly onEnd: (handingBack: Promise<void>) => void,
  ) {
    const { run, header } = start.session;
    const { signal } = this.lifetime;
    this.output = new ProgramOutput(view, run.machine.console, true);
    this.live = new LiveRun(pc, start, () => this.show());
    this.act = findCard(header.program) ? (action) => this.live.act(onNumpad(action)) : this.live.act;
    view.element.addEventListener('keydown', (event) => this.breakOn(event, view), { capture: true, signal });
    listenToKeys(view.element, () => run.machine, this.act, signal);
  }

  type(text: string): void {
    typeInto(this.act, text);
  }

  show(): void {
    const { machine, status } = this.start.session.run;
    if (this.lifetime.signal.aborted) return;
    this.speaker.follow(machine);
    if (status === 'exited') this.stop();
    else this.output.show();
  }

  stop(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort();
    this.live.close();
    this.speaker.follow({ tone: 0, messages: [] });
    this.onEnd(this.output.handBack());
  }

  private breakOn(event: KeyboardEvent, { terminal }: TerminalView): void {
    if (!event.ctrlKey || event.code !== 'KeyC' || terminal.hasSelection()) return;
    event.stopPropagation();
    this.stop();
  }
}
