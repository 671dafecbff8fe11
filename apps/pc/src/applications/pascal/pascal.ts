import { openSearchPanel } from '@codemirror/search';
import {
  DOCUMENTS,
  type Drive,
  OpenFile,
  isInside,
  isSource,
  keyOf,
  mainProgramOf,
  remove,
} from 'pc2005/drive';
import {
  type Failure,
  type Run,
  baseName,
  encodeText,
  folderOf,
  joinPath,
  phrase,
  problem,
  windowsPath,
} from 'pc2005/machine';
import { type CompileError, MAX_SOURCE_BYTES, type Place, compile } from 'pc2005/pascal';
import type { Launch, Pc } from '../../pc.ts';
import type { RunWindow } from '../../runs/run-window.ts';
import { showPassingNote } from '../../shell/balloon.ts';
import { showError } from '../../shell/dialog.ts';
import { windows } from '../../shell/window-manager.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { RESTORE_ORIGINAL, originalRestoredWords } from '../../transfer/words.ts';
import { button, h, setWords } from '../../kit/dom.ts';
import { onLanguageChange } from '../../kit/language.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import { openList } from './open-list.ts';
import './pascal.css';
import { runPascal } from './run-pascal.ts';
import { TabStrip } from './tab-strip.ts';
import { Tab } from './tab.ts';

const TITLE = phrase('Паскаль', 'Pascal');
const FIRST_FILES = ['TicTacToe.pas', 'Grafika.pas', 'Base.pas'].map((name) => `Pascal/TicTacToe/${name}`);
const NEW_PROGRAM = 'uses GraphABC;\n\nbegin\n  Circle(320, 240, 100);\nend.\n';
const CHECK_DELAY_MS = 300;

let current: EditorWindow | undefined;

class EditorWindow {
  readonly frame = windows.open({ title: TITLE, icon: 'pascal', size: [820, 640] }, []);
  private readonly drive: Drive;
  private tabs: Tab[] = [];
  private active?: Tab;
  private running?: RunWindow;
  private needsCheck = false;
  private readonly strip = new TabStrip(
    (tab) => this.select(tab),
    (tab) => this.closeTab(tab),
  );
  private readonly noticeBar = new NoticeBar();
  private readonly pane = h('div', { class: 'pascal-pane' });
  private readonly problems = h('div', { class: 'problems', role: 'status' });
  private readonly place = h('span', { class: 'spacer file-place' });
  private readonly format = h('span', { class: 'file-format' });
  private readonly status = h('span', { class: 'file-status' });
  private readonly stop = button(
    phrase('■ Стоп', '■ Stop'),
    () => this.running?.stop(phrase('Программа остановлена', 'Stopped')),
    { disabled: true },
  );
  private readonly restore = button(RESTORE_ORIGINAL, () => this.restoreOriginal().catch(showError));

  constructor(private readonly pc: Pc) {
    this.drive = pc.drive;
    const { signal, element, body } = this.frame;
    const statusBar = h('div', { class: 'status-bar' }, this.status, this.format, this.place);
    body.append(
      this.createToolbar(),
      this.strip.element,
      this.noticeBar.element,
      this.pane,
      this.problems,
      statusBar,
    );
    element.addEventListener('keydown', (event) => this.onKey(event));
    const checkSoon = throttled(() => this.needsCheck && this.check(), CHECK_DELAY_MS, signal);
    watchDrive(this.drive, signal, (change) => {
      const folder = folderOf(this.active?.file.path ?? '');
      this.needsCheck ||= touches(change, (path) => isSource(path) && isInside(path, folder));
      if (this.needsCheck) checkSoon();
    });
    onLanguageChange(() => this.check(), signal);
    this.frame.onClose(() => {
      for (const tab of this.tabs) tab.close();
      current = undefined;
    });
  }

  openTab(path: string): Tab {
    const found = this.drive.read(path);
    if (!found) throw problem(`нет файла ${path}`, `there is no file ${path}`);
    if (found.bytes.length > MAX_SOURCE_BYTES)
      throw problem(`файл ${path} больше 4 МБ`, `${path} is over the limit of 4 MB`);
    const tab =
      this.tabs.find(({ file }) => file.path === found.path) ??
      new Tab(this.drive, found.path, () => this.showFile());
    if (!this.tabs.includes(tab)) this.tabs.push(tab);
    this.select(tab);
    return tab;
  }

  private createToolbar(): HTMLElement {
    return h(
      'div',
      { class: 'toolbar flat' },
      button(phrase('Создать', 'New'), () => this.createProgram()),
      openList(this.pc, this.frame.signal, (path) => this.openTab(path)),
      button(phrase('▶ Выполнить (F9)', '▶ Run (F9)'), () => this.run()),
      this.stop,
      button(phrase('Отладка и блок-схема', 'Debug and flowchart'), () => this.debug()),
      button(phrase('Найти', 'Find'), () => this.active && openSearchPanel(this.active.editor.view)),
      h('span', { class: 'spacer' }),
      this.restore,
    );
  }

