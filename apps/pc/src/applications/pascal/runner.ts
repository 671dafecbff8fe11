import { type Phrase, folderOf } from 'pc2005/base';
import { startProgram } from 'pc2005/drive';
import type { Failure, Run } from 'pc2005/machine';
import type { Pc } from '../../pc.ts';
import { pascalHeader } from '../../runs/live-run.ts';
import type { RunWindow } from '../../runs/run-window.ts';
import { FINISHED, RUNNING, STOPPED, failedWords } from '../../runs/run-words.ts';
import { WorkClock } from '../../runs/work-clock.ts';
import { openRunWindow } from '../../starting/open-run-window.ts';
import type { Dock } from './dock.ts';
import type { Berth, DockedRun } from './docked-run.ts';

export interface RunnerListener {
  /** The run has begun or ended. */
  onStatus(words: Phrase): void;
  onFailure(main: string, failure: Failure): void;
  /** The docked program is over, and has no more use for the keys. */
  onIdleEnd(): void;
  /** F9 was pressed in the program's own window. */
  onRerun(main: string): unknown;
}

/** The editor's one run at a time: a text program under the code, any other in a window. */
export class Runner {
  isRunning = false;
  docked?: DockedRun;
  /** Of the docked run. A window has its own. */
  readonly clock = new WorkClock();
  private readonly berth: Berth;
  private window?: RunWindow;
  private isStarting = false;
  private dockedCode?: typeof import('./docked-run.ts');

  constructor(
    private readonly pc: Pc,
    private readonly dock: Dock,
    private readonly signal: AbortSignal,
    private readonly listener: RunnerListener,
  ) {
    this.berth = { dock, clock: this.clock, signal };
    signal.addEventListener('abort', () => {
      this.docked?.close();
      // The window outlives the editor, and from now on starts its file itself.
      if (this.window) this.window.onRerun = undefined;
    });
  }

  /** Gets the terminal ready while the user is still reading or typing. */
  async prepareTerminal(): Promise<void> {
    const { prepareTerminal } = (this.dockedCode ??= await import('./docked-run.ts'));
    if (!this.signal.aborted) prepareTerminal(this.berth);
  }

  async start(main: string, wantsWindow: boolean): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    try {
      await this.launch(main, wantsWindow);
    } finally {
      this.isStarting = false;
    }
  }

  stop(): void {
    this.docked?.stop();
    this.window?.stop(STOPPED);
  }

  private async launch(main: string, wantsWindow: boolean): Promise<void> {
    const { pc, listener } = this;
    // The last run hands its files to the drive before the next one reads them.
    this.docked?.stop();
    this.window?.frame.close();
    this.window = undefined;
    await pc.loadDrive([folderOf(main)]);
    const start = await startProgram(pc.drive, main, pascalHeader(pc.drive, main));
    const { run } = start.session;
    const code =
      run.machine.display === 'console' &&
      !wantsWindow &&
      (this.dockedCode ??= await import('./docked-run.ts'));
    if (this.signal.aborted) return;
    this.docked?.close();
    this.docked = undefined;
    this.clock.clear();
    this.isRunning = true;
    listener.onStatus(RUNNING);
    const onEnd = (): void => this.finish(main, run);
    if (code) {
      this.docked = new code.DockedRun(pc, main, start, this.berth, onEnd);
      return this.docked.begin();
    }
    this.dock.clearOutput();
    this.window = await openRunWindow(pc, start, onEnd).catch((error: unknown) => {
      onEnd();
      throw error;
    });
    if (!this.signal.aborted) this.window.onRerun = () => listener.onRerun(main);
  }

  private finish(main: string, { status, process: { failure } }: Run): void {
    const { listener } = this;
    this.isRunning = false;
    if (this.signal.aborted) return;
    const hasKeys = this.isStarting || this.dock.element.contains(document.activeElement);
    if (failure) listener.onFailure(main, failure);
    else if (this.docked?.keepsFocus === false && hasKeys) listener.onIdleEnd();
    listener.onStatus(failure ? failedWords(failure) : status === 'exited' ? FINISHED : STOPPED);
  }
}
