import { encodeText, equalBytes, joinPath } from 'pc2005/base';
import { type Drive, childPath, safeName } from 'pc2005/drive';
import { HAND_IN_EXTENSION, isLitter, linksIn, readHandIn, textInLink } from 'pc2005/homework';
import type { DiskFile } from 'pc2005/machine';
import { putFile } from '../../../storage/put-file.ts';
import { classFolderOf } from '../views/places.ts';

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
  for (const { path, bytes } of files.filter((file) => !isLitter(file.path))) {
    const wish = childPath(classFolderOf(taskPath), joinPath('', path).split('/').map(safeName).join('/'));
    const there = drive.read(wish);
    if (!there || !equalBytes(there.bytes, bytes)) putFile(drive, { path: drive.freePath(wish), bytes });
  }
}

/** Throws if the text is not a whole work. */
export const fileOfWork = (text: string): DiskFile => ({
  path: safeName(readHandIn(text).name + HAND_IN_EXTENSION),
  bytes: encodeText(text),
});

/** A link that does not open is kept too, so that the table shows it. */
export function filesOfLinks(pasted: string): DiskFile[] {
  return linksIn(pasted).map((link, index) => {
    try {
      return fileOfWork(textInLink(link));
    } catch {
      return { path: `link ${index + 1}.txt`, bytes: encodeText(link) };
    }
  });
}
