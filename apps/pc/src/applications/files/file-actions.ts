import {
  type Drive,
  type Operation,
  NoRoom,
  childPath,
  copy,
  erase,
  makeFolder,
  move,
  remove,
  rename,
  restore,
} from 'pc2005/drive';
import { type Phrase, baseName, phrase } from 'pc2005/machine';
import { askName, choose } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import type { HostItem } from '../../transfer/host-files.ts';
import { importFiles, importedWords } from '../../transfer/import-files.ts';
import { perform } from '../../transfer/perform.ts';
import {
  DELETE,
  DELETE_FOR_GOOD,
  RESTORE_ORIGINAL,
  confirmErasing,
  namesOrCount,
  originalRestoredWords,
  restoredWords,
} from '../../transfer/words.ts';
import { type Words, say } from '../../kit/language.ts';
import { clipboard } from './clipboard.ts';

export const NEW_FOLDER = phrase('Новая папка', 'New folder');
export const RENAME = phrase('Переименовать', 'Rename');
export const PASTE = phrase('Вставить', 'Paste');
export const UNDELETE = phrase('Вернуть удалённое', 'Undo delete');

/** What a finished action has to show: words for the status bar, and paths to select. */
export interface Outcome {
  readonly words?: Phrase;
  readonly paths?: readonly string[];
}

type Result = Promise<Outcome | undefined>;

const namesOf = (paths: readonly string[]): Phrase => namesOrCount(paths.map(baseName));

/** The changes that a folder window makes, with their questions. Each resolves once it is stored. */
export class FileActions {
  constructor(
    private readonly drive: Drive,
    private readonly frame: AppWindow,
  ) {}

  makeFolder(parent: string): Result {
    const wish = baseName(this.drive.freePath(childPath(parent, say(NEW_FOLDER)), true));
    return this.askName(NEW_FOLDER, wish, (name) => makeFolder(parent, name));
  }

  rename(path: string): Result {
    return this.askName(RENAME, baseName(path), (name) => rename(path, name));
  }

  async paste(folder: string): Result {
    const { paths, isCut } = clipboard.clip!;
    const pasted = await this.perform(PASTE, (isCut ? move : copy)(paths, folder));
    if (pasted && isCut) clipboard.set(undefined);
    if (!pasted?.length) return undefined;
    const { ru, en } = namesOf(pasted);
    const words = isCut
      ? phrase(`Перемещено: ${ru}`, `Moved ${en}`)
      : phrase(`Скопировано: ${ru}`, `Copied ${en}`);
    return { words, paths: pasted };
  }

  async remove(paths: readonly string[]): Result {
    const { ru, en } = namesOf(paths);
    const question = phrase(`Отправить ${ru} в корзину?`, `Move ${en} to the Recycle Bin?`);
    if (!(await choose(DELETE, [question], [[phrase('В корзину', 'To the Recycle Bin'), true]], this.frame)))
      return undefined;
    try {
      const words = phrase(`В корзине: ${ru}. Вернуть — Ctrl+Z`, `Deleted ${en}. Ctrl+Z undoes that`);
      return (await this.perform(DELETE, remove(paths))) && { words };
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
      return this.erase(
        paths,
        phrase('Даже для корзины нет места.\n\n', 'There is no room even for the Recycle Bin.\n\n'),
      );
    }
  }

  async erase(paths: readonly string[], reason?: Phrase): Result {
    const names = namesOf(paths);
    if (
      !(await confirmErasing(names, this.frame, reason)) ||
      !(await this.perform(DELETE_FOR_GOOD, erase(paths)))
    )
      return undefined;
    return { words: phrase(`Удалено навсегда: ${names.ru}`, `Deleted ${names.en} for good`) };
  }

  /** It goes by the bin, so it works in any window and after a reload. */
  async undelete(): Result {
    const paths = await this.perform(UNDELETE, restore(this.drive.bin.latest()));
    return paths?.length ? { words: restoredWords(paths), paths } : undefined;
  }

  async restoreOriginals(paths: readonly string[]): Result {
    const words = originalRestoredWords(paths.map(baseName).join(', '));
    return (await this.perform(RESTORE_ORIGINAL, remove(paths))) && { words };
  }

  async import(items: readonly HostItem[], folder: string): Result {
    const imported = await importFiles(this.drive, items, folder, this.frame);
    return { words: importedWords(this.drive, imported), paths: imported?.tops };
  }

  private async askName(title: Words, name: string, operation: (name: string) => Operation<string>): Result {
    const path = await askName(title, name, (answer) => this.perform(title, operation(answer)), this.frame);
    return path === undefined ? undefined : { paths: [path] };
  }

  private perform<Value>(title: Words, operation: Operation<Value>): Promise<Value | undefined> {
    return perform(this.drive, title, operation, this.frame);
  }
}
