import { baseName, folderOf, phrase, placedPhrase, problem } from 'pc2005/base';
import { programOfScript, stemOf, takeOver } from 'pc2005/drive';
import { dashboardOf } from 'pc2005/games';
import { encodeGif, encodePng } from 'pc2005/media';
import { isPascal, parseScript } from 'pc2005/programs';
import {
  Replay,
  ScriptError,
  type SharedMoment,
  type Work,
  encodeLink,
  isAction,
  printFiles,
  reportOf,
} from 'pc2005/session';
import type { Fault } from '../../code/code-editor.ts';
import { askToOpen, askToSave } from '../../file-dialog/file-dialog.ts';
import { isCompact } from '../../kit/device.ts';
import { h, setWords } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import { inSlices } from '../../kit/slices.ts';
import { splitter } from '../../kit/splitter.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import type { Pc } from '../../pc.ts';
import { Playback } from '../../runs/playback.ts';
import { confirmFaultyLink, pageUrl, shareLink } from '../../runs/share.ts';
import { listenToGestures } from '../../screen/gestures.ts';
import { Screen } from '../../screen/screen.ts';
import { choose, showError } from '../../shell/dialog.ts';
import { keepAwake } from '../../shell/idle.ts';
import { withProgress } from '../../shell/job.ts';
import { prefersStillness } from '../../shell/preferences.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import { openRunWindow } from '../../starting/open-run-window.ts';
import { OnScreenKeyboard } from './keyboard.ts';
import { withMark } from './marks.ts';
import { playbackCommands } from './playback-commands.ts';
import { type PlayerActions, TAKE_OVER, addPlayerMenus, embeddedToolbar } from './player-menus.ts';
import './player.css';
import { ScriptPane } from './script-pane.ts';
import { type Feature, ScriptSource } from './script-source.ts';
import { Transport } from './transport.ts';

const KEY_LIT_MS = 200;
/** A frame is shown between two slices of the scan. Few are, so that the scan is soon over. */
const SCAN_SLICE_MS = 90;
const PROGRESS_MS = 200;
const EDIT_DELAY_MS = 250;
/** A recording that grows while it is played is replayed anew only after this many times what that took. */
const REST_FACTOR = 10;
const TYPES = [{ label: phrase('Записи', 'Recordings'), extensions: ['.keys'] }];
/** What a figure's caption in a report can hold. */
const MOST_TITLE_CHARACTERS = 120;
const SCRIPT_WIDTH = phrase('Ширина сценария', "The script's width");

export class PlayerWindow {
  readonly frame: AppWindow;
  private readonly screen = new Screen(true);
  private readonly keyboard = new OnScreenKeyboard();
  private readonly playback = new Playback(() => this.show());
  private readonly controls = playbackCommands(this.playback);
  private readonly transport: Transport;
  private readonly caption = h('span');
  private readonly script: ScriptPane;
  private readonly source: ScriptSource;
  private loading?: AbortController;
  private loaded: Promise<void>;
  private loadMs = 0;
  private progressShownMs = -Infinity;
  /** Whether the text, or a file that it runs with, has changed since the last load began. */
  private isBehind = false;
  /** The picture follows the cursor after typing, but stays at a new mark. */
  private isTypedIn = false;
  private isFollowingDisk = false;
  /** What is wrong with the script itself. A program that fails is worth sharing as it is. */
  private fault?: Fault;

