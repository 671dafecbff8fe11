import { Debugger } from 'pc2005/debugger';
import { TextFile } from 'pc2005/drive';
import { type FencedBlock, type Lesson, type Piece, Tour, parseLesson, samples } from 'pc2005/lessons';
import { baseName, folderOf, joinPath, phrase } from 'pc2005/machine';
import { type Script, ScriptError, type Work, printScript } from 'pc2005/session';
import type { DebuggerWindow } from '../../debugging/debugger-window.ts';
import { NEVER } from '../../debugging/stepper.ts';
import type { Command } from '../../kit/command.ts';
import type { Pc } from '../../pc.ts';
import { errorWords } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import { type Child, button, h, nodesOf } from '../../kit/dom.ts';
import { language, onLanguageChange } from '../../kit/language.ts';
import { renderMarkdown } from '../../kit/markdown.ts';
import { type BarNotice, NoticeBar } from '../../kit/notice-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import { exercise } from './exercise.ts';
import { histogram } from './histogram.ts';
import { saveProgress } from './progress.ts';
import { searchRace, winningTree } from './search-widgets.ts';

const FOLLOW_DELAY_MS = 300;

export const LESSON = phrase('Урок', 'Lesson');

const scriptKey = (script: Script | undefined): string => (script ? printScript(script) : '');

/** One page of a lesson at a time. A page's state is that of all the `debug` blocks up to it, run from the start. */
export class LessonPane {
  private readonly page = h('div', {
    class: 'lesson-page',
    tabindex: 0,
    role: 'group',
    'aria-label': LESSON,
  });
  private readonly counter = h('span', { class: 'spacer' });
  readonly back: Command = {
    label: phrase('Назад', 'Back'),
    icon: 'tools/back',
    keys: 'Alt+ArrowLeft',
    isEnabled: () => this.number > 0,
    run: () => void this.turnTo(this.number - 1),
  };
  readonly next: Command = {
    label: phrase('Дальше', 'Next'),
    icon: 'tools/forward',
    keys: 'Alt+ArrowRight',
    isEnabled: () => this.hasNext,
    run: () => void this.turnTo(this.number + 1),
  };
  readonly elements: readonly HTMLElement[];
  private readonly noticeBar = new NoticeBar();
  private readonly file: TextFile;
  /** The `keys` block that the debugger was started with. */
  private readonly script: string;
  private hasNewScript = false;
  private shownText = '';
  private number = 0;
  /** Whether this page has been shown to its end, and another follows. */
  private hasNext = false;
  private showing?: AbortController;

  /** A lesson without a Pascal program has no debugger. */
  constructor(
    private readonly pc: Pc,
    path: string,
    script: Script | undefined,
    private readonly frame: AppWindow,
    private readonly host?: DebuggerWindow,
    private readonly startInputs = host?.stepper.session.inputs ?? [],
  ) {
    const followSoon = throttled(() => this.turnTo(this.number), FOLLOW_DELAY_MS, frame.signal);
    const [back, next] = [this.back, this.next].map((command) => frame.commands.button(command));
    this.elements = [
      this.noticeBar.element,
      this.page,
      h('div', { class: 'toolbar' }, back, this.counter, next),
    ];
    frame.home ??= this.page;
    this.script = scriptKey(script);
    this.file = new TextFile(pc.drive, path, () => {
      if (this.file.text !== this.shownText) followSoon();
      this.noticeBar.show(this.notice());
    });
    onLanguageChange(() => void this.turnTo(this.number), frame.signal);
    frame.onClose(() => {
      this.showing?.abort();
      this.file.close();
    });
  }

  get path(): string {
    return this.file.path;
  }

  /** An error shows on the page, since the lesson's author may be typing in another window. */
  async turnTo(number: number): Promise<void> {
    this.showing?.abort();
    const { signal } = (this.showing = new AbortController());
    this.shownText = this.file.text;
    this.page.replaceChildren();
    try {
      await this.showPage(parseLesson(this.shownText, language()), number, signal);
    } catch (error) {
      if (!signal.aborted)
        this.page.append(h('p', { class: 'error', role: 'alert' }, errorWords(error, baseName(this.path))));
    }
  }

  private notice(): BarNotice | undefined {
    if (this.file.status === 'deleted')
      return {
        text: phrase('Файл урока удалён с диска.', "The lesson's file has been deleted from the disk."),
      };
    if (!this.hasNewScript) return undefined;
    const action = (): unknown => {
      this.frame.close();
      return this.pc.launch('lessons', { file: this.path });
    };
    const text = phrase('Блок keys изменился.', 'The keys block has changed.');
    return { text, offer: { label: phrase('Начать заново', 'Start again'), action } };
  }

