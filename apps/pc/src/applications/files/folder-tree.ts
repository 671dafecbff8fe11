import { folderOf, phrase } from 'pc2005/base';
import { type Change, type Drive, sorted } from 'pc2005/drive';
import { rareIcon } from '../../art/rare-icons.ts';
import { DRIVE_NAME } from '../../folders/file-kinds.ts';
import type { Command } from '../../kit/command.ts';
import { isCompact } from '../../kit/device.ts';
import { h, symbolButton } from '../../kit/dom.ts';
import { readSetting, writeSetting } from '../../kit/settings.ts';
import { throttled } from '../../kit/throttled.ts';
import { type TreeNode, TreeView } from '../../kit/tree-view.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import type { Explorer } from './explorer.ts';

const FOLDERS = phrase('Папки', 'Folders');

const SETTING = 'folder-tree';
const REDRAW_MS = 50;

/** The pane of the disk's folders. A phone shows it in place of the list, until a folder is chosen. */
export class FolderTree {
  readonly element: HTMLElement;
  readonly tree: TreeView;
  readonly toggling: Command = {
    label: FOLDERS,
    icon: rareIcon('folders'),
    isChecked: () => this.isShown,
    run: () => this.setShown(!this.isShown),
  };
  private readonly drive: Drive;

  constructor(private readonly explorer: Explorer) {
    const { pc, frame, view } = explorer;
    this.drive = pc.drive;
    this.tree = new TreeView({
      label: FOLDERS,
      childrenOf: (key) => this.nodesIn(key),
      onSelect: (key) => view.go(key),
      onOpen: () => isCompact() && this.setShown(false),
    });
    const close = symbolButton(
      '×',
      phrase('Скрыть папки', 'Hide the folders'),
      () => this.setShown(false),
      'tool',
    );
    const isHidden = isCompact() || readSetting(SETTING) !== 'shown';
    this.element = h(
      'div',
      { class: 'folder-tree sunken', hidden: isHidden },
      h('header', {}, FOLDERS, close),
      this.tree.element,
    );
    const refreshSoon = throttled(() => this.tree.refresh(), REDRAW_MS, frame.signal);
    watchDrive(
      pc.drive,
      frame.signal,
      (change) => this.isShown && this.touchesFolders(change) && refreshSoon(),
    );
  }

  get isShown(): boolean {
    return !this.element.hidden;
  }

  /** Unfolds the way to the window's folder, and marks it. */
  show(): void {
    if (!this.isShown) return;
    const { folder } = this.explorer.view;
    const above = [''];
    for (let path = folderOf(folder); path; path = folderOf(path)) above.push(path);
    this.tree.unfold(...above);
    this.tree.select(folder);
  }

  private setShown(isShown: boolean): void {
    const { frame, view } = this.explorer;
    this.element.hidden = !isShown;
    if (!isCompact()) writeSetting(SETTING, isShown ? 'shown' : undefined);
    this.show();
    frame.commands.update();
    (isShown && isCompact() ? this.tree.element : view.list.box).focus();
  }

  /** A recording that grows must not cost a look at every folder. */
  private touchesFolders(change: Change): boolean {
    return touches(change, (path) => !this.drive.read(path) || !!this.tree.rowOf(path));
  }

  private nodesIn(folder: string | undefined): TreeNode[] {
    if (folder === undefined) return [{ key: '', label: DRIVE_NAME, icon: 'drive', hasChildren: true }];
    return sorted(this.drive.children(folder).filter(({ bytes }) => !bytes)).map(({ path, name }) => ({
      key: path,
      label: name,
      icon: 'folder',
      hasChildren: this.drive.children(path).some(({ bytes }) => !bytes),
    }));
  }
}
