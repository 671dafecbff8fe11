import { Debugger } from 'pc2005/debugger';
import { type FencedBlock, type Lesson, type Piece, Tour, parseLesson, samples } from 'pc2005/lessons';
import { baseName, folderOf, joinPath, phrase } from 'pc2005/machine';
import { ScriptError, type Work } from 'pc2005/session';
import { showError } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import { type Child, button, h, nodesOf } from '../../ui/dom.ts';
import { language, onLanguageChange } from '../../ui/language.ts';
import { renderMarkdown } from '../../ui/markdown.ts';
import { readSetting, writeSetting } from '../../ui/settings.ts';
import type { DebuggerWindow } from '../debugger/debugger-window.ts';
import { exercise } from './exercise.ts';
import { histogram } from './histogram.ts';
import { searchRace, winningTree } from './search-widgets.ts';

export const progressKey = (path: string): string => `lesson ${path.toLowerCase()}`;

/** One page of a lesson at a time. A page's state is that of all the `debug` blocks up to it, run from the start. */
export class LessonPane {
  private readonly page = h('div', {
    class: 'lesson-page',
    tabindex: 0,
    role: 'group',
    'aria-label': phrase('Урок', 'Lesson'),
  });
  private readonly counter = h('span', { class: 'spacer' });
  private readonly back = button(phrase('Назад', 'Back'), () => this.turnTo(this.number - 1));
  private readonly next = button(phrase('Дальше', 'Next'), () => this.turnTo(this.number + 1));
  readonly element = h(
    'div',
    { class: 'lesson' },
    this.page,
    h('div', { class: 'toolbar' }, this.back, this.counter, this.next),
  );
  private number = 0;
  private showing?: AbortController;

  /** A lesson without a Pascal program has no debugger. */
  constructor(
    private readonly path: string,
    private readonly text: string,
    frame: AppWindow,
    private readonly host?: DebuggerWindow,
    private readonly startInputs = host?.session.inputs ?? [],
  ) {
    onLanguageChange(() => void this.turnTo(this.number), frame.signal);
    frame.onClose(() => this.showing?.abort());
  }

  async turnTo(number: number): Promise<void> {
    this.showing?.abort();
    const { signal } = (this.showing = new AbortController());
    const lesson = parseLesson(this.text, language());
    this.number = Math.min(number, lesson.pages.length - 1);
    const { title, pieces } = lesson.pages[this.number];
    this.saveProgress(false);
    [this.back.disabled, this.next.disabled] = [this.number === 0, true];
    this.counter.textContent = `${this.number + 1} / ${lesson.pages.length}`;
    this.page.replaceChildren(h('h3', {}, title));
    const { host } = this;
    const tour =
      host &&
      new Tour(
        (host.session = new Debugger(host.session.program, host.session.header, [...this.startInputs])),
      );
    try {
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
      this.next.disabled = this.number === lesson.pages.length - 1;
      // The class can go on playing from here.
      if (host?.session.blocked) void host.run(() => false);
    } catch (error) {
      showError(error, baseName(this.path));
    }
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
    await this.host.perform(work());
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
      joinPath(folderOf(this.path), script.program),
      baseName(this.path).replace(/\.md$/i, ''),
      piece,
      answer,
      () => this.saveProgress(true),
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

  private saveProgress(passed: boolean): void {
    const done = passed || readSetting(progressKey(this.path))?.endsWith('done');
    writeSetting(progressKey(this.path), `${this.number}${done ? ' done' : ''}`);
  }
}
