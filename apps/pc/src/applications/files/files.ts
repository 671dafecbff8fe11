import type { Drive } from 'pc2005/drive';
import { folderOf, joinPath, phrase } from 'pc2005/machine';
import type { Launch, Pc } from '../../pc.ts';
import { showError } from '../../shell/dialog.ts';
import { receiveDrops } from '../../shell/drop.ts';
import { windows } from '../../shell/window-manager.ts';
import { downloadBackup, downloadItems } from '../../transfer/export-files.ts';
import type { HostItem } from '../../transfer/host-files.ts';
import { DELETE, DELETE_FOR_GOOD, RESTORE_ORIGINAL } from '../../transfer/words.ts';
import { type Command, Commands } from '../../kit/commands.ts';
import { h, setWords } from '../../kit/dom.ts';
import { clipboard } from './clipboard.ts';
import { FileActions, NEW_FOLDER, type Outcome, PASTE, RENAME, UNDELETE } from './file-actions.ts';
import './files.css';
import { FolderView } from './folder-view.ts';
import { BACKUP, safetyWords, showStorageBox } from './storage-box.ts';

const TITLE = phrase('Мой компьютер', 'My Computer');

class FilesWindow {
  private readonly frame = windows.open({ title: TITLE, icon: 'computer', size: [740, 460] }, []);
  private readonly drive: Drive;
  private readonly view: FolderView;
  private readonly actions: FileActions;
  private readonly commands: Commands;
  private readonly status = h('span', { class: 'spacer', role: 'status' });
  private readonly filePicker = this.picker({});
  private readonly folderPicker = this.picker({ webkitdirectory: true });
  private readonly storageButton: HTMLElement;
  private storageTrouble?: string;

  constructor(
    private readonly pc: Pc,
    folder: string,
  ) {
    const { frame } = this;
    this.drive = pc.drive;
    this.actions = new FileActions(pc.drive, frame);
    this.view = new FolderView(
      pc,
      frame.signal,
      () => this.update(),
      () => this.openSelected(),
    );
    const { list, address } = this.view;
    const commands = (this.commands = new Commands(list.element, showError));
    const toolbar = (declared: Command[]): HTMLElement =>
      h('div', { class: 'toolbar flat' }, ...declared.map((command) => commands.button(command)));
    const up = {
      label: phrase('↑ Вверх', '↑ Up'),
      keys: 'Backspace',
      isEnabled: () => !!this.view.folder,
      run: () => this.goUp(),
    };
    const bin = { label: phrase('Корзина', 'Recycle Bin'), run: () => void pc.launch('bin') };
    this.storageButton = commands.button({
      label: '…',
      run: () => showStorageBox(this.drive, frame).then(() => this.showSafety()),
    });
    commands.add({
      label: DELETE_FOR_GOOD,
      keys: 'Shift+Delete',
      isEnabled: () => this.isOwn(),
      run: () => this.report(this.actions.erase(this.selection)),
    });
    frame.body.append(
      toolbar(this.arrangingCommands()),
      toolbar(this.transferCommands()),
      h('div', { class: 'toolbar' }, commands.button(up), address, commands.button(bin)),
      list.element,
      h('div', { class: 'status-bar files-status' }, this.status, this.storageButton),
      this.filePicker,
      this.folderPicker,
    );
    receiveDrops(frame.element, (items) => this.import(items));
    this.view.show(folder);
    void this.showSafety();
    list.element.focus();
  }

  private get selection(): string[] {
    return this.view.list.selection;
  }

  private arrangingCommands(): Command[] {
    const { actions, view } = this;
    const isSingle = (): boolean => this.selection.length === 1;
    const clip = (isCut: boolean) => (): void => clipboard.set({ paths: this.selection, isCut });
    return [
      {
        label: phrase('Открыть', 'Open'),
        keys: 'Enter',
        isEnabled: isSingle,
        run: () => this.openSelected(),
      },
      { label: NEW_FOLDER, keys: 'F7', run: () => this.report(actions.makeFolder(view.folder)) },
      { label: phrase('Вырезать', 'Cut'), keys: 'Control+X', isEnabled: () => this.isOwn(), run: clip(true) },
      {
        label: phrase('Копировать', 'Copy'),
        keys: 'Control+C',
        isEnabled: () => this.selection.length > 0,
        run: clip(false),
      },
      {
        label: PASTE,
        keys: 'Control+V',
        isEnabled: () => !!clipboard.clip,
        run: () => this.report(actions.paste(view.folder)),
      },
      {
        label: RENAME,
        keys: 'F2',
        isEnabled: () => isSingle() && this.isOwn(),
        run: () => this.report(actions.rename(this.selection[0])),
      },
      {
        label: DELETE,
        keys: 'Delete',
        isEnabled: () => this.isOwn(),
        run: () => this.report(actions.remove(this.selection)),
      },
    ];
  }

  private transferCommands(): Command[] {
    const { drive, frame } = this;
    return [
      { label: phrase('Внести…', 'Import…'), run: () => this.filePicker.click() },
      { label: phrase('Внести папку…', 'Import a folder…'), run: () => this.folderPicker.click() },
      {
        label: phrase('Скачать', 'Download'),
        isEnabled: () => this.selection.length > 0,
        run: () => downloadItems(drive, this.selection, frame),
      },
      { label: BACKUP, run: () => downloadBackup(drive, frame) },
      {
        label: RESTORE_ORIGINAL,
        isEnabled: () => this.editedSamples().length > 0,
        run: () => this.report(this.actions.restoreOriginals(this.editedSamples())),
      },
      {
        label: UNDELETE,
        keys: 'Control+Z',
        isEnabled: () => this.drive.bin.size > 0,
        run: () => this.report(this.actions.undelete()),
      },
    ];
  }

  /** What comes with the PC can be copied and edited, but not moved or deleted. */
  private isOwn(): boolean {
    const { selection } = this;
    return selection.length > 0 && !selection.some((path) => this.drive.at(path)?.isShipped);
  }

  /** The edited shipped files among the selected ones, or in them. */
  private editedSamples(): string[] {
    const { drive } = this;
    if (!drive.at(this.view.folder)?.isShipped) return [];
    const shipped = this.selection.filter((path) => drive.at(path)?.isShipped);
    return shipped.flatMap((top) =>
      drive.walk(top).flatMap(({ path }) => (drive.isEdited(path) ? path : [])),
    );
  }

  private update(): void {
    this.commands.update();
    const trouble = this.drive.failure?.en;
    if (trouble !== this.storageTrouble) void this.showSafety();
    this.storageTrouble = trouble;
  }

  private async showSafety(): Promise<void> {
    setWords(this.storageButton, await safetyWords(this.drive));
  }

  private goUp(): void {
    const { folder } = this.view;
    this.view.show(folderOf(folder), [folder]);
  }

  private openSelected(): void {
    const [path] = this.selection;
    if (this.drive.read(path)) void this.pc.openFile(path);
    else this.view.show(path);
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

  private async report(action: Promise<Outcome | undefined>): Promise<void> {
    setWords(this.status, '');
    const { words = '', paths = [] } = (await action) ?? {};
    setWords(this.status, words);
    this.view.list.select(paths);
    void this.showSafety();
  }
}

export function open(pc: Pc, { folder = '' }: Launch): void {
  new FilesWindow(pc, joinPath('', folder));
}
