import { openSearchPanel } from '@codemirror/search';
import {
  type Failure,
  type Run,
  baseName,
  encodeText,
  extensionOf,
  folderOf,
  joinPath,
  phrase,
  problem,
  windowsPath,
} from 'pc2005/machine';
import { type CompileError, MAX_SOURCE_BYTES, type Place, compile, folderOfDisk } from 'pc2005/pascal';
import { isPascal } from 'pc2005/session';
import type { RunWindow } from '../../runs/run-window.ts';
import { showError } from '../../shell/dialog.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import { DOCUMENTS, drive, openDrive } from '../../storage/drive.ts';
import { onPageLeave } from '../../storage/watch-storage.ts';
import { button, h, setWords, symbolButton } from '../../ui/dom.ts';
import { onLanguageChange } from '../../ui/language.ts';
import { throttled } from '../../ui/throttled.ts';
import { type Launch, applicationFor, launch } from '../applications.ts';
import './pascal.css';
import { mainProgramOf, runPascal } from './run-pascal.ts';
import { Tab } from './tab.ts';

const TITLE = phrase('Паскаль', 'Pascal');
const FIRST_FILES = ['TicTacToe.pas', 'Grafika.pas', 'Base.pas'].map((name) => `Pascal/TicTacToe/${name}`);
const NEW_PROGRAM = 'uses GraphABC;\n\nbegin\n  Circle(320, 240, 100);\nend.\n';
const CHECK_DELAY_MS = 300;

let current: EditorWindow | undefined;

class EditorWindow {
  readonly frame: AppWindow;
  private tabs: Tab[] = [];
  private active?: Tab;
  private running?: RunWindow;
  private readonly strip = h('div', { class: 'tabs' });
  private readonly pane = h('div', { class: 'pascal-pane' });
  private readonly problems = h('div', { class: 'problems', role: 'status' });
  private readonly fileList = h('select', { class: 'open-list', 'aria-label': phrase('Открыть', 'Open') });
  private readonly stop = button(
    phrase('■ Стоп', '■ Stop'),
    () => this.running?.stop(phrase('Программа остановлена', 'Stopped')),
    { disabled: true },
  );
  private readonly restore = button(phrase('Вернуть оригинал', 'Restore the original'), () =>
    this.active!.editor.replaceText(this.active!.original!),
  );
  private readonly checkSoon: () => void;

  constructor() {
    const toolbar = h(
      'div',
      { class: 'toolbar flat' },
      button(phrase('Создать', 'New'), () =>
        this.openTab(drive.create(`${DOCUMENTS}/Program.pas`, encodeText(NEW_PROGRAM))),
      ),
      this.fileList,
      button(phrase('▶ Выполнить (F9)', '▶ Run (F9)'), () => this.run()),
      this.stop,
      button(phrase('Отладка и блок-схема', 'Debug and flowchart'), () => {
        const { main, error } = this.check() ?? {};
        return main && (error ? this.goTo(folderOf(main), error) : launch('debugger', { file: main }));
      }),
      button(phrase('Найти', 'Find'), () => this.active && openSearchPanel(this.active.editor.view)),
      h('span', { class: 'spacer' }),
      this.restore,
    );
    this.frame = windows.open({ title: TITLE, icon: 'pascal', size: [820, 640] }, [
      toolbar,
      this.strip,
      this.pane,
      this.problems,
    ]);
    const { signal, element } = this.frame;
    this.checkSoon = throttled(() => this.check(), CHECK_DELAY_MS, signal);
    element.addEventListener('keydown', (event) => {
      const saves = event.code === 'KeyS' && (event.ctrlKey || event.metaKey);
      if (event.key === 'F9' || saves) event.preventDefault();
      if (event.key === 'F9') void this.run();
      else if (saves) this.check();
    });
    this.fileList.addEventListener('change', () => this.openTab(this.fileList.value));
    drive.onChange(
      throttled(() => this.listFiles(), 500, signal),
      signal,
    );
    onLanguageChange(() => this.check(), signal);
    onPageLeave(() => this.saveAll(), signal);
    this.frame.onClose(() => {
      this.saveAll();
      for (const tab of this.tabs) tab.editor.view.destroy();
      current = undefined;
    });
    this.listFiles();
  }

