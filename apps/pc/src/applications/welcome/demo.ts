import { phrase } from 'pc2005/base';
import { type Drive, programOfScript } from 'pc2005/drive';
import { readScript } from 'pc2005/programs';
import { Replay } from 'pc2005/session';
import { button, h, setWords } from '../../kit/dom.ts';
import { language, onLanguageChange } from '../../kit/language.ts';
import { inSlices } from '../../kit/slices.ts';
import { Playback } from '../../runs/playback.ts';
import { Screen } from '../../screen/screen.ts';
import { prefersStillness } from '../../shell/preferences.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';

const FOLDER = 'Demos';
const DEMOS = ['fifteen-solved.keys', 'x-wins.keys'];
/** The last picture of a demo stays this long. */
const REST_MS = 1500;
const PAUSE = phrase('Пауза', 'Pause');
const GO_ON = phrase('Дальше', 'Go on');

/** Both games, playing themselves in turn, from the shipped recordings. */
export class Demo {
  readonly element: HTMLElement;
  private readonly screen = new Screen(true);
  private readonly playback = new Playback(() => this.show());
  private readonly pauseButton = button('', () => this.setPaused(!this.isPaused));
  private index = 0;
  private isPaused = false;
  private resting?: number;

  constructor(
    private readonly drive: Drive,
    private readonly frame: AppWindow,
  ) {
    const caption = h(
      'span',
      { class: 'spacer' },
      phrase('Это не видео, а запись клавиш', 'Not a video: recorded keys'),
    );
    const foot = h('div', { class: 'toolbar' }, caption, this.pauseButton);
    this.element = h('div', { class: 'welcome-demo' }, this.screen.element, foot);
    windows.addEventListener('change', () => this.follow(), { signal: frame.signal });
    onLanguageChange(() => void this.load(this.playback.position), frame.signal);
    frame.onClose(() => {
      this.playback.dispose();
      this.screen.dispose();
    });
    this.setPaused(prefersStillness());
    void this.load(0);
  }

  /** The file of the demo that is on show. */
  get path(): string {
    return `${FOLDER}/${DEMOS[this.index]}`;
  }

  private get isAtEnd(): boolean {
    return !!this.playback.replay && this.playback.position >= this.playback.length;
  }

  private async load(position: number): Promise<void> {
    const recorded = readScript(this.drive.originalFolder(FOLDER).read(DEMOS[this.index])!);
    // What it expects on the screen is in one language only.
    const steps = recorded.steps.filter(({ kind }) => kind !== 'expect');
    const script = { ...recorded, steps, options: { ...recorded.options, lang: language() } };
    const replay = await inSlices(
      Replay.open(await programOfScript(this.drive, script), script),
      this.frame.signal,
    );
    if (replay) await this.playback.load(replay, position);
    this.follow();
  }

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    setWords(this.pauseButton, isPaused ? GO_ON : PAUSE);
    this.follow();
  }

  /** It plays only while its window is in front, and so never slows a game. */
  private follow(): void {
    const plays = !this.isPaused && windows.active === this.frame && !this.frame.signal.aborted;
    if (!this.isAtEnd && plays !== this.playback.playing) this.playback.setPlaying(plays);
    if (!this.isAtEnd || !plays) return;
    this.resting ??= window.setTimeout(async () => {
      this.index = (this.index + 1) % DEMOS.length;
      await this.load(0);
      this.resting = undefined;
    }, REST_MS);
  }

  private show(): void {
    const { replay } = this.playback;
    if (replay) this.screen.show(replay.run.machine.frame());
    if (this.isAtEnd) this.follow();
  }
}
