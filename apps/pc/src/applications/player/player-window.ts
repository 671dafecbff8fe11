import {
  baseName,
  encodeText,
  folderOf,
  joinPath,
  phrase,
  placedPhrase,
  problem,
  windowsPath,
} from 'pc2005/machine';
import { encodeGif, encodePng } from 'pc2005/media';
import type { Folder } from 'pc2005/pascal';
import {
  LiveSession,
  Replay,
  ScriptError,
  type SharedMoment,
  type Work,
  encodeLink,
  isAction,
  isPascal,
  loadProgram,
  parseScript,
  printFiles,
  reportOf,
} from 'pc2005/session';
import { openRunWindow } from '../../runs/run-window.ts';
import { Screen } from '../../screen/screen.ts';
import { showBalloon } from '../../shell/balloon.ts';
import { showError } from '../../shell/dialog.ts';
import { prefersStillness } from '../../shell/preferences.ts';
import { withProgress } from '../../shell/progress.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import { drive } from '../../storage/drive.ts';
import { OpenFile } from '../../storage/open-file.ts';
import { onPageLeave } from '../../storage/watch-storage.ts';
import { button, h } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import type { Words } from '../../ui/language.ts';
import { inSlices } from '../../ui/slices.ts';
import { throttled } from '../../ui/throttled.ts';
import { launch } from '../applications.ts';
import { OnScreenKeyboard } from './keyboard.ts';
import { Playback } from './playback.ts';
import './player.css';
import { ScriptPane } from './script-pane.ts';
import { pageUrl, shareLink } from './share.ts';
import { Transport } from './transport.ts';

export interface Feature {
  readonly text: string;
  readonly path: string;
  /** True for a script that is not on the disk. */
  readonly isNew?: boolean;
  /** Where to pause; without it the script plays from the start. */
  readonly position?: number;
}

const KEY_LIT_MS = 200;
const EDIT_DELAY_MS = 250;

export class PlayerWindow {
  private readonly screen = new Screen(true);
  private readonly keyboard = new OnScreenKeyboard();
  private readonly playback = new Playback(() => this.show());
  private readonly transport = new Transport(this.playback);
  private readonly script: ScriptPane;
  private readonly frame: AppWindow;
  private readonly file: OpenFile;
  private readonly debug = button(
    phrase('В отладчик', 'Debug'),
    () => {
      const { run, player } = this.playback.replay!;
      const inputs = player.script.steps.slice(0, player.index).filter(isAction).length;
      return launch('debugger', {
        text: this.completeText(),
        time: String(run.timeMs),
        inputs: String(inputs),
      });
    },
    { hidden: true },
  );
  private savedText: string;
  private loading?: AbortController;

  constructor(
    private readonly feature: Feature,
    private readonly embedded: boolean,
  ) {
    this.file = new OpenFile(feature.path, feature.isNew);
    this.script = new ScriptPane(
      feature.text,
      () => reload(),
      (line) => this.seekToLine(line),
    );
    this.savedText = this.script.editor.text;
    this.script.element.hidden = embedded || innerWidth < 700;
    const main = h(
      'div',
      { class: 'player-main', tabindex: 0, role: 'group', 'aria-label': phrase('Запись', 'Recording') },
      this.screen.element,
      this.keyboard.element,
      this.transport.element,
    );
    const content = [this.createToolbar(), h('div', { class: 'player' }, main, this.script.element)];
    this.frame = windows.open(
      { title: baseName(feature.path), icon: 'player', size: [950, 730] },
      content,
      main,
    );
    this.frame.element.classList.add('player-window');
    if (embedded) this.frame.toggleMaximised();
    const reload = throttled(() => this.followEdit(), EDIT_DELAY_MS, this.frame.signal);
    main.addEventListener('keydown', (event) =>
      event.code === 'KeyT' && !event.ctrlKey && !embedded ? this.takeOver() : this.transport.onKey(event),
    );
    onPageLeave(() => this.keepEdits(), this.frame.signal);
    this.frame.onClose(() => this.dispose());
    void this.load(feature.position ?? 0).then(
      () => feature.position === undefined && !prefersStillness() && this.playback.setPlaying(true),
    );
  }

  private createToolbar(): HTMLElement {
    const { playback } = this;
    const moment = (): SharedMoment => ({ text: this.completeText(), position: playback.position });
    const act = (label: Words, action: () => unknown): HTMLElement =>
      button(label, () => Promise.resolve().then(action).catch(showError));
    const toggleScript = act(
      phrase('Сценарий', 'Script'),
      () => (this.script.element.hidden = !this.script.element.hidden),
    );
    const tools = this.embedded
      ? [
          act(phrase('Открыть на PC 2005', 'Open on PC 2005'), () =>
            window.open(pageUrl('', encodeLink(moment())), '_blank', 'noopener'),
          ),
        ]
      : [
          act(phrase('Играть отсюда', 'Take over'), () => this.takeOver()),
          act(phrase('Копировать ссылку', 'Copy link'), () => shareLink(moment())),
          act(
            'PNG',
            () =>
              playback.replay &&
              download(this.fileName('.png'), encodePng(playback.replay.run.machine.frame())),
          ),
          act('GIF', () => this.exportGif()),
          act(phrase('Скачать', 'Download'), () =>
            download(this.fileName('.keys'), encodeText(moment().text)),
          ),
          act(phrase('Сохранить', 'Save'), () => this.save()),
          this.debug,
        ];
    return h('div', { class: 'toolbar flat' }, ...tools, h('span', { class: 'spacer' }), toggleScript);
  }

