import { EditorView } from '@codemirror/view';
import { LANGUAGES, folderOf, joinPath, phrase, problem } from 'pc2005/base';
import { type LessonFault, auditWork, outlineOf } from 'pc2005/lessons';
import { editCommands } from '../../../code/edit-commands.ts';
import { type FileHost, fileCommands } from '../../../code/file-commands.ts';
import { FileEditor, requireText } from '../../../code/file-editor.ts';
import { FileStatus, showFileInTitle } from '../../../code/file-status.ts';
import { searching } from '../../../code/search-panel.ts';
import { type Command, SEPARATOR } from '../../../kit/command.ts';
import { contextMenu } from '../../../kit/context-menu.ts';
import { button, h, setWords } from '../../../kit/dom.ts';
import { language, onLanguageChange } from '../../../kit/language.ts';
import { NoticeBar } from '../../../kit/notice-bar.ts';
import { inSlices } from '../../../kit/slices.ts';
import { splitter } from '../../../kit/splitter.ts';
import { statusBar } from '../../../kit/status-bar.ts';
import { Tabs } from '../../../kit/tabs.ts';
import { throttled } from '../../../kit/throttled.ts';
import { captioned, offPhone, toolbar } from '../../../kit/toolbar.ts';
import type { Pc } from '../../../pc.ts';
import { TOOLS, VIEW, helpMenu } from '../../../shell/menus.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { touches, watchDrive } from '../../../storage/watch-drive.ts';
import { NEW_LESSON, newLesson } from '../reader/authoring.ts';
import { LESSON_FILES, isMarkdown, lessonIn } from '../reader/catalogue.ts';
import { lessonFolder } from '../reader/lesson-file.ts';
import { insertMenu } from './insert-menu.ts';
import './lesson-editor.css';
import { lessonHighlighting } from './lesson-highlighting.ts';
import { PREVIEW, Preview } from './preview.ts';

const TITLE = phrase('Редактор уроков', 'Lesson Editor');
const SIDES = [
  { key: 'text', label: phrase('Текст', 'Text') },
  { key: 'preview', label: PREVIEW },
];
const LANGUAGE_NAMES = {
  ru: phrase('Просмотр по-русски', 'Preview in Russian'),
  en: phrase('Просмотр по-английски', 'Preview in English'),
};
const PREVIEW_DELAY_MS = 200;
const AUDIT_DELAY_MS = 700;

const editors = new Set<LessonEditor>();

/** A lesson's text beside its preview, with its faults marked. Every keystroke is saved. */
class LessonEditor implements FileHost {
  readonly frame = windows.open(
    { title: TITLE, icon: 'file-lesson', size: [1120, 670], leastSize: [560, 360] },
    [],
  );
  readonly types = [LESSON_FILES];
  private readonly open: FileEditor;
  private readonly preview: Preview;
  private readonly sides = h('div', { class: 'lesson-editor' });
  private readonly tabs = new Tabs<string>({ label: VIEW, onSelect: (side) => this.showSide(side) });
  private readonly faultList = h('div', { class: 'lesson-faults' });
  private readonly noticeBar = new NoticeBar();
  private readonly fileStatus = new FileStatus();
  private readonly status = h('span', { class: 'audit-status', role: 'status' });
  private readonly previewSoon = throttled(() => this.showPreview(), PREVIEW_DELAY_MS, this.frame.signal);
  private auditing?: AbortController;
  private auditTimer?: number;
  private student?: AppWindow;

  constructor(
    readonly pc: Pc,
    path: string,
  ) {
    const { frame } = this;
    this.preview = new Preview(pc, frame);
    this.open = new FileEditor(pc.drive, path, {
      extensions: [
        searching,
        lessonHighlighting,
        EditorView.updateListener.of(({ selectionSet }) => selectionSet && this.followCursor()),
      ],
      onTyped: () => {
        this.open.file.save();
        this.followText();
      },
      onDriveChange: (hasNewText) => (hasNewText ? this.followText() : this.showFile()),
    });
    this.open.editor.setWrapping(true);
    this.layOut();
    watchDrive(pc.drive, frame.signal, (change) => {
      if (!touches(change, (touched) => !isMarkdown(touched))) return;
      this.preview.forgetFiles();
      this.followText();
    });
    onLanguageChange(() => this.followText(), frame.signal);
    editors.add(this);
    frame.onClose(() => {
      editors.delete(this);
      this.stopAudit();
      this.open.close();
    });
    this.showFile();
    this.showPreview();
    void this.audit();
  }

  current(): FileEditor {
    return this.open;
  }

  openFile(path: string): unknown {
    return openEditor(this.pc, path);
  }

  async saveAs(path: string): Promise<void> {
    await this.open.saveAsAndTell(path);
    this.followText();
  }

  private layOut(): void {
    const { frame, sides } = this;
    const side = h('div', { class: 'lesson sunken' }, this.preview.element);
    sides.append(
      h('div', { class: 'lesson-source sunken' }, this.open.editor.element, this.faultList),
      splitter({
        name: 'lesson-editor',
        label: phrase('Ширина просмотра', "The preview's width"),
        pane: side,
        side: 'right',
      }),
      side,
    );
    this.tabs.element.classList.add('lesson-editor-tabs');
    frame.body.append(
      this.addControls(),
      this.noticeBar.element,
      this.tabs.element,
      sides,
      statusBar(this.status, ...this.fileStatus.panels),
    );
    this.showSide('text');
    frame.home = this.open.editor.view.contentDOM;
    this.preview.element.addEventListener('dblclick', ({ target }) => {
      const line = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
      if (line && !(target as Element).closest('button, input, svg')) this.goTo(Number(line));
    });
  }

