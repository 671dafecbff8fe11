import { type Dialect, type Phrase, folderOf, joinPath, phrase } from 'pc2005/base';
import { isInside, isSource, keyOf } from 'pc2005/drive';
import type { Failure } from 'pc2005/machine';
import type { Place } from 'pc2005/pascal';
import { isPascal } from 'pc2005/programs';
import { isEditable } from '../../code/file-editor.ts';
import { FileStatus, showFileInTitle } from '../../code/file-status.ts';
import { WORD_WRAP, toggle } from '../../code/view-settings.ts';
import { isCompact } from '../../kit/device.ts';
import { h, setWords } from '../../kit/dom.ts';
import { onLanguageChange } from '../../kit/language.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { splitter } from '../../kit/splitter.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import type { Pc } from '../../pc.ts';
import { windows } from '../../shell/window-manager.ts';
import { chooseDialect } from '../../storage/chosen-dialects.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { Checker, type Verdict, verdictWords } from './checker.ts';
import { DialectPanel } from './dialect-panel.ts';
import { Dock } from './dock.ts';
import { OpenTabs } from './open-tabs.ts';
import './pascal.css';
import { ProjectTree } from './project-tree.ts';
import { Runner } from './runner.ts';
import { symbolRow } from '../../code/symbol-row.ts';

const TITLE = phrase('Паскаль', 'Pascal');
const CHECK_DELAY_MS = 300;

/** The editor's panes, and how they follow each other. Its menus are in `controls.ts`. */
export class EditorWindow {
  readonly frame = windows.open(
    { title: TITLE, icon: 'pascal', size: [900, 640], leastSize: [480, 340] },
    [],
  );
  readonly tabs: OpenTabs;
  readonly tree: ProjectTree;
  readonly runner: Runner;
  readonly dock = new Dock({
    onFault: (place) => this.goTo(place),
    onClose: () => this.hidePane(this.dock.element),
  });
  readonly wrapping = toggle({ label: WORD_WRAP }, 'pascal.wrap', isCompact(), () => this.showFile());
  readonly dialects = new DialectPanel(this.frame.commands, (dialect) => this.choose(dialect));
  /** About the program that the active tab belongs to. */
  verdict?: Verdict;
  private readonly checker: Checker;
  private readonly noticeBar = new NoticeBar();
  private readonly fileStatus = new FileStatus();
  private readonly status = h('span', { role: 'status' });
  /** How the run stands. It gives way to the verdict once the run is over and a text is edited. */
  private runWords?: Phrase;
  private needsCheck = false;

  constructor(readonly pc: Pc) {
    const { signal } = this.frame;
    this.checker = new Checker(pc.drive);
    this.tabs = new OpenTabs(pc.drive, { onSwitch: () => this.onSwitch(), onChange: () => this.showFile() });
    this.tree = new ProjectTree(pc.drive, {
      onFile: (path) => this.leaveTree(() => this.openFromTree(path)),
      onLine: (line) => this.leaveTree(() => this.tabs.active?.editor.goTo(line)),
    });
    this.runner = new Runner(pc, this.dock, signal, {
      onStatus: (words) => this.showStatus(words),
      onFailure: (main, failure) => this.showFailure(main, failure),
      onIdleEnd: () => this.focusCode(),
      onRerun: (main) => this.rerun(main),
    });
    this.layOut();
    const checkSoon = throttled(() => this.needsCheck && this.check(), CHECK_DELAY_MS, signal);
    watchDrive(pc.drive, signal, (change) => {
      const folder = folderOf(this.verdict?.main ?? this.tabs.active?.file.path ?? '');
      this.needsCheck ||= touches(change, (path) => isInside(path, folder));
      if (this.needsCheck) checkSoon();
      if (!this.runner.isRunning && touches(change, isSource)) this.runWords = undefined;
    });
    onLanguageChange(() => this.check(), signal);
    this.frame.onClose(() => this.tabs.dispose());
    // After the first paint. A download that fails is reported by the run that needs it.
    requestAnimationFrame(() => setTimeout(() => this.runner.prepareTerminal().catch(() => undefined)));
  }

  /** Compiles, and shows the outcome everywhere. */
  check(): Verdict | undefined {
    const { all, active } = this.tabs;
    this.needsCheck = false;
    this.verdict = this.checker.check(all, active);
    this.dock.showVerdict(this.verdict);
    this.dialects.show(this.verdict?.choice);
    this.tree.show(this.verdict?.main, active);
    this.showStatus(this.runWords);
    const { verdict } = this;
    // The program may lie in another folder than the tab did at first. New files there bring another check.
    if (verdict) this.pc.loadDrive([folderOf(verdict.main)]).catch(() => undefined);
    void verdict?.arrival?.then(() => this.verdict === verdict && !this.frame.signal.aborted && this.check());
    return verdict;
  }

