import { type Phrase, phrase } from 'pc2005/base';
import type { RunStart } from 'pc2005/drive';
import { findCard } from 'pc2005/games';
import { type Report, reportOf } from 'pc2005/session';
import type { IconName } from '../art/icons.ts';
import type { Command } from '../kit/command.ts';
import { h, setWords } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import { NoticeBar } from '../kit/notice-bar.ts';
import type { Pc } from '../pc.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { Narrator } from '../screen/narrator.ts';
import { type ShelfProgram, shelvedIn } from '../shell/shelf.ts';
import { addTrayLight } from '../shell/tray.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import { watchDrive } from '../storage/watch-drive.ts';
import type { RunView, canvasView } from './canvas-view.ts';
import { LiveRun } from './live-run.ts';
import './run-window.css';
import { WATCH } from './run-words.ts';

declare global {
  interface Window {
    /** For automation: what `pc2005 replay --json` would print for the program shown last. */
    pc2005?: { report(): Report };
  }
}

/** The menus, the status bar and the sounds that a game or a Pascal program adds to its window. */
export interface RunControls {
  /** What the status bar says while nothing is the matter. */
  readonly usualStatus: Words;
  /** Called after every change of the run, and when it ends. */
  show(): void;
}

const NOT_RECORDING = phrase('Запись удалена', 'Recording deleted');

function staleWords(name: string): Phrase {
  return phrase(
    `Файл ${name} на диске изменился. Программа увидит это при следующем запуске.`,
    `${name} has changed on the disk. The program will see that when it is next started.`,
  );
}

/** The window of a running program. */
export class RunWindow {
  readonly frame: AppWindow;
  readonly icon: IconName;
  /** Runs the program anew, for F9 and the menu. It should close this window. Unset, the window starts the file itself. */
  onRerun?: () => unknown;
  readonly live: LiveRun;
  readonly view: RunView;
  /** Holds the view, and whatever a phone shows beside it. */
  readonly stage = h('div', { class: 'run-stage' });
  readonly status = h('span', { role: 'status' });
  readonly watchCommand: Command = { label: WATCH, icon: 'player', run: () => this.live.watch() };
  hasEnded = false;
  private readonly shelved?: ShelfProgram;
  private readonly controls: RunControls;
  private readonly narrator: Narrator;
  private readonly light: ReturnType<typeof addTrayLight>;
  private readonly noticeBar = new NoticeBar();
  private isRecording?: boolean;
  private isShowDue = false;

  /** `onEnd` is called once, when the program ends, is stopped or loses its window. Whoever gives it shows a failure itself. */
  constructor(
    readonly pc: Pc,
    readonly start: RunStart,
    createView: typeof canvasView,
    Controls: new (window: RunWindow) => RunControls,
    readonly onEnd?: () => void,
  ) {
    const { run, header } = start.session;
    const { machine } = run;
    this.shelved = shelvedIn(start.folder, header.program);
    this.icon = findCard(header.program)?.name ?? this.shelved?.icon ?? 'pascal';
    this.live = new LiveRun(pc, start, () => this.showSoon());
    this.view = createView(machine, this.live.act);
    this.narrator = new Narrator(machine);
    listenToKeys(this.view.element, () => machine, this.view.act ?? this.live.act);
    this.stage.append(this.view.element);
    this.frame = windows.open(
      { title: machine.title, icon: this.icon },
      [this.noticeBar.element, this.stage, this.narrator.element],
      this.view.element,
    );
    this.view.attach(this.frame);
    this.frame.home = this.view.picture?.screen.element ?? this.view.element.querySelector('textarea')!;
    this.light = addTrayLight({ label: WATCH, onClick: () => this.live.watch() }, this.frame.signal);
    this.controls = new Controls(this);
    this.frame.onClose(() => {
      this.stop('');
      this.live.close();
    });
    watchDrive(pc.drive, this.frame.signal, () => this.followDrive());
    this.followDrive();
    window.pc2005 = { report: () => reportOf(header.program, run) };
    this.show();
  }

  stop(words: Words): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.live.stop();
    this.light.setLit(false);
    setWords(this.status, words);
    this.noticeBar.show(undefined);
    this.controls.show();
    this.onEnd?.();
  }

  private followDrive(): void {
    const { isRecordingDeleted, staleFile } = this.live.keeper;
    this.noticeBar.show(staleFile === undefined ? undefined : { text: staleWords(staleFile) });
    if (this.hasEnded || this.isRecording === !isRecordingDeleted) return;
    this.isRecording = !isRecordingDeleted;
    this.light.setLit(this.isRecording);
    setWords(this.status, this.isRecording ? this.controls.usualStatus : NOT_RECORDING);
  }

  /** Still within the same event, but once for all the keys of a pasted text. */
  private showSoon(): void {
    if (this.isShowDue) return;
    this.isShowDue = true;
    queueMicrotask(() => {
      this.isShowDue = false;
      if (!this.frame.signal.aborted) this.show();
    });
  }

  private show(): void {
    this.view.show();
    this.frame.setTitle(
      this.view.picture?.window()?.title || this.shelved?.title || this.start.session.run.machine.title,
    );
    this.narrator.update();
    this.controls.show();
  }
}