  private onKey(event: KeyboardEvent): void {
    const saves = event.code === 'KeyS' && (event.ctrlKey || event.metaKey);
    if (event.key === 'F9' || saves) event.preventDefault();
    if (event.key === 'F9') void this.run();
    else if (saves && !event.repeat) void this.active?.saveAndTell();
  }

  private createProgram(): void {
    const file = new OpenFile(this.drive, `${DOCUMENTS}/Program.pas`, true);
    file.write(encodeText(NEW_PROGRAM));
    file.close();
    this.openTab(file.path);
  }

  private async restoreOriginal(): Promise<void> {
    const { file, editor } = this.active!;
    editor.view.focus();
    await this.drive.perform(remove([file.path]));
    showPassingNote(originalRestoredWords(baseName(file.path)));
  }

  private select(tab: Tab | undefined): void {
    this.active = tab;
    this.pane.replaceChildren(tab?.editor.element ?? '');
    tab?.editor.view.focus();
    this.showFile();
    this.check();
  }

  private closeTab(tab: Tab): void {
    tab.close();
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.select(tab === this.active ? this.tabs.at(-1) : this.active);
  }

  private showFile(): void {
    const { active } = this;
    this.strip.show(this.tabs, active);
    this.noticeBar.show(active?.notice);
    this.restore.disabled = !active || !this.drive.isEdited(active.file.path);
    setWords(this.place, active ? windowsPath(active.file.path) : '');
    setWords(this.format, active?.formatName ?? '');
    setWords(this.status, active?.statusWords ?? '');
  }

  /** Compiles and marks the errors. Returns the program's path and its first error. */
  private check(): { main: string; error?: CompileError } | undefined {
    const { active, drive } = this;
    this.needsCheck = false;
    this.problems.replaceChildren();
    if (!active || !isSource(active.file.path) || active.file.status === 'deleted') return undefined;
    const main = mainProgramOf(drive, active.file.path);
    const compiled = compile(baseName(main), drive.folder(folderOf(main)));
    const name = keyOf(baseName(active.file.path));
    if (compiled.loader.started.some(({ file, context }) => context && keyOf(file) === name))
      active.compiled = compiled;
    this.showFaults(folderOf(main), compiled.errors);
    return { main, error: compiled.errors[0] };
  }

  /** The path of the program to start, if it compiles. The text on screen runs even if its file was deleted. */
  private prepare(): string | undefined {
    if (this.active?.file.status === 'deleted') void this.active.saveAndTell();
    const { main, error } = this.check() ?? {};
    if (main && error) this.goTo(folderOf(main), error);
    return error ? undefined : main;
  }

  private showFaults(folder: string, faults: readonly (CompileError | Failure)[]): void {
    for (const { file, editor } of this.tabs)
      editor.showFaults(faults.filter((fault) => keyOf(joinPath(folder, fault.file)) === keyOf(file.path)));
    const rows = faults.map((fault) =>
      button(
        [`${fault.file}:${fault.line}:${fault.column}: `, fault.phrase],
        () => this.goTo(folder, fault),
        { class: 'error' },
      ),
    );
    this.problems.replaceChildren(
      ...(rows.length > 0 ? rows : [h('span', {}, phrase('Ошибок нет', 'No errors'))]),
    );
  }

  private goTo(folder: string, { file, line, column }: Place): void {
    if (this.drive.read(joinPath(folder, file)))
      this.openTab(joinPath(folder, file)).editor.goTo(line, column);
  }

  private async debug(): Promise<void> {
    const file = this.prepare();
    if (file) await this.pc.launch('debugger', { file });
  }

  private async run(): Promise<void> {
    const main = this.prepare();
    if (!main) return;
    this.running?.frame.close();
    this.stop.disabled = false;
    const onEnd = ({ process: { failure } }: Run): void => {
      this.stop.disabled = true;
      if (!failure || this.frame.signal.aborted) return;
      this.goTo(folderOf(main), failure);
      this.showFaults(folderOf(main), [failure]);
    };
    this.running = await runPascal(this.pc, main, undefined, onEnd).catch((fault: unknown) => {
      this.stop.disabled = true;
      return void showError(fault);
    });
  }
}

export function open(pc: Pc, { file }: Launch): void {
  const paths = file ? [joinPath('', file)] : current ? [] : [...FIRST_FILES, FIRST_FILES[0]];
  const editor = (current ??= new EditorWindow(pc));
  windows.activate(editor.frame);
  for (const path of paths) editor.openTab(path);
}
