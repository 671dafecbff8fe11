import { programOfScript, stemOf, takeOver } from 'pc2005/drive';
import { baseName, phrase, placedPhrase, problem } from 'pc2005/machine';
import { encodeGif, encodePng } from 'pc2005/media';
import {
  Replay,
  ScriptError,
  type SharedMoment,
  type Work,
  encodeLink,
  isAction,
  isPascal,
  parseScript,
  printFiles,
  reportOf,
} from 'pc2005/session';
import type { Fault } from '../../code/code-editor.ts';
import type { Pc } from '../../pc.ts';
import { openRunWindow } from '../../runs/run-window.ts';
import { Screen } from '../../screen/screen.ts';
import { showError } from '../../shell/dialog.ts';
import { withProgress } from '../../shell/job.ts';
import { prefersStillness } from '../../shell/preferences.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import { button, h } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import type { Words } from '../../kit/language.ts';
import { inSlices } from '../../kit/slices.ts';
import { throttled } from '../../kit/throttled.ts';
import { OnScreenKeyboard } from './keyboard.ts';
import { Playback } from '../../runs/playback.ts';
import './player.css';
import { ScriptPane } from './script-pane.ts';
import { type Feature, ScriptSource } from './script-source.ts';
import { confirmFaultyLink, pageUrl, shareLink } from './share.ts';
import { Transport } from './transport.ts';

const KEY_LIT_MS = 200;
const EDIT_DELAY_MS = 250;
/** A recording that grows while it is played is replayed anew only after this many times what that took. */
const REST_FACTOR = 10;
const TAKE_OVER = phrase('Играть отсюда', 'Take over');

export class PlayerWindow {
  readonly frame: AppWindow;
  private readonly screen = new Screen(true);
  private readonly keyboard = new OnScreenKeyboard();
  private readonly playback = new Playback(() => this.show());
  private readonly transport = new Transport(this.playback);
  private readonly script: ScriptPane;
  private readonly source: ScriptSource;
  private readonly debug = button(
    phrase('В отладчик', 'Debug'),
    () => {
      const { run, player } = this.playback.replay!;
      const inputs = player.script.steps.slice(0, player.index).filter(isAction).length;
      return this.pc.launch('debugger', {
        text: this.completeText(),
        time: String(run.timeMs),
        inputs: String(inputs),
      });
    },
    { hidden: true },
  );
  private loading?: AbortController;
  private loaded: Promise<void>;
  private loadMs = 0;
  /** Whether the text, or a file that it runs with, has changed since the last load began. */
  private isBehind = false;
  private isFollowingDisk = false;
  /** What is wrong with the script itself. A program that fails is worth sharing as it is. */
  private fault?: Fault;

  constructor(
    private readonly pc: Pc,
    feature: Feature,
    private readonly embedded: boolean,
  ) {
    this.source = new ScriptSource(pc, feature, {
      onTyped: () => {
        this.isBehind = true;
        followEditSoon();
      },
      onNewOnDisk: () => void this.followDisk(),
      onPath: (path) => this.frame.setTitle(baseName(path)),
    });
    this.script = new ScriptPane(this.source.editor.editor, (line) => this.seekToLine(line));
    this.script.element.hidden = embedded || innerWidth < 700;
    const main = h(
      'div',
      { class: 'player-main', tabindex: 0, role: 'group', 'aria-label': phrase('Запись', 'Recording') },
      this.screen.element,
      this.keyboard.element,
      this.transport.element,
    );
    const content = [
      this.createToolbar(),
      this.source.noticeBar.element,
      h('div', { class: 'player' }, main, this.script.element),
    ];
    this.frame = windows.open(
      { title: baseName(feature.path), icon: 'player', size: [950, 730] },
      content,
      main,
    );
    this.frame.element.classList.add('player-window');
    if (embedded) this.frame.toggleMaximised();
    const followEditSoon = throttled(() => this.followEdit(), EDIT_DELAY_MS, this.frame.signal);
    main.addEventListener('keydown', (event) =>
      event.code === 'KeyT' && !event.ctrlKey && !embedded ? this.takeOver() : this.transport.onKey(event),
    );
    this.source.keepUntil(this.frame.signal, !embedded);
    this.frame.onClose(() => this.dispose());
    this.loaded = this.load(feature.position ?? 0);
    void this.loaded.then(
      () => feature.position === undefined && !prefersStillness() && this.playback.setPlaying(true),
    );
  }

