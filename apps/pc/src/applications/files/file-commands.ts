import { phrase } from 'pc2005/base';
import { type Item, isSource, stemOf } from 'pc2005/drive';
import { rareIcon } from '../../art/rare-icons.ts';
import { clipboard } from '../../folders/clipboard.ts';
import { RENAME, type Template, UNDO } from '../../folders/file-actions.ts';
import { RECYCLE_BIN } from '../../folders/file-kinds.ts';
import { NEW_FOLDER } from '../../folders/name-questions.ts';
import { selectingCommands } from '../../folders/selecting.ts';
import type { Command } from '../../kit/command.ts';
import { isTouch } from '../../kit/device.ts';
import { DOWNLOAD } from '../../shell/menus.ts';
import { CLOSE } from '../../shell/window.ts';
import { downloadBackup, downloadItems } from '../../transfer/export-files.ts';
import { DELETE, DELETE_FOR_GOOD, RESTORE_ORIGINAL } from '../../transfer/words.ts';
import type { Explorer } from './explorer.ts';
import { mayBeText } from './openers.ts';
import { PROPERTIES, showProperties } from './properties.ts';
import { BACKUP } from './storage-box.ts';

/** More files than this are not opened at once: each takes a window. */
const MOST_OPENED = 10;

const TEXT: Template = {
  label: phrase('Текстовый документ', 'Text document'),
  name: phrase('Текстовый документ.txt', 'Text document.txt'),
  text: '',
};
const PROGRAM: Template = {
  label: phrase('Программа на Паскале', 'Pascal program'),
  name: 'Program.pas',
  text: phrase("begin\n  writeln('Привет!');\nend.\n", "begin\n  writeln('Hello!');\nend.\n"),
};

/** All that a folder window can do. */
export class FileCommands {
  readonly selecting: ReturnType<typeof selectingCommands>;

  readonly open: Command = {
    label: phrase('Открыть', 'Open'),
    keys: 'Enter',
    // The tree and the address have their own use for Enter.
    showsKeysOnly: true,
    isEnabled: () => this.count === 1 || (this.isFew() && this.selected.every(({ bytes }) => bytes)),
    run: () => this.openSelected(),
  };
  readonly openWindow: Command = {
    label: phrase('Открыть в новом окне', 'Open in a new window'),
    isEnabled: () => !!this.single && !this.single.bytes,
    run: () => void this.explorer.pc.launch('files', { folder: this.single!.path }),
  };
  readonly run: Command = {
    label: phrase('Выполнить', 'Run'),
    icon: 'tools/run',
    keys: 'F9',
    isEnabled: () => this.isFile(isSource),
    run: () => this.explorer.pc.launch('run', { file: this.single!.path }),
  };
  readonly edit: Command = {
    label: phrase('Изменить в Блокноте', 'Edit in Notepad'),
    icon: 'notepad',
    keys: 'F4',
    isEnabled: () => this.isFile(mayBeText),
    run: () => this.explorer.pc.launch('notepad', { file: this.single!.path }),
  };
  readonly newFolder: Command = {
    label: NEW_FOLDER,
    icon: rareIcon('new-folder'),
    keys: 'F7',
    run: () => this.explorer.report(this.explorer.actions.makeFolder(this.folder)),
  };
  readonly newText = this.making(TEXT, 'file-text');
  readonly newProgram = this.making(PROGRAM, 'file-pascal');
  readonly cut: Command = {
    label: phrase('Вырезать', 'Cut'),
    icon: 'tools/cut',
    keys: 'Control+X',
    isEnabled: () => this.isOwn(),
    run: () => this.clip(true),
  };
  readonly copy: Command = {
    label: phrase('Копировать', 'Copy'),
    icon: 'tools/copy',
    keys: 'Control+C',
    isEnabled: () => this.count > 0,
    run: () => this.clip(false),
  };
  readonly paste: Command = {
    label: phrase('Вставить', 'Paste'),
    icon: 'tools/paste',
    keys: 'Control+V',
    isEnabled: () => !!clipboard.clip,
    run: () => this.explorer.report(this.explorer.actions.paste(this.folder)),
  };
  readonly pasteInto: Command = {
    label: phrase('Вставить в эту папку', 'Paste into this folder'),
    icon: 'tools/paste',
    isEnabled: () => !!clipboard.clip && !!this.single && !this.single.bytes,
    run: () => this.explorer.report(this.explorer.actions.paste(this.single!.path)),
  };
  readonly rename: Command = {
    label: RENAME,
    icon: rareIcon('rename'),
    keys: 'F2',
    isEnabled: () => this.count === 1 && this.isOwn(),
    run: () => this.renameSelected(),
  };
  readonly remove: Command = {
    label: DELETE,
    icon: 'tools/delete',
    keys: 'Delete',
    isEnabled: () => this.isOwn(),
    run: () => this.explorer.report(this.explorer.actions.remove(this.paths)),
  };
  readonly erase: Command = {
    label: DELETE_FOR_GOOD,
    keys: 'Shift+Delete',
    isEnabled: () => this.isOwn(),
    run: () => this.explorer.report(this.explorer.actions.erase(this.paths)),
  };
  readonly undo: Command = {
    label: UNDO,
    icon: 'tools/undo',
    keys: 'Control+Z',
    isEnabled: () => this.explorer.actions.canUndo,
    run: () => this.explorer.report(this.explorer.actions.undo()),
  };
  readonly restoreOriginals: Command = {
    label: RESTORE_ORIGINAL,
    icon: rareIcon('restore'),
    isEnabled: () => this.editedSamples().length > 0,
    run: () => this.explorer.report(this.explorer.actions.restoreOriginals(this.editedSamples())),
  };
  readonly importFiles: Command = {
    label: phrase('Внести…', 'Import…'),
    icon: rareIcon('import'),
    run: () => this.explorer.pickFromHost('files'),
  };
  readonly importFolder: Command = {
    label: phrase('Внести папку…', 'Import a folder…'),
    run: () => this.explorer.pickFromHost('folder'),
  };
  readonly download: Command = {
    ...DOWNLOAD,
    isEnabled: () => this.count > 0,
    run: () => downloadItems(this.explorer.pc.drive, this.paths, this.explorer.frame),
  };
  readonly backup: Command = {
    label: BACKUP,
    icon: 'file-zip',
    run: () => downloadBackup(this.explorer.pc.drive, this.explorer.frame),
  };
  readonly properties: Command = {
    label: PROPERTIES,
    icon: rareIcon('properties'),
    keys: 'Alt+Enter',
    run: () => this.showProperties(),
  };
  readonly storage: Command = {
    label: phrase('Где хранятся файлы', 'Where files are kept'),
    icon: 'drive',
    run: () => this.explorer.showStorage(),
  };
  readonly refresh: Command = {
    label: phrase('Обновить', 'Refresh'),
    run: () => this.explorer.pc.drive.refresh(),
  };
  readonly bin: Command = { label: RECYCLE_BIN, icon: 'bin', run: () => this.explorer.pc.launch('bin') };
  readonly close: Command = { label: CLOSE, run: () => this.explorer.frame.close() };

