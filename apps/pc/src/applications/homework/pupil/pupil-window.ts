import { baseName, decodeText, folderOf, joinPath, phrase } from 'pc2005/base';
import { keyOf } from 'pc2005/drive';
import { type Handout, readHandout } from 'pc2005/homework';
import type { Place } from 'pc2005/pascal';
import { rareIcon } from '../../../art/rare-icons.ts';
import { editCommands } from '../../../code/edit-commands.ts';
import { type Command, SEPARATOR } from '../../../kit/command.ts';
import { isCompact } from '../../../kit/device.ts';
import { h, nodesOf, setWords } from '../../../kit/dom.ts';
import { onLanguageChange } from '../../../kit/language.ts';
import { splitter } from '../../../kit/splitter.ts';
import { statusBar } from '../../../kit/status-bar.ts';
import { Tabs } from '../../../kit/tabs.ts';
import { captioned, offPhone, toolbar } from '../../../kit/toolbar.ts';
import type { Pc } from '../../../pc.ts';
import { showPassingNote } from '../../../shell/balloon.ts';
import { choose } from '../../../shell/dialog.ts';
import { withProgress } from '../../../shell/job.ts';
import { TOOLS, exitCommand, helpMenu } from '../../../shell/menus.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import '../views/homework.css';
import { ProgramEditor } from '../views/program-editor.ts';
import { ProgressRow } from '../views/progress-row.ts';
import { statementPane, statementParts } from '../views/statement.ts';
import { HAND_IN, handIn } from './handing-in.ts';
import { OpenTests, TESTS } from './open-tests.ts';
import { latestOf, settleIn, workAt } from './workplace.ts';

const PAGES = {
  statement: phrase('Условие', 'Statement'),
  code: phrase('Программа', 'Program'),
  tests: TESTS,
};
type Page = keyof typeof PAGES;

const CORRECTED = phrase(
  'Учитель уже исправил это задание: открыт новый вариант.',
  'The teacher has since corrected this task, and this is the new one.',
);
const START_AGAIN = phrase('Начать заново', 'Start again');

/** The statement, the pupil's program and the open tests: side by side, or on a phone one at a time. */
class PupilWindow {
  readonly frame: AppWindow;
  private readonly program: ProgramEditor;
  private readonly tests: OpenTests;
  private readonly progress: ProgressRow;
  private readonly statement = statementPane();
  private readonly panes = h('div', { class: 'pupil-panes' });
  private readonly tabs = new Tabs<Page>({
    label: phrase('Части задания', 'Parts of the task'),
    onSelect: (page) => this.turnTo(page),
  });
  private readonly status = h('span', { role: 'status' });
  private readonly saving = h('span', { class: 'wide-only' });

  constructor(
    private readonly pc: Pc,
    readonly handout: Handout,
    path: string,
  ) {
    const { title, task } = handout.assignment;
    this.frame = windows.open({ title, icon: 'homework', size: [1040, 680], leastSize: [600, 400] }, []);
    const { signal } = this.frame;
    this.tests = new OpenTests(pc, handout, (place) => this.goTo(place));
    this.progress = new ProgressRow(phrase('Идёт проверка…', 'Checking…'), signal);
    this.program = new ProgramEditor(pc.drive, path, {
      signal,
      dialect: () => task.dialect,
      onChange: () => this.onEdit(),
    });
    signal.addEventListener(
      'abort',
      pc.drive.watch(() => this.showStatus()),
    );
    this.layOut();
    this.showStatement();
    onLanguageChange(() => this.showStatement(), signal);
    this.turnTo('statement');
    this.showStatus();
    this.frame.focus();
  }

  async showTests(): Promise<void> {
    await this.progress.perform(this.tests.showExpected());
  }

  private layOut(): void {
    const { frame, statement, tests, program } = this;
    const across = splitter({
      name: 'homework.statement',
      label: phrase('Ширина условия', "The statement's width"),
      pane: statement,
      side: 'left',
    });
    const down = splitter({
      name: 'homework.tests',
      label: phrase('Высота тестов', "The tests' height"),
      pane: tests.element,
      side: 'bottom',
    });
    this.panes.append(
      statement,
      across,
      h('div', { class: 'pupil-work' }, program.element, down, tests.element),
    );
    frame.body.classList.add('homework', 'pupil');
    frame.body.append(
      this.controls(),
      this.tabs.element,
      this.panes,
      this.progress.element,
      statusBar(this.status, this.saving),
    );
  }

