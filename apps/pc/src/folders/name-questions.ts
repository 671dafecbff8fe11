import { type Phrase, baseName, phrase } from 'pc2005/base';
import { type Drive, type Operation, childPath, makeFolder } from 'pc2005/drive';
import { type Words, say } from '../kit/language.ts';
import { askName } from '../shell/dialog.ts';
import type { AppWindow } from '../shell/window.ts';
import { perform } from '../transfer/perform.ts';

export const NEW_FOLDER = phrase('Новая папка', 'New folder');

/** Asks for a name until the operation takes it, and gives the path once that is stored. */
export function performNamed(
  drive: Drive,
  owner: AppWindow,
  question: { readonly title: Words; readonly name: string; readonly fault?: Phrase },
  operation: (name: string) => Operation<string>,
): Promise<string | undefined> {
  const { title, name, fault } = question;
  return askName(title, name, (answer) => perform(drive, title, operation(answer), owner), owner, fault);
}

export function askForFolder(drive: Drive, owner: AppWindow, parent: string): Promise<string | undefined> {
  const name = baseName(drive.freePath(childPath(parent, say(NEW_FOLDER)), true));
  return performNamed(drive, owner, { title: NEW_FOLDER, name }, (answer) => makeFolder(parent, answer));
}