  private async showPage(lesson: Lesson, number: number, signal: AbortSignal): Promise<void> {
    this.hasNewScript = scriptKey(lesson.script) !== this.script;
    this.noticeBar.show(this.notice());
    this.number = Math.min(number, lesson.pages.length - 1);
    const { title, pieces } = lesson.pages[this.number];
    saveProgress(this.path, this.number, false);
    this.setHasNext(false);
    this.counter.textContent = `${this.number + 1} / ${lesson.pages.length}`;
    this.page.replaceChildren(h('h3', {}, title));
    const tour = this.restartTour();
    for (const piece of lesson.pages.slice(0, this.number).flatMap((page) => page.pieces))
      if (piece.kind === 'debug' && !signal.aborted) await this.drive(tour, piece as FencedBlock);
    let guess: { source: string; answer: string } | undefined;
    for (const piece of pieces) {
      if (signal.aborted) return;
      if (piece.kind === 'predict')
        guess = { source: (piece as FencedBlock).argument, answer: await this.ask() };
      else if (piece.kind !== 'debug')
        this.page.append(...nodesOf([await this.render(piece, pieces, lesson, tour, signal)]));
      else {
        await this.drive(tour, piece as FencedBlock);
        if (guess) this.reveal(guess.answer, tour!.figure(guess.source, language()));
        guess = undefined;
      }
    }
    this.setHasNext(this.number < lesson.pages.length - 1);
    // The class can go on playing from here.
    if (this.host?.stepper.session.blocked) void this.host.stepper.run(NEVER);
  }

  private setHasNext(hasNext: boolean): void {
    this.hasNext = hasNext;
    this.frame.commands.update();
  }

  private restartTour(): Tour | undefined {
    if (!this.host) return undefined;
    const { stepper } = this.host;
    stepper.session = new Debugger(stepper.session.program, stepper.session.header, [...this.startInputs]);
    return new Tour(stepper.session);
  }

  private async drive(tour: Tour | undefined, { text, line }: FencedBlock): Promise<void> {
    if (!tour || !this.host)
      throw new ScriptError(
        line,
        phrase('блоку debug нужен блок keys с программой', 'a debug block needs a keys block with a program'),
      );
    const { watches } = this.host.values;
    function* work(): Work<void> {
      yield* tour!.perform(text, line);
      for (const source of tour!.watches) watches.add(source);
    }
    await this.host.stepper.perform(work());
  }

  private async render(
    piece: Piece,
    all: readonly Piece[],
    { script }: Lesson,
    tour: Tour | undefined,
    signal: AbortSignal,
  ): Promise<Child> {
    if (piece.token)
      return renderMarkdown(piece.token, (text) =>
        text.replace(/\{\{(.+?)\}\}/g, (whole, source: string) => tour?.figure(source, language()) ?? whole),
      );
    const [variable, rounds] = piece.argument.split(/\s+/);
    if (piece.kind === 'histogram' && tour)
      return histogram(
        samples(tour.session.program, script!, piece.text, variable, Math.min(Number(rounds) || 100, 2000)),
        signal,
      );
    if (piece.kind === 'search') return searchRace(piece.text, signal);
    if (piece.kind === 'tree') return winningTree();
    if (piece.kind !== 'exercise' || !script) return undefined;
    const answer = all.find(({ kind }) => kind === 'answer') as FencedBlock | undefined;
    return exercise(
      this.pc,
      joinPath(folderOf(this.path), script.program),
      baseName(this.path).replace(/\.md$/i, ''),
      piece,
      answer,
      () => saveProgress(this.path, this.number, true),
    );
  }

  private ask(): Promise<string> {
    const field = h('input', { 'aria-label': phrase('Ваш ответ', 'Your prediction') });
    return new Promise((resolve) => {
      const show = button(phrase('Показать', 'Show'), () => {
        field.disabled = show.disabled = true;
        this.page.focus();
        resolve(field.value);
      });
      field.addEventListener('keydown', ({ key }) => key === 'Enter' && show.click());
      this.page.append(h('p', {}, field, ' ', show));
    });
  }

  private reveal(guess: string, truth: string): void {
    const plain = (text: string): string => text.trim().replaceAll("'", '').toLowerCase();
    const words =
      plain(guess) === plain(truth)
        ? phrase(`Верно: ${truth}.`, `Right: ${truth}.`)
        : phrase(`Получилось: ${truth}.`, `It came out as ${truth}.`);
    this.page.append(h('p', { role: 'status' }, h('strong', {}, words)));
  }
}
