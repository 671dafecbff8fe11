import { baseName, excerpt, phrase, problem } from 'pc2005/base';
import { Allowance, safeName } from 'pc2005/drive';
import {
  type Assignment,
  type Row,
  byName,
  collect,
  marksCsv,
  requireSound,
  rollOf,
  shownName,
} from 'pc2005/homework';
import { type Work, asPart } from 'pc2005/session';
import { rareIcon } from '../../../art/rare-icons.ts';
import type { Command } from '../../../kit/command.ts';
import { h } from '../../../kit/dom.ts';
import { download } from '../../../kit/download.ts';
import { language, say } from '../../../kit/language.ts';
import { splitter } from '../../../kit/splitter.ts';
import { throttled } from '../../../kit/throttled.ts';
import type { Pc } from '../../../pc.ts';
import { choose, errorWords, showError } from '../../../shell/dialog.ts';
import { Job } from '../../../shell/job.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { type HostItem, readHostFiles } from '../../../transfer/host-files.ts';
import { classFolderOf } from '../views/places.ts';
import { ProgressRow } from '../views/progress-row.ts';
import { addToClass, classFiles, filesOfLinks } from './class-folder.ts';
import type { Draft } from './draft.ts';
import { KeptMarks } from './kept-marks.ts';
import { MarkDetail } from './mark-detail.ts';
import { MarksTable } from './marks-table.ts';
import type { Page } from './page.ts';

const ADD_FILES = phrase('Добавить файлы…', 'Add files…');
const PASTE_LINKS = phrase('Вставить ссылки…', 'Paste links…');
const NO_WORKS = phrase(
  'Перетащите сюда работы класса: файлы .work и .pas, папку или архив zip. Или вставьте ссылки, которые прислали ученики.',
  "Drop the class's works here: .work and .pas files, a folder or a zip. Or paste the links that the pupils have sent.",
);
const REMARK_DELAY_MS = 100;
const MOST_NAMED_LENGTH = 400;

/** The class's works, marked from their sources. */
export class ClassPage implements Page {
  readonly element = h('div', { class: 'teacher-page class-page' });
  readonly commands: readonly Command[] = [
    { label: ADD_FILES, icon: rareIcon('import'), run: () => this.picker.click() },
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
  private readonly detail: MarkDetail;
  private readonly table = new MarksTable({
    onChoose: (row, test) => void this.detail.show(this.assignment!, row, test).catch(showError),
    onOpen: () => void this.detail.debug().catch(showError),
  });
  private readonly progress: ProgressRow;
  private readonly kept: KeptMarks;
  private assignment?: Assignment;
  /** Set once every pupil is marked. */
  private marked?: readonly Row[];

  constructor(
    private readonly pc: Pc,
    private readonly draft: Draft,
    private readonly frame: AppWindow,
  ) {
    const { signal, commands } = frame;
    this.progress = new ProgressRow(phrase('Идёт проверка…', 'Marking…'), signal);
    this.detail = new MarkDetail(pc, frame);
    this.kept = new KeptMarks(
      draft,
      signal,
      throttled(() => this.element.isConnected && this.enter(), REMARK_DELAY_MS, signal),
    );
    const down = splitter({
      name: 'homework.detail',
      label: phrase('Высота подробностей', "The details' height"),
      pane: this.detail.element,
      side: 'bottom',
    });
    const buttons = h(
      'p',
      { class: 'homework-buttons' },
      ...this.commands.map((command) => commands.button(command)),
    );
    this.element.append(
      buttons,
      this.picker,
      this.progress.element,
      this.table.element,
      down,
      this.detail.element,
    );
    this.picker.addEventListener('change', () => {
      const files = [...this.picker.files!];
      this.picker.value = '';
      this.receive(files).catch(showError);
    });
    document.addEventListener('paste', (event) => this.onPaste(event), { signal });
  }

  private onPaste({ clipboardData }: ClipboardEvent): void {
    if (windows.active !== this.frame || !this.element.isConnected) return;
    try {
      this.addLinks(clipboardData?.getData('text') ?? '');
    } catch (error) {
      showError(error);
    }
  }

  private markAgain(): void {
    this.kept.forget();
    this.enter();
  }

  enter(): void {
    this.marked = undefined;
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

  private showInstead(message: HTMLElement): void {
    this.table.element.replaceChildren(message);
    this.detail.element.hidden = true;
  }

  private *marking(): Work<void> {
    const assignment = (this.assignment = this.draft.assignment);
    const files = classFiles(this.pc.drive, this.draft.path).sort((a, b) => byName(a.path, b.path));
    const { submissions, skipped } = yield* collect(files, assignment.main);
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
    this.detail.showLegend(leftOut);
    const rows: Row[] = [];
    for (const [index, entry] of entries.entries()) {
      rows.push(yield* asPart(this.kept.rowOf(assignment, entry), index, entries.length));
      this.table.fill(index, rows[index]);
    }
    this.marked = rows;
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