  /** A script with an error leaves the last good picture on show. */
  private async load(position: number): Promise<void> {
    this.loading?.abort();
    const { signal } = (this.loading = new AbortController());
    try {
      const script = parseScript(this.script.editor.text);
      const replay = await inSlices(
        Replay.open(await loadProgram(script, (path) => this.folderBeside(path)), script),
        signal,
        (share) => this.script.showProgress(share),
      );
      if (!replay) return;
      this.debug.hidden = !isPascal(script.program);
      const { failure } = replay.run.process;
      this.script.showFaults([
        ...replay.failures,
        ...(failure ? [{ line: 1, phrase: placedPhrase(failure) }] : []),
      ]);
      await this.playback.load(replay, position);
    } catch (error) {
      this.script.element.hidden = false;
      this.script.showFaults([
        error instanceof ScriptError ? error : { line: 1, phrase: placedPhrase(error) },
      ]);
    }
  }

  /** A script from a link has no folder, so it can never read the user's files. */
  private folderBeside(path: string): Folder {
    const { disk } = drive;
    const folder = joinPath(folderOf(this.file.path), path);
    return {
      read: (name) =>
        disk.read(this.file.path) && !this.feature.isNew
          ? disk.read(joinPath(folder, name))?.bytes
          : undefined,
    };
  }

  /** The script with the files that its program needs, so that it replays on another computer. */
  private completeText(): string {
    const player = this.playback.replay?.player;
    return this.script.editor.text + (player?.script.files ? '' : printFiles(player?.program.usedFiles?.()));
  }

  private async followEdit(): Promise<void> {
    await this.load(this.playback.position);
    if (!this.playback.playing) this.seekToLine(this.script.editor.cursorLine);
  }

  private seekToLine(line: number): void {
    const { replay } = this.playback;
    if (!replay) return;
    const index = replay.player.script.steps.findLastIndex((step) => step.line! <= line);
    if (index >= 0) void this.playback.seek(replay.timeline.positionAfterStep(index));
  }

  private show(): void {
    const { replay, position, playing } = this.playback;
    this.transport.show();
    if (!replay) return;
    const { machine } = replay.run;
    this.screen.show(machine.frame());
    const last = replay.timeline.lastEvent(position);
    const fresh = last && (!playing || position - last.position < KEY_LIT_MS) ? last.step : undefined;
    this.keyboard.light(new Set([...machine.input.held, ...(fresh?.kind === 'press' ? [fresh.code] : [])]));
    this.script.light(last?.step.line);
    window.pc2005 = { report: () => reportOf(replay.player.script.program, replay.run) };
  }

  /** Another copy of the replay, which the caller may use up. */
  private *copyOfReplay({ player, position }: Replay): Work<Replay> {
    const copy = yield* Replay.open(player.program, player.script);
    yield* copy.seek(position);
    return copy;
  }

  private async takeOver(): Promise<void> {
    this.playback.setPlaying(false);
    const copy =
      this.playback.replay &&
      (await withProgress(phrase('Играть отсюда', 'Take over'), this.copyOfReplay(this.playback.replay)));
    if (copy?.run.status === 'exited')
      showError(
        problem(
          'здесь программа уже закончилась; отмотайте назад',
          'the program has ended by now; go back a little',
        ),
      );
    else if (copy) await openRunWindow(LiveSession.takeOver(copy.player));
  }

  private async exportGif(): Promise<void> {
    const title = phrase('Запись GIF', 'Making a GIF');
    const copy = this.playback.replay && (await withProgress(title, this.copyOfReplay(this.playback.replay)));
    const gif = copy && (await withProgress(title, encodeGif(copy)));
    if (gif) download(this.fileName('.gif'), gif);
  }

  private fileName(extension: string): string {
    return baseName(this.file.path).replace(/\.\w+$/, '') + extension;
  }

  private save(asCopy = false): void {
    this.savedText = this.script.editor.text;
    this.file[asCopy || drive.shipped.read(this.file.path) ? 'saveCopy' : 'save'](encodeText(this.savedText));
    this.frame.setTitle(baseName(this.file.path));
    showBalloon(
      phrase(`Сохранено: ${windowsPath(this.file.path)}`, `Saved as ${windowsPath(this.file.path)}`),
    );
  }

  /** Edits that were never saved go into a copy, so neither they nor the original are lost. */
  private keepEdits(): void {
    if (!this.embedded && this.script.editor.text !== this.savedText) this.save(true);
  }

  private dispose(): void {
    this.keepEdits();
    this.loading?.abort();
    this.playback.dispose();
    this.screen.dispose();
    this.script.editor.view.destroy();
  }
}