  /** The same, once the program's units have been downloaded. */
  async checkWhole(): Promise<Verdict | undefined> {
    let verdict = this.check();
    while (verdict?.arrival) {
      await verdict.arrival;
      verdict = this.frame.signal.aborted ? undefined : this.verdict;
    }
    return verdict;
  }

  /** The path of the program to start, if it compiles. The text on screen runs even if its file was deleted. */
  async prepare(): Promise<string | undefined> {
    const { active } = this.tabs;
    if (active?.file.status === 'deleted') void active.saveAndTell();
    this.checker.forgetFailure();
    if (!this.runner.isRunning) this.runWords = undefined;
    const { main, errors: [error] = [] } = (await this.checkWhole()) ?? {};
    if (!error) return (this.checker.lastRun = main);
    windows.activate(this.frame);
    this.dock.turnTo('errors');
    this.goTo(error);
    return undefined;
  }

  async run(wantsWindow = false): Promise<void> {
    const main = await this.prepare();
    if (main) await this.runner.start(main, wantsWindow);
  }

  /** A place in one of the library's units, or in a damaged form, leads nowhere. */
  goTo({ file, line, column }: Place, main = this.verdict?.main ?? ''): void {
    const path = joinPath(folderOf(main), file);
    const bytes = this.pc.drive.read(path)?.bytes;
    if (bytes && (isPascal(path) || isEditable(bytes))) this.tabs.open(path).editor.goTo(line, column);
  }

  focusCode(): void {
    this.tabs.active?.editor.view.focus();
  }

  hidePane(pane: HTMLElement): void {
    pane.hidden = true;
    this.focusCode();
    this.frame.commands.update();
  }

  private layOut(): void {
    const { tabs, dock } = this;
    const tree = this.tree.view.element;
    const across = splitter({
      name: 'pascal.tree',
      label: phrase('Ширина проекта', "The project's width"),
      pane: tree,
      side: 'left',
    });
    const down = splitter({
      name: 'pascal.dock',
      label: phrase('Высота вывода', "The output's height"),
      pane: dock.element,
      side: 'bottom',
    });
    const code = h('div', { class: 'pascal-code' }, tabs.strip.element, this.noticeBar.element, tabs.pane);
    tree.hidden = dock.element.hidden = isCompact();
    this.frame.body.classList.add('pascal');
    this.frame.body.append(
      h(
        'div',
        { class: 'pascal-panes' },
        tree,
        across,
        h('div', { class: 'pascal-column' }, code, down, dock.element),
      ),
      symbolRow(() => tabs.active?.editor.view),
      statusBar(this.status, this.runner.clock.element, this.dialects.element, ...this.fileStatus.panels),
    );
  }

  private choose(dialect: Dialect | undefined): void {
    chooseDialect(this.pc.drive, this.verdict!.main, dialect);
    if (!this.runner.isRunning) this.runWords = undefined;
    this.check();
    this.focusCode();
  }

  /** On a phone the tree covers the code. */
  private leaveTree(action: () => unknown): void {
    if (isCompact()) this.hidePane(this.tree.view.element);
    action();
  }

  /** A program's data may be a picture. */
  private openFromTree(path: string): void {
    const { drive, openFile, launch } = this.pc;
    const bytes = drive.read(path)?.bytes;
    void (bytes && isEditable(bytes) ? launch('pascal', { file: path }) : openFile(path));
  }

  private onSwitch(): void {
    this.frame.home = this.tabs.active?.editor.view.contentDOM;
    this.focusCode();
    this.check();
  }

  private rerun(main: string): Promise<void> {
    if (keyOf(this.verdict?.main ?? '') !== keyOf(main)) this.tabs.open(main);
    return this.run(true);
  }

  private showFailure(main: string, failure: Failure): void {
    this.checker.noteFailure(main, failure);
    this.goTo(failure, main);
    this.check();
    this.dock.turnTo(this.runner.docked ? 'output' : 'errors');
  }

  private showStatus(runWords: Phrase | undefined): void {
    this.runWords = runWords;
    if (!runWords) this.runner.clock.clear();
    setWords(this.status, runWords ?? verdictWords(this.verdict));
    this.frame.commands.update();
  }

  private showFile(): void {
    const { active } = this.tabs;
    active?.editor.setWrapping(this.wrapping.isChecked());
    showFileInTitle(this.frame, TITLE, active);
    this.noticeBar.show(active?.notice);
    this.fileStatus.show(active);
    this.frame.commands.update();
  }
}
