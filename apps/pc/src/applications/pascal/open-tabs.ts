import { baseName, folderOf, phrase, windowsPath } from 'pc2005/base';
import type { Drive } from 'pc2005/drive';
import { requireText } from '../../code/file-editor.ts';
import { h } from '../../kit/dom.ts';
import { readSetting, writeSetting } from '../../kit/settings.ts';
import { Tabs } from '../../kit/tabs.ts';
import { Tab } from './tab.ts';

/** The paths, one a line, and then the active one again. */
const SETTING = 'pascal.tabs';
const NO_FILE = phrase(
  'Нет открытых файлов. Создайте программу или откройте её из меню «Файл».',
  'No file is open. Make a program, or open one, from the File menu.',
);

/** The folders of the files that `restore` will open. */
export function rememberedFolders(): string[] {
  return (readSetting(SETTING) ?? '').split('\n').filter(Boolean).map(folderOf);
}

export interface TabsListener {
  /** Another tab, or none, is on show. */
  onSwitch(): void;
  /** Something that the window shows of a tab may have changed. */
  onChange(): void;
}

/** The editor's open files, which are remembered for the next visit. */
export class OpenTabs {
  all: readonly Tab[] = [];
  active?: Tab;
  readonly pane = h('div', { class: 'pascal-pane' });
  readonly strip = new Tabs<Tab>({
    label: phrase('Открытые файлы', 'Open files'),
    panel: this.pane,
    onSelect: (tab) => this.select(tab),
    onClose: (tab) => this.close(tab),
  });
  private remembered = readSetting(SETTING) ?? '';

  constructor(
    private readonly drive: Drive,
    private readonly listener: TabsListener,
  ) {}

  /** Opens those of the last visit that can still be opened. */
  restore(): void {
    let last: Tab | undefined;
    for (const path of this.remembered.split('\n')) {
      try {
        last = this.tabFor(path);
      } catch {
        // It has been deleted or overwritten since, which is no news worth a box.
      }
    }
    this.select(last);
  }

  open(path: string): Tab {
    const tab = this.tabFor(path);
    this.select(tab);
    return tab;
  }

  select(tab: Tab | undefined): void {
    if (tab !== this.active) {
      this.active?.leave();
      this.pane.replaceChildren(tab?.editor.element ?? h('p', {}, NO_FILE));
      tab?.enter();
    }
    this.active = tab;
    this.show();
    this.listener.onSwitch();
  }

  /** Goes to the next tab, or with -1 to the one before. */
  step(step: number): void {
    const { all, active } = this;
    this.select(all.at((all.indexOf(active!) + step) % all.length));
  }

  close(tab: Tab): void {
    const place = this.all.indexOf(tab);
    this.all = this.all.toSpliced(place, 1);
    this.select(tab === this.active ? this.all[Math.min(place, this.all.length - 1)] : this.active);
    tab.close();
  }

  /** Closes the files, but leaves them remembered. */
  dispose(): void {
    for (const tab of this.all) tab.close();
  }

  private tabFor(path: string): Tab {
    const found = requireText(this.drive, path);
    const tab =
      this.all.find(({ file }) => file.path === found) ?? new Tab(this.drive, found, () => this.show());
    if (!this.all.includes(tab)) this.all = [...this.all, tab];
    return tab;
  }

  private show(): void {
    const { all, active } = this;
    const headers = all.map((tab) => {
      const { path, status } = tab.file;
      return { key: tab, label: baseName(path), tip: windowsPath(path), isStruck: status === 'deleted' };
    });
    this.strip.show(headers, active);
    const paths = [...all, active].map((tab) => tab?.file.path ?? '').join('\n');
    if (paths !== this.remembered) writeSetting(SETTING, (this.remembered = paths));
    this.listener.onChange();
  }
}
