import { type Phrase, baseName, phrase, windowsPath } from 'pc2005/base';
import { keyOf } from 'pc2005/drive';
import { Assignment, HANDOUT_EXTENSION, auditTask, handOut, linkOf, readHandout } from 'pc2005/homework';
import type { Work } from 'pc2005/session';
import { rareIcon } from '../../../art/rare-icons.ts';
import { editCommands } from '../../../code/edit-commands.ts';
import { type Command, SEPARATOR } from '../../../kit/command.ts';
import { type Child, h, setWords } from '../../../kit/dom.ts';
import { say, sentence } from '../../../kit/language.ts';
import { NoticeBar } from '../../../kit/notice-bar.ts';
import { statusBar } from '../../../kit/status-bar.ts';
import { Tabs } from '../../../kit/tabs.ts';
import { captioned, offPhone, toolbar } from '../../../kit/toolbar.ts';
import type { Pc } from '../../../pc.ts';
import { errorWords, showDialog, showError, showErrorBox } from '../../../shell/dialog.ts';
import { withProgress } from '../../../shell/job.ts';
import { TOOLS, exitCommand, helpMenu } from '../../../shell/menus.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { receiveDrops } from '../../../transfer/drop.ts';
import '../views/homework.css';
import { offerToSend } from '../views/sending.ts';
import { ClassPage } from './class-page.ts';
import { Draft } from './draft.ts';
import type { Page } from './page.ts';
import { programPage } from './program-page.ts';
import { statementPage } from './statement-page.ts';
import { NEW_TASK, newTask } from './template.ts';
import { TestsPage } from './tests-page.ts';

const PAGES = {
  statement: phrase('Условие', 'Statement'),
  file: phrase('Заготовка', 'Starting code'),
  solution: phrase('Решение', 'Solution'),
  generator: phrase('Генератор', 'Generator'),
  tests: phrase('Тесты', 'Tests'),
  class: phrase('Класс', 'Class'),
};
type PageKey = keyof typeof PAGES;

const AUDIT = phrase('Проверить задание', 'Check the task');
const HAND_OUT = phrase('Раздать', 'Hand out');
const AS_PUPIL = phrase('Глазами ученика', 'As a pupil');

const warningLines = (warnings: readonly Phrase[]): Child[] =>
  warnings.map((warning) => h('p', { class: 'error' }, sentence(warning)));

const SECOND_MS = 1000;
const handOutNow = (assignment: Assignment): Work<string> =>
  handOut(assignment, Math.floor(Date.now() / SECOND_MS));

/** One task: its statement, programs and tests, and the marks of its class. */
class TeacherWindow {
  readonly frame: AppWindow;
  private readonly pages = new Map<PageKey, Page>();
  private readonly sheet = h('div', { class: 'teacher-sheet tab-sheet' });
  private readonly tabs = new Tabs<PageKey>({
    label: phrase('Части задания', 'Parts of the task'),
    panel: this.sheet,
    onSelect: (key) => this.turnTo(key),
  });
  private readonly noticeBar = new NoticeBar();
  private readonly place = h('span');
  private readonly counts = h('span');
  private page?: Page;
  private titledProse?: string;

  constructor(
    private readonly pc: Pc,
    readonly draft: Draft,
  ) {
    const frame = (this.frame = windows.open(
      { title: baseName(draft.path), icon: 'homework', size: [1040, 680], leastSize: [640, 440] },
      [],
    ));
    frame.body.classList.add('homework');
    frame.body.append(
      this.controls(),
      this.noticeBar.element,
      this.tabs.element,
      this.sheet,
      statusBar(this.place, this.counts),
    );
    frame.onClose(() => draft.close());
    draft.onChange(() => this.show());
    receiveDrops(frame.element, (items) =>
      (this.turnTo('class') as ClassPage).receive(items).catch(showError),
    );
    this.show();
  }

  turnTo(key: PageKey): Page {
    const page = (this.page = this.pages.get(key) ?? this.createPage(key));
    this.pages.set(key, page);
    this.tabs.show(
      Object.entries(PAGES).map(([each, label]) => ({ key: each as PageKey, label })),
      key,
    );
    this.sheet.replaceChildren(page.element);
    this.frame.home =
      page.editor?.view.contentDOM ?? this.tabs.element.querySelector<HTMLElement>('[aria-selected=true]')!;
    page.enter?.();
    this.frame.commands.update();
    return page;
  }

  private createPage(key: PageKey): Page {
    const { pc, draft, frame } = this;
    if (key === 'statement') return statementPage(draft, frame.signal);
    if (key === 'tests') return new TestsPage(draft, frame);
    return key === 'class' ? new ClassPage(pc, draft, frame) : programPage(pc, draft, key, frame.signal);
  }

