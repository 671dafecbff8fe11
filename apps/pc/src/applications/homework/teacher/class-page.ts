import { type Phrase, baseName, decodeText, excerpt, folderOf, phrase, problem } from 'pc2005/base';
import { Allowance, isInside, safeName } from 'pc2005/drive';
import {
  type Assignment,
  type Outcome,
  type Preview,
  type Row,
  type Solution,
  type Test,
  asPart,
  collect,
  judge,
  marksCsv,
  previewOf,
  requireSound,
  rollOf,
  rowOf,
  shownName,
} from 'pc2005/homework';
import type { DiskFile } from 'pc2005/machine';
import type { Work } from 'pc2005/session';
import { pascalListing } from '../../../code/prose.ts';
import type { Command } from '../../../kit/command.ts';
import { type Child, h, nodesOf } from '../../../kit/dom.ts';
import { download } from '../../../kit/download.ts';
import { language, say } from '../../../kit/language.ts';
import { splitter } from '../../../kit/splitter.ts';
import { throttled } from '../../../kit/throttled.ts';
import type { Pc } from '../../../pc.ts';
import { choose, errorWords, showError } from '../../../shell/dialog.ts';
import { Job, withProgress } from '../../../shell/job.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { touches, watchDrive } from '../../../storage/watch-drive.ts';
import { type HostItem, readHostFiles } from '../../../transfer/host-files.ts';
import { classFolderOf } from '../views/places.ts';
import { ProgressRow } from '../views/progress-row.ts';
import { openInDebugger, testCard, testTitle } from '../views/test-card.ts';
import { addToClass, classFiles, filesOfLinks } from './class-folder.ts';
import type { Draft } from './draft.ts';
import { MarksTable, legend } from './marks-table.ts';
import type { Page } from './page.ts';

const ADD_FILES = phrase('Добавить файлы…', 'Add files…');
const PASTE_LINKS = phrase('Вставить ссылки…', 'Paste links…');
const NO_WORKS = phrase(
  'Перетащите сюда работы класса: файлы .work и .pas, папку или архив zip. Или вставьте ссылки, которые прислали ученики.',
  "Drop the class's works here: .work and .pas files, a folder or a zip. Or paste the links that the pupils have sent.",
);
const HOW_TO_OPEN = phrase(
  'Щелчок по клетке покажет тест и программу, а второй откроет этот запуск в отладчике.',
  'A click on a cell shows the test and the program, and a second one opens that run in the debugger.',
);
const REMARK_DELAY_MS = 100;
const MOST_NAMED_LENGTH = 400;
const MOST_LISTING_LENGTH = 50_000;

const byName = new Intl.Collator('ru', { numeric: true }).compare;

const cellTitle = ({ entry }: Row, index: number): Phrase =>
  phrase(`${shownName(entry)}, тест ${index + 1}`, `${shownName(entry)}, test ${index + 1}`);

function* shownOutcome(assignment: Assignment, solution: Solution, test: Test): Work<Preview & Outcome> {
  return { ...(yield* previewOf(assignment, test)), ...(yield* judge(assignment, solution, test)) };
}

/** The class's works, marked from their sources. */
export class ClassPage implements Page {
  readonly element = h('div', { class: 'teacher-page class-page' });
  readonly commands: readonly Command[] = [
    { label: ADD_FILES, icon: 'tools/import', run: () => this.picker.click() },
    { label: PASTE_LINKS, icon: 'tools/link', run: () => this.pasteLinks() },
    { label: phrase('Проверить заново', 'Mark again'), icon: 'tools/restart', run: () => this.markAgain() },
    {
      label: phrase('Таблица для Excel', 'Table for Excel'),
      icon: 'tools/download',
      isEnabled: () => !!this.marked,
      run: () => this.exportCsv(),
    },
    {
      label: phrase('Папка работ', "The works' folder"),
      icon: 'folder',
      isEnabled: () => !!this.pc.drive.at(this.folder),
      run: () => this.pc.launch('files', { folder: this.folder }),
    },
  ];
  private readonly picker = h('input', { type: 'file', multiple: true, hidden: true });
  private readonly detail = h('div', {
    class: 'mark-detail sunken',
    tabindex: 0,
    role: 'region',
    'aria-label': phrase('Выбранный тест', 'The chosen test'),
  });
  private readonly table = new MarksTable({
    onChoose: (row, test) => void this.showDetail(row, test).catch(showError),
    onOpen: (row, test) => void this.debug(row, test).catch(showError),
  });
  private readonly progress: ProgressRow;
  /** By the work's file. One that did not compile is tried again, since its unit may have come. */
  private readonly kept = new Map<string, Row['marks']>();
  private assignment?: Assignment;
  /** Set once every pupil is marked. */
  private marked?: readonly Row[];
  private chosen?: Promise<Outcome | undefined>;

