import { baseName, folderOf, phrase, windowsPath } from 'pc2005/base';
import { typedToOpen, typedToSave } from 'pc2005/drive';
import type { Pc } from '../pc.ts';
import { choose } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import { FileChooser, type FileType } from './file-chooser.ts';

export type { FileType };

const SAVE_AS = phrase('Сохранить как', 'Save As');

/** Gives the path of an existing file, or nothing for Cancel. */
export async function askToOpen(
  pc: Pc,
  owner: AppWindow,
  { folder, types }: { readonly folder: string; readonly types: readonly FileType[] },
): Promise<string | undefined> {
  await pc.loadDrive();
  const words = phrase('Открыть', 'Open');
  const purpose = { title: words, action: words, name: '', read: typedToOpen, confirm: async () => true };
  return new FileChooser(pc.drive, owner, { ...purpose, folder, types }).answer;
}

/** Gives a path that is free or that the user has agreed to replace, or nothing for Cancel. It writes no file. */
export async function askToSave(
  pc: Pc,
  owner: AppWindow,
  { path, types }: { readonly path: string; readonly types: readonly FileType[] },
): Promise<string | undefined> {
  await pc.loadDrive();
  async function confirm(file: string, dialog: AppWindow): Promise<boolean> {
    if (!pc.drive.at(file)) return true;
    const place = windowsPath(file);
    const question = phrase(`${place} уже есть.\nЗаменить его?`, `${place} already exists.\nReplace it?`);
    // The first has the keys, so a hasty Enter replaces nothing.
    const answers = [
      [phrase('Другое имя', 'Another name'), false],
      [phrase('Заменить', 'Replace'), true],
    ] as const;
    return !!(await choose(SAVE_AS, [question], answers, dialog));
  }
  const purpose = { title: SAVE_AS, action: phrase('Сохранить', 'Save'), read: typedToSave, confirm };
  return new FileChooser(pc.drive, owner, { ...purpose, folder: folderOf(path), name: baseName(path), types })
    .answer;
}