  constructor(
    private readonly pc: Pc,
    feature: Feature,
    isEmbedded: boolean,
  ) {
    this.source = new ScriptSource(pc, feature, {
      onTyped: () => {
        this.isBehind = this.isTypedIn = true;
        followEditSoon();
      },
      onNewOnDisk: () => void this.followDisk(),
      onPath: (path) => this.frame.setTitle(baseName(path)),
    });
    this.script = new ScriptPane(this.source.editor.editor, (line) => this.seekToLine(line));
    this.script.element.hidden = isEmbedded || isCompact();
    this.frame = windows.open(
      { title: baseName(feature.path), icon: 'player', size: [950, 730], leastSize: [480, 400] },
      [],
    );
    this.transport = new Transport(this.playback, this.controls, this.frame.commands);
    this.fillWindow(isEmbedded);
    const followEditSoon = throttled(() => this.followEdit(), EDIT_DELAY_MS, this.frame.signal);
    keepAwake(() => this.playback.playing && !this.frame.element.hidden, this.frame.signal);
    this.source.keepUntil(this.frame.signal, !isEmbedded);
    this.frame.onClose(() => this.dispose());
    this.loaded = this.load((replay) => this.begin(replay, feature.position));
  }

  private fillWindow(isEmbedded: boolean): void {
    const { frame, script } = this;
    const main = h(
      'div',
      { class: 'player-main', tabindex: 0, role: 'group', 'aria-label': phrase('Запись', 'Recording') },
      this.screen.element,
      this.keyboard.element,
      this.transport.element,
    );
    const bar = splitter({ name: 'player', label: SCRIPT_WIDTH, pane: script.element, side: 'right' });
    frame.body.append(
      isEmbedded ? embeddedToolbar(frame, this.actions()) : addPlayerMenus(this.pc, frame, this.actions()),
      this.source.noticeBar.element,
      h('div', { class: 'player' }, main, bar, script.element),
      statusBar(script.status, this.caption),
    );
    frame.element.classList.add('player-window');
    frame.home = main;
    listenToGestures(this.screen, { onTap: this.controls.play.run });
    if (isEmbedded) frame.toggleMaximised();
    frame.focus();
  }

  private actions(): PlayerActions {
    const { playback } = this;
    return {
      playbackItems: this.controls.items,
      picture: this.screen.element,
      script: this.script.element,
      keyboard: this.keyboard.element,
      isLoaded: () => !!playback.replay,
      canDebug: () => isPascal(playback.replay?.player.script.program ?? ''),
      open: () => this.openAnother(),
      save: () => this.source.save(),
      saveAs: () => this.saveAs(),
      download: () => this.downloadScript(),
      exportPng: () => download(this.fileName('.png'), encodePng(playback.replay!.run.machine.frame())),
      exportGif: () => this.exportGif(),
      share: () => this.share(),
      takeOver: () => this.takeOver(),
      addMark: () => this.addMark(),
      debug: () => this.debug(),
      openOnPc: () => window.open(pageUrl('', encodeLink(this.moment())), '_blank', 'noopener'),
    };
  }

  private async openAnother(): Promise<void> {
    const folder = folderOf(this.source.editor.file.path);
    const file = await askToOpen(this.pc, this.frame, { folder, types: TYPES });
    if (file !== undefined && (await this.pc.launch('player', { file }))) this.frame.close();
  }

  private async saveAs(): Promise<void> {
    const { editor } = this.source;
    const path = await askToSave(this.pc, this.frame, { path: editor.file.path, types: TYPES });
    if (path !== undefined) await editor.saveAsAndTell(path);
  }

  private debug(): Promise<unknown> {
    const { run, player } = this.playback.replay!;
    const inputs = player.script.steps.slice(0, player.index).filter(isAction).length;
    const moment = { time: String(run.timeMs), inputs: String(inputs) };
    return this.pc.launch('debugger', { text: this.completeText(), ...moment });
  }

  /** Shows and plays the recording while it is still being scanned. */
  private async begin(replay: Replay, position: number | undefined): Promise<void> {
    await this.playback.load(replay, position ?? 0);
    if (this.frame.signal.aborted) return;
    this.frame.commands.update();
    if (position === undefined && !prefersStillness()) this.playback.setPlaying(true);
  }