  constructor(
    private readonly pc: Pc,
    private readonly draft: Draft,
    private readonly frame: AppWindow,
  ) {
    const { signal, commands } = frame;
    this.progress = new ProgressRow(phrase('Идёт проверка…', 'Marking…'), signal);
    const down = splitter({
      name: 'homework.detail',
      label: phrase('Высота подробностей', "The details' height"),
      pane: this.detail,
      side: 'bottom',
    });
    const buttons = h(
      'p',
      { class: 'homework-buttons' },
      ...this.commands.map((command) => commands.button(command)),
    );
    this.element.append(buttons, this.picker, this.progress.element, this.table.element, down, this.detail);
    this.picker.addEventListener('change', () => {
      const files = [...this.picker.files!];
      this.picker.value = '';
      this.receive(files).catch(showError);
    });
    document.addEventListener('paste', (event) => this.onPaste(event), { signal });
    this.followDrive();
  }

  private onPaste({ clipboardData }: ClipboardEvent): void {
    if (windows.active !== this.frame || !this.element.isConnected) return;
    try {
      this.addLinks(clipboardData?.getData('text') ?? '');
    } catch (error) {
      showError(error);
    }
  }

  /** Marks last until a file that they may depend on changes. A work that is only added spoils no other's. */
  private followDrive(): void {
    const { drive } = this.pc;
    const { signal } = this.frame;
    const markSoon = throttled(() => this.element.isConnected && this.enter(), REMARK_DELAY_MS, signal);
    const contents = (): Map<string, Uint8Array | undefined> =>
      new Map(drive.walk(folderOf(this.draft.path)).map(({ path, bytes }) => [path, bytes]));
    let known = contents();
    watchDrive(drive, signal, (change) => {
      if (!touches(change, (path) => isInside(path, folderOf(this.draft.path)))) return;
      const now = contents();
      // A file is announced once more when it has been stored, with the same bytes.
      const isAltered = [...known].some(([path, bytes]) => now.get(path) !== bytes);
      const added = [...now.keys()].filter((path) => !known.has(path));
      known = now;
      if (isAltered || added.some((path) => !isInside(path, this.folder))) this.kept.clear();
      if (isAltered || added.length > 0) markSoon();
    });
  }

  private markAgain(): void {
    this.kept.clear();
    this.enter();
  }

  enter(): void {
    this.marked = this.chosen = undefined;
    this.frame.commands.update();
    this.progress.perform(this.marking()).then(
      () => this.frame.commands.update(),
      (error: unknown) =>
        this.showInstead(h('p', { class: 'error' }, errorWords(error, baseName(this.draft.path)))),
    );
  }

  async receive(items: readonly HostItem[]): Promise<void> {
    const job = new Job(ADD_FILES, this.frame);
    const { incoming, rejects } = await this.pc.drive.whileBusy(
      job.during(() => readHostFiles(items, new Allowance(), job)),
    );
    if (job.signal.aborted) return;
    addToClass(
      this.pc.drive,
      this.draft.path,
      incoming.flatMap(({ path, bytes }) => (bytes ? { path, bytes } : [])),
    );
    const names = excerpt(rejects.map(({ name }) => name).join(', '), MOST_NAMED_LENGTH);
    if (names) throw problem(`не удалось прочитать: ${names}`, `these could not be read: ${names}`);
  }

  private get folder(): string {
    return classFolderOf(this.draft.path);
  }

  private get files(): DiskFile[] {
    return classFiles(this.pc.drive, this.draft.path).sort((a, b) => byName(a.path, b.path));
  }

