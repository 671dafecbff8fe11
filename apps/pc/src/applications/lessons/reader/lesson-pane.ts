import { phrase } from 'pc2005/base';
import { TextFile } from 'pc2005/drive';
import {
  type Lesson,
  type LessonPlace,
  type LessonProgram,
  type LessonSize,
  Reading,
  exercisesOf,
  loadLessonProgram,
  withPage,
  withPassed,
} from 'pc2005/lessons';
import type { Folder } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { rareIcon } from '../../../art/rare-icons.ts';
import type { Command } from '../../../kit/command.ts';
import { h } from '../../../kit/dom.ts';
import { language, onLanguageChange } from '../../../kit/language.ts';
import { type BarNotice, NoticeBar } from '../../../kit/notice-bar.ts';
import { inSlices } from '../../../kit/slices.ts';
import { throttled } from '../../../kit/throttled.ts';
import type { Pc } from '../../../pc.ts';
import { withProgress } from '../../../shell/job.ts';
import type { Launch } from '../../../shell/launch.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { lessonIn, summaryOf } from './catalogue.ts';
import { closingCard } from './closing-card.ts';
import type { Guide } from './guide.ts';
import type { LessonFile } from './lesson-file.ts';
import { Notebook, progressIn, saveProgress } from './notebook.ts';
import { PageBar, type PageEntry } from './page-bar.ts';
import { type PageHost, PageView, errorLine } from './page-view.ts';
import { moveCopies } from './student-copy.ts';

const FOLLOW_DELAY_MS = 300;

export const LESSON = phrase('Урок', 'Lesson');

/** The debugger beside a lesson that has a program. */
export interface Companion {
  readonly guide: Guide;
  readonly program: LessonProgram;
}

const sizeOf = (lesson: Lesson): LessonSize => ({
  pages: lesson.pages.length,
  exercises: exercisesOf(lesson).length,
});

/** A lesson as a student takes it, a page at a time. */
export class LessonPane implements PageHost {
  readonly back: Command = {
    label: phrase('Назад', 'Back'),
    icon: rareIcon('back'),
    keys: 'Alt+ArrowLeft',
    isEnabled: () => this.number > 0,
    run: () => void this.turnTo(this.number - 1),
  };
  readonly next: Command = {
    label: phrase('Дальше', 'Next'),
    icon: rareIcon('forward'),
    keys: 'Alt+ArrowRight',
    isEnabled: () => !!this.view?.isWhole && !this.isLastPage,
    run: () => void this.turnTo(this.number + 1),
  };
  readonly elements: readonly HTMLElement[];
  readonly bar: PageBar;
  readonly notebook: Notebook;
  private readonly sheet = h('div', {
    class: 'lesson-page',
    tabindex: 0,
    role: 'group',
    'aria-label': LESSON,
  });
  private readonly closing = h('div');
  private readonly noticeBar = new NoticeBar();
  private readonly onDrive?: TextFile;
  private reading?: Reading;
  /** The text and the language that `reading` is of. */
  private read = { text: '', language: '' };
  private view?: PageView;
  private number = 0;
  private hasNewProgram = false;
  private showing?: AbortController;

  constructor(
    readonly pc: Pc,
    readonly frame: AppWindow,
    readonly file: LessonFile,
    private readonly companion: Companion | undefined,
    place: LessonPlace | undefined,
  ) {
    this.notebook = new Notebook(() => this.path, place?.replies);
    this.bar = new PageBar(frame.commands, this.back, this.next, (page) => this.turnTo(page));
    this.elements = [this.noticeBar.element, this.sheet, this.bar.element];
    frame.home ??= this.sheet;
    const followSoon = throttled(() => this.show(), FOLLOW_DELAY_MS, frame.signal);
    this.onDrive = file.isOnDrive
      ? new TextFile(pc.drive, file.path, () => {
          file.path = this.onDrive!.path;
          if (this.text !== this.read.text) followSoon();
          this.noticeBar.show(this.notice());
        })
      : undefined;
    onLanguageChange(() => void this.show(), frame.signal);
    frame.onClose(() => {
      this.showing?.abort();
      this.onDrive?.close();
    });
  }

  get path(): string {
    return this.file.identity;
  }

  get folder(): Folder {
    return this.file.folder;
  }

  get place(): LessonPlace {
    return {
      page: this.number,
      replies: this.notebook.repliesOn(this.number),
      run: this.companion?.guide.run,
    };
  }

  /** `run` is where the debugger stood, if that is to be kept. */
  async turnTo(number: number, run?: LessonPlace['run']): Promise<void> {
    this.number = number;
    this.companion?.guide.forgetPlace();
    await this.show({ isNewPage: true, run });
  }

  /** Forgets the answers and the progress. The student's files stay. */
  startAgain(): Promise<void> {
    this.notebook.clear();
    return this.turnTo(0);
  }

  /** Closes this lesson for another, or for the list. */
  leaveFor(launch: Launch): Promise<unknown> {
    this.frame.close();
    return this.pc.launch('lessons', launch);
  }

  isPassed(exercise: number): boolean {
    return progressIn(this.path).passed.includes(exercise);
  }