  private createToolbar(): HTMLElement {
    const { playback } = this;
    const act = (label: Words, action: () => unknown): HTMLElement =>
      button(label, () => Promise.resolve().then(action).catch(showError));
    const toggleScript = act(
      phrase('Сценарий', 'Script'),
      () => (this.script.element.hidden = !this.script.element.hidden),
    );
    const tools = this.embedded
      ? [
          act(phrase('Открыть на PC 2005', 'Open on PC 2005'), () =>
            window.open(pageUrl('', encodeLink(this.moment())), '_blank', 'noopener'),
          ),
        ]
      : [
          act(TAKE_OVER, () => this.takeOver()),
          act(phrase('Копировать ссылку', 'Copy link'), () => this.share()),
          act(
            'PNG',
            () =>
              playback.replay &&
              download(this.fileName('.png'), encodePng(playback.replay.run.machine.frame())),
          ),
          act('GIF', () => this.exportGif()),
          act(phrase('Скачать', 'Download'), () => this.downloadScript()),
          act(phrase('Сохранить', 'Save'), () => this.source.save()),
          this.debug,
        ];
    return h('div', { class: 'toolbar flat' }, ...tools, h('span', { class: 'spacer' }), toggleScript);
  }

  /** A script with an error leaves the last good picture on show. */
  private async load(position?: number): Promise<void> {
    this.loading?.abort();
    const { signal } = (this.loading = new AbortController());
    const started = performance.now();
    this.isBehind = false;
    try {
      const script = (this.source.header = parseScript(this.source.text));
      const program = await programOfScript(this.pc.drive, script, this.source.pathOnDisk);
      const replay = await inSlices(Replay.open(program, script), signal, (share) =>
        this.script.showProgress(share),
      );
      if (!replay) return;
      this.debug.hidden = !isPascal(script.program);
      const { failure } = replay.run.process;
      [this.fault] = replay.failures;
      this.script.showFaults([
        ...replay.failures,
        ...(failure ? [{ line: 1, phrase: placedPhrase(failure) }] : []),
      ]);
      await this.playback.load(replay, position ?? this.playback.position);
    } catch (error) {
      if (signal.aborted) return;
      this.fault = error instanceof ScriptError ? error : { line: 1, phrase: placedPhrase(error) };
      this.script.element.hidden = false;
      this.script.showFaults([this.fault]);
    } finally {
      this.loadMs = performance.now() - started;
    }
  }

  /** Resolves when the replay is that of the text on screen. */
  private catchUp(): Promise<void> {
    if (this.isBehind && !this.frame.signal.aborted) this.loaded = this.load();
    return this.loaded;
  }

  private async followEdit(): Promise<void> {
    await this.catchUp();
    if (!this.playback.playing) this.seekToLine(this.script.editor.cursorLine);
  }

  private async followDisk(): Promise<void> {
    this.isBehind = true;
    if (this.isFollowingDisk) return;
    this.isFollowingDisk = true;
    await this.loaded;
    await new Promise((resolve) => setTimeout(resolve, Math.max(EDIT_DELAY_MS, this.loadMs * REST_FACTOR)));
    this.isFollowingDisk = false;
    await this.catchUp();
  }

  /** The script with the files that its program needs, so that it replays on another computer. */
  private completeText(): string {
    const player = this.playback.replay?.player;
    return this.source.text + (player?.script.files ? '' : printFiles(player?.program.usedFiles?.()));
  }

  private moment(): SharedMoment {
    return { text: this.completeText(), position: this.playback.position };
  }

  private async share(): Promise<void> {
    await this.catchUp();
    if (!this.fault || (await confirmFaultyLink(this.fault, this.frame))) await shareLink(this.moment());
  }

  private async downloadScript(): Promise<void> {
    await this.catchUp();
    download(this.fileName('.keys'), this.source.editor.file.encode(this.completeText()));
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
    await this.catchUp();
    const { replay, position } = this.playback;
    if (!replay) return;
    const moment = replay.timeline.momentAt(position);
    const replaying = await takeOver(this.pc.drive, replay.player.script, this.source.pathOnDisk, moment);
    const start = await withProgress(TAKE_OVER, replaying, this.frame);
    if (start?.session.run.status === 'exited')
      showError(
        problem(
          'здесь программа уже закончилась; отмотайте назад',
          'the program has ended by now; go back a little',
        ),
      );
    else if (start) await openRunWindow(this.pc, start);
  }

  private async exportGif(): Promise<void> {
    const title = phrase('Запись GIF', 'Making a GIF');
    await this.catchUp();
    const copy = this.playback.replay && (await withProgress(title, this.copyOfReplay(this.playback.replay)));
    const gif = copy && (await withProgress(title, encodeGif(copy)));
    if (gif) download(this.fileName('.gif'), gif);
  }

  private fileName(extension: string): string {
    return stemOf(baseName(this.source.editor.file.path)) + extension;
  }

  private dispose(): void {
    this.loading?.abort();
    this.playback.dispose();
    this.screen.dispose();
  }
}