  private showInstead(message: HTMLElement): void {
    this.table.element.replaceChildren(message);
    this.detail.hidden = true;
  }

  private *marking(): Work<void> {
    const assignment = (this.assignment = this.draft.assignment);
    const { submissions, skipped } = yield* collect(this.files, assignment.main);
    const names = excerpt(skipped.join(', '), MOST_NAMED_LENGTH);
    const leftOut =
      names &&
      h(
        'p',
        { class: 'error' },
        phrase(`Пропущено, это не программы: ${names}`, `Skipped, as they are not programs: ${names}`),
      );
    if (submissions.length === 0)
      return this.showInstead(h('div', { class: 'no-works' }, h('p', {}, NO_WORKS), leftOut));
    yield* requireSound(assignment);
    const entries = rollOf(submissions, assignment.id).sort(
      (a, b) => byName(shownName(a), shownName(b)) || a.attempt - b.attempt,
    );
    this.table.begin(entries, assignment.task.tests);
    this.detail.hidden = false;
    this.detail.replaceChildren(...nodesOf([leftOut, h('p', {}, HOW_TO_OPEN), legend()]));
    const rows: Row[] = [];
    for (const [index, entry] of entries.entries()) {
      const marks =
        this.kept.get(entry.file) ?? (yield* asPart(rowOf(assignment, entry), index, entries.length)).marks;
      if (marks[0].result !== 'compile') this.kept.set(entry.file, marks);
      rows.push({ entry, marks });
      this.table.fill(index, rows[index]);
    }
    this.marked = rows;
  }

  private outcomeOf({ entry, marks }: Row, index: number): Promise<Outcome | undefined> {
    const assignment = this.assignment!;
    if (!entry.solution) return Promise.resolve(marks[index]);
    return withProgress(
      testTitle(index),
      shownOutcome(assignment, entry.solution, assignment.task.tests[index]),
      this.frame,
    );
  }

  private async showDetail(row: Row, index: number): Promise<void> {
    const test = this.assignment!.task.tests[index];
    const chosen = (this.chosen = this.outcomeOf(row, index));
    const outcome = await chosen;
    if (!outcome || this.chosen !== chosen) return;
    const title = cellTitle(row, index);
    this.detail.replaceChildren(
      ...nodesOf([
        testCard({ pc: this.pc, title, test, outcome }),
        h('div', { class: 'mark-listing' }, ...this.listing(row)),
      ]),
    );
    this.detail.scrollTop = 0;
  }

  private listing({ entry: { solution, file, handIn } }: Row): Child[] {
    const source = solution?.folder.read(solution.main);
    const origin = h('p', { class: 'advice' }, handIn?.time ? `${file}, ${handIn.time}` : file);
    return [origin, source && pascalListing(excerpt(decodeText(source).trimEnd(), MOST_LISTING_LENGTH))];
  }

  /** A program that does not compile has no run, and its listing is on show already. */
  private async debug(row: Row, index: number): Promise<void> {
    const outcome = await (this.chosen ?? this.outcomeOf(row, index));
    if (outcome?.moment) await openInDebugger(this.pc, outcome, cellTitle(row, index));
  }

  private async pasteLinks(): Promise<void> {
    const field = h('textarea', { class: 'pasted-links', rows: 8, spellcheck: 'false' });
    const label = phrase(
      'Ссылки учеников. Можно вставить переписку целиком:',
      "The pupils' links. A whole chat may be pasted:",
    );
    const answered = choose(PASTE_LINKS, [h('label', {}, label, field)], [['OK', true]], this.frame);
    field.focus();
    if (!(await answered)) return;
    this.addLinks(field.value);
  }

  private addLinks(text: string): void {
    const files = filesOfLinks(text);
    if (files.length === 0)
      throw problem('в этом тексте нет ссылок на работы', 'this text has no link to a work');
    addToClass(this.pc.drive, this.draft.path, files);
  }

  private exportCsv(): void {
    const { title, task } = this.assignment!;
    download(safeName(`${say(title)}.csv`), marksCsv(this.marked!, task.tests.length, language()));
  }
}
