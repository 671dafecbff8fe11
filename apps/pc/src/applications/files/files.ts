import { joinPath, phrase } from 'pc2005/base';
import { BY_NAME, type Item, RECORDINGS, keyOf } from 'pc2005/drive';
import { clipboard } from '../../folders/clipboard.ts';
import { type DropTarget, acceptPaths, canGoToBin, dragPaths, effectOn } from '../../folders/dragging.ts';
import { FileActions, type Outcome } from '../../folders/file-actions.ts';
import { MY_COMPUTER, fileIcon, folderTitle } from '../../folders/file-kinds.ts';
import { FolderView } from '../../folders/folder-view.ts';
import type { Look } from '../../folders/looks.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { h } from '../../kit/dom.ts';
import type { View } from '../../kit/list-view/layout.ts';
import { splitter } from '../../kit/splitter.ts';
import { throttled } from '../../kit/throttled.ts';
import type { Pc } from '../../pc.ts';
import { showError } from '../../shell/dialog.ts';
import type { Launch } from '../../shell/launch.ts';
import { receiveDrops } from '../../transfer/drop.ts';
import { windows } from '../../shell/window-manager.ts';
import { watchDrive } from '../../storage/watch-drive.ts';
import type { HostItem } from '../../transfer/host-files.ts';
import { AddressBar } from './address-bar.ts';
import { ComputerBanner } from './computer-banner.ts';
import type { Explorer } from './explorer.ts';
import { FileCommands } from './file-commands.ts';
import { FilesStatus } from './files-status.ts';
import './files.css';
import { FolderTree } from './folder-tree.ts';
import { Menus } from './menus.ts';
import { showStorageBox } from './storage-box.ts';
import { TaskPane } from './task-pane.ts';
import { Thumbnails } from './thumbnails/thumbnails.ts';

const BANNER_MS = 300;

function usualLook(folder: string): Look {
  if (keyOf(folder) === keyOf(RECORDINGS)) return { view: 'thumbnails', by: 'date', isDescending: true };
  return { ...BY_NAME, view: folder === 'Demos' ? 'thumbnails' : 'tiles' };
}

class FilesWindow implements Explorer {
  readonly frame = windows.open(
    { title: MY_COMPUTER, icon: 'computer', size: [840, 570], leastSize: [440, 300] },
    [],
  );
  readonly view: FolderView;
  readonly actions: FileActions;
  private readonly thumbnails: Thumbnails;
  private readonly commands: FileCommands;
  private readonly address: AddressBar;
  private readonly tree: FolderTree;
  private readonly tasks: TaskPane;
  private readonly banner: ComputerBanner;
  private readonly status: FilesStatus;
  private readonly pickers = { files: this.picker({}), folder: this.picker({ webkitdirectory: true }) };

  constructor(
    readonly pc: Pc,
    folder: string,
  ) {
    const { frame } = this;
    this.actions = new FileActions(pc.drive, frame);
    this.thumbnails = new Thumbnails(pc.drive, frame.signal, {
      isShown: (path) => this.view.look.view === 'thumbnails' && !!this.view.list.elementOf(path),
      onReady: () => this.view.refresh(),
    });
    this.view = new FolderView(pc.drive, frame.signal, {
      name: 'files',
      lookFor: (place) => ({ place, usual: usualLook(place) }),
      pictureOf: (item, view) => this.pictureOf(item, view),
      pictureKeyOf: (item, view) =>
        `${clipboard.isCut(item.path)} ${view === 'thumbnails' && this.thumbnails.ask(item)}`,
      onMove: () => this.showFolder(),
      onSelect: () => this.showSelection(),
      onOpen: () => void frame.commands.perform(this.commands.open),
      onDrag: (data) => dragPaths(data, this.view.list.selection),
    });
    this.commands = new FileCommands(this);
    this.address = new AddressBar(this);
    this.tree = new FolderTree(this);
    this.tasks = new TaskPane(this, this.commands);
    this.banner = new ComputerBanner(this, this.commands);
    this.status = new FilesStatus(this);
    this.layOut(new Menus(this, this.commands, this.tree.toggling));
    this.listen();
    this.view.show(folder);
    frame.home = this.view.list.box;
    frame.home.focus();
  }

  async report(action: Promise<Outcome | undefined>): Promise<void> {
    const { view, status } = this;
    status.tell('');
    const outcome = await action;
    const shown = outcome?.paths?.filter((path) => view.listing.indexOf(path) >= 0) ?? [];
    view.refresh();
    if (outcome) view.list.setTicking(false);
    if (shown.length > 0) view.list.select(shown);
    status.tell(outcome?.words ?? '');
    void status.showSafety();
  }

  pickFromHost(kind: 'files' | 'folder'): void {
    this.pickers[kind].click();
  }

  async showStorage(): Promise<void> {
    await showStorageBox(this.pc.drive, this.frame);
    await this.status.showSafety();
  }

