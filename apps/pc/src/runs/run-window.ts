import { findGame } from 'pc2005/games';
import { type Failure, phrase } from 'pc2005/machine';
import { type LiveSession, type Report, reportOf } from 'pc2005/session';
import { launch } from '../applications/applications.ts';
import { listenToKeys } from '../screen/keyboard-input.ts';
import { Narrator } from '../screen/narrator.ts';
import { createPad } from '../screen/touch-input.ts';
import { showBalloon } from '../shell/balloon.ts';
import { showDialog } from '../shell/dialog.ts';
import { Speaker } from '../shell/speaker.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import { button, h, setWords } from '../ui/dom.ts';
import type { Words } from '../ui/language.ts';
import { type RunView, canvasView } from './canvas-view.ts';
import { LiveRun } from './live-run.ts';

declare global {
  interface Window {
    /** For automation: what `pc2005 replay --json` would print for the program shown last. */
    pc2005?: { report(): Report };
  }
}

export interface RunOptions {
  /** An unfinished recording to go on with. */
  readonly recordingId?: string;
  /** Called once, when the program ends, is stopped or loses its window. */
  readonly onEnd?: () => void;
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
  private readonly live: LiveRun;
  private readonly view: RunView;
  private readonly narrator: Narrator;
  private readonly speaker: Speaker;
  private readonly status = h(
    'span',
    { class: 'spacer', role: 'status' },
    phrase('Идёт запись', 'Recording'),
  );
  private readonly stopButton = button(phrase('Стоп', 'Stop'), () =>
    this.stop(phrase('Программа остановлена', 'Stopped')),
  );
  private notesShown = 0;
  private ended = false;

  constructor(
    private readonly session: LiveSession,
    createView: typeof canvasView,
    private readonly options: RunOptions,
  ) {
    const { run, header } = session;
    const { machine } = run;
    const game = findGame(header.program);
    this.live = new LiveRun(session, () => this.show(), options.recordingId);
    this.view = createView(machine, this.live.act, game?.name === 'fifteen');
    this.speaker = new Speaker(machine.messages.length);
    this.narrator = new Narrator(machine);
    this.stopButton.hidden = !!game;
    listenToKeys(this.view.element, machine, this.live.act);
    const watch = button(phrase('Смотреть запись', 'Watch the recording'), () => {
      // Coming back from the player, the keys belong to the program again.
      this.frame.focusTarget = this.view.element.querySelector('textarea') ?? this.view.element;
      return launch('player', { file: this.live.recorder.save() });
    });
    const bar = h('div', { class: 'status-bar toolbar flat recording' }, this.status, this.stopButton, watch);
    this.frame = windows.open(
      { title: machine.title, icon: game?.name ?? 'pascal' },
      [this.view.element, this.narrator.element, createPad(this.live.act), bar],
      this.view.element,
    );
    this.view.attach(this.frame);
    this.frame.onClose(() => this.stop(''));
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
    this.options.onEnd?.();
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

export async function openRunWindow(session: LiveSession, options: RunOptions = {}): Promise<RunWindow> {
  const createView =
    session.run.machine.display === 'console' ? (await import('./console-view.ts')).consoleView : canvasView;
  return new RunWindow(session, createView, options);
}