  private controls(): HTMLElement {
    const { pc, frame } = this;
    const launching = (id: string) => (): Promise<unknown> => pc.launch(id, { file: this.program.path });
    const check: Command = {
      label: phrase('Проверить', 'Check'),
      icon: rareIcon('tick'),
      keys: 'F9',
      run: () => this.check(),
    };
    const run: Command = {
      label: phrase('Выполнить', 'Run'),
      tip: phrase('Выполнить и ввести данные самому', 'Run it, and type the input yourself'),
      icon: 'tools/run',
      keys: 'Control+F9',
      run: launching('run'),
    };
    const giving: Command = { label: HAND_IN, icon: rareIcon('send'), run: () => this.handIn() };
    const edit = editCommands(frame, () => this.program.open.editor);
    const inPascal = {
      label: phrase('Открыть в «Паскале»', 'Open in Pascal'),
      icon: 'pascal',
      run: launching('pascal'),
    };
    const again = { label: START_AGAIN, icon: 'tools/restart', run: () => this.startAgain() };
    frame.setMenus([
      {
        label: phrase('Задание', 'Task'),
        items: [check, run, giving, SEPARATOR, inPascal, again, SEPARATOR, exitCommand(frame)],
      },
      edit.menu,
      helpMenu(pc, 'homework'),
    ]);
    const shown = { onPhone: true };
    return toolbar(frame.commands, TOOLS, [
      captioned(check, shown),
      captioned(run),
      captioned(giving, shown),
      SEPARATOR,
      edit.undo,
      offPhone(edit.redo),
    ]);
  }

  private turnTo(page: Page): void {
    const isForCode = page === 'code' || !isCompact();
    this.panes.dataset.page = page;
    this.tabs.show(
      Object.entries(PAGES).map(([key, label]) => ({ key: key as Page, label })),
      page,
    );
    this.frame.home = isForCode
      ? this.program.open.editor.view.contentDOM
      : page === 'tests'
        ? this.tests.element
        : this.statement;
  }

  private showStatement(): void {
    const { task, folder } = this.handout.assignment;
    this.statement.replaceChildren(...nodesOf(statementParts(task, folder)));
  }

  private showStatus(): void {
    setWords(this.status, this.tests.standing);
    setWords(this.saving, this.program.open.statusWords);
  }

  private onEdit(): void {
    this.tests.markStale();
    this.showStatus();
  }

  private goTo({ file, line, column }: Place): unknown {
    const { path, open } = this.program;
    if (keyOf(file) !== keyOf(baseName(open.file.path)))
      return this.pc.launch('pascal', {
        file: joinPath(folderOf(path), file),
        line: String(line),
        column: String(column),
      });
    this.turnTo('code');
    return open.editor.goTo(line, column);
  }

  /** The text on screen counts, even if its file was deleted. */
  private currentWork(): ReturnType<typeof workAt> {
    this.program.open.file.save();
    return workAt(this.pc.drive, this.program.path);
  }

  private async check(work = this.currentWork()): Promise<boolean> {
    const isDone = await this.progress.perform(this.tests.check(work));
    if (!isDone) return false;
    this.turnTo('tests');
    if (isCompact()) this.tests.element.focus();
    this.tests.revealFirstFailure();
    this.showStatus();
    return true;
  }

  private async handIn(): Promise<void> {
    const work = this.currentWork();
    if (await this.check(work)) await handIn(this.handout.assignment, work, this.tests.standing, this.frame);
  }

  private async startAgain(): Promise<void> {
    const { assignment } = this.handout;
    const { editor, file } = this.program.open;
    const starter = decodeText(
      assignment.starter.folder.read(baseName(file.path)) ?? assignment.require(assignment.task.file),
    );
    const question = phrase(
      'Заменить вашу программу заготовкой? Она сохранится в Корзине.',
      'Replace your program with the starting code? It will be kept in the Recycle Bin.',
    );
    if (
      editor.text === starter ||
      !(await choose(START_AGAIN, [question], [[phrase('Заменить', 'Replace'), true]], this.frame))
    )
      return;
    this.pc.drive.keepInBin({ path: file.path, bytes: file.bytes });
    editor.replaceText(starter);
    this.turnTo('code');
  }
}

const opened = new Map<string, PupilWindow>();

/** A task has one window, which a newer handout of it replaces. */
export async function openHandout(pc: Pc, text: string): Promise<AppWindow | void> {
  const given = readHandout(text);
  const handout = latestOf(pc.drive, given);
  if (handout !== given) showPassingNote(CORRECTED);
  const { id, title } = handout.assignment;
  const path = await withProgress(title, settleIn(pc.drive, handout));
  if (path === undefined) return undefined;
  const earlier = opened.get(id);
  if (earlier?.handout.text === handout.text) {
    windows.activate(earlier.frame);
    return earlier.frame;
  }
  earlier?.frame.close();
  const window = new PupilWindow(pc, handout, path);
  opened.set(id, window);
  window.frame.onClose(() => opened.delete(id));
  await window.showTests();
  return window.frame;
}