  constructor(private readonly explorer: Explorer) {
    this.selecting = selectingCommands(explorer.view.list);
  }

  /** The selected item, if there is just one. */
  get single(): Item | undefined {
    return this.count === 1 ? this.selected[0] : undefined;
  }

  private get folder(): string {
    return this.explorer.view.folder;
  }

  private get count(): number {
    return this.selected.length;
  }

  private get paths(): string[] {
    return this.selected.map(({ path }) => path);
  }

  private get selected(): readonly Item[] {
    return this.explorer.view.selected;
  }

  private isFew(): boolean {
    return this.count > 0 && this.count <= MOST_OPENED;
  }

  private isFile(isWanted: (path: string) => boolean): boolean {
    return !!this.single?.bytes && isWanted(this.single.path);
  }

  /** What comes with the PC can be copied and edited, but not moved or deleted. */
  private isOwn(): boolean {
    return this.count > 0 && !this.selected.some(({ isShipped }) => isShipped);
  }

  /** The edited shipped files among the selected ones, or in them. */
  private editedSamples(): string[] {
    const { drive } = this.explorer.pc;
    const shipped = this.selected.filter(({ isShipped }) => isShipped);
    return shipped.flatMap((top) =>
      drive.walk(top.path).flatMap(({ path }) => (drive.isEdited(path) ? path : [])),
    );
  }

  private making(template: Template, icon: string): Command {
    return {
      label: template.label,
      icon,
      run: () => this.explorer.report(this.explorer.actions.makeFile(this.folder, template)),
    };
  }

  private clip(isCut: boolean): void {
    clipboard.set({ paths: this.paths, isCut });
    // A tap must open folders again, to reach the place to paste in.
    this.explorer.view.list.setTicking(false);
  }

  private openSelected(): void {
    const { pc, view } = this.explorer;
    for (const { path, bytes } of this.selected) {
      if (bytes) void pc.openFile(path);
      else view.go(path);
    }
  }

  private async renameSelected(): Promise<void> {
    const { view, actions } = this.explorer;
    const { path, name, bytes } = this.single!;
    if (isTouch()) return this.explorer.report(actions.rename(path));
    const typed = await view.list.editName(path, name, (bytes ? stemOf(name) : name).length);
    if (typed?.trim() && typed !== name) await this.explorer.report(actions.rename(path, typed));
  }

  private showProperties(): unknown {
    const { pc, frame } = this.explorer;
    if (this.count > 0) return showProperties(pc.drive, this.paths, frame);
    return this.folder ? showProperties(pc.drive, [this.folder], frame) : this.explorer.showStorage();
  }
}
