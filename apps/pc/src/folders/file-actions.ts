import { type Phrase, baseName, encodeText, extensionOf, folderOf, phrase, phraseOf } from 'pc2005/base';
import {
  type Drive,
  type Operation,
  NoRoom,
  childPath,
  copy,
  erase,
  makeNewFile,
  move,
  remove,
  rename,
  restore,
} from 'pc2005/drive';
import { choose } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import type { HostItem } from '../transfer/host-files.ts';
import { importFiles, importedWords } from '../transfer/import-files.ts';
import { perform } from '../transfer/perform.ts';
import {
  DELETE,
  DELETE_FOR_GOOD,
  RESTORE_ORIGINAL,
  confirmErasing,
  namesOrCount,
  originalRestoredWords,
  restoredWords,
} from '../transfer/words.ts';
import { type Words, say, sentence } from '../kit/language.ts';
import { clipboard } from './clipboard.ts';
import { askForFolder, performNamed } from './name-questions.ts';

export const RENAME = phrase('Переименовать', 'Rename');
export const UNDO = phrase('Отменить', 'Undo');

/** What a finished action has to show: words for the status bar, and paths to select. */
export interface Outcome {
  readonly words?: Phrase;
  readonly paths?: readonly string[];
}

/** A kind of file that «Создать» makes. */
export interface Template {
  readonly label: Phrase;
  readonly name: Words;
  readonly text: Words;
}

type Result = Promise<Outcome | undefined>;

const namesOf = (paths: readonly string[]): Phrase => namesOrCount(paths.map(baseName));

const outcomeOf = (path?: string): Outcome | undefined =>
  path === undefined ? undefined : { paths: [path] };

/** The changes that a folder window makes, with their questions. Each resolves once it is stored. */
export class FileActions {
  /** What takes back this window's last change. It is `bin` after a deletion, and at first. */
  private undoing?: Operation<string | string[]> | 'bin' = 'bin';

  constructor(
    private readonly drive: Drive,
    private readonly frame: AppWindow,
  ) {}

  get canUndo(): boolean {
    return this.undoing === 'bin' ? this.drive.bin.size > 0 : !!this.undoing;
  }

  async makeFolder(parent: string): Result {
    return this.made(await askForFolder(this.drive, this.frame, parent));
  }

  async makeFile(parent: string, { label, name, text }: Template): Result {
    const question = { title: label, name: baseName(this.drive.freePath(childPath(parent, say(name)))) };
    const extension = extensionOf(question.name);
    // The kind of file was chosen, so a name that is typed over the whole field keeps it.
    const whole = (typed: string): string =>
      extensionOf(typed) || !typed.trim() ? typed : typed.trim() + extension;
    const making = (typed: string): Operation<string> =>
      makeNewFile(parent, whole(typed), encodeText(say(text)));
    return this.made(await performNamed(this.drive, this.frame, question, making));
  }

  /** A name that was typed in place and is refused is asked for again, in a box that has the reason. */
  async rename(path: string, typed?: string): Result {
    const renaming = (name: string): Operation<string> => rename(path, name);
    const ask = (name: string, fault?: Phrase): Promise<string | undefined> =>
      performNamed(this.drive, this.frame, { title: RENAME, name, fault }, renaming);
    const renamed = await (typed === undefined
      ? ask(baseName(path))
      : this.perform(RENAME, renaming(typed)).catch((error: unknown) =>
          ask(typed, sentence(phraseOf(error))),
        ));
    if (renamed !== undefined) this.undoing = rename(renamed, baseName(path));
    return outcomeOf(renamed);
  }

  async paste(folder: string): Result {
    const { paths, isCut } = clipboard.clip!;
    const outcome = await this.carry(paths, folder, isCut ? 'move' : 'copy');
    if (outcome && isCut) clipboard.set(undefined);
    return outcome;
  }

  async carry(paths: readonly string[], folder: string, effect: 'move' | 'copy'): Result {
    const isMove = effect === 'move';
    const title = isMove ? phrase('Перемещение', 'Moving') : phrase('Копирование', 'Copying');
    const hasClash = paths.some((path) => this.drive.at(childPath(folder, baseName(path))));
    const carried = await this.perform(title, (isMove ? move : copy)(paths, folder));
    if (!carried?.length) return carried && {};
    // What was merged with other files cannot be told from them again.
    this.undoing = isMove && !hasClash ? move(carried, folderOf(paths[0])) : undefined;
    const { ru, en } = namesOf(carried);
    const words = isMove
      ? phrase(`Перемещено: ${ru}`, `Moved ${en}`)
      : phrase(`Скопировано: ${ru}`, `Copied ${en}`);
    return { words, paths: carried };
  }

  async remove(paths: readonly string[]): Result {
    const { ru, en } = namesOf(paths);
    const question = phrase(`Отправить ${ru} в корзину?`, `Move ${en} to the Recycle Bin?`);
    if (!(await choose(DELETE, [question], [[phrase('В корзину', 'To the Recycle Bin'), true]], this.frame)))
      return undefined;
    return this.sendToBin(paths);
  }

  /** Without a question, as for a drag there. */
  async sendToBin(paths: readonly string[]): Result {
    const { ru, en } = namesOf(paths);
    try {
      const words = phrase(`В корзине: ${ru}. Вернуть — Ctrl+Z`, `Deleted ${en}. Ctrl+Z undoes that`);
      if (!(await this.perform(DELETE, remove(paths)))) return undefined;
      this.undoing = 'bin';
      return { words };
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
    this.undoing = undefined;
    return { words: phrase(`Удалено навсегда: ${names.ru}`, `Deleted ${names.en} for good`) };
  }

  /** A deletion goes by the bin, so it can be undone in any window and after a reload. */
  async undo(): Result {
    const { undoing } = this;
    if (undoing === 'bin') {
      const paths = await this.perform(UNDO, restore(this.drive.bin.latest()));
      return paths?.length ? { words: restoredWords(paths), paths } : undefined;
    }
    this.undoing = undefined;
    const paths = undoing && (await this.perform(UNDO, undoing));
    return paths === undefined ? undefined : { words: phrase('Отменено', 'Undone'), paths: [paths].flat() };
  }

  async restoreOriginals(paths: readonly string[]): Result {
    const words = originalRestoredWords(paths.map(baseName).join(', '));
    if (!(await this.perform(RESTORE_ORIGINAL, remove(paths)))) return undefined;
    this.undoing = 'bin';
    return { words };
  }

  async import(items: readonly HostItem[], folder: string): Result {
    const imported = await importFiles(this.drive, items, folder, this.frame);
    this.undoing = undefined;
    return { words: importedWords(this.drive, imported), paths: imported?.tops };
  }

  private made(path: string | undefined): Outcome | undefined {
    if (path !== undefined) this.undoing = undefined;
    return outcomeOf(path);
  }

  private perform<Value>(title: Words, operation: Operation<Value>): Promise<Value | undefined> {
    return perform(this.drive, title, operation, this.frame);
  }
}