  openTab(path: string): Tab {
    const found = drive.disk.read(path);
    if (!found) throw problem(`нет файла ${path}`, `there is no file ${path}`);
    if (found.bytes.length > MAX_SOURCE_BYTES)
      throw problem(`файл ${path} больше 4 МБ`, `${path} is over the limit of 4 MB`);
    const tab = this.tabs.find(({ file }) => file.path === found.path) ?? new Tab(found.path, this.checkSoon);
    if (!this.tabs.includes(tab)) this.tabs.push(tab);
    this.select(tab);
    return tab;
  }

  private select(tab: Tab | undefined): void {
    this.active = tab;
    this.fileList.selectedIndex = 0;
    this.pane.replaceChildren(tab?.editor.element ?? '');
    tab?.editor.view.focus();
    this.check();
  }

  private closeTab(tab: Tab): void {
    tab.save();
    tab.editor.view.destroy();
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.select(tab === this.active ? this.tabs.at(-1) : this.active);
  }

  private listFiles(): void {
    const paths = drive.disk
      .files()
      .map(({ path }) => path)
      .filter((path) => applicationFor(path)?.id === 'pascal')
      .sort();
    if (
      paths.join() ===
      [...this.fileList.options]
        .slice(1)
        .map(({ value }) => value)
        .join()
    )
      return;
    const heading = h('option', { value: '', disabled: true, selected: true });
    setWords(heading, phrase('Открыть…', 'Open…'));
    this.fileList.replaceChildren(heading, ...paths.map((path) => new Option(windowsPath(path), path)));
  }

  private saveAll(): void {
    for (const tab of this.tabs) tab.save();
  }

  private showTabs(): void {
    const close = phrase('Закрыть вкладку', 'Close the tab');
    const header = (tab: Tab): HTMLElement =>
      h(
        'span',
        {},
        button(baseName(tab.file.path), () => this.select(tab), {
          'aria-current': tab === this.active && 'true',
        }),
        symbolButton('×', close, () => this.closeTab(tab)),
      );
    this.strip.replaceChildren(...this.tabs.map(header));
    this.restore.disabled = (this.active?.original ?? this.active?.editor.text) === this.active?.editor.text;
  }

  /** Saves, compiles and marks the errors. Returns the program's path and its first error. */
  private check(): { main: string; error?: CompileError } | undefined {
    this.saveAll();
    this.showTabs();
    const { active } = this;
    this.problems.replaceChildren();
    if (!active || (!isPascal(active.file.path) && extensionOf(active.file.path) !== '.dfm'))
      return undefined;
    const main = mainProgramOf(active.file.path);
    const compiled = compile(baseName(main), folderOfDisk(drive.disk, folderOf(main)));
    if (
      compiled.loader.started.some(
        ({ file, context }) => context && file.toLowerCase() === baseName(active.file.path).toLowerCase(),
      )
    )
      active.compiled = compiled;
    this.showFaults(folderOf(main), compiled.errors);
    return { main, error: compiled.errors[0] };
  }

  private showFaults(folder: string, faults: readonly (CompileError | Failure)[]): void {
    for (const { file, editor } of this.tabs)
      editor.showFaults(
        faults.filter((fault) => joinPath(folder, fault.file).toLowerCase() === file.path.toLowerCase()),
      );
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
    if (drive.disk.read(joinPath(folder, file)))
      this.openTab(joinPath(folder, file)).editor.goTo(line, column);
  }

  private async run(): Promise<void> {
    const { main, error } = this.check() ?? {};
    if (!main) return;
    if (error) return this.goTo(folderOf(main), error);
    this.running?.frame.close();
    this.stop.disabled = false;
    const onEnd = ({ process: { failure } }: Run): void => {
      this.stop.disabled = true;
      if (!failure || this.frame.signal.aborted) return;
      this.goTo(folderOf(main), failure);
      this.showFaults(folderOf(main), [failure]);
    };
    this.running = await runPascal(main, {}, onEnd).catch((fault: unknown) => {
      this.stop.disabled = true;
      return void showError(fault);
    });
  }
}

export async function open({ file }: Launch): Promise<void> {
  await openDrive();
  const paths = file ? [joinPath('', file)] : current ? [] : [...FIRST_FILES, FIRST_FILES[0]];
  const editor = (current ??= new EditorWindow());
  windows.activate(editor.frame);
  for (const path of paths) editor.openTab(path);
}
