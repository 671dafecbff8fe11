import { baseName, folderOf, phrase, windowsPath } from 'pc2005/base';
import { DOCUMENTS, remove } from 'pc2005/drive';
import { rareIcon } from '../art/rare-icons.ts';
import type { FileType } from '../file-dialog/file-dialog.ts';
import { type Command, type Menu, type MenuItem, SEPARATOR } from '../kit/command.ts';
import { download } from '../kit/download.ts';
import type { Pc } from '../pc.ts';
import { showPassingNote } from '../shell/balloon.ts';
import { DOWNLOAD, FILE, OPEN, SAVE, SAVE_AS, exitCommand } from '../shell/menus.ts';
import type { AppWindow } from '../shell/window.ts';
import { RESTORE_ORIGINAL, originalRestoredWords } from '../transfer/words.ts';
import type { FileEditor } from './file-editor.ts';
import { printListingCommand } from './print-listing.ts';

export const NEW = { label: phrase('Создать', 'New'), icon: 'tools/new' };
export const TEXT_FILES: FileType = {
  label: phrase('Текстовые файлы', 'Text files'),
  extensions: ['.txt', '.dat', '.in', '.out', '.ini', '.csv', '.log'],
};
export const ALL_FILES: FileType = { label: phrase('Все файлы', 'All files'), extensions: [] };

/** A window that edits files. */
export interface FileHost {
  readonly pc: Pc;
  readonly frame: AppWindow;
  readonly types: readonly FileType[];
  current(): FileEditor | undefined;
  openFile(path: string): unknown;
  /** Called once the current text is to be written under another name. */
  saveAs(path: string): Promise<void>;
}

export interface FileCommands {
  readonly open: Command;
  readonly save: Command;
  readonly print: Command;
  /** The File menu, which starts with the window's own `creating` and has its `closing` before Exit. */
  menu(creating: Command | Menu, ...closing: MenuItem[]): Menu;
}

export function fileCommands(host: FileHost): FileCommands {
  const { pc, frame } = host;
  function onFile(look: Omit<Command, 'run'>, run: (open: FileEditor) => unknown): Command {
    return { isEnabled: () => !!host.current(), ...look, run: () => run(host.current()!) };
  }
  async function pickToOpen(): Promise<void> {
    const folder = folderOf(host.current()?.file.path ?? `${DOCUMENTS}/`);
    const { askToOpen } = await import('../file-dialog/file-dialog.ts');
    const path = await askToOpen(pc, frame, { folder, types: host.types });
    if (path !== undefined) host.openFile(path);
  }
  async function pickToSave({ file }: FileEditor): Promise<void> {
    const { askToSave } = await import('../file-dialog/file-dialog.ts');
    const path = await askToSave(pc, frame, { path: file.path, types: host.types });
    if (path !== undefined) await host.saveAs(path);
  }
  async function restoreOriginal({ file }: FileEditor): Promise<void> {
    await pc.drive.perform(remove([file.path]));
    showPassingNote(originalRestoredWords(baseName(file.path)));
  }
  const commands = {
    open: { ...OPEN, run: pickToOpen },
    save: onFile(SAVE, (open) => (open.file.isUntitled ? pickToSave(open) : open.saveAndTell())),
    saveAs: onFile(SAVE_AS, pickToSave),
    print: printListingCommand(frame, () => {
      const file = host.current()?.file;
      return file && { path: windowsPath(file.path), text: file.text };
    }),
  };
  const isEdited = (): boolean => !!host.current() && pc.drive.isEdited(host.current()!.file.path);
  const restoring = onFile(
    { label: RESTORE_ORIGINAL, icon: rareIcon('restore'), isEnabled: isEdited },
    restoreOriginal,
  );
  const hasStrayed = ({ file }: FileEditor): boolean => !file.isUntitled && file.text !== file.keptText;
  const reverting = onFile(
    {
      label: phrase('Отменить все правки', 'Undo all edits'),
      isEnabled: () => !!host.current() && hasStrayed(host.current()!),
    },
    ({ editor, file }) => editor.replaceText(file.keptText),
  );
  const downloading = onFile(DOWNLOAD, ({ file }) => download(baseName(file.path), file.bytes));
  return {
    ...commands,
    menu: (creating, ...closing) => ({
      label: FILE,
      items: [
        creating,
        commands.open,
        commands.save,
        commands.saveAs,
        reverting,
        restoring,
        SEPARATOR,
        downloading,
        commands.print,
        SEPARATOR,
        ...closing,
        exitCommand(frame),
      ],
    }),
  };
}
