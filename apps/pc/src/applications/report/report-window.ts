import { type Phrase, PhrasedError, baseName, folderOf, phrase } from 'pc2005/base';
import { Bookmark, RECORDINGS, isInside, stemOf } from 'pc2005/drive';
import { type Draft, type Report, draftReport, finishReport, reportPages } from 'pc2005/report';
import { rareIcon } from '../../art/rare-icons.ts';
import { printPages } from '../../code/print.ts';
import { type Command, SEPARATOR } from '../../kit/command.ts';
import { button, h, setWords } from '../../kit/dom.ts';
import { download } from '../../kit/download.ts';
import { sentence } from '../../kit/language.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { Tabs } from '../../kit/tabs.ts';
import { throttled } from '../../kit/throttled.ts';
import { captioned, toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import { CANCEL, errorWords } from '../../shell/dialog.ts';
import { Job } from '../../shell/job.ts';
import { FILE, TOOLS, VIEW, exitCommand, helpMenu } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import { chosenDialect } from '../../storage/chosen-dialects.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { type Choices, rememberChoices, rememberedChoices } from './choices.ts';
import { Drafter } from './drafter.ts';
import { ReportForm } from './form.ts';
import { docxInWorker, pagesToPrint } from './output.ts';
import { Preview } from './preview.ts';
import './report.css';
import { chosenRuns, offeredFiles } from './run-files.ts';

const TITLE = phrase('Отчёт', 'Report');
const REFRESH = phrase('Обновить', 'Refresh');
const SAVE_DOCX = phrase('Сохранить DOCX', 'Save DOCX');
const PRINT = phrase('Печать', 'Print');
const PANES = [
  { key: 'form', label: phrase('Параметры', 'Settings') },
  { key: 'pages', label: phrase('Страницы', 'Pages') },
];
const RUN_FILES = {
  label: phrase('Записи и ввод', 'Recordings and inputs'),
  extensions: ['.keys', '.in', '.txt'],
};
const TYPING_MS = 150;
const REDRAFT_MS = 400;
const MOST_NOTES = 20;

/** One that starts with a file's name keeps its letters. */
const noteOf = (cause: Phrase): Phrase => (/^[^:;]*\.\w+(:| is )/.test(cause.en) ? cause : sentence(cause));

/** The form and the pages side by side, or on a phone in two tabs. */
export class ReportWindow {
  readonly frame = windows.open(
    { title: TITLE, icon: 'file-text', size: [920, 640], leastSize: [560, 340] },
    [],
  );
  private readonly program: Bookmark;
  private readonly choices: Choices;
  private readonly form: ReportForm;
  private readonly preview = new Preview(this.frame.signal);
  private readonly drafter = new Drafter({
    onState: () => this.show(),
    onProgress: (share) => (this.bar.value = share),
  });
  private readonly notice = new NoticeBar();
  private readonly notes = h('ul', {
    class: 'report-notes',
    tabindex: 0,
    'aria-label': phrase('Замечания', 'Notes'),
  });
  private readonly status = h('span', { role: 'status' });
  private readonly bar = h('progress', { value: 0, 'aria-label': TITLE });
  private readonly progress = h(
    'div',
    { class: 'report-progress' },
    this.bar,
    button(CANCEL.label, () => this.cancel()),
  );
  /** Of the recordings that could not be read. */
  private faults: readonly Phrase[] = [];
  /** What has changed since the draft was begun. */
  private staleBy?: 'form' | 'files';

  constructor(
    private readonly pc: Pc,
    main: string,
  ) {
    const { frame } = this;
    this.program = new Bookmark(pc.drive, main);
    this.choices = rememberedChoices(main);
    const showSoon = throttled(() => this.show(), TYPING_MS, frame.signal);
    const redraftSoon = throttled(() => this.staleBy && this.redraft(), REDRAFT_MS, frame.signal);
    this.form = new ReportForm(this.choices, {
      onWords: () => {
        rememberChoices(this.main, this.choices);
        showSoon();
      },
      onContent: () => {
        rememberChoices(this.main, this.choices);
        this.staleBy = 'form';
        redraftSoon();
      },
      onAddFile: () => frame.commands.perform(this.adding),
    });
    watchDrive(pc.drive, frame.signal, (change) => {
      if (this.staleBy || !touches(change, (path) => this.dependsOn(path))) return;
      this.staleBy = 'files';
      showSoon();
    });
    frame.onClose(() => {
      this.drafter.cancel();
      this.program.close();
    });
    this.layOut();
    this.redraft();
  }

  private readonly adding: Command = {
    label: phrase('Добавить запись или ввод…', 'Add a recording or an input…'),
    run: () => this.addFile(),
  };

  get main(): string {
    return this.program.path;
  }

  redraft(): void {
    const { main, choices } = this;
    const { drive } = this.pc;
    const name = baseName(main);
    const offered = offeredFiles(drive, main, choices);
    const { faults, ...runs } = chosenRuns(drive, main, offered, choices.inputs);
    const { language, sections, hexagon } = choices;
    const project = { main: name, folder: drive.folder(folderOf(main)), dialect: chosenDialect(drive, main) };
    this.staleBy = undefined;
    this.faults = faults;
    this.frame.setTitle(phrase(`${name} — ${TITLE.ru}`, `${name} — ${TITLE.en}`));
    this.form.showFiles(offered);
    this.drafter.start(draftReport({ ...project, ...runs, language, sections, hexagon }));
  }

  private dependsOn(path: string): boolean {
    return isInside(path, folderOf(this.main)) || isInside(path, RECORDINGS) || this.choices.files.has(path);
  }

  private layOut(): void {
    const { frame, preview } = this;
    const isEnabled = (): boolean => this.drafter.state.kind !== 'failed' || !!this.staleBy;
    const saving: Command = {
      label: SAVE_DOCX,
      icon: 'tools/save',
      keys: 'Control+S',
      isEnabled,
      run: () => this.save(),
    };
    const printing: Command = {
      label: PRINT,
      icon: rareIcon('print'),
      keys: 'Control+P',
      isEnabled,
      run: () => this.print(),
    };
    const refreshing: Command = { label: REFRESH, icon: 'tools/restart', run: () => this.redraft() };
    const sizing: Command = {
      label: phrase('Истинный размер', 'Actual size'),
      icon: rareIcon('actual-size'),
      isChecked: () => preview.isActualSize,
      run: () => preview.toggleSize(),
    };
    const panes = h('div', { class: 'report-panes' }, this.form.element, preview.element);
    const tabs = new Tabs<string>({ label: TITLE, onSelect: turnTo });
    function turnTo(pane: string): void {
      panes.dataset.pane = pane;
      tabs.show(PANES, pane);
    }
    turnTo('form');
    const tools = [
      captioned(saving, { onPhone: true }),
      captioned(printing),
      SEPARATOR,
      refreshing,
      sizing,
    ] as const;
    frame.body.classList.add('report');
    frame.body.append(
      toolbar(frame.commands, TOOLS, tools),
      this.notice.element,
      tabs.element,
      panes,
      this.notes,
      statusBar(this.status, this.progress),
    );
    frame.setMenus([
      { label: FILE, items: [saving, printing, SEPARATOR, this.adding, SEPARATOR, exitCommand(frame)] },
      { label: VIEW, items: [refreshing, sizing] },
      helpMenu(this.pc, 'report'),
    ]);
    frame.home = preview.element;
    frame.focus();
  }

  private cancel(): void {
    this.drafter.cancel();
    this.frame.focus();
  }

  private async addFile(): Promise<void> {
    const { askToOpen } = await import('../../file-dialog/file-dialog.ts');
    const path = await askToOpen(this.pc, this.frame, { folder: folderOf(this.main), types: [RUN_FILES] });
    if (path === undefined) return;
    this.choices.files.set(path, true);
    rememberChoices(this.main, this.choices);
    this.redraft();
  }

  private show(): void {
    const { state } = this.drafter;
    const offer = { label: REFRESH, action: () => this.redraft() };
    this.progress.hidden = state.kind !== 'working';
    if (state.kind === 'ready') this.showDraft(state.draft);
    else if (state.kind === 'failed') this.showFailure(state.cause);
    else setWords(this.status, state.kind === 'working' ? phrase('Составление…', 'Working…') : '');
    if (state.kind === 'cancelled')
      this.notice.show({ text: phrase('Составление отчёта прервано.', 'The report was cancelled.'), offer });
    else
      this.notice.show(
        this.staleBy === 'files'
          ? { text: phrase('Файлы изменились.', 'The files have changed.'), offer }
          : undefined,
      );
    this.frame.commands.update();
  }

  private showDraft(draft: Draft): void {
    this.form.offerTypedTests(draft.takesTypedInput);
    try {
      const pages = reportPages(finishReport(draft, this.choices));
      const failures = draft.failures.map(({ recording, error }) => errorWords(error, recording.name));
      this.preview.show(pages);
      this.showNotes([...this.faults, ...draft.warnings.map(noteOf), ...failures]);
      setWords(this.status, phrase(`Страниц: ${pages.length}`, `Pages: ${pages.length}`));
    } catch (error) {
      if (!(error instanceof PhrasedError)) throw error;
      this.showFailure(sentence(error.phrase));
    }
  }

  private showFailure(cause: Phrase): void {
    this.preview.show([]);
    this.showNotes([cause]);
    setWords(this.status, phrase('Отчёт не составлен', 'There is no report'));
  }

  private showNotes(notes: readonly Phrase[]): void {
    this.notes.replaceChildren(...notes.slice(0, MOST_NOTES).map((note) => h('li', {}, note)));
  }

  /** What is handed in is never older than the files and the form. */
  private async currentReport(): Promise<Report | undefined> {
    if (this.staleBy || this.drafter.state.kind === 'cancelled') this.redraft();
    const draft = await this.drafter.finished();
    return draft && finishReport(draft, this.choices);
  }

  private async save(): Promise<void> {
    const report = await this.currentReport();
    const bytes = report && (await new Job(SAVE_DOCX, this.frame).during((job) => docxInWorker(report, job)));
    if (bytes) download(`${stemOf(baseName(this.main))}.docx`, bytes);
  }

  private async print(): Promise<void> {
    const report = await this.currentReport();
    const pages =
      report && (await new Job(PRINT, this.frame).during((job) => job.work(pagesToPrint(report))));
    if (report && pages) await printPages(report.name, pages);
  }
}
