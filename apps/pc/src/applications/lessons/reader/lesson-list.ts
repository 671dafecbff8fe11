import { type Phrase, phrase, windowsPath } from 'pc2005/base';
import { passedCount } from 'pc2005/lessons';
import { icon } from '../../../art/icons.ts';
import { rareIcon } from '../../../art/rare-icons.ts';
import { askToOpen } from '../../../file-dialog/file-dialog.ts';
import { type Command, SEPARATOR } from '../../../kit/command.ts';
import { contextMenu } from '../../../kit/context-menu.ts';
import { button, h, navigateByArrows, setWords } from '../../../kit/dom.ts';
import { statusBar } from '../../../kit/status-bar.ts';
import { throttled } from '../../../kit/throttled.ts';
import { captioned, toolbar } from '../../../kit/toolbar.ts';
import type { Pc } from '../../../pc.ts';
import { FILE, OPEN, TOOLS, exitCommand, helpMenu } from '../../../shell/menus.ts';
import { singleWindow } from '../../../shell/single-window.ts';
import { windows } from '../../../shell/window-manager.ts';
import { touches, watchDrive } from '../../../storage/watch-drive.ts';
import { NEW_LESSON, editLabel, editLesson, newLesson } from './authoring.ts';
import { LESSONS, LESSON_FILES, type Listed, allLessons, isMarkdown, partOf } from './catalogue.ts';
import './lesson-list.css';
import { confirmForgetting, forgetProgress, isStarted, lastLesson, progressIn } from './notebook.ts';

const ABOUT = phrase(
  'Алгоритмы двух игр, по порядку. В каждом уроке настоящая программа идёт по шагам, вперёд и назад.',
  'The algorithms of two games, in order. In each lesson a real program runs step by step, forwards and back.',
);
const RELIST_MS = 300;

const isDone = ({ path }: Listed): boolean => progressIn(path).isDone;

function progressWords({ path, size }: Listed): Phrase {
  const progress = progressIn(path);
  if (progress.isDone) return phrase('пройден', 'done');
  const page = Math.min(progress.page + 1, size.pages);
  const passed = `${passedCount(progress, size)}/${size.exercises}`;
  const [ru, en] = size.exercises > 0 ? [`\nзадания ${passed}`, `\nexercises ${passed}`] : ['', ''];
  return phrase(`стр. ${page}/${size.pages}${ru}`, `page ${page}/${size.pages}${en}`);
}

function lessonButton({ launch }: Pc, lesson: Listed): HTMLElement {
  const { path, number, title, blurb } = lesson;
  const unnumbered = (text: string): string => (number ? text.replace(/^\d+\.\s*/, '') : text);
  const state = isDone(lesson) ? 'done' : isStarted(path) ? 'started' : '';
  const about = number ? blurb : phrase(blurb.ru || windowsPath(path), blurb.en || windowsPath(path));
  const content = [
    number ? h('span', { class: 'lesson-number' }, String(number)) : icon('file-lesson'),
    h(
      'span',
      { class: 'spacer' },
      h('strong', {}, phrase(unnumbered(title.ru), unnumbered(title.en))),
      h('small', {}, about),
    ),
    state &&
      h('small', { class: 'lesson-progress' }, isDone(lesson) && h('b', {}, '✓'), progressWords(lesson)),
  ];
  return button(content, () => launch('lessons', { file: path }), {
    'data-path': path,
    class: state,
    'data-tip': !number && windowsPath(path),
  });
}

/** The course in its parts, and the user's own lessons, with the student's progress in each. */
class LessonList {
  readonly frame = windows.open(
    { title: LESSONS, icon: 'lessons', size: [600, 660], leastSize: [340, 300] },
    [],
  );
  private readonly list = h('div', { class: 'lesson-list' });
  private readonly count = h('span');
  private readonly bar = h('progress', { value: 0, 'aria-label': phrase('Пройдено', 'Done') });
  private lessons: Listed[] = [];
  private shown = '';

  constructor(private readonly pc: Pc) {
    const { frame, list } = this;
    const banner = h('div', { class: 'lesson-banner' }, icon('lessons'), h('p', {}, ABOUT));
    frame.body.append(this.addControls(), banner, list, statusBar(this.count, this.bar));
    this.fill();
    frame.home?.scrollIntoView({ block: 'nearest' });
    navigateByArrows(list);
    const fillSoon = throttled(() => this.fill(), RELIST_MS, frame.signal);
    watchDrive(pc.drive, frame.signal, (change) => touches(change, isMarkdown) && fillSoon());
    // A lesson may have been finished in another window.
    windows.addEventListener('change', () => windows.active === frame && fillSoon(), {
      signal: frame.signal,
    });
  }

