import { type Language, phrase } from 'pc2005/base';
import { type LessonProgram, Reading, loadLessonProgram } from 'pc2005/lessons';
import type { Folder } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { h } from '../../../kit/dom.ts';
import { language } from '../../../kit/language.ts';
import { inSlices } from '../../../kit/slices.ts';
import type { Pc } from '../../../pc.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { lessonIn } from '../reader/catalogue.ts';
import { lessonFolder } from '../reader/lesson-file.ts';
import { Notebook } from '../reader/notebook.ts';
import { type PageHost, PageView, errorLine } from '../reader/page-view.ts';

export const PREVIEW = phrase('Просмотр', 'Preview');

export interface Draft {
  readonly path: string;
  readonly text: string;
  readonly cursorLine: number;
}

/** The page that the author's cursor is on, as a student will see it once every question is answered. */
export class Preview implements PageHost {
  readonly element = h('div', { class: 'lesson-page', tabindex: 0, role: 'group', 'aria-label': PREVIEW });
  readonly notebook = new Notebook();
  readonly showsAll = true;
  path = '';
  /** The other language, if the author asks for it. */
  language?: Language;
  private program?: { readonly keys: string | undefined; readonly loaded: LessonProgram | undefined };
  private read?: { readonly key: string; readonly reading: Reading };
  private shown?: { readonly reading: Reading; readonly page: number; readonly life: AbortController };
  private building?: AbortController;
  private readonly passed = new Set<number>();

  constructor(
    readonly pc: Pc,
    readonly frame: AppWindow,
  ) {
    frame.onClose(() => {
      this.building?.abort();
      this.shown?.life.abort();
    });
  }

  get folder(): Folder {
    return lessonFolder(this.pc.drive, this.path);
  }

  isPassed(exercise: number): boolean {
    return this.passed.has(exercise);
  }

  onPassed(exercise: number): void {
    this.passed.add(exercise);
  }

  /** For when the lesson's program or pictures may have changed. */
  forgetFiles(): void {
    this.program = this.read = undefined;
  }

  async show({ path, text, cursorLine }: Draft): Promise<void> {
    this.building?.abort();
    const { signal } = (this.building = new AbortController());
    if (path !== this.path) this.forgetFiles();
    this.path = path;
    try {
      await inSlices(this.build(text, cursorLine), signal);
      if (!signal.aborted) this.scrollTo(cursorLine);
    } catch (error) {
      this.shown?.life.abort();
      this.shown = undefined;
      this.element.replaceChildren(errorLine(error, path));
    }
  }

  private *build(text: string, cursorLine: number): Work<void> {
    const reading = yield* this.readingOf(text);
    const page = Math.max(
      reading.lesson.pages.findLastIndex(({ line }) => line <= cursorLine),
      0,
    );
    if (this.shown?.reading === reading && this.shown.page === page) return;
    const content = yield* reading.page(page);
    const top = this.shown?.page === page ? this.element.scrollTop : 0;
    this.shown?.life.abort();
    this.shown = { reading, page, life: new AbortController() };
    this.element.replaceChildren(new PageView(this, reading, page, content, this.shown.life.signal).element);
    this.element.scrollTop = top;
  }

  private *readingOf(text: string): Work<Reading> {
    const wanted = this.language ?? language();
    const key = wanted + text;
    if (this.read?.key === key) return this.read.reading;
    const lesson = lessonIn(text, wanted);
    const keys = lesson.keys?.text;
    if (!this.program || this.program.keys !== keys)
      this.program = { keys, loaded: yield* loadLessonProgram(lesson, this.folder) };
    this.read = { key, reading: new Reading(lesson, this.folder, this.program.loaded) };
    return this.read.reading;
  }

  private scrollTo(line: number): void {
    const parts = [...this.element.querySelectorAll<HTMLElement>('[data-line]')];
    // The cursor may be on the other language's line, just above the one that is shown.
    const part = parts.findLast(({ dataset }) => Number(dataset.line) <= line + 1);
    if (part) part.scrollIntoView({ block: 'nearest' });
    else this.element.scrollTop = 0;
  }
}