  onPassed(exercise: number): void {
    saveProgress(this.path, withPassed(progressIn(this.path), exercise, sizeOf(this.reading!.lesson)));
    this.showProgress();
  }

  onAdvance(): void {
    this.showProgress();
    const { signal } = this.showing!;
    this.steer(signal).catch((error: unknown) => this.showError(error, signal));
  }

  private get text(): string {
    return this.onDrive?.text ?? this.file.text;
  }

  private get isLastPage(): boolean {
    return this.number >= (this.reading?.lesson.pages.length ?? 0) - 1;
  }

  /** An error shows on the page, since the lesson's author may be typing in another window. */
  private showError(error: unknown, signal: AbortSignal): void {
    if (!signal.aborted) this.sheet.append(errorLine(error, this.path));
  }

  private async show({
    isNewPage = false,
    run,
  }: { isNewPage?: boolean; run?: LessonPlace['run'] } = {}): Promise<void> {
    this.showing?.abort();
    const { signal } = (this.showing = new AbortController());
    this.view = undefined;
    this.frame.commands.update();
    try {
      this.view = await inSlices(this.buildPage(signal), signal, () => (this.sheet.ariaBusy = 'true'));
      if (!this.view) return;
      const top = isNewPage ? 0 : this.sheet.scrollTop;
      const hadFocus = this.sheet.contains(document.activeElement);
      this.sheet.replaceChildren(this.view.element, this.closing);
      saveProgress(this.path, withPage(progressIn(this.path), this.number, sizeOf(this.reading!.lesson)));
      this.showProgress();
      this.sheet.scrollTop = top;
      if (hadFocus) this.sheet.focus({ preventScroll: true });
      await this.steer(signal, run);
    } catch (error) {
      if (!this.view && !signal.aborted) this.sheet.replaceChildren();
      this.showError(error, signal);
    } finally {
      if (!signal.aborted) this.sheet.ariaBusy = null;
    }
  }

  private *buildPage(signal: AbortSignal): Work<PageView> {
    const reading = yield* this.currentReading();
    this.number = Math.min(this.number, reading.lesson.pages.length - 1);
    return new PageView(this, reading, this.number, yield* reading.page(this.number), signal);
  }

  private *currentReading(): Work<Reading> {
    const wanted = { text: this.text, language: language() };
    if (this.reading && wanted.text === this.read.text && wanted.language === this.read.language)
      return this.reading;
    const lesson = lessonIn(wanted.text, wanted.language);
    const opened = this.companion?.program;
    this.hasNewProgram = lesson.script?.program !== opened?.header.program;
    this.noticeBar.show(this.notice());
    const program = this.hasNewProgram
      ? opened
      : yield* loadLessonProgram(lesson, this.folder, opened?.program);
    if (wanted.text !== this.read.text) this.frame.setTitle(summaryOf(wanted.text).title);
    this.read = wanted;
    return (this.reading = new Reading(lesson, this.folder, program));
  }

  /** A page that is only drawn anew leaves the debugger where the student has taken it. */
  private async steer(signal: AbortSignal, run?: LessonPlace['run']): Promise<void> {
    const guide = this.companion?.guide;
    const program = this.reading?.program;
    const viewpoint = this.view?.stage.viewpoint;
    if (!guide || !program || !viewpoint) return;
    if (run) await guide.restore(program, viewpoint, run, signal);
    else if (!guide.isAt(viewpoint)) await guide.show(program, viewpoint);
  }

  private showProgress(): void {
    const { lesson } = this.reading!;
    const exercises = exercisesOf(lesson);
    const pages = lesson.pages.map(({ title, pieces }): PageEntry => {
      const own = exercises.filter(({ block }) => pieces.includes(block));
      return { title, isPassed: own.length > 0 ? own.every(({ index }) => this.isPassed(index)) : undefined };
    });
    this.bar.show(pages, this.number);
    this.closing.replaceChildren(
      ...(this.isLastPage && this.view?.isWhole ? [closingCard(this, pages)] : []),
    );
    this.frame.commands.update();
  }

  private async saveToDrive(): Promise<void> {
    const file = await withProgress(LESSON, this.file.saveToDrive(), this.frame);
    if (file === undefined) return;
    saveProgress(file, progressIn(this.path));
    await moveCopies(this.pc.drive, this.path, file);
    await this.leaveFor({ file, place: JSON.stringify(this.place) });
  }

  private notice(): BarNotice | undefined {
    if (!this.onDrive) {
      const offer = {
        label: phrase('Сохранить на диск', 'Save to the disk'),
        action: () => this.saveToDrive(),
      };
      const isEmbedded = document.body.classList.contains('embedded');
      return isEmbedded
        ? undefined
        : { text: phrase('Этот урок пришёл в ссылке.', 'This lesson came in a link.'), offer };
    }
    if (this.onDrive.status === 'deleted')
      return {
        text: phrase('Файл урока удалён с диска.', "The lesson's file has been deleted from the disk."),
      };
    if (!this.hasNewProgram) return undefined;
    const offer = {
      label: phrase('Начать заново', 'Start again'),
      action: () => this.leaveFor({ file: this.path }),
    };
    return { text: phrase('У урока теперь другая программа.', 'The lesson has another program now.'), offer };
  }
}
