import type { RunStart } from 'pc2005/drive';
import { findGame } from 'pc2005/games';
import { type Failure, type Phrase, phrase } from 'pc2005/machine';
import { type LiveSession, type Report, reportOf } from 'pc2005/session';
import type { Pc } from '../pc.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { Narrator } from '../screen/narrator.ts';
import { createPad } from '../screen/touch-input.ts';
import { showBalloon } from '../shell/balloon.ts';
import { showDialog } from '../shell/dialog.ts';
import { Speaker } from '../shell/speaker.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import { watchDrive } from '../storage/watch-drive.ts';
import { button, h, setWords } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import { NoticeBar } from '../kit/notice-bar.ts';
import { type RunView, canvasView } from './canvas-view.ts';
import { LiveRun } from './live-run.ts';

declare global {
  interface Window {
    /** For automation: what `pc2005 replay --json` would print for the program shown last. */
    pc2005?: { report(): Report };
  }
}

const RECORDING = phrase('Идёт запись', 'Recording');
const NOT_RECORDING = phrase('Запись удалена', 'Recording deleted');

function staleWords(name: string): Phrase {
  return phrase(
    `Файл ${name} на диске изменился. Программа увидит это при следующем запуске.`,
    `${name} has changed on the disk. The program will see that when it is next started.`,
  );
}

function showFailure(failure: Failure): void {
  const place = `${failure.file}:${failure.line}: `;
  showDialog(phrase('Ошибка при выполнении', 'Run-time error'), [
    place,
    failure.phrase,
    h('pre', {}, ...failure.details.flatMap((line) => [line, '\n'])),
  ]);
}

/** The window of a running program. */
export class RunWindow {
  readonly frame: AppWindow;
  /** Runs the program anew, for F9 and the menu. It should close this window. Unset, the window starts the file itself. */
  onRerun?: () => unknown;
  private readonly live: LiveRun;
  private readonly view: RunView;
  private readonly narrator: Narrator;
  private readonly speaker: Speaker;
  private readonly session: LiveSession;
  private readonly status = h('span', { class: 'spacer', role: 'status' }, RECORDING);
  private readonly stopButton = button(phrase('Стоп', 'Stop'), () =>
    this.stop(phrase('Программа остановлена', 'Stopped')),
  );
  private readonly noticeBar = new NoticeBar();
  private notesShown = 0;
  private ended = false;

  /** `onEnd` is called once, when the program ends, is stopped or loses its window. */
  constructor(
    private readonly pc: Pc,
    start: RunStart,
    createView: typeof canvasView,
    private readonly onEnd?: () => void,
  ) {
    this.session = start.session;
    const { run, header } = this.session;
    const { machine } = run;
    const game = findGame(header.program);
    this.live = new LiveRun(pc, start, () => this.show());
    this.view = createView(machine, this.live.act, game?.name === 'fifteen');
    this.speaker = new Speaker(machine.messages.length);
    this.narrator = new Narrator(machine);
    this.stopButton.hidden = !!game;
    listenToKeys(this.view.element, machine, this.live.act);
    const watch = button(phrase('Смотреть запись', 'Watch the recording'), () => this.watch());
    const bar = h('div', { class: 'status-bar toolbar flat recording' }, this.status, this.stopButton, watch);
    this.frame = windows.open(
      { title: machine.title, icon: game?.name ?? 'pascal' },
      [this.noticeBar.element, this.view.element, this.narrator.element, createPad(this.live.act), bar],
      this.view.element,
    );
    this.view.attach(this.frame);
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
    if (this.ended) return;
    this.ended = true;
    this.live.stop();
    this.speaker.follow({ tone: 0, messages: [] });
    setWords(this.status, words);
    this.status.parentElement!.classList.add('ended');
    this.stopButton.hidden = true;
    this.noticeBar.show(undefined);
    this.onEnd?.();
  }

  private watch(): Promise<unknown> {
    // Coming back from the player, the keys belong to the program again.
    this.frame.focusTarget = this.view.element.querySelector('textarea') ?? this.view.element;
    const file = this.live.keeper.recordingPath();
    return this.pc.launch('player', file === undefined ? { text: this.session.text() } : { file });
  }

  private followDrive(): void {
    const { isRecordingDeleted, staleFile } = this.live.keeper;
    this.noticeBar.show(staleFile === undefined ? undefined : { text: staleWords(staleFile) });
    const bar = this.status.parentElement!;
    if (this.ended || isRecordingDeleted === bar.classList.contains('ended')) return;
    bar.classList.toggle('ended', isRecordingDeleted);
    setWords(this.status, isRecordingDeleted ? NOT_RECORDING : RECORDING);
  }

  private show(): void {
    const { machine, status, process } = this.session.run;
    this.view.show();
    this.frame.setTitle(machine.title);
    this.narrator.update();
    this.speaker.follow(machine);
    for (const note of machine.notes.slice(this.notesShown, MOST_NOTES)) showBalloon(note);
    this.notesShown = machine.notes.length;
    if (status !== 'exited' || this.ended) return;
    // A game or a form closes its own window; any other program leaves its output on show.
    if (!process.failure && (machine.view || findGame(this.session.header.program)))
      return this.frame.close();
    this.stop(phrase('Программа завершена', 'Finished'));
    if (process.failure) showFailure(process.failure);
  }
}

const MOST_NOTES = 3;

export async function openRunWindow(pc: Pc, start: RunStart, onEnd?: () => void): Promise<RunWindow> {
  const isConsole = start.session.run.machine.display === 'console';
  const createView = isConsole ? (await import('./console-view.ts')).consoleView : canvasView;
  return new RunWindow(pc, start, createView, onEnd);
}
