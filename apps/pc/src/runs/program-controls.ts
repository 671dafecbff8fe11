import { baseName, joinPath, phrase } from 'pc2005/base';
import type { Failure } from 'pc2005/machine';
import { type Command, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { isTouch, onDeviceChange } from '../kit/device.ts';
import { h, setWords } from '../kit/dom.ts';
import { statusBar } from '../kit/status-bar.ts';
import { listenToPointer } from '../screen/pointer-input.ts';
import { showDialog } from '../shell/dialog.ts';
import { Speaker } from '../shell/speaker.ts';
import { CLOSE } from '../shell/window.ts';
import type { Picture } from './canvas-view.ts';
import { ProgramWindows } from './program-windows.ts';
import { recordingMenu } from './recording-menu.ts';
import type { RunControls, RunWindow } from './run-window.ts';
import { FINISHED, RUNNING, STOPPED, failedWords } from './run-words.ts';
import { followTurbo, turboCommand } from './turbo.ts';
import './turbo.css';
import { WorkClock } from './work-clock.ts';

/** What a Pascal program has around it. */
export class ProgramControls implements RunControls {
  readonly usualStatus = RUNNING;
  /** A program from a link has no file. */
  private readonly path?: string;
  private readonly speaker: Speaker;
  private readonly stopButton: HTMLElement;
  private readonly rerunButton: HTMLElement;
  private readonly turboButton: HTMLElement;
  private readonly clock = new WorkClock();
  private readonly windows?: ProgramWindows;
  private hasTouchControls = false;

  private readonly stop: Command = {
    label: phrase('Стоп', 'Stop'),
    icon: 'tools/stop',
    keys: 'Control+F2',
    isEnabled: () => !this.window.hasEnded,
    run: () => this.window.stop(STOPPED),
  };
  private readonly rerun: Command = {
    label: phrase('Запустить снова', 'Run again'),
    icon: 'tools/run',
    keys: 'F9',
    showsKeysOnly: true,
    isEnabled: () => !!this.window.onRerun || this.hasFile(),
    run: () => (this.window.onRerun ? this.window.onRerun() : this.startAnew()),
  };

  constructor(private readonly window: RunWindow) {
    const { frame, start, view, pc } = window;
    const { header, run } = start.session;
    this.path = start.folder === undefined ? undefined : joinPath(start.folder, baseName(header.program));
    this.speaker = new Speaker(run.machine.messages.length);
    this.stopButton = frame.commands.button(this.stop);
    this.rerunButton = frame.commands.button(this.rerun);
    this.rerunButton.hidden = true;
    const turboName = this.path ?? window.live.keeper.name;
    const turbo = turboCommand(() => turboName);
    this.turboButton = frame.commands.button(turbo);
    this.turboButton.classList.add('turbo');
    setWords(this.turboButton, turbo.tip!, 'data-tip');
    followTurbo(turboName, frame.signal, (isOn) => {
      window.live.driver.isTurbo = isOn;
      frame.commands.update();
    });
    const bar = statusBar(window.status, this.clock.element);
    bar.append(this.turboButton, this.stopButton, this.rerunButton);
    frame.body.append(bar);
    const source: Command = {
      label: phrase('Исходный код', 'Source code'),
      icon: 'pascal',
      isEnabled: () => this.hasFile(),
      run: () => pc.launch('pascal', { file: this.path! }),
    };
    const isShort = header.options.delay === 'short';
    const shortDelay: Command = {
      label: phrase('Короткий Delay', 'Short Delay'),
      isChecked: () => isShort,
      isEnabled: () => this.hasFile(),
      run: () => this.startAnew(isShort ? '' : 'short'),
    };
    const items = (): MenuItem[] => [
      this.rerun,
      this.stop,
      turbo,
      ...(run.machine.view?.windows ? [] : [shortDelay]),
      SEPARATOR,
      source,
      ...(this.windows?.menuItems() ?? []),
      SEPARATOR,
      { label: CLOSE, run: () => frame.close() },
    ];
    frame.setMenus([{ label: phrase('Программа', 'Program'), items }, recordingMenu(window)]);
    frame.onClose(() => window.live.hideNotes());
    frame.commands.add({ ...this.rerun, keys: 'Control+F9', showsKeysOnly: false });
    frame.element.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
    if (!view.picture) return;
    this.windows = new ProgramWindows(window);
    this.listenTo(view.picture);
  }

  show(): void {
    const { hasEnded, frame, start } = this.window;
    const { machine, status, process } = start.session.run;
    this.speaker.follow(hasEnded ? { tone: 0, messages: [] } : machine);
    this.window.live.showNotes();
    this.clock.follow(this.window.live);
    this.windows?.show();
    if (hasEnded) return this.showEnd();
    if (status !== 'exited') return;
    if (process.failure) return this.fail(process.failure);
    // A form closes its own window; any other program leaves its output on show.
    if (machine.view?.windows || this.windows?.isClosing) frame.close();
    else this.window.stop(FINISHED);
  }

  private showEnd(): void {
    // While it is on, it tells why the next run is over so soon.
    this.turboButton.hidden = !this.window.live.driver.isTurbo;
    this.stopButton.hidden = true;
    this.rerunButton.hidden = false;
    this.window.stage.classList.add('ended');
    // Whoever opened the window may give it `onRerun` only now.
    setTimeout(() => this.window.frame.commands.update());
  }

  private fail(failure: Failure): void {
    const { frame, status } = this.window;
    this.window.stop(failedWords(failure));
    status.classList.add('error');
    if (this.window.onEnd) return;
    const box = showDialog(phrase('Ошибка при выполнении', 'Run-time error'), [
      `${failure.file}:${failure.line}: `,
      failure.phrase,
      h('pre', {}, ...failure.details.flatMap((line) => [line, '\n'])),
    ]);
    box.element.addEventListener('keydown', (event) => this.onKey(event));
    frame.onClose(() => box.close());
  }

  /** F9 belongs to a program for as long as that may read it. */
  private onKey(event: KeyboardEvent): void {
    const { hasEnded, frame, start } = this.window;
    if (event.key !== 'F9' || event.defaultPrevented) return;
    if (!hasEnded && start.session.run.machine.input.listens.keys) return;
    event.preventDefault();
    if (!event.repeat) void frame.commands.perform(this.rerun);
  }

  private hasFile(): boolean {
    return this.path !== undefined && !!this.window.pc.drive.read(this.path);
  }

  private startAnew(delay = this.window.start.session.header.options.delay ?? ''): Promise<unknown> {
    this.window.frame.close();
    return this.window.pc.launch('run', { file: this.path!, delay });
  }

  private listenTo(picture: Picture): void {
    const { view, frame, start } = this.window;
    const act = view.act!;
    listenToPointer(
      picture.screen,
      () => start.session.run.machine,
      act,
      (action) => this.hasTouchControls || act(action),
    );
    onDeviceChange(() => this.followDevice(picture), frame.signal);
    void this.followDevice(picture);
  }

  private async followDevice(picture: Picture): Promise<void> {
    if (!isTouch()) return;
    const { addTouchControls } = await import('./program-touch.ts');
    if (!this.hasTouchControls) addTouchControls(this.window, picture);
    this.hasTouchControls = true;
  }
}
