import { encodeText, equalBytes, folderOf, phrase } from 'pc2005/base';
import { type Drive, childPath, keyOf, safeName, safePath } from 'pc2005/drive';
import {
  HAND_IN_EXTENSION,
  envelopeKindOf,
  isLitter,
  linksIn,
  readHandIn,
  textInLink,
} from 'pc2005/homework';
import type { DiskFile } from 'pc2005/machine';
import { say } from '../../../kit/language.ts';
import { putFile } from '../../../storage/put-file.ts';
import { classFolderOf } from '../views/places.ts';

const LINK_START_LENGTH = 40;
const LONGEST_SENDER = 40;

/** By their paths within the class's folder. Zips lie there as they came. */
export function classFiles(drive: Drive, taskPath: string): DiskFile[] {
  const folder = classFolderOf(taskPath);
  return drive.walk(folder).flatMap(({ path, bytes }) => {
    const own = path.slice(folder.length + 1);
    return bytes && !isLitter(own) ? { path: own, bytes } : [];
  });
}

/** Nothing is replaced: a namesake gets a number, and what is there already is not added twice. */
export function addToClass(drive: Drive, taskPath: string, files: readonly DiskFile[]): void {
  const unnumbered = (path: string): string => keyOf(path.replace(/ \(\d+\)(?=(\.\w+)?$)/, ''));
  for (const { path, bytes } of files.filter((file) => !isLitter(file.path))) {
    const wish = childPath(classFolderOf(taskPath), safePath(path));
    const isThere = drive
      .children(folderOf(wish))
      .some(
        (item) => item.bytes && unnumbered(item.path) === unnumbered(wish) && equalBytes(item.bytes, bytes),
      );
    if (!isThere) putFile(drive, { path: drive.freePath(wish), bytes });
  }
}

/** Throws if the text is not a whole work. */
export const fileOfWork = (text: string): DiskFile => ({
  path: safeName(readHandIn(text).name + HAND_IN_EXTENSION),
  bytes: encodeText(text),
});

/** A link that does not open is kept too, so that the table shows it. The teacher's own link to the task is not. */
export function filesOfLinks(pasted: string): DiskFile[] {
  return linksIn(pasted).flatMap((link) => {
    try {
      const text = textInLink(link);
      return envelopeKindOf(text) === 'task' ? [] : fileOfWork(text);
    } catch {
      // The words before it in a chat may tell whose it is.
      const before = pasted
        .slice(0, pasted.indexOf(link.slice(0, LINK_START_LENGTH)))
        .replace(/\S*$/, '')
        .trim();
      const sender = before
        .slice(before.lastIndexOf('\n') + 1)
        .slice(0, LONGEST_SENDER)
        .replace(/[:/]/g, ' ');
      return {
        path: safeName(`${say(phrase('Ссылка', 'Link'))} ${sender}`.trim() + '.txt'),
        bytes: encodeText(link),
      };
    }
  });
}