  /** The lesson that was open last, or the first one after it that is not done. */
  private get upNext(): Listed | undefined {
    const { lessons } = this;
    const last = lessons.findIndex(({ path }) => path === lastLesson() && isStarted(path));
    return [...lessons.slice(Math.max(last, 0)), ...lessons].find((lesson) => !isDone(lesson));
  }

  /** Returns the toolbar. */
  private addControls(): HTMLElement {
    const { pc, frame } = this;
    const goOn: Command = {
      label: phrase('Продолжить', 'Continue'),
      icon: rareIcon('go'),
      isEnabled: () => !!this.upNext,
      run: () => pc.launch('lessons', { file: this.upNext!.path }),
    };
    const create = { ...NEW_LESSON, run: () => newLesson(pc, frame) };
    const reset = this.resetCommand(
      phrase('Сбросить все отметки…', 'Reset all progress…'),
      () => this.lessons,
    );
    frame.setMenus([
      {
        label: FILE,
        items: [
          goOn,
          create,
          { ...OPEN, run: () => this.openFile() },
          SEPARATOR,
          reset,
          SEPARATOR,
          exitCommand(frame),
        ],
      },
      helpMenu(pc, 'lessons'),
    ]);
    contextMenu(this.list, frame.commands, ({ target }) => {
      const path = (target as Element).closest<HTMLElement>('[data-path]')?.dataset.path;
      if (path === undefined) return [create, reset];
      return [
        { label: phrase('Открыть', 'Open'), run: () => pc.launch('lessons', { file: path }) },
        { label: editLabel(pc, path), icon: 'notepad', run: () => editLesson(pc, path) },
        this.resetCommand(phrase('Сбросить отметки…', 'Reset its progress…'), () => [{ path }]),
      ];
    });
    return toolbar(
      frame.commands,
      TOOLS,
      [goOn, create].map((command) => captioned(command, { onPhone: true })),
    );
  }

  private resetCommand(label: Phrase, lessons: () => readonly { path: string }[]): Command {
    const run = async (): Promise<void> => {
      if (!(await confirmForgetting(this.frame, lessons().length > 1))) return;
      for (const { path } of lessons()) forgetProgress(path);
      this.fill();
    };
    return {
      label,
      icon: 'tools/restart',
      isEnabled: () => lessons().some(({ path }) => isStarted(path)),
      run,
    };
  }

  private async openFile(): Promise<void> {
    const file = await askToOpen(this.pc, this.frame, { folder: 'Lessons', types: [LESSON_FILES] });
    if (file !== undefined) await this.pc.launch('lessons', { file });
  }

  /** Only when it would look different, so that neither a click nor the focus is lost. */
  private fill(): void {
    const { list, frame } = this;
    const lessons = (this.lessons = allLessons(this.pc.drive));
    const look = JSON.stringify(
      lessons.map((lesson) => [lesson, isStarted(lesson.path) && progressIn(lesson.path)]),
    );
    if (look === this.shown) return;
    this.shown = look;
    const focused =
      list.contains(document.activeElement) && (document.activeElement as HTMLElement).dataset.path;
    const buttons = new Map(lessons.map((lesson) => [lesson.path, lessonButton(this.pc, lesson)]));
    list.replaceChildren(
      ...lessons.flatMap((lesson, index) => {
        const opensPart = index === 0 || partOf(lesson) !== partOf(lessons[index - 1]);
        return [...(opensPart ? [h('h3', {}, partOf(lesson))] : []), buttons.get(lesson.path)!];
      }),
    );
    frame.home = buttons.get((this.upNext ?? lessons[0])?.path);
    if (focused) buttons.get(focused)?.focus({ preventScroll: true });
    const done = lessons.filter(isDone).length;
    setWords(
      this.count,
      phrase(`Пройдено: ${done} из ${lessons.length}`, `Done: ${done} of ${lessons.length}`),
    );
    this.bar.value = done / Math.max(lessons.length, 1);
    frame.commands.update();
  }
}

export const openList = singleWindow((pc: Pc) => new LessonList(pc));
