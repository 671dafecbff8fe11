import { type Phrase, phrase } from 'pc2005/base';
import type { RunStart } from 'pc2005/drive';
import { type Action, reportOf } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { ConsoleView } from '../../runs/console-view.ts';
import { LiveRun } from '../../runs/live-run.ts';
import { WATCH } from '../../runs/run-words.ts';
import { followTurbo } from '../../runs/turbo.ts';
import type { WorkClock } from '../../runs/work-clock.ts';
import { listenToKeys } from '../../screen/keyboard-input.ts';
import { Narrator } from '../../screen/narrator.ts';
import { Speaker } from '../../shell/speaker.ts';
import { addTrayLight } from '../../shell/tray.ts';
import { watchDrive } from '../../storage/watch-drive.ts';
import type { Dock } from './dock.ts';

const NOT_RECORDING = phrase(
  'Запись удалена: дальше программа не записывается.',
  'The recording was deleted: the rest of this run is not recorded.',
);

function staleWords(name: string): Phrase {
  return phrase(
    `Программа прочитала ${name} до правки. F9 запустит её заново.`,
    `The program read ${name} before it was changed. F9 starts it again.`,
  );
}

/** Where an editor's text programs run. They share one terminal, which lasts until `signal`. */
export interface Berth {
  readonly dock: Dock;
  readonly clock: WorkClock;
  readonly signal: AbortSignal;
  console?: ConsoleView;
}

function terminalOf(berth: Berth, place: (terminal: HTMLElement) => void): ConsoleView {
  const isNew = !berth.console;
  const view = (berth.console ??= new ConsoleView());
  place(view.element);
  if (isNew) view.open(berth.signal);
  return view;
}

/** Opening a terminal takes longer than compiling, so an editor does it before the first run. A hidden one cannot measure its type. */
export function prepareTerminal(berth: Berth): void {
  const { console, dock } = berth;
  if (!console && dock.showsOutput) terminalOf(berth, (terminal) => dock.keepInReserve(terminal));
}

/** A text program that runs in the panel under the code. Its output stays there until it is closed. */
export class DockedRun {
  hasEnded = false;
  readonly console: ConsoleView;
  private readonly dock: Dock;
  private readonly live: LiveRun;
  private readonly narrator: Narrator;
  private readonly speaker = new Speaker(0);
  private readonly lifetime = new AbortController();
  private readonly light: ReturnType<typeof addTrayLight>;
  private hasInput = false;

  /** `onEnd` is called once, when the program ends or is stopped. */
  constructor(
    pc: Pc,
    main: string,
    private readonly start: RunStart,
    private readonly berth: Berth,
    private readonly onEnd: () => void,
  ) {
    const { run, header } = start.session;
    const { signal } = this.lifetime;
    const act = (action: Action): void => {
      // The release of the key that started it is no input.
      this.hasInput ||= action.kind !== 'up';
      this.live.act(action);
    };
    this.live = new LiveRun(pc, start, () => this.show());
    followTurbo(main, signal, (isOn) => (this.live.driver.isTurbo = isOn));
    this.dock = berth.dock;
    this.narrator = new Narrator(run.machine);
    this.light = addTrayLight({ label: WATCH, onClick: () => this.watch() }, signal);
    this.console = terminalOf(berth, (terminal) => this.dock.showOutput(terminal, this.narrator.element));
    this.console.follow(run.machine, act);
    listenToKeys(this.console.element, () => run.machine, act, signal);
    watchDrive(pc.drive, signal, () => this.followDrive());
    window.pc2005 = { report: () => reportOf(header.program, run) };
  }

  /** A key too many must not land in the code, and a page would shrink without the focus. */
  get keepsFocus(): boolean {
    return this.hasInput || this.start.session.run.machine.console.isAddressed;
  }

  /** A program that is over at once never takes the keys from the code. */
  begin(): void {
    this.live.headStart();
    if (!this.hasEnded || this.keepsFocus) this.console.focus();
  }

  private show(): void {
    const { machine, status } = this.start.session.run;
    if (this.hasEnded) return;
    this.console.show();
    this.narrator.update();
    this.speaker.follow(machine);
    this.live.showNotes();
    this.berth.clock.follow(this.live);
    if (status === 'exited') this.stop();
  }

  stop(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.live.stop();
    this.berth.clock.follow(this.live);
    this.speaker.follow({ tone: 0, messages: [] });
    this.followDrive();
    this.onEnd();
  }

  close(): void {
    this.stop();
    this.lifetime.abort();
    this.live.close();
  }

  watch(): Promise<unknown> {
    return this.live.watch();
  }

  private followDrive(): void {
    const { isRecordingDeleted, staleFile } = this.live.keeper;
    const text = staleFile === undefined ? isRecordingDeleted && NOT_RECORDING : staleWords(staleFile);
    this.light.setLit(!this.hasEnded && !isRecordingDeleted);
    this.dock.notice.show(text && !this.hasEnded ? { text } : undefined);
  }
}