  private controls(): HTMLElement {
    const { pc, frame } = this;
    const creating: Command = { ...NEW_TASK, run: () => newTask(pc, frame) };
    const audit: Command = { label: AUDIT, icon: rareIcon('tick'), keys: 'F9', run: () => this.audit() };
    const trying: Command = { label: AS_PUPIL, icon: rareIcon('find'), run: () => this.tryAsPupil() };
    const giving: Command = { label: HAND_OUT, icon: rareIcon('send'), run: () => this.handOut() };
    const asText: Command = {
      label: phrase('Открыть в Блокноте', 'Open in Notepad'),
      icon: 'notepad',
      run: () => pc.launch('notepad', { file: this.draft.path }),
    };
    frame.setMenus([
      {
        label: phrase('Задание', 'Task'),
        items: [creating, asText, SEPARATOR, audit, trying, giving, SEPARATOR, exitCommand(frame)],
      },
      editCommands(frame, () => this.page?.editor).menu,
      helpMenu(pc, 'tasks'),
    ]);
    return toolbar(frame.commands, TOOLS, [
      offPhone(creating),
      captioned(audit),
      captioned(trying),
      captioned(giving, { onPhone: true }),
    ]);
  }

  private show(): void {
    const { task, path, trouble, isUnreadable, drive } = this.draft;
    const hidden = task.tests.filter(({ isHidden }) => isHidden).length;
    const { length } = task.tests;
    if (task.prose !== this.titledProse)
      this.frame.setTitle(new Assignment(baseName(path), task, drive.folder('')).title);
    this.titledProse = task.prose;
    this.noticeBar.show(trouble && { text: trouble });
    this.sheet.inert = isUnreadable;
    setWords(this.place, windowsPath(path));
    setWords(
      this.counts,
      phrase(`Тестов: ${length}, скрытых: ${hidden}`, `Tests: ${length}, hidden: ${hidden}`),
    );
    this.frame.commands.update();
  }

  /** A fault of the task is told with its line in the file. */
  private async withTask<Result>(
    title: Phrase,
    work: (assignment: Assignment) => Work<Result>,
  ): Promise<Result | undefined> {
    try {
      return await withProgress(title, work(this.draft.assignment), this.frame);
    } catch (error) {
      showErrorBox([errorWords(error, baseName(this.draft.path))]);
      return undefined;
    }
  }

  private async audit(): Promise<void> {
    const warnings = await this.withTask(AUDIT, auditTask);
    const sound =
      this.draft.task.solution === undefined
        ? phrase(
            'Замечаний нет. Со своим решением можно проверить и сами тесты.',
            'Nothing is amiss. With a solution of your own, the tests themselves can be checked too.',
          )
        : phrase(
            'Замечаний нет: ваше решение проходит все тесты, а заготовка — нет.',
            'Nothing is amiss: your solution passes every test, and the starting code does not.',
          );
    if (warnings)
      showDialog(AUDIT, warnings.length > 0 ? warningLines(warnings) : [sound], undefined, this.frame);
  }

  private async tryAsPupil(): Promise<void> {
    const text = await this.withTask(AS_PUPIL, handOutNow);
    if (text) await this.pc.launch('homework', { link: linkOf(text) });
  }

  private async handOut(): Promise<void> {
    const made = await this.withTask(HAND_OUT, function* (assignment) {
      return {
        warnings: yield* auditTask(assignment),
        text: yield* handOutNow(assignment),
        title: assignment.title,
      };
    });
    if (!made) return;
    const files = readHandout(made.text).fileNames.join(', ');
    const contents = phrase(
      `Здесь условие, открытые тесты и файлы: ${files}. Скрытых тестов и вашего решения здесь нет.`,
      `This has the statement, the open tests and the files ${files}. It has neither the hidden tests nor your solution.`,
    );
    const about = [...warningLines(made.warnings), h('p', {}, contents)];
    offerToSend(
      {
        title: HAND_OUT,
        about,
        text: made.text,
        fileName: say(made.title) + HANDOUT_EXTENSION,
        wantsQrCode: true,
      },
      this.frame,
    );
  }
}

const opened = new Set<TeacherWindow>();

/** Throws if the file is not a task. */
export function openTeacherWindow(pc: Pc, path: string, page?: string): TeacherWindow {
  const earlier = [...opened].find(({ draft }) => keyOf(draft.path) === keyOf(path));
  const window = earlier ?? new TeacherWindow(pc, new Draft(pc.drive, path));
  const key = page && Object.hasOwn(PAGES, page) ? (page as PageKey) : undefined;
  if (key || !earlier) window.turnTo(key ?? 'statement');
  opened.add(window);
  window.frame.onClose(() => opened.delete(window));
  windows.activate(window.frame);
  window.frame.focus();
  return window;
}