  private layOut(menus: Menus): void {
    const { frame, commands, tree, address } = this;
    const { list } = this.view;
    const bar = splitter({
      name: 'files',
      label: phrase('Ширина дерева папок', 'Width of the folder tree'),
      pane: tree.element,
      side: 'left',
    });
    const contents = h('div', { class: 'folder-contents sunken' }, this.banner.element, list.element);
    frame.element.classList.add('explorer');
    frame.body.append(
      h('div', { class: 'explorer-bars' }, ...menus.toolbars(), address.element),
      h('div', { class: 'explorer-panes' }, tree.element, bar, this.tasks.element, contents),
      menus.tickedToolbar(),
      this.status.element,
      this.pickers.files,
      this.pickers.folder,
    );
    frame.setMenus(menus.bar(address.focusing));
    frame.commands.add(commands.run, commands.edit);
    contextMenu(list.box, frame.commands, (event) => {
      list.aimAt(event);
      return menus.context();
    });
    contextMenu(tree.tree.element, frame.commands, (event) =>
      menus.onFolder(event instanceof KeyboardEvent ? tree.tree.selected : tree.tree.keyAt(event.target)),
    );
  }

  private listen(): void {
    const { frame, view, pc } = this;
    const { signal } = frame;
    const refreshBanner = throttled(() => view.folder || this.banner.refresh(), BANNER_MS, signal);
    watchDrive(pc.drive, signal, refreshBanner);
    clipboard.addEventListener('change', () => view.refresh(), { signal });
    view.list.box.addEventListener('pointerdown', () => this.status.tell(''));
    view.list.box.addEventListener('keydown', ({ repeat }) => repeat || this.status.tell(''));
    // The tree marks the shown folder, so a key pressed there must not act on the list's selection.
    this.tree.tree.element.addEventListener('focus', () => view.list.select([]));
    receiveDrops(frame.element, (items) => this.import(items));
    acceptPaths(frame.body, (paths, event) => this.dropTarget(paths, event));
  }

  private showFolder(): void {
    const { folder } = this.view;
    this.frame.setTitle(folderTitle(folder));
    this.address.show();
    this.tree.show();
    this.status.tell('');
    this.banner.element.hidden = folder !== '';
    if (!folder) void this.banner.refresh();
  }

  private showSelection(): void {
    this.frame.commands.update();
    this.tasks.show();
    this.status.show();
  }

  private pictureOf(item: Item, view: View): Element {
    const picture =
      (view === 'thumbnails' && this.thumbnails.pictureOf(item)) || fileIcon(item.path, !item.bytes);
    picture.classList.toggle('cut', clipboard.isCut(item.path));
    return picture;
  }

  private dropTarget(paths: readonly string[], event: DragEvent): DropTarget | undefined {
    const { drive } = this.pc;
    const bin = (event.target as Element).closest('[data-bin]');
    const act = (action: () => Promise<Outcome | undefined>) => (): unknown => {
      windows.activate(this.frame);
      return this.report(action()).catch(showError);
    };
    if (bin) {
      return canGoToBin(drive, paths)
        ? { mark: bin, effect: 'move', receive: act(() => this.actions.sendToBin(paths)) }
        : undefined;
    }
    const { folder, mark } = this.folderUnder(event.target as Element, paths) ?? {};
    const effect = folder === undefined ? undefined : effectOn(drive, folder, paths, event);
    return effect && { mark, effect, receive: act(() => this.actions.carry(paths, folder!, effect)) };
  }

  private folderUnder(
    target: Element,
    dragged: readonly string[],
  ): { folder?: string; mark?: Element } | undefined {
    const { list, folder } = this.view;
    const { tree } = this.tree;
    const link = target.closest<HTMLElement>('[data-folder]');
    if (link) return { folder: link.dataset.folder, mark: link };
    if (tree.element.contains(target))
      return { folder: tree.keyAt(target), mark: tree.rowOf(tree.keyAt(target)) };
    if (!list.element.contains(target)) return undefined;
    const path = list.keyAt(target);
    const isOnFolder = path !== undefined && !this.pc.drive.read(path) && !dragged.includes(path);
    return isOnFolder ? { folder: path, mark: list.elementOf(path) } : { folder };
  }

  private picker(attributes: { webkitdirectory?: boolean }): HTMLElement {
    const input = h('input', { type: 'file', multiple: true, hidden: true, ...attributes });
    input.addEventListener('change', () => {
      const files = [...input.files!];
      input.value = '';
      if (files.length > 0) void this.import(files);
    });
    return input;
  }

  private import(items: readonly HostItem[]): Promise<void> {
    windows.activate(this.frame);
    return this.report(this.actions.import(items, this.view.folder)).catch(showError);
  }
}

export function open(pc: Pc, { folder = '' }: Launch): void {
  new FilesWindow(pc, joinPath('', folder));
}