  /** Returns the toolbar. */
  private addControls(): HTMLElement {
    const { pc, frame, open } = this;
    const file = fileCommands(this);
    const edit = editCommands(frame, () => open.editor);
    const create = { ...NEW_LESSON, run: () => newLesson(pc, frame) };
    const insert = insertMenu(pc, frame, () => {
      this.showSide('text');
      return open;
    });
    const take: Command = {
      label: phrase('Открыть как ученик', 'Open as a student'),
      icon: 'tools/run',
      keys: 'F9',
      run: () => this.openAsStudent(),
    };
    const program: Command = {
      label: phrase('Открыть программу', 'Open the program'),
      icon: 'pascal',
      run: () => this.openProgram(),
    };
    const languages = LANGUAGES.map((choice): Command => ({
      label: LANGUAGE_NAMES[choice],
      isRadio: true,
      isChecked: () => (this.preview.language ?? language()) === choice,
      run: () => {
        this.preview.language = choice;
        this.showPreview();
      },
    }));
    frame.setMenus([
      file.menu(create),
      edit.menu,
      insert,
      { label: VIEW, items: [take, program, SEPARATOR, ...languages] },
      helpMenu(pc, 'authoring'),
    ]);
    contextMenu(open.editor.element, frame.commands, (event) =>
      edit.isOnText(event) ? [...edit.basics, SEPARATOR, insert] : [],
    );
    return toolbar(frame.commands, TOOLS, [
      ...[create, file.open, file.save].map(offPhone),
      offPhone(SEPARATOR),
      edit.undo,
      edit.redo,
      offPhone(edit.find),
      SEPARATOR,
      captioned(insert, { onPhone: true }),
      captioned(program),
      captioned(take),
    ]);
  }

  private async openAsStudent(): Promise<void> {
    const { file, editor } = this.open;
    const { pages } = outlineOf(file.text, language());
    const page = Math.max(
      pages.findLastIndex(({ line }) => line <= editor.cursorLine),
      0,
    );
    this.student?.close();
    this.student =
      (await this.pc.launch('lessons', { file: file.path, place: JSON.stringify({ page }) })) ?? undefined;
  }

  private openProgram(): Promise<unknown> {
    const { path, text } = this.open.file;
    const { script } = lessonIn(text, language());
    if (!script)
      throw problem(
        'у этого урока нет блока keys с программой',
        'this lesson has no keys block with a program',
      );
    return this.pc.launch('pascal', { file: joinPath(folderOf(path), script.program) });
  }

  /** A phone shows one side at a time. */
  private showSide(side: string): void {
    this.sides.dataset.side = side;
    this.tabs.show(SIDES, side);
    if (side === 'preview') this.showPreview();
  }

  private goTo(line: number): void {
    this.showSide('text');
    this.open.editor.goTo(line);
  }

  private showPreview(): void {
    const { file, editor } = this.open;
    void this.preview.show({ path: file.path, text: file.text, cursorLine: editor.cursorLine });
  }

  private followCursor(): void {
    this.fileStatus.show(this.open);
    this.previewSoon();
  }

  /** Faults wait for a pause in the typing. */
  private followText(): void {
    this.showFile();
    this.previewSoon();
    this.stopAudit();
    this.auditTimer = window.setTimeout(() => this.audit(), AUDIT_DELAY_MS);
  }

  private stopAudit(): void {
    clearTimeout(this.auditTimer);
    this.auditing?.abort();
  }

  private async audit(): Promise<void> {
    const { signal } = (this.auditing = new AbortController());
    const { text, path } = this.open.file;
    const checking = (): void => setWords(this.status, phrase('Проверяется…', 'Checking…'));
    const faults = await inSlices(auditWork(text, lessonFolder(this.pc.drive, path)), signal, checking);
    if (faults) this.showFaults(faults);
  }

  private showFaults(faults: readonly LessonFault[]): void {
    this.open.editor.showFaults(faults);
    const rows = faults.map(({ line, phrase: cause }) =>
      button([phrase(`Строка ${line}: `, `Line ${line}: `), cause], () => this.goTo(line), {
        class: 'error',
      }),
    );
    this.faultList.replaceChildren(...rows);
    const { length } = faults;
    setWords(
      this.status,
      length > 0 ? phrase(`Ошибок: ${length}`, `Faults: ${length}`) : phrase('Ошибок нет', 'No faults'),
    );
  }

  private showFile(): void {
    showFileInTitle(this.frame, TITLE, this.open);
    this.noticeBar.show(this.open.notice);
    this.fileStatus.show(this.open);
    this.frame.commands.update();
  }
}

export function openEditor(pc: Pc, file: string): AppWindow {
  const path = requireText(pc.drive, file);
  const { frame } =
    [...editors].find((editor) => editor.current().file.path === path) ?? new LessonEditor(pc, path);
  windows.activate(frame);
  frame.focus();
  return frame;
}