  /** Unless it is to `showAtOnce`, the last good picture stays until the scan is over, and for good if the script has an error. */
  private async load(showAtOnce?: (replay: Replay) => Promise<void>): Promise<void> {
    this.loading?.abort();
    const { signal } = (this.loading = new AbortController());
    const started = performance.now();
    this.isBehind = false;
    try {
      const script = (this.source.header = parseScript(this.source.text));
      if (isPascal(script.program))
        void import('pc2005/pascal').then(
          ({ fetchBackEnd }) => fetchBackEnd(),
          () => undefined,
        );
      const program = await programOfScript(this.pc.drive, script, this.source.pathOnDisk);
      signal.throwIfAborted();
      const replay = Replay.begin(program, script);
      const scanning = inSlices(replay.scan(), signal, (share) => this.showProgress(share), SCAN_SLICE_MS);
      await Promise.all([scanning, showAtOnce?.(replay)]);
      signal.throwIfAborted();
      const { failure } = replay;
      [this.fault] = replay.failures;
      this.script.showFaults([
        ...replay.failures,
        ...(failure ? [{ line: 1, phrase: placedPhrase(failure) }] : []),
      ]);
      if (showAtOnce) this.transport.show();
      else await this.playback.load(replay, this.playback.position);
    } catch (error) {
      if (signal.aborted) return;
      this.fault = error instanceof ScriptError ? error : { line: 1, phrase: placedPhrase(error) };
      this.script.element.hidden = false;
      this.script.showFaults([this.fault]);
    } finally {
      this.loadMs = performance.now() - started;
      this.frame.commands.update();
    }
  }

  private showProgress(share: number): void {
    if (performance.now() - this.progressShownMs < PROGRESS_MS) return;
    this.progressShownMs = performance.now();
    this.script.showProgress(share);
    this.transport.show();
  }

  /** Resolves when the replay is that of the text on screen. */
  private catchUp(): Promise<void> {
    if (this.isBehind && !this.frame.signal.aborted) this.loaded = this.load();
    return this.loaded;
  }

  private async followEdit(): Promise<void> {
    await this.catchUp();
    if (!this.playback.playing && this.isTypedIn) this.seekToLine(this.script.editor.cursorLine);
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
    if (!this.fault || (await confirmFaultyLink(this.fault, this.frame)))
      await shareLink(this.moment(), this.frame);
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
    this.showPicture(replay);
    const last = replay.timeline.lastEvent(position);
    const fresh = last && (!playing || position - last.position < KEY_LIT_MS) ? last.step : undefined;
    this.keyboard.light(new Set([...machine.input.held, ...(fresh?.kind === 'press' ? [fresh.code] : [])]));
    this.script.light(last?.step.line);
    window.pc2005 = { report: () => reportOf(replay.player.script.program, replay.run) };
  }

  /** A phone gives a wide game's board the whole width, and says in words what is cut off. */
  private showPicture({ run, player }: Replay): void {
    const picture = run.machine.frame();
    const game = isCompact() && picture.width > picture.height ? dashboardOf(run) : undefined;
    const shown = game?.stage === 'play' ? game : undefined;
    this.screen.show(picture);
    this.screen.showPart(shown?.board);
    setWords(this.caption, shown?.status ?? player.script.program);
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

  private async addMark(): Promise<void> {
    this.playback.setPlaying(false);
    const field = h('input', { maxlength: MOST_TITLE_CHARACTERS });
    const label = h('label', {}, phrase('Подпись:', 'Title:'), field);
    if (!(await choose(phrase('Метка', 'Mark'), [label], [['OK', true]], this.frame))) return;
    await this.catchUp();
    const { text } = this.source;
    const { timeline } = this.playback.replay!;
    const script = parseScript(text);
    const { index, timeMs } = timeline.momentAt(this.playback.position);
    const startMs = index === 0 ? 0 : timeline.momentAt(timeline.positionAfterStep(index - 1)).timeMs;
    const title = field.value.trim() || String(timeline.chapters.length + 1);
    this.script.editor.replaceText(withMark(text, script, { index, elapsedMs: timeMs - startMs }, title));
    this.isTypedIn = false;
    await this.source.save();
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
